// The text box. It shows only while it is wanted: by the question, or by a player who types.

import { button, form, html, icon, textBox } from "../elements.js";
import { say } from "../words.js";

/** @import { Play } from "../types.js" */

/** What a pupil who doesn't know is taken to have said. */
const PASS = "…";
/** @type {Record<string, string>} */
const PLACEHOLDERS = { ask: "page-box-for-answer", board: "page-box-for-move" };

/**
 * @param {(line: string) => unknown} answer
 * @param {boolean} isQuiz
 * @param {() => void} focusGame
 */
export function makeTyping(answer, isQuiz, focusGame) {
  let [isNeeded, takesEmptyLine] = [false, false];
  /** @type {"closed" | "for one line" | "until closed"} */
  let opened = "closed";

  const box = textBox({ "aria-label": say("page-box"), enterkeyhint: "send" });
  const enter = html("button", { class: "button", "aria-label": say("page-send") }, icon("send"));
  const pass = button(say("page-pass"), () => answer(PASS), { hidden: true });
  const closer = button("", close, { "aria-label": say("page-close-box") });
  closer.append(icon("close"));
  const element = form({ class: "entry", hidden: true }, submit, box, enter, pass, closer);
  box.addEventListener("keydown", ({ key }) => {
    // A stray letter has opened the box, and the player goes back to the options.
    const isLeft = opened === "for one line" && ["ArrowUp", "ArrowDown"].includes(key);
    if (!isNeeded && (key === "Escape" || isLeft)) close();
  });

  function showOrHide() {
    element.hidden = !isNeeded && opened === "closed";
    closer.hidden = isNeeded;
  }

  function close() {
    [opened, box.value] = ["closed", ""];
    showOrHide();
    if (!isNeeded) focusGame();
  }

  function submit() {
    if (box.value.trim() || takesEmptyLine) answer(box.value);
    box.value = "";
    if (opened === "for one line") close();
  }

  /** @param {"for one line" | "until closed"} span */
  function open(span) {
    if (element.hidden) opened = span;
    showOrHide();
    box.focus();
  }

  return {
    element,
    box,
    open,

    /** @param {string} key A key that was pressed on the board, and is not for it. */
    type(key) {
      open("for one line");
      if (key === "Enter") submit();
      else if (key === "Backspace") box.value = [...box.value].slice(0, -1).join("");
      else if ([...key].length === 1) box.value += key;
    },

    /** @param {Play} play */
    show({ prompt, board }) {
      const kind = prompt?.kind ?? "";
      isNeeded = kind === "ask" || (kind === "board" && !board?.takesGestures);
      takesEmptyLine = prompt?.options.length === 0;
      if (!prompt || isNeeded) opened = "closed";
      box.placeholder = say(PLACEHOLDERS[kind] ?? "page-box-for-option");
      pass.hidden = !isQuiz || kind !== "ask";
      showOrHide();
    },
  };
}
