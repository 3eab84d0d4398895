// Modal dialogs.

import { button, byId, form, html, sentence, textBox } from "./elements.js";
import { showMoreSigns } from "./overflow.js";
import { screenSignal } from "./routes.js";
import { markChanging } from "./steady.js";
import { Refused } from "./trouble.js";
import { say } from "./words.js";

/** @import { Child } from "./elements.js" */

/**
 * Opens a dialog. `closed` gives what was passed to its `close`, and "" for Escape or for leaving
 * the screen.
 * @param {string} title
 * @param {(close: (answer?: string) => void) => Child[]} contents
 */
export function openDialog(title, contents) {
  const dialog = html("dialog", { class: "card", "aria-label": title });
  const close = (answer = "") => dialog.close(answer);
  dialog.append(html("h2", {}, title), html("div", { class: "stack" }, ...contents(close)));
  showMoreSigns(dialog);
  screenSignal().addEventListener("abort", () => close());
  document.body.append(dialog);
  dialog.showModal();
  markChanging(dialog);
  /** @type {Promise<string>} */
  const closed = new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      markChanging(byId("screen"));
      dialog.remove();
      // A text box that gets the focus back from a dialog has no caret until it is focused afresh.
      const box = document.activeElement;
      if (box instanceof HTMLInputElement && box.type === "text") {
        box.blur();
        box.focus({ preventScroll: true });
      }
      resolve(dialog.returnValue);
    });
  });
  return { dialog, closed };
}

/** @param {...Child} buttons */
export function buttonRow(...buttons) {
  return html("div", { class: "buttons" }, ...buttons);
}

/**
 * @param {string} title
 * @param {Node} content
 */
export function showDialog(title, content) {
  const scroller = html("div", { class: "scrolls", tabindex: 0 }, content);
  showMoreSigns(scroller);
  openDialog(title, (close) => [scroller, buttonRow(button(say("page-close"), () => close()))]);
}

/**
 * @param {string} question
 * @param {string} deed The label of the button that says yes.
 */
export async function isSure(question, deed) {
  // A double click asks once.
  if (document.querySelector("dialog[open]")?.ariaLabel === question) return false;
  const { closed } = openDialog(question, (close) => [
    buttonRow(
      button(say("page-cancel"), () => close()),
      button(deed, () => close("yes"), { class: "button main" }),
    ),
  ]);
  return (await closed) === "yes";
}

/**
 * A text box for a dialog, with Cancel and OK.
 * @param {string} label
 * @param {(answer?: string) => void} close
 * @param {(typed: string) => Promise<string>} [accept] Gives the answer, or refuses the text.
 */
export function answerForm(label, close, accept = async (typed) => typed) {
  const box = textBox({ "aria-label": label, required: true });
  const remark = html("p", { class: "objection", role: "alert" });
  const submit = async () => {
    try {
      close(await accept(box.value.trim()));
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      remark.textContent = sentence(error.message);
    }
  };
  const buttons = buttonRow(
    button(say("page-cancel"), () => close()),
    html("button", { class: "button main" }, say("page-ok")),
  );
  return form({ class: "stack" }, submit, box, remark, buttons);
}
