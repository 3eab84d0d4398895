// CodeMirror, with a state and so an undo history for each file.

import {
  acceptCompletion,
  autocompletion,
  moveCompletionSelection,
} from "@codemirror/autocomplete";
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentWithTab,
  insertTab,
  undo,
} from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import {
  bracketMatching,
  indentOnInput,
  StreamLanguage,
  syntaxHighlighting,
} from "@codemirror/language";
import { lua } from "@codemirror/legacy-modes/mode/lua";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { Annotation, EditorState } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLine,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { html } from "../../page/elements.js";
import { endingOf } from "../files.js";
import { hangingIndent } from "./hanging.js";
import { luaIndenting, yamlIndenting } from "./indenting.js";
import { completeLua } from "./lua.js";
import { completeYaml } from "./yaml.js";

/** @import { CompletionSource } from "@codemirror/autocomplete" */
/** @import { Extension } from "@codemirror/state" */
/** @import { Place } from "../files.js" */
/**
 * @typedef {ReturnType<typeof makeEditor>} Editor
 * @typedef {Place & { words: string, isError: boolean }} Mark
 */

/** It marks a change that was not typed here, and so is stored already. */
const STORED = Annotation.define();

/**
 * Tab takes the first completion. Enter takes one only once it has been picked, since a writer often
 * types the name of a scene that doesn't exist yet.
 * @param {CompletionSource} source
 */
function completing(source) {
  const takeOne = (/** @type {EditorView} */ view) =>
    acceptCompletion(view) || (moveCompletionSelection(true)(view) && acceptCompletion(view));
  return [
    autocompletion({ override: [source], selectOnOpen: false, icons: false, interactionDelay: 0 }),
    keymap.of([{ key: "Tab", run: takeOne }]),
  ];
}

/**
 * @param {string} path
 * @param {() => string[]} paths
 * @returns {Extension}
 */
function languageOf(path, paths) {
  const ending = endingOf(path);
  if (ending === "lua")
    return [luaIndenting, StreamLanguage.define(lua), completing(completeLua(path))];
  if (ending === "yaml" || ending === "yml")
    return [yamlIndenting, yaml(), completing(completeYaml(path, paths))];
  return ending === "tsv"
    ? [keymap.of([{ key: "Tab", run: insertTab }]), EditorState.tabSize.of(12)]
    : [];
}

/**
 * What is shown for a character that can't be seen. A workbook's cell has U+2028 for a line break.
 * @param {number} code
 * @param {string | null} title
 */
function signFor(code, title) {
  return html("span", { class: "tok-comment", title: title ?? "" }, code === 0x2028 ? "↵" : "•");
}

/**
 * The one stretch of `before` that has to change to make it `after`.
 * @param {string} before
 * @param {string} after
 */
function difference(before, after) {
  let [from, end] = [0, 0];
  const shorter = Math.min(before.length, after.length);
  while (from < shorter && before[from] === after[from]) from++;
  while (from + end < shorter && before.at(-1 - end) === after.at(-1 - end)) end++;
  return { from, to: before.length - end, insert: after.slice(from, after.length - end) };
}

/**
 * @param {(path: string, text: string) => void} onEdit
 * @param {() => string[]} paths All the project's files.
 */
export function makeEditor(onEdit, paths) {
  const element = html("div", { class: "editor" });
  const view = new EditorView({ parent: element });
  /** @type {Map<string, EditorState>} */
  const states = new Map();
  /** @type {Mark[]} */
  let marks = [];
  let current = "";
  // The list of mistakes, or a phone's keyboard, may come up over the line that is being typed.
  new ResizeObserver(() => view.hasFocus && view.dispatch({ scrollIntoView: true })).observe(
    element,
  );

  /**
   * @param {string} path
   * @param {string} doc
   */
  function stateFor(path, doc) {
    const extensions = [
      languageOf(path, paths),
      [
        lintGutter(),
        lineNumbers(),
        highlightActiveLine(),
        highlightSpecialChars({ render: signFor }),
      ],
      [history(), indentOnInput(), bracketMatching(), syntaxHighlighting(classHighlighter)],
      keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap, indentWithTab]),
      // Every edit is stored already, and the browser would offer to save the page.
      keymap.of([{ key: "Mod-s", run: () => true }]),
      [EditorView.lineWrapping, hangingIndent],
      EditorView.contentAttributes.of({ "aria-label": path, tabindex: "0" }),
      EditorView.updateListener.of(({ transactions, state }) => {
        if (transactions.some((it) => it.docChanged && !it.annotation(STORED)))
          onEdit(path, state.doc.toString());
      }),
    ];
    return EditorState.create({ doc, extensions });
  }

  const lineAt = (/** @type {number} */ line) =>
    view.state.doc.line(Math.min(Math.max(line, 1), view.state.doc.lines));

  function drawMarks() {
    const diagnostics = marks
      .filter(({ path }) => path === current)
      .map(({ line, words, isError }) => {
        const { from, to, text } = lineAt(line);
        const severity = /** @type {"error" | "warning"} */ (isError ? "error" : "warning");
        return { from: from + Math.max(text.search(/\S/), 0), to, severity, message: words };
      });
    view.dispatch(setDiagnostics(view.state, diagnostics));
  }

  return {
    element,
    view,
    undo: () => undo(view),

    /**
     * @param {string} path
     * @param {string} text
     */
    show(path, text) {
      if (path !== current) {
        states.set(current, view.state);
        current = path;
        view.setState(states.get(path) ?? stateFor(path, text));
        view.dispatch({ scrollIntoView: true });
        drawMarks();
      }
      const [shown, stored] = [view.state.doc.toString(), text.replace(/\r\n?/g, "\n")];
      if (shown !== stored)
        view.dispatch({ changes: difference(shown, stored), annotations: STORED.of(true) });
    },

    /** @param {Mark[]} all Those of every file. */
    mark(all) {
      marks = all;
      drawMarks();
    },

    /** @param {number} line */
    goTo(line) {
      const { to } = lineAt(line);
      view.dispatch({
        selection: { anchor: to },
        effects: EditorView.scrollIntoView(to, { y: "center" }),
      });
      view.focus();
    },
  };
}
