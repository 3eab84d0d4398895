// How far a new line is indented. CodeMirror's own rules are misled by a half-typed file.

import { indentService } from "@codemirror/language";
import { EditorState } from "@codemirror/state";

/** @typedef {(line: string, above: string[]) => number} Rule `above` has the nearest line first. */

const depthOf = (/** @type {string} */ line) => line.search(/[^ ]|$/);
const firstKey = (/** @type {string} */ line) => line.match(/^ *- +\{? *(\w+):/)?.[1];
const isItem = (/** @type {string} */ line) => /^ *-( |$)/.test(line);

/**
 * @param {Rule} rule
 * @param {RegExp} indentOnInput A line is moved when what has been typed of it matches this.
 */
function indenting(rule, indentOnInput) {
  const service = indentService.of((context, at) => {
    const { from, text } = context.lineAt(at);
    const above = context.state.sliceDoc(0, from).split("\n").reverse();
    const filled = above.filter((line) => !/^\s*(#|--|$)/.test(line));
    return filled.length > 0 ? rule(text, filled) : 0;
  });
  return [service, EditorState.languageData.of(() => [{ indentOnInput }])];
}

/** @type {Rule} A dash goes under the dashes of the list that it seems to belong to. */
function yamlRule(line, above) {
  const [last] = above;
  /** The last line, and those that it lies inside. */
  const around = [last];
  for (const it of above) if (depthOf(it) < depthOf(around[around.length - 1])) around.push(it);
  const opensText = (/** @type {string} */ it) => /[:-] +[|>][+-]?\s*$/.test(it);
  const fields = last.search(/[^ -]|$/);
  if (/:\s*$/.test(last) || opensText(last)) return isItem(line) ? depthOf(line) : fields + 2;
  if (around.some(opensText) && (!isItem(line) || !firstKey(line)))
    return isItem(line) ? depthOf(line) : depthOf(last);
  if (!isItem(line)) return /^ *- +\w+:/.test(last) ? fields : depthOf(last);
  const items = around.filter(isItem);
  const alike = items.find((it) => firstKey(line) && firstKey(it) === firstKey(line));
  return depthOf(alike ?? items.find((it) => depthOf(it) === depthOf(line)) ?? items[0] ?? line);
}

/** @type {Rule} */
function luaRule(line, [last]) {
  const opens = /(\b(then|do|else|repeat)|\bfunction\b[^()]*\([^()]*\)|[{(])\s*(--.*)?$/.test(last);
  const closes = /^\s*((end|else|elseif|until)\b|[})])/.test(line);
  return Math.max(0, depthOf(last) + 2 * (+opens - +closes));
}

export const yamlIndenting = indenting(yamlRule, /^ *- (\{? ?\w+:)?$/);
export const luaIndenting = indenting(luaRule, /^ *(end|else|elseif|until|[})])$/);
