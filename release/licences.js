// Prints the licence notices of all that is compiled into the program on this system.

import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { noticesOf } from "../web/pack/notices.js";

/** @typedef {{ name: string, version: string, manifest_path: string }} Crate */

const cargo = (/** @type {string} */ words) =>
  execFileSync("cargo", [...words.split(" "), "--locked"], { encoding: "utf8", maxBuffer: 1e9 });

/**
 * A crate's folder, and each folder in it that has a licence of its own, as bundled C code does.
 * @param {Crate} crate
 */
function foldersOf({ manifest_path }) {
  const top = dirname(manifest_path);
  const paths = readdirSync(top, { recursive: true, encoding: "utf8" });
  const inner = paths.filter((path) => /[\\/]LICENSE[\w.-]*$/.test(path));
  return [top, ...inner.map((path) => join(top, dirname(path)))];
}

const linked = new Set(
  cargo("tree --edges normal,no-proc-macro --prefix none").match(/^\S+ \S+/gm),
);
/** @type {Crate[]} */
const crates = JSON.parse(
  cargo("metadata --format-version 1 --filter-platform host-tuple"),
).packages;
// Luau's C++ comes in a crate that only a build script uses.
const compiled = crates.filter(
  ({ name, version }) =>
    name === "luau0-src" || (name !== "shelby" && linked.has(`${name} v${version}`)),
);

console.log("== Rust's standard library\n\nUnder the MIT licence: The Rust Project Developers\n");
console.log(noticesOf(compiled.flatMap(foldersOf)));
