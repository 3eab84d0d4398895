// Requests to the server: one at a time, and repeated until they are answered.

import { preferences } from "./preferences.js";
import { screenSignal } from "./routes.js";
import { clearTrouble, Refused, showTrouble } from "./trouble.js";
import { say } from "./words.js";

/** @import { Ask, Card, Reply, Request } from "./types.js" */
/**
 * @typedef {"start" | "load" | "show" | "play" | "save"} InPlay
 * @typedef {Extract<Reply, { view: "play" | "away" }>} PlayReply
 */
/**
 * The reply to an ask. Most are answered with the view of their own name.
 * @template {Ask["ask"]} A
 * @typedef {A extends InPlay ? PlayReply : Extract<Reply, { view: A extends "delete" ? "saves" : A }>} ReplyTo
 */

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
      ? { delay: error ?? say("server-busy") }
      : { refusal: error ?? say("page-refused", { status: response.status }) };
  } catch {
    return { delay: say("page-unreachable") };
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
    showTrouble(outcome.delay, say("page-trying-again"));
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
  return (cards ??= (await post("api/visit", {})).games);
}

/**
 * Rejects with a Refused, or with an AbortError if the player has left the screen that asked.
 * @template {Ask & Pick<Request, "name" | "sure" | "seen">} R
 * @param {R} request
 * @returns {Promise<ReplyTo<R["ask"]>>}
 */
export async function ask(request) {
  // By its id the server knows a request that it has already had.
  const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  const name = preferences.name || undefined;
  const reply = await post("api/ask", { id, name, screen: room(), ...request });
  if (reply.view === "refused") throw new Refused(reply.why);
  return reply;
}
