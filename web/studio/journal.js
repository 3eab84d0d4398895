// Keeps the last keystrokes safe. Closing a page loses the writes that IndexedDB has not begun, so
// what is typed also goes to localStorage, which writes at once, until the database has it.

import { randomId } from "../page/random_id.js";
import { bytesOf, textOf } from "./files.js";

/** @import { Version } from "./database.js" */

const keyOf = (/** @type {Version} */ { project, id }) => `unstored/${project}/${id}`;

/**
 * Ignores errors, since the studio still works where localStorage is blocked or full.
 * @template T
 * @param {() => T} task
 */
function attempt(task) {
  try {
    return task();
  } catch {
    return undefined;
  }
}

/** @param {Version} version */
export function note(version) {
  const entry = JSON.stringify({ ...version, bytes: textOf(version.bytes) });
  attempt(() => localStorage.setItem(keyOf(version), entry));
}

/** @param {Version} version One that the database has. Its entry stays if it has changed since. */
export function forget(version) {
  attempt(() => {
    const { time } = JSON.parse(localStorage.getItem(keyOf(version)) ?? "{}");
    if (time <= version.time) localStorage.removeItem(keyOf(version));
  });
}

/**
 * A project's versions that are in the journal but not among `stored`. Each gets a new id, since the
 * tab that typed it may still be writing under the old one.
 * @param {string} project
 * @param {Version[]} stored
 * @returns {Version[]}
 */
export function unstored(project, stored) {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  return keys
    .filter((key) => key.startsWith(`unstored/${project}/`))
    .flatMap((key) => {
      const noted = JSON.parse(localStorage.getItem(key) ?? "{}");
      const isStored = stored.some(({ id, time }) => id === noted.id && time >= noted.time);
      const own = isStored ? [] : [{ ...noted, id: randomId(), bytes: bytesOf(noted.bytes) }];
      localStorage.removeItem(key);
      own.forEach(note);
      return own;
    });
}
