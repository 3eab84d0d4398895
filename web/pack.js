// The last step of web/build: packs the engine and the page as the runtime.
// Usage: node web/pack.js CARGO_MESSAGES.json OUTPUT.zip

import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { gzipAsync } from "@gfx/zopfli";
import { build } from "esbuild";
import { strToU8, zipSync } from "fflate";
import { licences } from "./licences.js";

/** @import { Plugin } from "esbuild" */

const EXPORT = fileURLToPath(new URL("export", import.meta.url));

const [built, output] = process.argv.slice(2);
const messages = readFileSync(built, "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));
/** Emscripten's JavaScript. The WebAssembly lies beside it. */
const glue = messages.findLast(({ executable }) => executable).executable;
const [, digest] = messages
  .flatMap(({ env }) => env ?? [])
  .find(([name]) => name === "SHELBY_ENGINE");

/** @type {Plugin} What export/built.d.ts declares, and the catalogue. */
const supplied = {
  name: "supplied",
  setup(bundler) {
    bundler.onResolve({ filter: /^built:engine$/ }, () => ({ path: "engine", namespace: "built" }));
    bundler.onResolve({ filter: /^built:worker$/ }, () => ({ path: "worker", namespace: "built" }));
    bundler.onResolve({ filter: /\/catalogue\.js$/ }, () => ({
      path: join(EXPORT, "catalogue.js"),
    }));
    bundler.onLoad({ filter: /./, namespace: "built" }, async ({ path }) =>
      path === "engine"
        ? { contents: readFileSync(glue) }
        : { contents: gzipSync(await bundled("worker.js")), loader: "binary" },
    );
  },
};

/**
 * One classic script or one style sheet, which is all that runs from `file://`.
 * @param {string} name
 */
async function bundled(name) {
  const { outputFiles } = await build({
    entryPoints: [join(EXPORT, name)],
    bundle: true,
    minify: true,
    write: false,
    loader: { ".svg": "dataurl" },
    plugins: [supplied],
  });
  return outputFiles[0].text;
}

/**
 * The ids of the messages that a script names: whole, or by their start, as in `page-form-${form}`.
 * @param {string} script
 */
function messagesOf(script) {
  const english = readFileSync(new URL("../lang/en.ftl", import.meta.url), "utf8");
  const starts = [...script.matchAll(/`([\w-]+-)\$\{/g)].map(([, start]) => start);
  return (english.match(/^[\w-]+(?= =)/gm) ?? []).filter(
    (id) => script.includes(`"${id}"`) || starts.some((start) => id.startsWith(start)),
  );
}

const page = await bundled("main.js");
// Zopfli writes plain gzip, 4% smaller than zlib's. One iteration takes seconds.
const engine = await gzipAsync(readFileSync(glue.replace(/js$/, "wasm")), { numiterations: 1 });
const zip = zipSync({
  "engine.txt": strToU8(digest),
  "engine.wasm.gz": engine,
  "page.js": strToU8(page),
  "messages.txt": strToU8(messagesOf(page).join("\n")),
  "page.css": strToU8(await bundled("export.css")),
  "offline.js": strToU8(await bundled("offline.js")),
  "licences.txt": strToU8(licences(messages)),
});
mkdirSync(dirname(output), { recursive: true });
writeFileSync(`${output}.new`, zip);
renameSync(`${output}.new`, output);
console.log(
  `Wrote ${output} (${(zip.length / 1e6).toFixed(1)} MB). Now try: shelby export klotski`,
);
