// A project that is open: its files, their earlier versions, and keeping every tab in step.

import { randomId } from "../page/random_id.js";
import { amend, readProject, write } from "./database.js";
import { isText } from "./files.js";
import * as journal from "./journal.js";

/** @import { Contents } from "../engine/worker.js" */
/** @import { About, Version } from "./database.js" */
/** @import { Snapshot } from "./types.js" */
/**
 * @typedef {ReturnType<typeof makeProject>} Project
 * @typedef {Uint8Array<ArrayBuffer>} Bytes
 */

/** How many versions of a file are kept. */
const KEPT = { text: 30, other: 3 };
/** Typing goes into one version for this long. */
const VERSION_MS = 5 * 60_000;

/**
 * @param {About} about
 * @param {Version[]} stored
 */
function makeProject(about, stored) {
  /** Fires "files" when a file changes, "clash" when two tabs edit one at once, and else "about". */
  const events = new EventTarget();
  const tabs = new BroadcastChannel(`shelby-studio/${about.key}`);
  /** @type {Map<string, Version[]>} By path, the latest first. */
  const versions = new Map();
  /** @type {Map<string, number>} When each version that this tab is typing in was begun. */
  const begun = new Map();
  /** @type {Set<Version>} The versions that are not yet in the database. */
  const pending = new Set();
  /** @type {Snapshot | undefined} */
  let snapshot;
  let isFailing = false;

  const fire = (/** @type {string} */ type, detail = "") =>
    events.dispatchEvent(new CustomEvent(type, { detail }));
  const latest = (/** @type {string} */ path) => versions.get(path)?.[0];

  /**
   * Adds a version, and gives the oldest ones that must be dropped to make room for it.
   * @param {Version} version
   */
  function add(version) {
    const all = versions.get(version.path) ?? [];
    const same = all.find(({ id }) => id === version.id);
    if (same && same.time >= version.time) return [];
    if (same) pending.delete(same);
    const now = [version, ...all.filter((it) => it !== same)];
    versions.set(
      version.path,
      now.sort((a, b) => b.time - a.time || (a.id < b.id ? 1 : -1)),
    );
    snapshot = undefined;
    return now.splice(isText(version.path) ? KEPT.text : KEPT.other);
  }

  /**
   * What can't be stored stays in memory, and is tried again with the next change.
   * @param {Partial<About>} changes
   * @param {Version[]} [dropped]
   */
  async function store(changes, dropped) {
    Object.assign(about, changes);
    const batch = [...pending];
    try {
      await write({ versions: batch, dropped });
      const { title, edited, downloaded, downloadedAt, shared } = about;
      const unstored = isFailing ? { title, edited, downloaded, downloadedAt, shared } : changes;
      // If the project isn't there, it is new, or the browser has cleared its storage, or another
      // tab has erased it.
      if (!(await amend(about.key, unstored)))
        await write({ about, versions: [...versions.values()].flat() });
      batch.forEach((it) => pending.delete(it));
      batch.forEach(journal.forget);
      isFailing = false;
    } catch {
      isFailing = true;
    }
    tabs.postMessage({ changes, versions: batch });
    fire("about");
  }

  /**
   * @param {Iterable<[string, Bytes | undefined]>} files A file without bytes is deleted.
   * @param {{ isTyped?: boolean, renamed?: Version["renamed"] }} [how]
   */
  function change(files, { isTyped, renamed } = {}) {
    const dropped = [...files].flatMap(([path, bytes]) => {
      const before = latest(path);
      const basis = before?.time ?? 0;
      const time = Math.max(Date.now(), basis + 1);
      // An edit that removes half the file begins a new version, so that History can undo a slip.
      const isSameVersion =
        isTyped &&
        time - (begun.get(before?.id ?? "") ?? 0) < VERSION_MS &&
        2 * (bytes?.length ?? 0) > (before?.bytes?.length ?? 0);
      const id = isSameVersion && before ? before.id : randomId();
      if (isTyped && !isSameVersion) begun.set(id, time);
      const version = { project: about.key, path, id, time, basis, bytes, renamed };
      if (isTyped) journal.note(version);
      pending.add(version);
      return add(version);
    });
    dropped.forEach((it) => pending.delete(it));
    const stored = store(
      { edited: Math.max(Date.now(), about.edited + 1), deleted: undefined },
      dropped,
    );
    fire("files");
    return stored;
  }

  /** @param {Version[]} others Those of another tab. */
  function takeIn(others) {
    const before = snapshot;
    others.forEach(add);
    if (snapshot !== before) fire("files");
    fire("about");
  }

  tabs.onmessage = (/** @type {MessageEvent<{ changes: About, versions: Version[] }>} */ event) => {
    Object.assign(about, event.data.changes);
    for (const { path, id, basis } of event.data.versions) {
      const own = latest(path);
      if (own && begun.has(own.id) && own.id !== id && own.time > basis) fire("clash", path);
    }
    takeIn(event.data.versions);
  };
  // A tab that the browser has put to sleep may have missed messages.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden)
      readProject(about.key).then(
        ([, all]) => takeIn(all),
        () => {},
      );
  });
  addEventListener("beforeunload", (event) => {
    if (isFailing && about.downloaded !== about.edited) event.preventDefault();
  });
  stored.forEach(add);
  for (const version of journal.unstored(about.key, stored)) {
    add(version);
    pending.add(version);
    store({ edited: Math.max(about.edited, version.time) });
  }

  /**
   * A file's versions, the latest first, including those from before it was renamed.
   * @param {string} path
   * @returns {Version[]}
   */
  function versionsOf(path, before = Infinity) {
    const own = (versions.get(path) ?? []).filter(({ time }) => time < before);
    const named = own.find(({ renamed }) => renamed?.to === path);
    const earlier = named?.renamed ? versionsOf(named.renamed.from, named.time) : [];
    return [...new Set([...own, ...earlier])].sort((a, b) => b.time - a.time);
  }

  return {
    about,
    change,
    isFailing: () => isFailing,
    isStoring: () => pending.size > 0,
    versionsOf,

    deletedPaths() {
      const last = [...versions.values()].map(([it]) => it);
      return last.flatMap(({ path, bytes, renamed }) => (bytes || renamed ? [] : path)).sort();
    },

    /** @param {Partial<About>} changes */
    note: (changes) => store(changes),

    /** The files as they are now. It gives the same object until one of them changes. */
    snapshot() {
      const present = () =>
        [...versions].flatMap(([path, [{ bytes }]]) => (bytes ? { path, bytes } : []));
      return (snapshot ??= {
        folder: about.folder,
        files: new Map(present().map(({ path, bytes }) => [path, bytes])),
      });
    },

    /**
     * @param {"files" | "about" | "clash"} type
     * @param {(path: string) => void} listener
     */
    on(type, listener) {
      events.addEventListener(type, (it) => listener(/** @type {CustomEvent} */ (it).detail));
    },
  };
}

/** @param {string} key */
export async function openProject(key) {
  const [about, versions] = await readProject(key);
  return about && makeProject(about, versions);
}

/**
 * @param {string} folder
 * @param {string} title
 * @param {Contents} files
 */
export async function createProject(folder, title, files) {
  const project = makeProject({ key: randomId(), folder, title, edited: 0 }, []);
  await project.change(files);
  return project;
}
