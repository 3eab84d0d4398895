// Edits to a story that its writer need not type: a picture for a scene, and a scene that is missing.

import { isMap, isNode, isScalar, isSeq, parseDocument } from "yaml";
import { buttonRow, openDialog } from "../../page/dialog.js";
import { button, form, html, textBox } from "../../page/elements.js";

/** @import { YAMLMap } from "yaml" */
/** @import { Editor } from "./editor.js" */

/**
 * The change to `text` that gives `scene` this `image`, in place of any that it has.
 * @param {string} text
 * @param {YAMLMap} scene
 * @param {string} image
 */
function withImage(text, scene, image) {
  const [own, id] = ["image", "id"].map((name) =>
    scene.items.find(({ key }) => isScalar(key) && key.value === name),
  );
  const rangeOf = (/** @type {unknown} */ node) => (isNode(node) && node.range) || undefined;
  const { key, value } = own ?? id ?? {};
  const [from = 0, end = 0] = [rangeOf(key)?.[0], (rangeOf(value) ?? rangeOf(key))?.[1]];
  const to = text.slice(0, end).trimEnd().length;
  if (own) return { from, to, insert: `image: ${image}` };
  if (scene.flow) return { from: to, insert: `, image: ${image}` };
  const indent = " ".repeat(from - text.lastIndexOf("\n", from - 1) - 1);
  return { from: `${text}\n`.indexOf("\n", to), insert: `\n${indent}image: ${image}` };
}

/** @param {string} text */
function scenesIn(text) {
  const list = parseDocument(text).get("scenes");
  return (isSeq(list) ? list.items : []).filter(isMap).filter((scene) => scene.has("id"));
}

/**
 * @param {Editor} editor It shows a game file.
 * @param {string} file
 */
export async function offerPicture(editor, file) {
  const { view } = editor;
  const scenes = scenesIn(view.state.doc.toString());
  if (scenes.length === 0) return;
  const atCursor = scenes.findLast(
    ({ range }) => (range?.[0] ?? 0) <= view.state.selection.main.head,
  );
  const options = scenes.map((it) =>
    html("option", { selected: it === atCursor }, String(it.get("id"))),
  );
  const [which, alt] = [html("select", {}, ...options), textBox({ autofocus: true })];
  const { closed } = openDialog(`Show ${file} in a scene?`, (close) => [
    form(
      { class: "stack" },
      () => close("yes"),
      html("label", {}, "The scene", which),
      html("label", {}, "What it shows, for a player who can't see it", alt),
      buttonRow(
        button("Not now", () => close()),
        html("button", { class: "button main" }, "Show it"),
      ),
    ),
  ]);
  if ((await closed) !== "yes") return;

  // Another tab may have changed the file meanwhile.
  const text = view.state.doc.toString();
  const scene = scenesIn(text).find((it) => String(it.get("id")) === which.value);
  if (!scene) return;
  const quoted = (/** @type {string} */ it) =>
    /^\p{L}[\p{L}\p{N} ./_-]*$/u.test(it) ? it : JSON.stringify(it);
  const words = alt.value.trim();
  const changes = withImage(
    text,
    scene,
    words ? `{ file: ${quoted(file)}, alt: ${quoted(words)} }` : quoted(file),
  );
  view.dispatch({ changes });
  editor.goTo(view.state.doc.lineAt(changes.from + changes.insert.length).number);
}

/**
 * Adds a scene that ends the game for now, so that the rest can be played until it is written.
 * @param {Editor} editor It shows a game file.
 * @param {string} id
 */
export function addScene({ view }, id) {
  const text = view.state.doc.toString();
  const scenes = scenesIn(text);
  const [start, end] = scenes.at(-1)?.range ?? [];
  if (start === undefined || scenes.some((scene) => String(scene.get("id")) === id)) return;
  const { doc } = view.state;
  const indent = " ".repeat(doc.lineAt(start).text.search(/\S/));
  const from = doc.lineAt(text.slice(0, end).trimEnd().length).to;
  const words = "To be written.";
  const insert = `\n\n${indent}- id: ${id}\n${indent}  ending: lost\n${indent}  say: ${words}`;
  const head = from + insert.length;
  view.dispatch({
    changes: { from, insert },
    selection: { anchor: head - words.length, head },
    scrollIntoView: true,
  });
  view.focus();
}
