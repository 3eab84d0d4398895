// Indents the rest of a line that wraps. At the margin it would look like wrongly indented YAML.

import { Decoration, EditorView } from "@codemirror/view";

export const hangingIndent = EditorView.decorations.of(({ state: { doc }, viewport }) => {
  const hung = [];
  for (let at = doc.lineAt(viewport.from).number; at <= doc.lineAt(viewport.to).number; at++) {
    const { from, text } = doc.line(at);
    const depth = Math.min(text.search(/[^ -]|$/) + 2, 16);
    const style = `padding-left: calc(${depth}ch + 6px); text-indent: -${depth}ch`;
    // With an indent, tabs would stop in other places.
    if (!text.includes("\t")) hung.push(Decoration.line({ attributes: { style } }).range(from));
  }
  return Decoration.set(hung);
});
