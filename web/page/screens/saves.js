// A game's saves, to load or delete.

import { ask } from "../app.js";
import { buttonRow, isSure } from "../dialog.js";
import { button, html } from "../elements.js";
import { loadSave } from "../play/opening.js";
import { Refused, report } from "../trouble.js";
import { say, sayDate } from "../words.js";
import { presentSheet } from "./frame.js";

/** @import { Card, Lobby, SavedGame } from "../types.js" */

/**
 * @param {SavedGame} save
 * @param {string} whose Its player, or in a list of all games its game.
 * @param {() => unknown} [remove]
 * @param {() => unknown} [load]
 */
export function saveRow(save, whose, remove, load = () => loadSave(save)) {
  const title = save.unfinished ? say("page-unfinished") : save.name;
  const [verb, label] = save.unfinished
    ? [say("page-continue"), say("page-continue-save", { save: title })]
    : [say("command-load"), say("page-load-save", { save: title })];
  const about = [whose, save.variantTitle, save.progress].filter(Boolean).join(" · ");
  return html(
    "li",
    {},
    html(
      "div",
      {},
      html("h2", {}, title),
      html("p", {}, about),
      html("p", { class: "label" }, sayDate(1000 * save.time, "short")),
    ),
    buttonRow(
      remove &&
        button(say("page-delete"), remove, {
          "aria-label": say("page-delete-save", { save: title }),
        }),
      button(verb, load, { class: "button main", "aria-label": label }),
    ),
  );
}

/**
 * @param {Card} card
 * @param {SavedGame[]} saves
 */
function presentSaves(card, saves) {
  /** @param {unknown} error If another tab has changed the list, it is shown as it is now. */
  function catchUp(error) {
    if (!(error instanceof Refused)) throw error;
    return showSaves({ card }).then(() => report(error));
  }

  /** @param {SavedGame} save */
  async function remove({ name: save, run }) {
    const request = /** @type {const} */ ({ ask: "delete", game: card.name, save, run });
    const { dialog } = await ask(request);
    if (dialog?.kind === "question") {
      if (!(await isSure(dialog.text, say("page-delete")))) return;
      await ask({ ...request, sure: true });
    }
    await showSaves({ card });
  }
  const rows = saves.map((save) =>
    saveRow(
      save,
      save.player,
      () => remove(save).catch(catchUp),
      () => loadSave(save).catch(catchUp),
    ),
  );
  presentSheet(
    card,
    say("lobby-saves"),
    rows.length > 0
      ? html("ul", { class: "card ledger saves" }, ...rows)
      : html("p", { class: "card" }, say("page-no-saves")),
  );
}

/** @param {Pick<Lobby, "card">} lobby */
export async function showSaves({ card }) {
  presentSaves(card, (await ask({ ask: "saves", game: card.name })).saves);
}
