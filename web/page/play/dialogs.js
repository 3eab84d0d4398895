// What the app puts to the player in play, such as "Are you sure?". The app doesn't wait for the
// answer, which is a whole request. So a dialog outlasts a restart of the server.

import { visit } from "../app.js";
import { answerForm, openDialog, showDialog } from "../dialog.js";
import { html } from "../elements.js";
import { saveRow } from "../screens/saves.js";
import { openSettings } from "../screens/settings.js";
import { say, sayWord } from "../words.js";
import { moveAmong, takeOptionKey } from "./keys.js";
import { optionButtons } from "./options.js";

/** @import { Dialog, Play } from "../types.js" */
/** @import { Answer } from "./turns.js" */

/** @param {string} question */
async function isYes(question) {
  const options = ["yes", "no"].map((id) => ({
    input: sayWord(id),
    label: say(id),
    disabled: false,
  }));
  const { dialog, closed } = openDialog(question, (close) => [
    html("div", { class: "options" }, ...optionButtons(options, close)),
  ]);
  dialog.addEventListener("keydown", (event) => {
    const line = !moveAmong(dialog, event) && takeOptionKey(options, event);
    if (line) dialog.close(line);
  });
  // styles/board.css keeps a board clear of the question.
  dialog.classList.add("question");
  document.body.style.setProperty("--question-height", `${dialog.offsetHeight}px`);
  // An Enter that was meant for the board must not agree to lose something.
  [...dialog.querySelectorAll("button")].at(-1)?.focus();
  return (await closed) === options[0].input;
}

/**
 * @param {Dialog} dialog
 * @param {Play} play
 * @param {Answer} answer
 */
export async function putToPlayer(dialog, { game, opening }, answer) {
  if (dialog.kind === "question") {
    if (await isYes(dialog.text)) await answer({ ...dialog.then, sure: true });
  } else if (dialog.kind === "saveName") {
    // The dialog stays open until the app has taken the name.
    const save = (/** @type {string} */ save) =>
      answer({ ask: "save", game, opening, save }).then(() => save);
    openDialog(say("save-name"), (close) => [answerForm(say("save-name"), close, save)]);
  } else if (dialog.kind === "saves") {
    const titles = new Map((await visit()).map(({ name, title }) => [name, title]));
    const rows = dialog.saves.map((save) => saveRow(save, titles.get(save.game) ?? save.game));
    const list = html("ul", { class: "ledger saves" }, ...rows);
    const note = rows.length > 0 ? say("page-game-is-kept") : say("page-no-saves");
    showDialog(say("lobby-saves"), html("div", { class: "stack" }, html("p", {}, note), list));
  } else {
    openSettings();
  }
}
