// A game's saves, to load or delete.

import { buttonRow, isSure } from "../dialog.js";
import { button, html } from "../elements.js";
import { loadSave } from "../play/opening.js";
import { ask } from "../server.js";
import { presentSheet } from "./frame.js";

/** @import { Lobby, Save } from "../types.js" */

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/**
 * @param {string} game
 * @param {Save} save
 */
function row(game, save) {
  const title = save.unfinished ? "Unfinished game" : save.name;
  const remove = async () => {
    if (await isSure(`Delete "${title}" for good?`, "Delete")) {
      showSaves(await ask(game, { ask: "delete", save: save.name }));
    }
  };
  const verb = save.unfinished ? "Continue" : "Load";
  const about = [save.player, save.variant, save.progress].join(" · ");
  return html(
    "li",
    {},
    html(
      "div",
      {},
      html("h2", {}, title),
      html("p", {}, about),
      html("p", { class: "label" }, WHEN.format(1000 * save.time)),
    ),
    buttonRow(
      button("Delete", remove, { "aria-label": `Delete ${title}` }),
      button(verb, () => loadSave(game, save.name), {
        class: "button main",
        "aria-label": `${verb} ${title}`,
      }),
    ),
  );
}

/** @param {Lobby} lobby */
export function showSaves(lobby) {
  const rows = lobby.saves.map((save) => row(lobby.name, save));
  presentSheet(
    lobby,
    "Saved games",
    rows.length > 0
      ? html("ul", { class: "card ledger saves" }, ...rows)
      : html("p", { class: "card" }, "Nothing is saved yet. Press Save during a game to keep it."),
  );
}
