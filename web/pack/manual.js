// The README and docs/ as pages. If SHELBY_DOWNLOADS is an address, each page links to it.

import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { Marked } from "marked";
import { gfmHeadingId } from "marked-gfm-heading-id";
import { TOP } from "./bundling.js";

const pageOf = (/** @type {string} */ path) =>
  path.replace(/README\.md$/, "index.md").replace(/\.md$/, ".html");

/**
 * @param {string} path
 * @param {string[]} all The paths of all that the manual has.
 */
function page(path, all) {
  const folder = posix.dirname(path);
  const marked = new Marked(gfmHeadingId(), {
    renderer: {
      // The manual has no source files, so a link to one becomes plain text.
      link(token) {
        const [file, part] = token.href.split("#");
        if (/^https?:/.test(file) || file === "") return false;
        if (!all.includes(posix.join(folder, file))) return this.parser.parseInline(token.tokens);
        token.href = pageOf(file) + (part ? `#${part}` : "");
        return false;
      },
    },
  });
  const body = marked.parse(readFileSync(join(TOP, path), "utf8"), { async: false });
  const title = body.match(/<h1.*?>(.*)<\/h1>/)?.[1].replace(/<.*?>/g, "");
  const top = posix.relative(folder, ".") || ".";
  const downloads = process.env.SHELBY_DOWNLOADS;
  const get = downloads ? ` <a href="${new URL(downloads)}">Download</a>` : "";
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<link rel="icon" href="${top}/../favicon.svg">
<link rel="stylesheet" href="${top}/manual.css">
<nav><a href="${top}/docs/index.html">Contents</a> <a href="${top}/docs/studio.html">The studio</a>${get}</nav>
<main>${body}</main>
</html>
`;
}

/** @returns {[string, string | Uint8Array][]} Each file, with its path in the manual. */
export function manual() {
  const docs = readdirSync(join(TOP, "docs"), { recursive: true, encoding: "utf8" });
  const files = docs.filter((path) => /\.(md|png)$/.test(path)).map((path) => `docs/${path}`);
  const all = ["README.md", "CHANGELOG.md", "examples/README.md", ...files.sort()];
  return all.map((path) =>
    path.endsWith(".md") ? [pageOf(path), page(path, all)] : [path, readFileSync(join(TOP, path))],
  );
}
