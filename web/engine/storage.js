// The player's files, kept in IndexedDB.
//
// Each write changes a mark, in the same transaction, and is made only if the mark is still the one
// that this tab last saw. So two tabs never mix their writes. That needs no Web Lock, which plain
// HTTP lacks. Later releases must read these databases.

import { openDB } from "idb";
import { randomId } from "../page/random_id.js";

/** @import { IDBPDatabase } from "idb" */
/**
 * @typedef {{ bytes: Uint8Array, modified: number }} File
 * @typedef {Map<string, File>} Files By their paths in a home, such as "/saves/autosave-1.yaml".
 * @typedef {Map<string, File | undefined>} Changes A deleted file is `undefined`.
 * @typedef {ReturnType<typeof openStore>} Store
 */

const [FILES, MARKS, MARK] = ["files", "marks", "latest"];

/** @type {Map<string, Store>} */
const stores = new Map();

/**
 * @param {Changes} changes
 * @param {Files} files
 */
function apply(changes, files) {
  for (const [path, file] of changes) {
    if (file) files.set(path, file);
    else files.delete(path);
  }
  return true;
}

/** @param {string} key */
function openStore(key) {
  /** @type {Files} It is a new map after each reading, which tells calls.js to send it again. */
  let files = new Map();
  /** @type {string | undefined} */
  let mark;
  /** @type {Set<string>} The paths whose changes the database lacks. */
  const pending = new Set();
  /** @type {IDBPDatabase | undefined} */
  let database;
  let isFailing = false;

  function disconnect() {
    database?.close();
    database = undefined;
  }

  /**
   * Gives false, having read the files afresh, if another tab has written since this one did.
   * @param {Changes} changes
   */
  async function write(changes) {
    database ??= await openDB(key, 1, {
      upgrade: (fresh) => [FILES, MARKS].forEach((name) => fresh.createObjectStore(name)),
      blocking: disconnect,
      terminated: disconnect,
    });
    const transaction = database.transaction([FILES, MARKS], "readwrite", { durability: "strict" });
    // A request that fails rejects this too.
    transaction.done.catch(() => {});
    const [stored, marks] = [FILES, MARKS].map((name) => transaction.objectStore(name));
    const found = await marks.get(MARK);
    if (found === undefined) {
      // The browser has cleared the site's storage, or this is the first visit.
      for (const path of files.keys()) pending.add(path);
    } else if (found !== mark) {
      // Neither tab's moves may replace the other's, so this one goes on unsaved.
      if (pending.size > 0) throw new Error("another tab has saved meanwhile");
      const [paths, contents] = await Promise.all([stored.getAllKeys(), stored.getAll()]);
      [files, mark] = [new Map(paths.map((path, at) => [String(path), contents[at]])), found];
      return false;
    }
    const all = new Map([...Array.from(pending, (path) => entry(path)), ...changes]);
    if (all.size === 0) return true;
    const next = randomId();
    try {
      // These are async so that none throws before `Promise.all` has the others.
      const writes = [...all].map(async ([path, it]) =>
        it ? stored.put(it, path) : stored.delete(path),
      );
      const markIt = async () => marks.put(next, MARK);
      await Promise.all([...writes, markIt(), transaction.done]);
    } catch (error) {
      // A `put` that throws at once leaves the transaction open, with only some of the writes.
      if (!transaction.error) transaction.abort();
      throw error;
    }
    mark = next;
    pending.clear();
    return true;
  }

  /** @type {(path: string) => [string, File | undefined]} */
  const entry = (path) => [path, files.get(path)];

  /**
   * Gives false if `changes` were made to files that are out of date, and so must be made again.
   * Changes that can't be stored are kept in memory, and are tried again with the next.
   * @param {Changes} changes
   */
  async function commit(changes) {
    try {
      const isUpToDate = await write(changes);
      isFailing = false;
      if (!isUpToDate) return false;
    } catch {
      isFailing = true;
      disconnect();
      for (const path of changes.keys()) pending.add(path);
    }
    return apply(changes, files);
  }

  const opened = commit(new Map());
  return {
    commit,
    files: () => opened.then(() => files),
    mark: () => mark,
    isFailing: () => isFailing,
  };
}

/** @param {string} key The name of its database. */
export function storeAt(key) {
  const store = stores.get(key) ?? openStore(key);
  stores.set(key, store);
  return store;
}

/**
 * A store that lasts only as long as the page.
 * @returns {Store}
 */
export function storeInMemory() {
  /** @type {Files} */
  const files = new Map();
  return {
    commit: async (changes) => apply(changes, files),
    files: async () => files,
    mark: () => undefined,
    isFailing: () => false,
  };
}
