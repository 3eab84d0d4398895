// The player's name, which is asked for once.

import { openQuestion } from "./dialog.js";
import { columnsOf } from "./picture.js";
import { prefer, preferences } from "./preferences.js";

const WIDEST = 24;

/**
 * Why the server would refuse this name, or "".
 * @param {string} name
 */
export function objectionToName(name) {
  if (/\p{Control}/u.test(name)) return "A name can't hold control characters.";
  if (!/\p{Alphabetic}/u.test(name)) return "A name needs at least one letter.";
  if (columnsOf(name) > WIDEST) return `That name is too long: it has to fit ${WIDEST} columns.`;
  return "";
}

/** Gives false if the player has no name, and would rather not give one. */
export async function ensureName() {
  if (!preferences.name) {
    const { closed } = openQuestion("What name shall we put on the register?", objectionToName);
    prefer({ name: await closed });
  }
  return preferences.name !== "";
}
