// The last step of web/build: packs the engines, the page and the studio as the runtime.
// Usage: node web/pack/main.js FOLDER_OF_ENGINES OUTPUT.zip

import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { zipSync } from "fflate";
import { filesOfExports } from "./export.js";
import { filesOfStudio } from "./studio.js";

/**
 * @typedef {Record<string, string | Uint8Array>} Files By their paths.
 * @typedef {{ glue: Buffer, wasm: Buffer, messages: any[] }} Built An engine: Emscripten's
 * JavaScript, the WebAssembly, and Cargo's messages.
 */

const [folder, output] = process.argv.slice(2);

/**
 * @param {string} name
 * @returns {Built}
 */
function engine(name) {
  const read = (/** @type {string} */ ending) => readFileSync(join(folder, `${name}.${ending}`));
  const lines = String(read("json")).trim().split("\n");
  return { glue: read("js"), wasm: read("wasm"), messages: lines.map((line) => JSON.parse(line)) };
}

const site = Object.entries(await filesOfStudio(engine("studio")));
const files = [
  ...Object.entries(await filesOfExports(engine("export"))),
  ...site.map(([path, contents]) => /** @type {const} */ ([`site/${path}`, contents])),
];
const zip = zipSync(Object.fromEntries(files.map(([path, it]) => [path, Buffer.from(it)])));
mkdirSync(dirname(output), { recursive: true });
writeFileSync(`${output}.new`, zip);
renameSync(`${output}.new`, output);
const size = (zip.length / 1e6).toFixed(1);
console.log(
  `Wrote ${output} (${size} MB). Now try: shelby export klotski, or shelby studio --open`,
);
