// The notices that an export or the studio must carry: Shelby's, and those of all that is compiled into it.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { TOP } from "./bundling.js";
import { noticesOf } from "./notices.js";

/** @typedef {{ manifest_path?: string, filenames?: string[] }} Message One of Cargo's. */

/**
 * @param {Message[]} messages
 * @param {string[]} packages The folders of those from npm.
 */
export function licences(messages, packages) {
  const crates = messages.flatMap(({ manifest_path, filenames }) =>
    manifest_path ? { folder: dirname(manifest_path), file: filenames?.[0] ?? "" } : [],
  );
  const linked = crates.filter(({ file }) => file.includes("emscripten")).map((it) => it.folder);
  // Luau's C++ comes in a crate that only a build script uses.
  const luau = crates.map(({ folder }) => folder).filter((folder) => /luau0-src/.test(folder));
  const emscripten = execFileSync("em-config", ["EMSCRIPTEN_ROOT"], { encoding: "utf8" }).trim();
  const system = ["libc/musl", "libcxx"].map((name) => join(emscripten, "system/lib", name));
  const others = [...luau, ...linked.sort(), emscripten, ...system, ...packages];
  const own = readFileSync(join(TOP, "LICENSE"), "utf8");
  return `== Shelby\n\n${own}\n${noticesOf(others.filter((it) => join(it, "/") !== TOP))}`;
}
