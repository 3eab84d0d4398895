// The Write pane: the list of files, the one that is open, and the mistakes under it.

import { isSure } from "../page/dialog.js";
import { button, fill, html } from "../page/elements.js";
import { showTrouble } from "../page/trouble.js";
import { pickFiles, unpack } from "./incoming_files.js";
import { askWhich } from "./dialogs.js";
import { makeEditor } from "./editor/editor.js";
import { addScene, offerPicture } from "./editor/scenes.js";
import { createFile, deleteFile, renameFile, showHistory } from "./file_actions.js";
import {
  bytesOf,
  isGameFile,
  isPicture,
  isSheet,
  isText,
  mainFile,
  pictureUrl,
  placeIn,
  textOf,
} from "./files.js";
import { createProject } from "./project.js";

/** @import { Place } from "./files.js" */
/** @import { Mistakes } from "./play_pane.js" */
/** @import { Project } from "./project.js" */
/** @import { Snapshot } from "./types.js" */

/**
 * @param {Project} project
 * @param {(path: string) => void} onOpen
 */
export function makeWritePane(project, onOpen) {
  const files = () => project.snapshot().files;
  const paths = () =>
    [...files().keys()].sort((a, b) => +a.includes("/") - +b.includes("/") || a.localeCompare(b));
  const editor = makeEditor(
    (path, text) => project.change([[path, bytesOf(text)]], { isTyped: true }),
    paths,
  );
  const list = html("ul");
  const [name, viewer] = [html("strong"), html("div", { class: "viewer" })];
  const problems = html("ul", {
    class: "problems",
    "aria-label": "Mistakes",
    "aria-live": "polite",
  });
  /** @type {Set<string>} The files that have errors. */
  let faulty = new Set();
  let current = "";

  const toggle = button("Files", () => showList(toggle.ariaExpanded !== "true"), {
    class: "plain toggle",
  });
  const showList = (/** @type {boolean} */ isShown) => (toggle.ariaExpanded = String(isShown));
  const action = (/** @type {string} */ label, /** @type {() => unknown} */ act) =>
    button(label, act, { class: "plain" });
  const actions = html(
    "span",
    { class: "actions" },
    button("Undo", editor.undo, { class: "plain undo" }),
    action("Rename", async () => open(await renameFile(project, current))),
    action("History", () => showHistory(project, current, open)),
    action("Delete", () => deleteFile(project, current, open)),
  );
  const adding = html(
    "div",
    { class: "adding" },
    button("New file", async () => open(await createFile(project))),
    button("Add a picture or file", pickFiles),
  );
  const element = html(
    "section",
    { class: "pane writing", "aria-label": "Write" },
    html("div", { class: "bar" }, toggle, name, actions),
    html("nav", { class: "files", "aria-label": "Files" }, list, adding),
    html("div", { class: "page" }, editor.element, viewer),
    problems,
  );

  function listFiles() {
    const row = (/** @type {string} */ path) => {
      const traits = {
        class: "file",
        "aria-current": String(path === current),
        "data-faulty": faulty.has(path),
      };
      return html(
        "li",
        {},
        button(path, () => open(path), traits),
      );
    };
    const gone = (/** @type {string} */ path) =>
      html(
        "li",
        {},
        button(path, () => showHistory(project, path, open), {
          class: "file gone",
          title: "Deleted",
        }),
      );
    fill(list, ...paths().map(row), ...project.deletedPaths().map(gone));
  }

  /** @type {Uint8Array | undefined} */
  let viewed;

  async function showFile() {
    const [path, bytes] = [current, files().get(current)];
    name.textContent = path;
    actions.hidden = !bytes;
    editor.element.hidden = !bytes || !isText(path);
    viewer.hidden = !bytes || (isText(path) && !isPicture(path));
    if (!editor.element.hidden) editor.show(path, textOf(bytes));
    if (!bytes || viewer.hidden || bytes === viewed) return;
    viewed = bytes;
    const picture =
      isPicture(path) && html("img", { src: await pictureUrl(path, bytes), alt: path });
    const canBeUsed = picture && paths().some(isGameFile);
    const size = html("p", {}, `${Math.ceil(bytes.length / 1024)} KB`);
    if (bytes === viewed)
      fill(
        viewer,
        picture,
        size,
        canBeUsed && button("Show it in a scene", () => offerPictures([path])),
      );
  }

  /** @param {string} [path] */
  function open(path) {
    if (path === undefined) return;
    current = path;
    showList(false);
    history.replaceState({ path }, "");
    onOpen(path);
    listFiles();
    showFile();
  }

  /** @param {Place} place */
  function showPlace({ path, line }) {
    open(path);
    editor.goTo(line);
  }

  /** @param {string[]} pictures */
  async function offerPictures(pictures) {
    const story = isGameFile(current) ? current : paths().find(isGameFile);
    if (!story || pictures.length !== 1) return;
    open(story);
    await offerPicture(editor, pictures[0]);
  }

  /** @param {File[]} given */
  async function addFiles(given) {
    const hasScripts = paths().some((path) => /\.lua$/i.test(path) && !/_spec\.lua$/i.test(path));
    const parts = await unpack(given, hasScripts);
    const whole = parts.find(({ isWhole }) => isWhole);
    if (whole) {
      if (await isSure("A zip is a whole project. Open it as a new one?", "Open"))
        location.hash = (await createProject(whole.id, whole.id, whole.files)).about.key;
      return;
    }
    // Most disks, and the engine, treat names that differ only in case as the same name.
    const asKnown = (/** @type {string} */ path) =>
      paths().find((it) => it.toLowerCase() === path.toLowerCase());
    const added = new Map(
      parts.flatMap((it) => [...it.files]).map(([path, it]) => [asKnown(path) ?? path, it]),
    );
    const replaced = [...added.keys()].filter(asKnown);
    const question = `Replace ${replaced.join(", ")}? Its History keeps what it has now.`;
    if (replaced.length > 0 && !(await isSure(question, "Replace"))) return;
    const hasNewSheet = replaced.length === 0 && [...added.keys()].some(isSheet);
    const sheets = hasNewSheet ? paths().filter(isSheet) : [];
    const ways = [...sheets.map((it) => `Replace ${it}`), "Add its questions to those"];
    const way =
      sheets.length > 0 ? await askWhich("The project has questions already.", ways) : "none";
    if (!way) return;
    const gone = sheets.filter((_, at) => ways[at] === way);
    project.change([
      ...added,
      ...gone.map((it) => /** @type {[string, undefined]} */ ([it, undefined])),
    ]);
    const [notes, all] = [parts.flatMap(({ notes }) => notes), [...added.keys()]];
    if (notes.length > 0) showTrouble(notes.join("\n"));
    if (all.length === 1 && isPicture(all[0]) && replaced.length === 0 && paths().some(isGameFile))
      await offerPictures(all);
    else open(all[0]);
  }

  /**
   * @param {Mistakes} mistakes
   * @param {Snapshot} of
   */
  function showMistakes({ errors, notes }, of) {
    const all = [...errors, ...notes].map((it, at) => ({
      ...placeIn(it, of.files.keys()),
      isError: at < errors.length,
    }));
    faulty = new Set(all.flatMap(({ place, isError }) => (isError && place ? place.path : [])));
    editor.mark(all.flatMap(({ place, ...rest }) => (place ? { ...place, ...rest } : [])));
    const rows = all.map(({ place, words, isError }) => {
      const where =
        place && `${place.path === current ? "Line" : `${place.path}, line`} ${place.line}`;
      const link = place && where && button(where, () => showPlace(place), { class: "plain" });
      const [, missing] =
        (isGameFile(place?.path ?? "") && words.match(/there is no scene "([^":]+)"/)) || [];
      const add = () => [open(place?.path), addScene(editor, missing)];
      const fix = missing !== undefined && button("Add that scene", add, { class: "plain" });
      return html("li", { class: isError ? "error" : "note" }, link, html("span", {}, words), fix);
    });
    fill(problems, ...rows);
    listFiles();
  }

  project.on("files", () => {
    if (!files().has(current)) return open(mainFile(paths()) ?? "");
    listFiles();
    showFile();
  });
  open(files().has(history.state?.path) ? history.state.path : (mainFile(paths()) ?? ""));
  return { element, showPlace, showMistakes, addFiles, offerPictures };
}
