// Starts a game or loads a save, and hands its first table to the play screen.

import { ensureName } from "../name.js";
import { here, link } from "../routes.js";
import { ask } from "../server.js";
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
    const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
    const table = await ask(game, { ...request, id });
    if (!table.prompt && !table.over) {
      const refusal = table.entries.findLast((entry) => entry.kind === "refusal");
      throw new Refused(refusal?.text ?? "That game could not be opened.");
    }
    opened = table;
    if (here().screen === "play") dispatchEvent(new Event("hashchange"));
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
