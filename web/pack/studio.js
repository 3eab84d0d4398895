// The runtime's files for the studio and its links, by their paths on a site.
// src/lab/export/studio.rs adds those that come from the binary.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { zipSync } from "fflate";
import { makeBundler, TOP } from "./bundling.js";
import { licences } from "./licences.js";
import { manual } from "./manual.js";

/** @import { Built, Files } from "./main.js" */

const DEFINITIONS = ["game.schema.json", "hall.schema.json", "shelby.lua", "spec.lua", "basic.lua"];

const text = (/** @type {string} */ path) => readFileSync(join(TOP, path), "utf8");
const asModule = (/** @type {unknown} */ it) => ({
  contents: `export default ${JSON.stringify(it)}`,
});

/** @param {"preview" | "linked"} name The script that plays a game in this page. */
const frame = (name) => text("web/studio/game/frame.html").replaceAll("FRAME_NAME", name);

/** The examples that the table in examples/README.md lists. */
function examples() {
  const rows = text("examples/README.md").matchAll(/^\| \[`(\w+)`\]\((.*?)\) \| (.*) \|$/gm);
  return Array.from(rows, ([, id, file, shows]) => ({
    id,
    title: text(`examples/${file}`).match(/^#?\s*title: *"?([^"\n,;]*)/m)?.[1] ?? id,
    shows: shows.replace(/\[(.*?)\]\(.*?\)/g, "$1"),
  }));
}

/** @param {string} id */
function zipOf(id) {
  const folder = join(TOP, "examples", id);
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" });
  const files = paths.filter((path) => statSync(join(folder, path)).isFile());
  return zipSync(Object.fromEntries(files.map((it) => [it, readFileSync(join(folder, it))])));
}

/**
 * @param {Built} engine
 * @returns {Promise<Files>}
 */
export async function filesOfStudio({ glue, wasm, messages }) {
  const definitions = DEFINITIONS.map((name) => [name, text(`scripts/types/${name}`)]);
  const supplies = {
    built: {
      "built:engine": () => ({ contents: glue }),
      "built:examples": () => asModule(examples()),
      "built:definitions": () => asModule(Object.fromEntries(definitions)),
    },
    catalogue: { path: "./catalogue.js", external: true },
  };
  const { bundle, packages } = makeBundler(supplies, { format: "esm" });
  return {
    "studio/index.html": text("web/studio/index.html"),
    "studio/studio.js": await bundle("studio/main.js"),
    "studio/studio.css": await bundle("studio/styles/studio.css"),
    "studio/favicon.svg": text("web/page/favicon.svg"),
    "studio/preview.html": frame("preview"),
    "studio/preview.js": await bundle("studio/game/preview.js"),
    "play/index.html": text("web/studio/game/play.html"),
    "studio/linked.html": frame("linked"),
    "studio/linked.js": await bundle("studio/game/linked.js"),
    "studio/game.css": await bundle("studio/styles/game.css"),
    "studio/worker.js": await bundle("studio/worker.js"),
    "studio/engine.bin": gzipSync(wasm, { level: 9 }),
    "studio/licences.txt": licences(messages, [...packages].sort()),
    "studio/manual/manual.css": await bundle("studio/styles/manual.css"),
    ...Object.fromEntries(manual().map(([path, it]) => [`studio/manual/${path}`, it])),
    ...Object.fromEntries(examples().map(({ id }) => [`studio/examples/${id}.zip`, zipOf(id)])),
  };
}
