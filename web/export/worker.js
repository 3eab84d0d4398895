// The worker that holds the engine. src/fronts/worker.rs is the other side.

import createEngine from "built:engine";
import { bytesOf, makeUnpacker } from "./unpack.js";

/** @import { Engine } from "built:engine" */
/** @import { Cell } from "./parts.js" */
/** @import { Changes, Files } from "./storage.js" */
/**
 * @typedef {object} Order The page waits for each answer before it sends another. After the first
 * it sends the cells, whose bundle is that order's file.
 * @property {object} call
 * @property {Uint8Array<ArrayBuffer>} [file]
 * @property {boolean} [wantsFile]
 * @property {Files} [home] Takes the place of the player's files.
 *
 * @typedef {{ reply: any, changes: Changes, file?: Uint8Array<ArrayBuffer> }} Answer
 * @typedef {{ answer: Answer } | { running: string } | { crash: string }} Message
 */

const HOME = "/player";

const parts = {
  bundle: makeUnpacker(),
  engine: makeUnpacker({ headers: { "Content-Type": "application/wasm" } }),
};
/** @type {Engine} */
let engine;
/** @type {Map<string, string>} A mark of each of the player's files, as the page last had it. */
let known = new Map();

/** @param {Message} message */
const tell = (message) => postMessage(message);

/** As POSIX writes it, so that a top ten has the player's own date. */
function timeZone() {
  const behind = new Date().getTimezoneOffset();
  const [hours, minutes] = [Math.floor(Math.abs(behind) / 60), Math.abs(behind) % 60];
  return `OWN${behind < 0 ? "-" : ""}${hours}:${String(minutes).padStart(2, "0")}`;
}

/** Gives the bundle. */
async function start() {
  const [bundle, compiled] = await Promise.all([
    parts.bundle.response.arrayBuffer(),
    WebAssembly.compileStreaming(parts.engine.response),
  ]);
  engine = await new Promise((resolve, reject) => {
    createEngine({
      instantiateWasm: (imports, done) =>
        WebAssembly.instantiate(compiled, imports).then(done, reject),
      preRun: [({ ENV }) => (ENV.TZ = timeZone())],
      print: (running) => tell({ running }),
      printErr: console.warn,
    }).then(resolve, reject);
  });
  engine.FS.mkdirTree(HOME);
  return new Uint8Array(bundle);
}

/**
 * A mark of each file below `folder`, by its path from the home. Every write either makes a new
 * file or adds to one, and so changes its mark. Hidden files are locks.
 * @returns {[string, string][]}
 */
function marks(folder = "") {
  const { FS } = engine;
  const names = FS.readdir(HOME + folder).filter((name) => !/^\.|\.lock$/.test(name));
  return names.flatMap((name) => {
    const path = `${folder}/${name}`;
    const { ino, mode, size } = FS.stat(HOME + path);
    return FS.isDir(mode) ? marks(path) : [[path, `${ino} ${size}`]];
  });
}

/** @param {Files} files */
function fillHome(files) {
  const { FS } = engine;
  for (const [path] of marks()) FS.unlink(HOME + path);
  for (const [path, { bytes, modified }] of files) {
    FS.mkdirTree(HOME + path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(HOME + path, bytes);
    FS.utime(HOME + path, modified, modified);
  }
  known = new Map(marks());
}

/** What has become of the player's files, since this was last asked. */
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
async function carryOut({ call, file, wantsFile, home }) {
  if (!engine) file = await start();
  if (home) {
    fillHome(home);
    answer({ call: "reopen" });
  }
  if (file) engine.FS.writeFile("/file", file);
  const reply = answer(call);
  return {
    reply,
    changes: takeChanges(),
    file: wantsFile ? engine.FS.readFile("/file") : undefined,
  };
}

/** @param {Cell} cell One of the licences ends the rest. */
function take({ part, text }) {
  if (part === "licences") Object.values(parts).forEach(({ end }) => end());
  else parts[part].add(bytesOf(text));
}

addEventListener("message", async ({ data }) => {
  try {
    if ("part" in data) take(data);
    else tell({ answer: await carryOut(data) });
  } catch (error) {
    tell({ crash: String(error) });
  }
});
