// Where a served page starts. Each request goes to the server, again and again until it is answered.

import { begin } from "./main.js";
import { clearTrouble, Refused, showTrouble } from "./trouble.js";
import { say, sayRefusal } from "./words.js";

const PATIENCE_MS = 30_000;
const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 15_000;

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
    const error = sayRefusal(await response.json().catch(() => ({})));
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

begin({
  games: async (signal) => (await persist("api/visit", "{}", signal)).games,
  send: (request, signal) => persist("api/ask", JSON.stringify(request), signal),
  media: async (url) => url,
});
