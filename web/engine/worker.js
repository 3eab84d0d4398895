// The worker that holds an engine. src/fronts/worker/ is the other side.

import createEngine from "built:engine";

/** @import { Engine } from "built:engine" */
/** @import { Changes, Files } from "./storage.js" */
/**
 * @typedef {Map<string, Uint8Array<ArrayBuffer>>} Contents Files, by their paths from a folder.
 * @typedef {[WebAssembly.Module, ArrayBuffer]} Parts The engine's code, and its bundle.
 *
 * @typedef {object} Order A call, with the files that it needs. The page waits for each answer
 * before it sends another. The worker adds the bundle to the first order, as its `file`.
 * @property {object} call
 * @property {Uint8Array<ArrayBuffer>} [file]
 * @property {boolean} [wantsFile]
 * @property {Files} [home] Replaces the player's files.
 * @property {{ folder: string, files: Contents }} [project] Replaces the studio's project.
 *
 * @typedef {{ reply: any, changes: Changes, file?: Uint8Array<ArrayBuffer>, made: Contents }} Answer
 * @typedef {{ answer: Answer } | { running: string } | { progress: string } | { crash: string }} Message
 */

const [HOME, PROJECTS, MADE] = ["/player", "/project", "/made"];

/** @type {Engine} */
let engine;
/** @type {Map<string, string>} A mark of each of the player's files, as the page last had it. */
let known = new Map();

/** @param {Message} message */
const tell = (message) => postMessage(message);

/** The browser's time zone in POSIX form, so that a top ten has the player's own date. */
function timeZone() {
  const behind = new Date().getTimezoneOffset();
  const [hours, minutes] = [Math.floor(Math.abs(behind) / 60), Math.abs(behind) % 60];
  return `OWN${behind < 0 ? "-" : ""}${hours}:${String(minutes).padStart(2, "0")}`;
}

/**
 * Starts the engine, and gives the bundle.
 * @param {Parts} parts
 */
async function start([compiled, bundle]) {
  engine = await new Promise((resolve, reject) => {
    createEngine({
      instantiateWasm: (imports, done) =>
        WebAssembly.instantiate(compiled, imports).then(done, reject),
      preRun: [({ ENV }) => (ENV.TZ = timeZone())],
      print: (line) => tell(line.includes("/") ? { progress: line } : { running: line }),
      printErr: console.warn,
    }).then(resolve, reject);
  });
  [HOME, PROJECTS, MADE].forEach((folder) => engine.FS.mkdirTree(folder));
  return new Uint8Array(bundle);
}

/**
 * The path of each file below `top`, as "/saves/a.yaml". Hidden files and locks are left out.
 * @param {string} top
 * @returns {string[]}
 */
function filesIn(top, folder = "") {
  const { FS } = engine;
  const names = FS.readdir(top + folder).filter((name) => !/^\.|\.lock$/.test(name));
  const paths = names.map((name) => `${folder}/${name}`);
  return paths.flatMap((path) => (FS.isDir(FS.stat(top + path).mode) ? filesIn(top, path) : path));
}

/**
 * @param {string} path
 * @param {Uint8Array} bytes
 */
function write(path, bytes) {
  engine.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  engine.FS.writeFile(path, bytes);
}

/** @param {string} folder */
function empty(folder) {
  const { FS } = engine;
  for (const name of FS.readdir(folder).filter((name) => name !== "." && name !== "..")) {
    const path = `${folder}/${name}`;
    if (!FS.isDir(FS.stat(path).mode)) FS.unlink(path);
    else FS.rmdir(empty(path));
  }
  return folder;
}

/**
 * A mark of each of the player's files, by its path. Every write either makes a new file or adds to
 * one, and so changes its mark.
 * @returns {[string, string][]}
 */
function marks() {
  return filesIn(HOME).map((path) => {
    const { ino, size } = engine.FS.stat(HOME + path);
    return [path, `${ino} ${size}`];
  });
}

/** @param {Files} files */
function fillHome(files) {
  for (const path of filesIn(HOME)) engine.FS.unlink(HOME + path);
  for (const [path, { bytes, modified }] of files) {
    write(HOME + path, bytes);
    engine.FS.utime(HOME + path, modified, modified);
  }
  known = new Map(marks());
}

/** @param {NonNullable<Order["project"]>} project */
function fillProject({ folder, files }) {
  // The current folder can't be removed.
  engine.FS.chdir("/");
  empty(PROJECTS);
  for (const [path, bytes] of files) write(`${PROJECTS}/${folder}/${path}`, bytes);
}

/** @returns {Contents} */
function takeMade() {
  const made = new Map(filesIn(MADE).map((it) => [it.slice(1), engine.FS.readFile(MADE + it)]));
  empty(MADE);
  return made;
}

/** The player's files that have been written or deleted since the last call. */
function takeChanges() {
  const [{ FS }, before] = [engine, known];
  known = new Map(marks());
  /** @type {Changes} */
  const changes = new Map();
  for (const path of before.keys()) if (!known.has(path)) changes.set(path, undefined);
  for (const [path, mark] of known) {
    if (before.get(path) === mark) continue;
    changes.set(path, { bytes: FS.readFile(HOME + path), modified: +FS.stat(HOME + path).mtime });
  }
  return changes;
}

/** @param {object} call */
function answer(call) {
  engine.FS.writeFile("/call", JSON.stringify(call));
  engine._shelby_answer();
  return JSON.parse(new TextDecoder().decode(engine.FS.readFile("/reply")));
}

/** @param {Order} order */
function carryOut({ call, file, wantsFile, home, project }) {
  if (project) fillProject(project);
  if (home) {
    fillHome(home);
    answer({ call: "reopen" });
  }
  if (file) engine.FS.writeFile("/file", file);
  const reply = answer(call);
  return {
    reply,
    changes: takeChanges(),
    made: takeMade(),
    file: wantsFile ? engine.FS.readFile("/file") : undefined,
  };
}

/**
 * Answers the page's orders.
 * @param {(message: any) => void} take Is given every other message.
 * @param {() => Promise<Parts>} parts Is called at the first order.
 */
export function serve(take, parts) {
  addEventListener("message", async ({ data }) => {
    try {
      if (!("call" in data)) return take(data);
      const file = engine ? data.file : await start(await parts());
      tell({ answer: carryOut({ ...data, file }) });
    } catch (error) {
      tell({ crash: String(error) });
    }
  });
}
