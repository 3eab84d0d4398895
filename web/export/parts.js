// What `shelby export` has put in the page. src/lab/export/page.rs writes it.

import { byId } from "../page/elements.js";

/**
 * @typedef {object} About
 * @property {[number, number, number]} sizes Of the engine, the bundle and the licences.
 * @property {Record<string, string>} keys What each game's saves are kept under, by its name.
 * @property {Record<string, string>} words
 */

/** @type {About} */
export const about = JSON.parse(byId("export").dataset.about ?? "");

/** @param {Element} cell */
function bytesIn(cell) {
  const text = atob(cell.textContent ?? "");
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

const [engineSize, bundleSize] = about.sizes;
const all = new Uint8Array(about.sizes.reduce((sum, size) => sum + size));
let filled = 0;
for (const bytes of Array.from(byId("parts").children, bytesIn)) {
  all.set(bytes, filled);
  filled += bytes.length;
}

/** Each is gzipped. */
export const parts = {
  engine: all.slice(0, engineSize),
  bundle: all.slice(engineSize, engineSize + bundleSize),
  licences: all.slice(engineSize + bundleSize),
};
