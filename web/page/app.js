// Requests to the app, one at a time. The app is on a server, or in an export's worker.

import { html } from "./elements.js";
import { preferences } from "./preferences.js";
import { randomId } from "./random_id.js";
import { screenSignal } from "./routes.js";
import { Refused } from "./trouble.js";
import { language } from "./words.js";

/** @import { Child } from "./elements.js" */
/** @import { Ask, Card, Image, Reply, Request } from "./types.js" */
/**
 * @typedef {object} Host Where the app runs.
 * @property {(signal: AbortSignal) => Promise<Card[]>} games
 * @property {(request: Request, signal: AbortSignal) => Promise<Reply>} send
 * @property {(url: string) => Promise<string>} media Where to load an image or a sound that the app names.
 * @property {() => Child} [settings] What it adds to the settings.
 */
/**
 * @typedef {"start" | "load" | "show" | "play" | "save"} InPlay
 * @typedef {Extract<Reply, { view: "play" | "away" }>} PlayReply
 */
/**
 * The reply to an ask. Most are answered with the view of their own name.
 * @template {Ask["ask"]} A
 * @typedef {A extends InPlay ? PlayReply : Extract<Reply, { view: A extends "delete" ? "saves" : A }>} ReplyTo
 */

/** @type {Host} */
export let host;
/** @type {Promise<unknown>} */
let latest = Promise.resolve();
/** @type {Card[] | undefined} */
let cards;

/** @param {Host} chosen */
export function connect(chosen) {
  host = chosen;
}

/** The room that styles/board.css leaves for a board, in pixels and in characters. */
export function room() {
  const hasSideColumn = innerWidth >= 900 || (innerWidth >= 600 && innerHeight < 500);
  const gap = innerHeight < 500 ? 0 : 24;
  const pixels = hasSideColumn
    ? [Math.min(innerWidth, 1440) - Math.min(336, 0.38 * innerWidth) - gap, innerHeight - 51 - gap]
    : [innerWidth, innerHeight - 200];
  const columns = Math.min(Math.max(Math.floor(pixels[0] / 10), 40), 100);
  const rows = Math.min(Math.max(Math.floor(pixels[1] / 19), 20), 45);
  return { columns, rows, pixels: pixels.map((side) => Math.max(0, Math.floor(side))) };
}

export function isByFinger() {
  return matchMedia("(pointer: coarse)").matches;
}

/**
 * Runs `task` after all that was asked for before it, unless the player leaves the screen.
 * @template T
 * @param {(signal: AbortSignal) => Promise<T>} task
 */
export function inTurn(task) {
  const signal = screenSignal();
  const done = latest.then(async () => {
    signal.throwIfAborted();
    const result = await task(signal);
    signal.throwIfAborted();
    return result;
  });
  latest = Promise.allSettled([done]);
  return done;
}

/** The cards of all the games. They are asked for only once. */
export async function visit() {
  return (cards ??= await inTurn(host.games));
}

/** The studio's games change as they are edited. */
export function forgetGames() {
  cards = undefined;
}

/** The game, if there is no other. It then has no landing page. */
export function onlyGame() {
  return cards?.length === 1 ? cards[0] : undefined;
}

/**
 * `request`, with all that the app needs to know of the player and the screen.
 * @param {Ask & Pick<Request, "name" | "sure" | "seen">} request
 * @returns {Request}
 */
export function whole(request) {
  // The id lets the app recognise a request that is sent twice.
  const id = randomId();
  const screen = { ...room(), touch: isByFinger() };
  return { id, name: preferences.name || undefined, language, screen, ...request };
}

/**
 * Rejects with a Refused, or with an AbortError if the player has left the screen that asked.
 * @template {Ask & Pick<Request, "name" | "sure" | "seen">} R
 * @param {R} request
 */
export async function ask(request) {
  const sent = whole(request);
  const reply = await inTurn((signal) => host.send(sent, signal));
  if (reply.view === "refused") throw new Refused(reply.why);
  return /** @type {ReplyTo<R["ask"]>} */ (reply);
}

/**
 * Has an `img`, or an SVG's `image`, show one of the page's images or a pack's.
 * @template {Element} E
 * @param {E} element
 * @param {string} url
 */
export function showImage(element, url) {
  host.media(url).then(
    (source) => element.setAttribute(element instanceof SVGElement ? "href" : "src", source),
    () => element.dispatchEvent(new Event("error")),
  );
  return element;
}

/** @param {Image} image Without `alt` it is only decoration. */
export function illustration({ url, alt }) {
  return showImage(html("img", { class: "illustration", alt: alt ?? "" }), url);
}
