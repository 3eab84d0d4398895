// The runtime's files for exports. An export's page is one classic script, since no module runs
// from `file://`.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { gzipAsync } from "@gfx/zopfli";
import { makeBundler, TOP } from "./bundling.js";
import { licences } from "./licences.js";

/** @import { Built, Files } from "./main.js" */

/**
 * The ids of the messages that a script names: whole, or by their start, as in `page-form-${form}`.
 * @param {string} script
 */
function messagesOf(script) {
  const english = readFileSync(join(TOP, "lang/en.ftl"), "utf8");
  const starts = [...script.matchAll(/`([\w-]+-)\$\{/g)].map(([, start]) => start);
  return (english.match(/^[\w-]+(?= =)/gm) ?? []).filter(
    (id) => script.includes(`"${id}"`) || starts.some((start) => id.startsWith(start)),
  );
}

/**
 * @param {Built} engine
 * @returns {Promise<Files>}
 */
export async function filesOfExports({ glue, wasm, messages }) {
  /** @type {() => Promise<Buffer>} */
  const worker = async () => gzipSync(await bundle("export/worker.js"));
  const { bundle, packages } = makeBundler({
    built: {
      "built:engine": () => ({ contents: glue }),
      "built:worker": async () => ({ contents: await worker(), loader: "binary" }),
    },
    catalogue: { path: join(TOP, "web/export/catalogue.js") },
  });
  const page = await bundle("export/main.js");
  const variables = messages.flatMap(({ env }) => env ?? []);
  return {
    "engine.txt": Object.fromEntries(variables).SHELBY_ENGINE,
    // Zopfli writes plain gzip, 4% smaller than zlib's. One iteration takes seconds.
    "engine.wasm.gz": await gzipAsync(wasm, { numiterations: 1 }),
    "page.js": page,
    "messages.txt": messagesOf(page).join("\n"),
    "page.css": await bundle("export/export.css"),
    "offline.js": await bundle("export/offline.js"),
    "licences.txt": licences(messages, [...packages].sort()),
  };
}
