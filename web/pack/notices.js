// Gathers the licence notices of packages. `release/licences.js` uses this too, without npm's packages.

import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";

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
 * Each distinct notice once, under the names of the packages that have it.
 * @param {string[]} folders The packages' folders.
 */
export function noticesOf(folders) {
  /** @type {Map<string, Set<string>>} */
  const notices = new Map();
  for (const folder of folders)
    for (const text of noticesIn(folder))
      notices.set(text, (notices.get(text) ?? new Set()).add(basename(folder)));
  // By length, notices of one kind lie together, and so take less room when gzipped.
  const sorted = [...notices].sort(([a], [b]) => a.length - b.length);
  return sorted.map(([text, names]) => `== ${[...names].join(", ")}\n\n${text}`).join("\n\n");
}
