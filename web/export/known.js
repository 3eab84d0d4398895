// Replies that the page has without the engine, and so can show while that is starting: a
// newcomer's first screens, and the lobby as this browser's last turn left it.

import { engine } from "./engine.js";
import { about } from "./parts.js";

/** @import { Reply, Request } from "../page/types.js" */
/** @import { Store } from "../engine/storage.js" */
/** @typedef {Request & { game: string }} OfGame */

/** The lobby is worked out when the player has paused this long, so that no move waits for it. */
const PAUSE_MS = 250;
let timer = 0;

/**
 * All that a lobby depends on.
 * @param {OfGame} request
 * @param {Store} store
 */
function circumstances({ game, name, screen }, store) {
  return JSON.stringify([about.id, store.mark(), game, name, screen.touch]);
}

/** @param {string} game */
const keyOf = (game) => `lobby/${about.keys[game]}/${game}`;

/**
 * @param {OfGame} request
 * @param {Store} store
 * @returns {Promise<Reply | undefined>}
 */
export async function knownReply(request, store) {
  const { ask, game, name, screen } = request;
  if ((await store.files()).size === 0 && !name)
    return about.foreseen[`${ask} ${game} ${screen.touch}`];
  try {
    const kept = ask === "lobby" && JSON.parse(localStorage.getItem(keyOf(game)) ?? "{}");
    return kept.when === circumstances(request, store) ? kept.reply : undefined;
  } catch {
    // Storage is barred or damaged, so the engine is asked.
    return undefined;
  }
}

/**
 * Keeps the lobby of the game that `request` was about.
 * @param {OfGame} request
 * @param {Store} store
 */
export function keepLobby(request, store) {
  const { game, name, screen } = request;
  async function keep() {
    const when = circumstances(request, store);
    const glance = { call: "glance", request: { ask: "lobby", game, name, screen } };
    const { reply } = await engine.call(glance, { home: await store.files() });
    if (reply.view === "lobby" && !store.isFailing() && when === circumstances(request, store))
      localStorage.setItem(keyOf(game), JSON.stringify({ when, reply }));
  }
  clearTimeout(timer);
  // A failure is ignored, since the next visit then only has to wait for the engine.
  timer = setTimeout(() => keep().catch(() => {}), PAUSE_MS);
}
