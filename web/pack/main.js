// The last step of web/build: packs the engines, the page and the studio as the runtime.
// Usage: node web/pack/main.js CARGO_MESSAGES.json OUTPUT.zip

import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { zipSync } from "fflate";
import { filesOfExports } from "./export.js";
import { filesOfStudio } from "./studio.js";

/**
 * @typedef {Record<string, string | Uint8Array>} Files By their paths.
 * @typedef {{ glue: Buffer, wasm: Buffer, messages: any[] }} Built An engine: Emscripten's
 * JavaScript, the WebAssembly, and Cargo's messages.
 */

const [built, output] = process.argv.slice(2);
const lines = readFileSync(built, "utf8").trim().split("\n");
const messages = lines.map((line) => JSON.parse(line));

/**
 * @param {string} name
 * @returns {Built}
 */
function engine(name) {
  const { executable } = messages.find(
    (it) => it.executable && it.target.name === `${name}_engine`,
  );
  const wasm = readFileSync(executable.replace(/js$/, "wasm"));
  return { glue: readFileSync(executable), wasm, messages };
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
