// The engine that the page holds, and the stores of its games.

import packed from "built:worker";
import { makeEngine } from "../engine/calls.js";
import { storeAt } from "../engine/storage.js";
import { here } from "../page/routes.js";
import { about, cells, isArriving } from "./parts.js";
import { bytesOf, makeUnpacker } from "./unpack.js";

export const engine = makeEngine({
  async makeWorker() {
    const source = makeUnpacker({ headers: { "Content-Type": "text/javascript" } });
    source.add(packed);
    source.end();
    return new Worker(URL.createObjectURL(await source.response.blob()));
  },

  async feed(worker) {
    for await (const cell of cells()) {
      if (cell.part === "licences") break;
      worker.postMessage(cell);
    }
    // A file that was cut short has no licences, and must fail rather than wait.
    worker.postMessage({ part: "licences" });
  },

  load: (send, stopped) => send({ call: { call: "load", stopped } }),
  mayBeSilent: isArriving,
});

/**
 * The store of a game, or else of the game in view. Games of one pack share theirs.
 * @param {string} [game]
 */
export function storeOf(game = here().game) {
  return storeAt(Object.hasOwn(about.keys, game) ? about.keys[game] : Object.values(about.keys)[0]);
}

export async function licences() {
  const all = makeUnpacker();
  for await (const { part, text } of cells()) if (part === "licences") all.add(bytesOf(text));
  all.end();
  return all.response.text();
}
