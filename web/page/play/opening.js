// Starts a game or loads a save, and hands its first view to the play screen.

import { ask } from "../app.js";
import { ensureName } from "../name.js";
import { link, redrawScreen } from "../routes.js";

/** @import { PlayReply } from "../app.js" */
/** @import { Ask, SavedGame } from "../types.js" */

/** @type {PlayReply | undefined} */
let opened;
let isOpening = false;

/** @param {Extract<PlayReply, { view: "play" }>} play A game that has just been opened. */
export function enter(play) {
  opened = play;
  if (location.hash === link(play.game, "play")) redrawScreen();
  else location.hash = link(play.game, "play");
}

/** @param {Extract<Ask, { ask: "start" | "load" }>} request */
async function open(request) {
  // A double click opens one game.
  if (isOpening) return;
  isOpening = true;
  try {
    if (!(await ensureName())) return;
    const reply = await ask(request);
    if (reply.view === "play") enter(reply);
  } finally {
    isOpening = false;
  }
}

/**
 * @param {string} game
 * @param {string} [variant]
 */
export function startGame(game, variant) {
  return open({ ask: "start", game, variant });
}

/** @param {SavedGame} save */
export function loadSave({ name, run }) {
  return open({ ask: "load", save: name, run });
}

/** The view of the game that has just been opened, if any. It is given once. */
export function takeOpened() {
  const play = opened;
  opened = undefined;
  return play;
}
