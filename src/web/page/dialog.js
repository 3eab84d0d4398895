// Modal dialogs.

import { button, form, html, textBox } from "./elements.js";
import { screenSignal } from "./routes.js";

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
  screenSignal().addEventListener("abort", () => close());
  document.body.append(dialog);
  dialog.showModal();
  /** @type {Promise<string>} */
  const closed = new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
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
  openDialog(title, (close) => [
    html("div", { class: "scrolls", tabindex: 0 }, content),
    buttonRow(button("Close", () => close())),
  ]);
}

/**
 * @param {string} question
 * @param {string} deed The label of the button that says yes.
 */
export async function isSure(question, deed) {
  const { closed } = openDialog(question, (close) => [
    buttonRow(
      button("Cancel", () => close()),
      button(deed, () => close("yes"), { class: "button main" }),
    ),
  ]);
  return (await closed) === "yes";
}

/**
 * Asks for a line of text.
 * @param {string} question
 * @param {(typed: string) => string} objection Why the text won't do, or "".
 */
export function openQuestion(question, objection = () => "") {
  const box = textBox({ "aria-label": question, required: true });
  const remark = html("p", { class: "objection", role: "alert" });
  return openDialog(question, (close) => {
    const submit = () => {
      remark.textContent = objection(box.value.trim());
      if (!remark.textContent) close(box.value.trim());
    };
    const buttons = buttonRow(
      button("Cancel", () => close()),
      html("button", { class: "button main" }, "OK"),
    );
    return [form({ class: "stack" }, submit, box, remark, buttons)];
  });
}
