// A page that closes takes with it the writes that IndexedDB has yet to begin. So what is typed is
// first noted in localStorage, which takes it at once, and stays there until the database has it.

import { freshKey } from "./database.js";
import { bytesOf, textOf } from "./files.js";

/** @import { Version } from "./database.js" */

const keyOf = (/** @type {Version} */ { project, id }) => `unstored/${project}/${id}`;

/**
 * Where localStorage is barred or full, the database is all that there is.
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

/** @param {Version} version One that is stored. A later state of it stays noted. */
export function forget(version) {
  attempt(() => {
    const { time } = JSON.parse(localStorage.getItem(keyOf(version)) ?? "{}");
    if (time <= version.time) localStorage.removeItem(keyOf(version));
  });
}

/**
 * What is noted of a project and not `stored`. Each gets a new id, since the tab that typed it may
 * still be writing under its own.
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
      const own = isStored ? [] : [{ ...noted, id: freshKey(), bytes: bytesOf(noted.bytes) }];
      localStorage.removeItem(key);
      own.forEach(note);
      return own;
    });
}
