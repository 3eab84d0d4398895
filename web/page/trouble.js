// The message at the top of the window that says what has gone wrong.

import { byId, html, sentence } from "./elements.js";

/** An error whose message is meant for the player. */
export class Refused extends Error {}

/**
 * Whether a request was only dropped because the player left its screen.
 * @param {unknown} error
 */
export function isDeparture(error) {
  return error instanceof DOMException && error.name === "AbortError";
}

/**
 * @param {string} what
 * @param {string} [remedy]
 */
export function showTrouble(what, remedy) {
  byId("trouble").replaceChildren(sentence(what), remedy ? html("em", {}, ` ${remedy}`) : "");
}

export function clearTrouble() {
  byId("trouble").replaceChildren();
}

/**
 * Shows the error if it is a refusal. Gives false if it is unexpected: a bug in the page.
 * @param {unknown} error
 */
export function report(error) {
  if (error instanceof Refused) showTrouble(error.message);
  return error instanceof Refused || isDeparture(error);
}

byId("trouble").addEventListener("click", clearTrouble);
