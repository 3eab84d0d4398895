// Starts a game or loads a save, and hands its first table to the play screen.

import { ensureName } from "../name.js";
import { link, redrawScreen } from "../routes.js";
import { ask, freshId } from "../server.js";
import { Refused } from "../trouble.js";

/** @import { Table } from "../types.js" */

/** @type {Table | undefined} */
let opened;
let isOpening = false;

/**
 * @param {string} game
 * @param {{ ask: "start", variant?: string } | { ask: "load", save: string }} request
 */
async function open(game, request) {
  // A double click opens one game.
  if (isOpening) return;
  isOpening = true;
  try {
    if (!(await ensureName())) return;
    const table = await ask(game, { ...request, id: freshId() });
    if (!table.prompt && !table.over) {
      const refusal = table.entries.findLast((entry) => entry.kind === "refusal");
      throw new Refused(refusal?.text ?? "That game could not be opened.");
    }
    opened = table;
    if (location.hash === link(game, "play")) redrawScreen();
    else location.hash = link(game, "play");
  } finally {
    isOpening = false;
  }
}

/**
 * @param {string} game
 * @param {string} [variant]
 */
export function startGame(game, variant) {
  return open(game, { ask: "start", variant });
}

/**
 * @param {string} game
 * @param {string} save
 */
export function loadSave(game, save) {
  return open(game, { ask: "load", save });
}

/** The table of the game that has just been opened, if any. It is given once. */
export function takeOpened() {
  const table = opened;
  opened = undefined;
  return table;
}
