// Calls to an engine in its worker. An engine that hangs or crashes is replaced by a new one.

import { Refused } from "../page/trouble.js";
import { say } from "../page/words.js";

/** @import { Files, Store } from "./storage.js" */
/** @import { Answer, Message, Order } from "./worker.js" */
/**
 * @typedef {(order: Order) => Promise<Answer>} Send
 * @typedef {ReturnType<typeof makeEngine>} Engine
 *
 * @typedef {object} Source What each new engine is made from.
 * @property {() => Promise<Worker>} makeWorker
 * @property {(worker: Worker) => Promise<void>} feed Gives the worker its code and its bundle.
 * @property {(send: Send, stopped: string[]) => Promise<Answer>} load Makes the first calls.
 * `stopped` are the packs that have brought an engine down.
 * @property {() => boolean} mayBeSilent Whether a long silence is expected just now.
 * @property {(line: string) => void} [hear] Is told how far a tool has got, as "20/500".
 */

/**
 * An engine is given up on when it has been silent for this many seconds, or for this many times as
 * long as it took to start. So a slow phone gets longer.
 */
const PATIENCE = { seconds: 10, starts: 40 };
/** How long the first answer may take, before anything is known of the machine's speed. */
const FIRST_PATIENCE = 60;

/**
 * @param {Source} source
 * @param {string[]} stopped
 * @param {() => void} forget Is called if this engine has to be given up.
 */
function start(source, stopped, forget) {
  const made = source.makeWorker().catch((error) => {
    throw new Refused(say("export-wont-start", { why: String(error) }));
  });
  let began = performance.now();
  let [running, patience, watch] = ["", FIRST_PATIENCE, 0];

  function stop() {
    clearInterval(watch);
    made.then((worker) => worker.terminate()).catch(() => {});
    forget();
  }

  /** @type {Send} */
  async function send(order) {
    const worker = await made;
    return new Promise((resolve, reject) => {
      // This counts ticks rather than time, since a phone may freeze the page for a while.
      let silence = 0;
      watch = setInterval(() => source.mayBeSilent() || (++silence > patience && giveUp()), 1000);

      /** @param {string} [crash] */
      function giveUp(crash) {
        stop();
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
        if ("progress" in data) return source.hear?.(data.progress);
        clearInterval(watch);
        resolve(data.answer);
      };
      worker.postMessage(order);
    });
  }

  const loaded = source.load(send, stopped).then(({ reply }) => {
    if (reply.error) throw new Refused(say("export-wont-start", { why: reply.error }));
    patience = Math.max(PATIENCE.seconds, (PATIENCE.starts * (performance.now() - began)) / 1000);
  });
  made.then(source.feed).then(
    () => (began = performance.now()),
    () => {},
  );
  /** `home` is the player's files, as this engine was last given them. */
  return { send, stop, loaded, home: /** @type {Files | undefined} */ (undefined) };
}

/** @param {Source} source */
export function makeEngine(source) {
  /** @type {string[]} */
  const stopped = [];
  /** @type {Promise<unknown>} */
  let latest = Promise.resolve();
  /** @type {ReturnType<typeof start> | undefined} */
  let current;
  const running = () => (current ??= start(source, stopped, () => (current = undefined)));

  /**
   * Rejects with a Refused.
   * @param {object} call One of those in src/fronts/worker/.
   * @param {Omit<Order, "call">} [extras] `home` is sent only if the engine doesn't have those files.
   */
  function call(call, { home, ...extras } = {}) {
    const done = latest.then(async () => {
      const engine = running();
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

  return {
    call,

    /** If starting fails, the next call tries again, and says why. */
    start: () => Promise.allSettled([running().loaded]),

    /** Stops it for good. A call that is under way is never answered. */
    stop: () => current?.stop(),

    /**
     * A call about the player's files. What it changes is stored before it is answered. If another
     * tab has stored something first, the call is made again, on what that tab has left.
     * @param {Store} store
     * @param {object} what
     * @param {Omit<Order, "call" | "home">} [extras]
     */
    async callAtHome(store, what, extras) {
      for (;;) {
        const answer = await call(what, { ...extras, home: await store.files() });
        if (await store.commit(answer.changes)) return answer;
      }
    },
  };
}
