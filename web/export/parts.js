// What `shelby export` has put in the page. src/lab/export/page.rs writes it.
//
// This script comes before the cells that hold the engine, so that the page can be read, and the
// engine compiled, while the rest of the file is still arriving.

import { byId } from "../page/elements.js";

/**
 * @typedef {object} About
 * @property {string} id It differs between any two exports that may play differently.
 * @property {Record<string, string>} keys What each game's saves are kept under, by its name.
 * @property {Record<string, any>} foreseen A newcomer's first replies, from src/fronts/foreseen.rs.
 *
 * @typedef {object} Cell Some bytes of a gzipped part. The parts come in this order.
 * @property {"bundle" | "engine" | "licences"} part
 * @property {string} text
 */

/** @type {About} */
export const about = JSON.parse(byId("export").dataset.about ?? "");

const holder = byId("parts");
export const isArriving = () => document.readyState === "loading";

/** @returns {Promise<unknown>} */
function moreArrives() {
  return new Promise((resolve) => {
    const watch = new MutationObserver(() => resolve(watch.disconnect()));
    watch.observe(holder, { childList: true });
    document.addEventListener("readystatechange", resolve, { once: true });
  });
}

/**
 * Each cell, as soon as it is whole.
 * @returns {AsyncGenerator<Cell>}
 */
export async function* cells() {
  const found = holder.getElementsByTagName("i");
  for (let at = 0; ; at++) {
    while (at + 1 >= found.length && isArriving()) await moreArrives();
    if (at >= found.length) return;
    const part = /** @type {Cell["part"]} */ (found[at].dataset.part);
    yield { part, text: found[at].textContent ?? "" };
  }
}
