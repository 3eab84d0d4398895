// The studio's dialogs and their parts, and its words for times and counts. Like all the modders'
// tools, the studio is only in English.

import { answerForm, buttonRow, openDialog } from "../page/dialog.js";
import { button, byId, html } from "../page/elements.js";

/** @import { Child } from "../page/elements.js" */

export const warning = (/** @type {string} */ words) => html("p", { class: "warning" }, words);

/**
 * @param {string} title
 * @param {...Child} contents
 */
export const section = (title, ...contents) =>
  html("section", {}, html("h3", {}, title), ...contents);

/**
 * Gives "" for Cancel.
 * @param {string} question
 * @param {{ given?: string, accept?: (typed: string) => Promise<string> }} [ways]
 */
export function askText(question, { given = "", accept } = {}) {
  const { dialog, closed } = openDialog(question, (close) => [answerForm(question, close, accept)]);
  const box = dialog.querySelector("input");
  box?.setRangeText(given);
  box?.setSelectionRange(0, given.search(/\.|$/));
  return closed;
}

/**
 * Gives "" for Cancel.
 * @param {string} question
 * @param {string[]} answers
 */
export function askWhich(question, answers) {
  return openDialog(question, (close) => [
    ...answers.map((answer) => button(answer, () => close(answer))),
    buttonRow(button("Cancel", () => close(), { class: "plain" })),
  ]).closed;
}

/**
 * Says what has been done, with a button that takes it back.
 * @param {string} done
 * @param {() => unknown} undo
 */
export function offerUndo(done, undo) {
  byId("trouble").replaceChildren(html("span", {}, `${done} `), button("Undo", undo));
}

/**
 * @param {number} time
 * @param {"short" | "medium"} [timeStyle]
 */
export function when(time, timeStyle = "short") {
  const isToday = new Date(time).toDateString() === new Date().toDateString();
  const clock = new Date(time).toLocaleTimeString([], { timeStyle });
  return `${isToday ? "today" : new Date(time).toLocaleDateString([], { dateStyle: "medium" })}, ${clock}`;
}

/**
 * @param {number} number
 * @param {string} noun
 */
export const count = (number, noun) =>
  `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

/** @param {import("./database.js").About} about */
export function lastDownload({ edited, downloaded, downloadedAt }) {
  if (!downloadedAt) return "Never downloaded";
  return `Downloaded ${when(downloadedAt)}${downloaded === edited ? "" : "; edited since"}`;
}
