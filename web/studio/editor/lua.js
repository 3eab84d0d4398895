// Completes Lua from the definitions that a desktop editor gets: scripts/types/.

import definitions from "built:definitions";

/** @import { Completion, CompletionSource } from "@codemirror/autocomplete" */
/**
 * @typedef {object} Api
 * @property {Map<string, Completion[]>} members By the name of a table or a class. The globals are "".
 * @property {Map<string, string[]>} parents Those of each class, and the class of each table.
 * @property {Map<string, string>} takes The class of the table that a function takes, by its full name.
 */

/** The class that a variable is taken to have, by its name. */
const USUAL_CLASSES = new Map([
  ["player", "Player"],
  ["game", "HarnessGame"],
  ["screen", "Screen"],
  ["gesture", "Gesture"],
  ["e", "Event"],
]);
const STRINGS_AND_COMMENTS =
  /--\[\[[^]*?\]\]|\[\[[^]*?\]\]|--.*|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'/g;

/** @param {string} source */
function readApi(source) {
  /** @type {Api} */
  const api = { members: new Map(), parents: new Map(), takes: new Map() };
  /** @type {(owner: string, member: Completion) => void} */
  const add = (owner, member) =>
    void api.members.set(owner, [...(api.members.get(owner) ?? []), member]);
  for (const block of source.split(/\n\n+/)) {
    const info =
      Array.from(block.matchAll(/^---([^@].*)/gm), ([, words]) => words).join(" ") || undefined;
    const [, ownClass, parents] = block.match(/^---@class (\w+)(?:: (.*))?/m) ?? [];
    if (ownClass) api.parents.set(ownClass, parents?.split(", ") ?? []);
    for (const [, label, rest] of block.matchAll(/^---@field (\w+)\?? (.*)/gm))
      add(ownClass, { label, info: rest });
    const [, table] = block.match(/^(\w+) = \{\}/m) ?? [];
    if (table) add("", { label: table, info });
    if (table && ownClass) api.parents.set(table, [ownClass]);
    for (const [, owner = "", label, detail] of block.matchAll(
      /^function (?:([\w.]+)[.:])?(\w+)(\(.*\))/gm,
    )) {
      add(owner, { label, detail, info });
      const [, taken] = block.match(/^---@param \w+\?? ([A-Z]\w*)/m) ?? [];
      if (taken) api.takes.set(`${owner}.${label}`, taken);
    }
  }
  return api;
}

/**
 * @param {Api} api
 * @param {string} owner
 * @returns {Completion[]}
 */
function membersOf(api, owner) {
  const inherited = (api.parents.get(owner) ?? []).flatMap((parent) => membersOf(api, parent));
  const all = [...inherited, ...(api.members.get(owner) ?? [])];
  return [...new Map(all.map((it) => [it.label, it])).values()];
}

/**
 * The function that is being given the table in which `code` ends, if it ends among that table's
 * own fields.
 * @param {string} code
 */
function calledWithTable(code) {
  /** @type {number[]} */
  const opened = [];
  for (const { 0: word, index } of code.matchAll(/[{}]|\b(function|if|do|end)\b/g)) {
    if (word === "}" || word === "end") opened.pop();
    else opened.push(index);
  }
  const last = opened.at(-1) ?? -1;
  const isAtField = code[last] === "{" && /[{,;]\s*$/.test(code);
  return isAtField ? code.slice(0, last).match(/(\w+\.\w+)\s*(\([^(){}]*)?$/)?.[1] : undefined;
}

/**
 * @param {string} path
 * @returns {CompletionSource}
 */
export function completeLua(path) {
  const files = ["basic.lua", "shelby.lua", ...(/_spec\.lua$/i.test(path) ? ["spec.lua"] : [])];
  const api = readApi(files.map((name) => definitions[name]).join("\n\n"));
  return (context) => {
    const from = context.matchBefore(/\w+/)?.from ?? context.pos;
    const before = context.state.sliceDoc(0, from);
    const result = (/** @type {Completion[]} */ options) => ({ from, options, validFor: /^\w*$/ });
    const code = `${before}\0`.replace(STRINGS_AND_COMMENTS, " ");
    if (!/^[^"']*\0$/.test(code.slice(code.lastIndexOf("\n") + 1))) return null;

    const [, owner] = before.match(/\b(assert)\.[\w.]*$/) ?? before.match(/(\w+)[.:]$/) ?? [];
    if (owner) return result(membersOf(api, USUAL_CLASSES.get(owner) ?? owner));
    if (from === context.pos && !context.explicit) return null;
    const taken = api.takes.get(calledWithTable(code.slice(0, -1)) ?? "");
    if (!taken) return result(membersOf(api, ""));
    return result(membersOf(api, taken).map((it) => ({ ...it, apply: `${it.label} = ` })));
  };
}
