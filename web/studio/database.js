// Where projects are kept: IndexedDB. Later releases must read this database.
//
// A file is kept as versions, of which the latest counts. A tab writes only versions that it has
// begun itself, and reads nothing first. So a keystroke is on its way to the disk at once, and two
// tabs never write over each other.

import { openDB, unwrap } from "idb";

/** @import { IDBPDatabase } from "idb" */
/**
 * @typedef {object} About A project, without its files. Times are in milliseconds.
 * @property {string} key
 * @property {string} folder The pack's id, unless a manifest gives one.
 * @property {string} title
 * @property {number} edited
 * @property {number} [downloaded] The value of `edited` in its last download.
 * @property {number} [downloadedAt]
 * @property {number} [deleted]
 * @property {string} [shared] The ids that a save could hold when the project was last shared.
 *
 * @typedef {object} Version
 * @property {string} project
 * @property {string} path
 * @property {string} id
 * @property {number} time
 * @property {number} basis The time of the version that it was made from.
 * @property {Uint8Array<ArrayBuffer>} [bytes] With none, the file is deleted.
 * @property {{ from: string, to: string }} [renamed] The renaming that made it.
 */

const [NAME, PROJECTS, VERSIONS] = ["shelby-studio", "projects", "versions"];

/** @type {IDBPDatabase | undefined} */
let database;

function disconnect() {
  database?.close();
  database = undefined;
}

async function connect() {
  return (database ??= await openDB(NAME, 1, {
    upgrade(fresh) {
      fresh.createObjectStore(PROJECTS, { keyPath: "key" });
      fresh.createObjectStore(VERSIONS, { keyPath: ["project", "path", "id"] });
    },
    blocking: disconnect,
    terminated: disconnect,
  }));
}

/** @param {string} key */
const versionsOf = (key) => IDBKeyRange.bound([key], [key, []]);

/** @returns {Promise<About[]>} */
export async function allProjects() {
  return (await connect()).getAll(PROJECTS);
}

/**
 * @param {string} key
 * @returns {Promise<[About | undefined, Version[]]>}
 */
export async function readProject(key) {
  const open = await connect();
  return Promise.all([open.get(PROJECTS, key), open.getAll(VERSIONS, versionsOf(key))]);
}

/**
 * Writes all of it or none.
 * @param {{ about?: About, versions: Version[], dropped?: Version[] }} changes
 */
export async function write({ about, versions, dropped = [] }) {
  try {
    const open = database ?? (await connect());
    const transaction = open.transaction([PROJECTS, VERSIONS], "readwrite", {
      durability: "strict",
    });
    // A request that fails aborts the transaction, so none needs to be waited for.
    const [projects, stored] = [PROJECTS, VERSIONS].map((it) =>
      unwrap(transaction).objectStore(it),
    );
    try {
      for (const version of versions) stored.put(version);
      for (const { project, path, id } of dropped) stored.delete([project, path, id]);
      if (about) projects.put(about);
      transaction.commit();
    } catch {
      transaction.abort();
    }
    await transaction.done;
  } catch (error) {
    disconnect();
    throw error;
  }
}

/**
 * Changes a project's details. Gives the result, or nothing if the project is no longer stored.
 * @param {string} key
 * @param {Partial<About>} changes
 * @returns {Promise<About | undefined>}
 */
export async function amend(key, changes) {
  const { store, done } = (await connect()).transaction(PROJECTS, "readwrite");
  done.catch(() => {});
  const found = await store.get(key);
  if (found) await Promise.all([store.put(Object.assign(found, changes)), done]);
  return found;
}

/** @param {string} key */
export async function erase(key) {
  const transaction = (await connect()).transaction([PROJECTS, VERSIONS], "readwrite");
  await Promise.all([
    transaction.objectStore(PROJECTS).delete(key),
    transaction.objectStore(VERSIONS).delete(versionsOf(key)),
    transaction.done,
  ]);
}
