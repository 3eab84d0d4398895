// An export's worker. The page sends it the engine and the bundle cell by cell, as they arrive.

import { serve } from "../engine/worker.js";
import { bytesOf, makeUnpacker } from "./unpack.js";

/** @import { Cell } from "./parts.js" */

const parts = {
  bundle: makeUnpacker(),
  engine: makeUnpacker({ headers: { "Content-Type": "application/wasm" } }),
};

/** @param {Cell} cell The licences come last, so they mark the end of the other parts. */
function take({ part, text }) {
  if (part === "licences") Object.values(parts).forEach(({ end }) => end());
  else parts[part].add(bytesOf(text));
}

serve(take, () =>
  Promise.all([
    WebAssembly.compileStreaming(parts.engine.response),
    parts.bundle.response.arrayBuffer(),
  ]),
);
