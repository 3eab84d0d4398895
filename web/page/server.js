// Requests to the server: one at a time, and repeated until they are answered.

import { preferences } from "./preferences.js";
import { screenSignal } from "./routes.js";
import { clearTrouble, Refused, showTrouble } from "./trouble.js";

/** @import { Asker, Card, Replies, Request } from "./types.js" */

const PATIENCE_MS = 30_000;
const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 15_000;

/** @type {Promise<unknown>} */
let latest = Promise.resolve();
/** @type {Card[] | undefined} */
let cards;

/** How many characters of a picture fit beside or above the controls of styles/play.css. */
export function room() {
  const isWide = innerWidth >= 900;
  const columns = Math.floor((innerWidth - (isWide ? 400 : 24)) / 10);
  const rows = Math.floor((innerHeight - (isWide ? 150 : 310)) / 19);
  return { columns: Math.min(Math.max(columns, 40), 100), rows: Math.min(Math.max(rows, 20), 45) };
}

/**
 * @param {string} url
 * @param {string} body
 * @returns {Promise<{ reply: any } | { refusal: string } | { delay: string }>}
 */
async function attempt(url, body) {
  try {
    const response = await fetch(url, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body,
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    if (response.ok) return { reply: await response.json() };
    // A proxy's own error page is not JSON.
    const { error } = await response.json().catch(() => ({}));
    return response.status === 429 || response.status >= 500
      ? { delay: error ?? "The server is busy." }
      : { refusal: error ?? `The server refused that (${response.status}).` };
  } catch {
    return { delay: "The server can't be reached just now." };
  }
}

/**
 * Repeating the very same request is safe, since the server never plays a turn twice.
 * @param {string} url
 * @param {string} body
 * @param {AbortSignal} signal
 */
async function persist(url, body, signal) {
  for (let wait = FIRST_RETRY_MS; ; wait = Math.min(2 * wait, LONGEST_RETRY_MS)) {
    signal.throwIfAborted();
    const outcome = await attempt(url, body);
    signal.throwIfAborted();
    clearTrouble();
    if ("reply" in outcome) return outcome.reply;
    if ("refusal" in outcome) throw new Refused(outcome.refusal);
    showTrouble(outcome.delay, "Trying again…");
    await new Promise((resolve) => {
      setTimeout(resolve, wait);
      signal.addEventListener("abort", resolve);
    });
  }
}

/**
 * @param {string} url
 * @param {object} request
 */
function post(url, request) {
  const [body, signal] = [JSON.stringify(request), screenSignal()];
  const reply = latest.then(() => persist(url, body, signal));
  latest = Promise.allSettled([reply]);
  return reply;
}

/** @returns {Promise<Card[]>} */
export async function visit() {
  return (cards ??= await post("api/visit", {}));
}

/** Text by which the server knows a request that it has already had. */
export function freshId() {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

/**
 * Rejects with a Refused, or with an AbortError if the player has left the screen that asked.
 * @template {Request & Asker} R
 * @param {string} game
 * @param {R} request
 * @returns {Promise<Replies[R["ask"]]>}
 */
export function ask(game, request) {
  const asker = { name: preferences.name || undefined, ...room() };
  return post(`api/games/${encodeURIComponent(game)}`, { ...asker, ...request });
}
