// Completes a content file: fields from its schema, and names from the file itself.

import { insertCompletionText, startCompletion } from "@codemirror/autocomplete";
import definitions from "built:definitions";
import { isMap, isPair, isScalar, isSeq, parseDocument, visit } from "yaml";
import { isGameFile, isPicture, isSound } from "../files.js";

/** @import { Completion, CompletionSource } from "@codemirror/autocomplete" */
/** @import { Document } from "yaml" */
/**
 * @typedef {Record<string, any>} Schema
 * @typedef {Record<"scene" | "puzzle" | "item" | "stat" | "flag", string[]>} Names
 * @typedef {{ keys: string[], beside: string[] }} Spot The fields that lead to the cursor, and the
 * other fields of the table that it is in.
 */

/** It stands for the word at the cursor while the file is parsed. */
const CURSOR = "thecursorishere";
/** @type {Record<string, keyof Names>} What the items of each list at the top are. */
const KINDS = {
  scenes: "scene",
  encounters: "scene",
  puzzles: "puzzle",
  items: "item",
  stats: "stat",
};
/** @type {[RegExp, (keyof Names)[]][]} The fields that hold each kind of name. */
const NAMING = [
  [/^(goto|to|first|at_min|at_max|after_a_draw|sequel)$/, ["scene"]],
  [/^(set|unset|flag)$/, ["flag"]],
  [/^(if|score)$/, ["flag", "stat"]],
  [/^(gives|spends|needs)$/, ["item"]],
  [/^(plays)$/, ["puzzle"]],
];

const keyOf = (/** @type {unknown} */ pair) =>
  isPair(pair) && isScalar(pair.key) ? String(pair.key.value) : "";

/** @param {Document} document */
function namesIn(document) {
  /** @type {Names} */
  const names = { scene: [], puzzle: [], item: [], stat: [], flag: [] };
  visit(document, {
    Pair(_, pair, above) {
      const [key, { value }, outer] = [keyOf(pair), pair, above.filter(isPair).map(keyOf)];
      const items = isSeq(value)
        ? value.items
        : isMap(value)
          ? value.items.map((it) => it.key)
          : [value];
      const words = items.flatMap((it) =>
        isScalar(it) && it.value !== null ? String(it.value) : [],
      );
      const kind =
        key === "id" && outer.length === 1 && Object.hasOwn(KINDS, outer[0]) && KINDS[outer[0]];
      if (kind) names[kind].push(...words);
      else if (key === "set" || key === "flag") names.flag.push(...words);
    },
  });
  return names;
}

/**
 * @param {Document} document
 * @param {"key" | "value"} role
 */
function findCursor(document, role) {
  /** @type {Spot | undefined} */
  let spot;
  visit(document, {
    Scalar(position, { value }, above) {
      const isIt =
        role === "key" ? position === "key" && value === CURSOR : String(value).includes(CURSOR);
      if (!isIt) return undefined;
      const [keys, table] = [above.filter(isPair).map(keyOf), above.findLast(isMap)];
      spot = { keys: keys.filter((key) => key !== CURSOR), beside: table?.items.map(keyOf) ?? [] };
      return visit.BREAK;
    },
  });
  return spot;
}

/**
 * Every schema that the field at `keys`, or an item of it, may fit.
 * @param {Schema} root
 * @param {string[]} keys
 */
function schemasAt(root, keys) {
  /** @type {(schema: Schema) => Schema[]} */
  const forms = (schema) => {
    const named = schema.$ref && root.definitions[schema.$ref.split("/").at(-1)];
    return [
      schema,
      ...[named, schema.items, ...(schema.anyOf ?? [])].filter(Boolean).flatMap(forms),
    ];
  };
  const field = (/** @type {Schema[]} */ all, /** @type {string} */ key) =>
    all.flatMap(({ properties = {} }) =>
      Object.hasOwn(properties, key) ? forms(properties[key]) : [],
    );
  return keys.reduce(field, [root]);
}

/**
 * @param {string[]} labels
 * @param {string} detail
 * @returns {Completion[]}
 */
const offer = (labels, detail) =>
  [...new Set(labels)].filter((it) => !it.includes(CURSOR)).map((label) => ({ label, detail }));

/**
 * @param {Schema[]} schemas
 * @param {Spot} spot
 * @param {Names} names
 * @param {boolean} hasColon
 * @returns {Completion[]}
 */
function fields(schemas, { beside }, names, hasColon) {
  const known = schemas.flatMap(({ properties = {} }) => Object.entries(properties));
  const takesStats = schemas.some(
    ({ additionalProperties }) =>
      additionalProperties?.$ref || additionalProperties?.type === "number",
  );
  const all = [
    ...[...new Map(known)].map(([label, { description }]) => ({ label, info: description })),
    ...offer(takesStats ? names.stat : [], "stat"),
  ];
  /** @type {Completion["apply"]} */
  const apply = (view, { label }, from, to) => {
    view.dispatch(insertCompletionText(view.state, hasColon ? label : `${label}: `, from, to));
    if (!hasColon) startCompletion(view);
  };
  return all.filter(({ label }) => !beside.includes(label)).map((it) => ({ ...it, apply }));
}

/**
 * @param {Schema[]} schemas
 * @param {Spot} spot
 * @param {Names} names
 * @param {string[]} paths
 */
function values(schemas, { keys }, names, paths) {
  const key = keys.at(-1) ?? "";
  const kinds = NAMING.find(([fields]) => fields.test(key))?.[1] ?? [];
  const counted = [
    ...names.item.map((it) => `has.${it}`),
    ...names.scene.map((it) => `seen.${it}`),
  ];
  const isTruth = schemas.some(({ type }) => type === "boolean");
  return [
    ...kinds.flatMap((kind) => offer(names[kind], kind)),
    ...offer(key === "if" ? counted : [], "count").map((it) => ({ ...it, boost: -1 })),
    ...offer(/^(image|file|cover)$/.test(key) ? paths.filter(isPicture) : [], "picture"),
    ...offer(/^(sound|music)$/.test(key) ? paths.filter(isSound) : [], "sound"),
    ...offer(isTruth ? ["true", "false"] : schemas.flatMap((it) => it.enum ?? []).map(String), ""),
  ];
}

/**
 * @param {string} path
 * @param {() => string[]} paths All the project's files.
 * @returns {CompletionSource}
 */
export function completeYaml(path, paths) {
  if (!/\.(game|hall)\.ya?ml$/i.test(path)) return () => null;
  const root = JSON.parse(definitions[`${isGameFile(path) ? "game" : "hall"}.schema.json`]);
  return (context) => {
    const { state, pos, explicit } = context;
    const from = context.matchBefore(/[\p{L}\p{N}_][\p{L}\p{N}_./-]*/u)?.from ?? pos;
    const line = state.doc.lineAt(pos);
    const [before, after] = [state.sliceDoc(line.from, from), state.sliceDoc(pos, line.to)];
    // A bracket that is yet to be closed would take in the lines below.
    const closers = [..."]}"].filter(
      (it, at) => line.text.split(it).length < line.text.split("[{"[at]).length,
    );
    const parse = (/** @type {string} */ word) => {
      const [head, tail] = [state.sliceDoc(0, from), state.sliceDoc(line.to)];
      return parseDocument(`${head}${word}${after} ${closers.join("")}${tail}`, {
        uniqueKeys: false,
      });
    };
    const result = (/** @type {Completion[]} */ options) =>
      options.length > 0 ? { from, options, validFor: /^[\p{Ll}\p{N}_./-]*$/u } : null;

    if (before.endsWith("$")) {
      const { stat, flag } = namesIn(parse(CURSOR));
      return result([
        ...offer(["name"], "the player"),
        ...offer(stat, "stat"),
        ...offer(flag, "flag"),
      ]);
    }
    // A word with a capital begins a sentence, so no field is offered for it.
    if (
      /(^[\s-]*|[{,]\s*)$/.test(before) &&
      (explicit || /^\p{Ll}/u.test(state.sliceDoc(from, pos)))
    ) {
      const hasColon = after.startsWith(":");
      const document = parse(hasColon ? CURSOR : `${CURSOR}: `);
      const spot = findCursor(document, "key");
      const schemas = spot && schemasAt(root, spot.keys);
      const names = namesIn(document);
      const options = spot &&
        schemas && [
          ...fields(schemas, spot, names, hasColon),
          ...(spot.beside.length > 1 ? [] : values(schemas, spot, names, paths())),
        ];
      if (options?.length) return result(options);
    }
    if (from === pos && !explicit && !/[:[,] ?$/.test(before)) return null;
    if (before.endsWith(":")) return null;
    const document = parse(CURSOR);
    const spot = findCursor(document, "value");
    return spot
      ? result(values(schemasAt(root, spot.keys), spot, namesIn(document), paths()))
      : null;
  };
}
