// The host's own questions, such as "Are you sure?", which are asked in a modal dialog.

import { openDialog, openQuestion } from "../dialog.js";
import { html } from "../elements.js";
import { screenSignal } from "../routes.js";
import { takeOptionKey } from "./keys.js";
import { optionButtons } from "./options.js";

/** @import { Prompt, Table } from "../types.js" */
/** @import { Send } from "./turns.js" */

/** @param {Prompt} prompt */
function openOptions(prompt) {
  const opened = openDialog(prompt.text, (close) => [
    html("div", { class: "options" }, ...optionButtons(prompt, close)),
  ]);
  opened.dialog.addEventListener("keydown", (event) => {
    const line = takeOptionKey(prompt, event);
    if (line) opened.dialog.close(line);
  });
  // An Enter that was meant for the board must not agree to lose something.
  if (prompt.kind === "confirm") [...opened.dialog.querySelectorAll("button")].at(-1)?.focus();
  return opened;
}

/** @param {Send} send */
export function makeHostsDialog(send) {
  const signal = screenSignal();
  /** @type {{ turn: string, dialog: HTMLDialogElement } | undefined} */
  let asking;
  /** @type {Table | undefined} */
  let latest;

  /** @param {Table} table */
  async function show(table) {
    const { turn, prompt } = table;
    latest = table;
    if (asking?.turn === turn) return;
    asking?.dialog.close();
    asking = undefined;
    if (!prompt?.isHosts) return;

    const { dialog, closed } =
      prompt.kind === "ask" ? openQuestion(prompt.text) : openOptions(prompt);
    asking = { turn, dialog };
    const answer = await closed;
    // It may have been answered in another tab.
    if (asking?.dialog !== dialog || signal.aborted) return;
    asking = undefined;
    await send({ line: answer || (prompt.kind === "confirm" ? "n" : "") });
    // If the server refused the answer, the question still stands. Cancelling gets the player out.
    if (answer && latest.turn === turn && !signal.aborted) await show(latest);
  }

  return { show };
}
