// Calls to the engine in its worker. An engine that hangs or crashes is replaced by a new one.

import packed from "built:worker";
import { Refused } from "../page/trouble.js";
import { say } from "../page/words.js";
import { cells, isArriving } from "./parts.js";
import { makeUnpacker } from "./unpack.js";

/** @import { Files, Store } from "./storage.js" */
/** @import { Answer, Message, Order } from "./worker.js" */

/**
 * An engine is given up on when it has been silent for this many seconds, or for this many times as
 * long as it took to start. So a slow phone gets longer.
 */
const PATIENCE = { seconds: 10, starts: 40 };
/** How long the first answer may take, before anything is known of the machine's speed. */
const FIRST_PATIENCE = 60;

/** @type {string[]} The packs that have brought an engine down. */
const stopped = [];
/** @type {Promise<unknown>} */
let latest = Promise.resolve();
/** @type {ReturnType<typeof start> | undefined} */
let current;

async function makeWorker() {
  const source = makeUnpacker({ headers: { "Content-Type": "text/javascript" } });
  source.add(packed);
  source.end();
  return new Worker(URL.createObjectURL(await source.response.blob()));
}

function start() {
  const made = makeWorker().catch((error) => {
    throw new Refused(say("export-wont-start", { why: String(error) }));
  });
  let began = performance.now();
  let [running, patience] = ["", FIRST_PATIENCE];

  /**
   * @param {Order} order
   * @returns {Promise<Answer>}
   */
  async function send(order) {
    const worker = await made;
    return new Promise((resolve, reject) => {
      // Ticks are counted, since a phone that has frozen the page gives none.
      let silence = 0;
      const watch = setInterval(() => isArriving() || (++silence > patience && giveUp()), 1000);

      /** @param {string} [crash] */
      function giveUp(crash) {
        clearInterval(watch);
        worker.terminate();
        current = undefined;
        if (!running) return reject(new Refused(say("export-wont-start", { why: crash ?? "" })));
        stopped.push(running);
        if (crash) console.warn(crash);
        const pack = running;
        reject(new Refused(crash ? say("export-crashed", { pack }) : say("export-hung", { pack })));
      }

      worker.onerror = ({ message }) => giveUp(message);
      worker.onmessage = (/** @type {MessageEvent<Message>} */ { data }) => {
        silence = 0;
        if ("crash" in data) return giveUp(data.crash);
        if ("running" in data) return (running = data.running);
        clearInterval(watch);
        resolve(data.answer);
      };
      worker.postMessage(order);
    });
  }

  /** @param {Worker} worker */
  async function sendCells(worker) {
    for await (const cell of cells()) {
      if (cell.part === "licences") break;
      worker.postMessage(cell);
    }
    // A file that was cut short has no licences, and must fail rather than wait.
    worker.postMessage({ part: "licences" });
    began = performance.now();
  }

  const loaded = send({ call: { call: "load", stopped } }).then(({ reply }) => {
    if (reply.error) throw new Refused(say("export-wont-start", { why: reply.error }));
    patience = Math.max(PATIENCE.seconds, (PATIENCE.starts * (performance.now() - began)) / 1000);
  });
  made.then(sendCells, () => {});
  /** `home` is the files that it was last given. */
  return { send, loaded, home: /** @type {Files | undefined} */ (undefined) };
}

/** Starts the engine. If that fails, the next call tries again, and says why. */
export function startEngine() {
  return Promise.allSettled([(current ??= start()).loaded]);
}

/**
 * Rejects with a Refused.
 * @param {object} call One of those in src/fronts/worker.rs.
 * @param {Omit<Order, "call">} [extras] Its `home` is sent only to an engine that lacks it.
 */
export function call(call, { home, ...extras } = {}) {
  const done = latest.then(async () => {
    const engine = (current ??= start());
    await engine.loaded;
    const fresh = home === engine.home ? undefined : home;
    engine.home = home ?? engine.home;
    const answer = await engine.send({ call, home: fresh, ...extras });
    if (!answer.reply.error) return answer;
    // What a refused call has changed is not stored, so the engine must forget it too.
    engine.home = undefined;
    throw new Refused(answer.reply.error);
  });
  latest = Promise.allSettled([done]);
  return done;
}

/**
 * A call about the player's files. What it changes is stored before it is answered. If another tab
 * has stored something first, the call is made again, on what that tab has left.
 * @param {Store} store
 * @param {object} what
 * @param {Omit<Order, "call" | "home">} [extras]
 */
export async function callAtHome(store, what, extras) {
  for (;;) {
    const answer = await call(what, { ...extras, home: await store.files() });
    if (await store.commit(answer.changes)) return answer;
  }
}
