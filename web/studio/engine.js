// The studio's engines. The game has one, and each use of a tool gets its own, which Cancel stops.

import { makeEngine } from "../engine/calls.js";
import { Refused } from "../page/trouble.js";

/** @import { Engine, Source } from "../engine/calls.js" */
/** @import { Parts } from "../engine/worker.js" */
/** @import { NewFiles, Snapshot } from "./types.js" */

/** @type {Promise<Parts> | undefined} */
let parts;

/** @param {string} name One of the studio's files. */
export async function fetchOwn(name) {
  // The files must be of one version, so a copy that the browser has kept is checked first.
  const response = await fetch(name, { cache: "no-cache" }).catch(() => undefined);
  if (!response?.ok) throw new Refused(`${name} could not be fetched from this site. Try again.`);
  return response;
}

/** @param {string} name */
async function unpacked(name) {
  const body = (await fetchOwn(name)).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(body, { headers: { "Content-Type": "application/wasm" } });
}

/** Fetches and compiles the engine, once. */
export function loadParts() {
  parts ??= Promise.all([
    WebAssembly.compileStreaming(unpacked("engine.bin")),
    unpacked("shipped.bin").then((it) => it.arrayBuffer()),
  ]);
  parts.catch(() => (parts = undefined));
  return parts;
}

/**
 * @param {() => Promise<Parts>} parts
 * @param {Pick<Source, "mayBeSilent" | "hear"> & { project?: () => Snapshot | undefined }} ways
 * `project` gives the files to load again if the engine has to be replaced.
 */
export function studioEngine(parts, { project, ...ways }) {
  return makeEngine({
    makeWorker: () => parts().then(() => new Worker("worker.js", { type: "module" })),
    feed: async (worker) => worker.postMessage(await parts()),
    async load(send) {
      const [loaded, known] = [await send({ call: { call: "load" } }), project?.()];
      if (!known || loaded.reply.error) return loaded;
      return send({ call: { call: "edit", folder: known.folder }, project: known });
    },
    ...ways,
  });
}

/**
 * Gives `task` an engine of its own, which may take any time until `signal` stops it.
 * @template T
 * @param {(engine: Engine) => Promise<T>} task
 * @param {{ signal?: AbortSignal, hear?: Source["hear"] }} [ways]
 * @returns {Promise<T>}
 */
export function withEngine(task, { signal, hear } = {}) {
  const engine = studioEngine(loadParts, { mayBeSilent: () => true, hear });
  const done = new Promise((resolve, reject) => {
    signal?.addEventListener("abort", () => reject(signal.reason));
    task(engine).then(resolve, reject);
  });
  return done.finally(engine.stop);
}

/**
 * Runs a tool in an engine of its own. Gives its `reply`, and any files that it has made.
 * @param {Snapshot} project
 * @param {{ tool: string } & Record<string, unknown>} tool One of src/fronts/worker/studio.rs.
 * @param {Parameters<typeof withEngine>[1]} [ways]
 * @param {Parameters<Engine["call"]>[1]} [extras]
 */
export function useTool(project, tool, ways, extras) {
  const call = { call: "use", folder: project.folder, ...tool };
  return withEngine((engine) => engine.call(call, { project, ...extras }), ways);
}

/**
 * Makes a call that gives files for a project.
 * @param {Engine} engine
 * @param {object} call
 * @param {Uint8Array<ArrayBuffer>} [file]
 * @returns {Promise<NewFiles>}
 */
export async function newFiles(engine, call, file) {
  const { reply, made } = await engine.call(call, { file });
  return { ...reply, files: made };
}
