// The notices that an export or the studio must carry: Shelby's, and those of all that is compiled into it.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { TOP } from "./bundling.js";

/** @typedef {{ manifest_path?: string, filenames?: string[] }} Message One of Cargo's. */

/**
 * The notices in a package's folder. Where it offers a choice, that is MIT's, or else Apache's.
 * @param {string} folder
 */
function noticesIn(folder) {
  const files = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isFile());
  const all = files.map(({ name }) => name).filter((it) => /^(licen[cs]e|copy|notice)/i.test(it));
  const [hasMit, hasApache] = [/mit/i, /apache/i].map((kind) => all.some((it) => kind.test(it)));
  const kept = all.filter(
    (it) => !(hasMit && /apache/i.test(it)) && !(hasApache && /gpl/i.test(it)),
  );
  return kept.length > 0 ? kept.map((name) => read(folder, name)) : [declaredIn(folder)];
}

/** @param {...string} path */
function read(...path) {
  return readFileSync(join(...path), "utf8").trim();
}

/**
 * For a crate that has no notice, the licence and the authors that its manifest gives.
 * @param {string} folder
 */
function declaredIn(folder) {
  const fields = read(folder, "Cargo.toml").match(/^(license = .*|authors = \[[^\]]*\])/gm);
  return fields?.join("\n") ?? "Part of Rust, under the MIT licence: The Rust Project Developers";
}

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

  /** @type {Map<string, Set<string>>} The packages that have each notice. */
  const notices = new Map();
  for (const folder of [TOP, ...luau, ...linked.sort(), emscripten, ...system, ...packages]) {
    const name = join(folder, "/") === TOP ? "Shelby" : basename(folder);
    for (const text of noticesIn(folder))
      notices.set(text, (notices.get(text) ?? new Set()).add(name));
  }
  // By length, notices of one kind lie together, and so take less room when gzipped.
  const [own, ...others] = notices;
  const sorted = [own, ...others.sort(([a], [b]) => a.length - b.length)];
  return sorted.map(([text, names]) => `== ${[...names].join(", ")}\n\n${text}`).join("\n\n");
}
