// The first screen: ways to begin, and the projects that this browser has.

import examples from "built:examples";
import { isSure } from "../page/dialog.js";
import { button, byId, fill, html } from "../page/elements.js";
import { clearTrouble, Refused } from "../page/trouble.js";
import { pickFiles, takeFiles, unpack } from "./incoming_files.js";
import { allProjects, amend, erase } from "./database.js";
import { askText, lastDownload, offerUndo, when } from "./dialogs.js";
import { fetchOwn, newFiles, withEngine } from "./engine.js";
import { isPicture } from "./files.js";
import { zipIn } from "./link.js";
import { createProject } from "./project.js";
import { showProjectScreen } from "./project_screen.js";

/** @import { About } from "./database.js" */
/** @import { NewFiles } from "./types.js" */

const TEMPLATES = [
  ["story", "A story", "Scenes, choices, pictures and endings. No programming."],
  ["quiz", "A quiz", "Questions and answers, a line for each. No programming."],
  ["hall", "A hall", "A walk on dwindling stats, with encounters. In Lua."],
  ["board", "A board", "Moves and rules, with undo and a top ten. In Lua."],
];

const busy = html("p", { class: "busy", role: "status" });

/**
 * @template T
 * @param {() => Promise<T>} task
 */
async function whileBusy(task) {
  clearTrouble();
  fill(busy, html("progress", { "aria-label": "Opening" }), " Opening…");
  byId("screen").inert = true;
  try {
    return await task();
  } finally {
    fill(busy);
    byId("screen").inert = false;
  }
}

/**
 * @param {NewFiles[]} parts The project takes its id from the first.
 * @param {string} [title]
 * @param {string[]} [pictures] The paths of pictures to offer to its scenes.
 */
async function begin(parts, title = parts[0].id, pictures) {
  const files = new Map(parts.flatMap(({ files }) => [...files]));
  const project = await createProject(parts[0].id, title, files);
  history.pushState(null, "", `#${project.about.key}`);
  showProjectScreen(project, { notes: parts.flatMap(({ notes }) => notes), pictures });
}

/** @param {string} template */
async function scaffold(template) {
  const title = await askText(`What is the ${template} called?`);
  const call = { call: "scaffold", title, template };
  return title
    ? { title, made: await whileBusy(() => withEngine((it) => newFiles(it, call))) }
    : undefined;
}

/** @param {string} template */
async function beginFrom(template) {
  const started = await scaffold(template);
  if (started) await begin([started.made], started.title);
}

/** @param {File[]} files */
async function openFiles(files) {
  const hasLua = files.some(({ name }) => /\.lua$/i.test(name));
  const parts = await whileBusy(() => unpack(files, hasLua));
  const [games, others] = [true, false].map((is) => parts.filter(({ isAGame }) => isAGame === is));
  if (games.length > 0) return begin([...games, ...others]);
  const paths = parts.flatMap(({ files }) => [...files.keys()]);
  if (!paths.every(isPicture)) {
    const kinds = "a sheet (.xlsx, .ods or .csv), a .game.yaml, a .lua, a pack's zip or a picture";
    throw new Refused(`A project can't begin with “${files[0].name}”. Give it ${kinds}.`);
  }
  const story = await scaffold("story");
  if (story) await begin([story.made, ...parts], story.title, paths);
}

/** @param {string} base64 What follows the # of a link. */
export function openCopy(base64) {
  // A reload must not make a second copy.
  history.replaceState(null, "", location.pathname);
  return openFiles([new File([zipIn(base64)], "link.zip")]);
}

/** @param {string} id */
async function openExample(id) {
  const zip = await (await fetchOwn(`examples/${id}.zip`)).blob();
  await openFiles([new File([zip], `${id}.zip`)]);
}

/**
 * @param {string} title
 * @param {string} words
 * @param {() => unknown} onclick
 */
function starter(title, words, onclick) {
  const contents = [html("strong", {}, title), html("span", {}, words)];
  return html(
    "li",
    {},
    html("button", { type: "button", class: "starter card", onclick }, ...contents),
  );
}

/**
 * @param {About} about
 * @param {() => unknown} refresh
 */
function projectRow(about, refresh) {
  const { key, title, edited, deleted } = about;
  const restore = () => amend(key, { deleted: undefined }).then(refresh);
  async function remove() {
    if (!(await isSure(`Delete “${title}”?`, "Delete"))) return;
    await amend(key, { deleted: Date.now() }).then(refresh);
    offerUndo(`“${title}” is deleted.`, restore);
  }
  async function eraseIt() {
    if (await isSure(`Erase “${title}” for good? This can't be undone.`, "Erase"))
      await erase(key).then(refresh);
  }
  const named = (/** @type {string} */ verb) => ({ "aria-label": `${verb} ${title}` });
  const name = deleted ? html("strong", {}, title) : html("a", { href: `#${key}` }, title);
  return html(
    "li",
    {},
    html("div", {}, name, html("small", {}, `Edited ${when(edited)} · ${lastDownload(about)}`)),
    deleted
      ? button("Restore", restore, named("Restore"))
      : button("Delete", remove, named("Delete")),
    Boolean(deleted) && button("Erase", eraseIt, named("Erase")),
  );
}

/** @param {HTMLElement} section */
async function listProjects(section) {
  const all = (await allProjects().catch(() => [])).sort((a, b) => b.edited - a.edited);
  const rows = (/** @type {boolean} */ isDeleted) =>
    all
      .filter(({ deleted }) => Boolean(deleted) === isDeleted)
      .map((about) => projectRow(about, () => listProjects(section)));
  const [kept, deleted] = [rows(false), rows(true)];
  section.hidden = all.length === 0;
  fill(
    section,
    html("h2", {}, "Your projects"),
    html(
      "p",
      {},
      "They are kept only in this browser, which may clear them. Download those that matter.",
    ),
    html("ul", { class: "projects" }, ...kept),
    deleted.length > 0 &&
      html(
        "details",
        {},
        html("summary", {}, "Deleted"),
        html("ul", { class: "projects" }, ...deleted),
      ),
  );
}

export async function showHome() {
  takeFiles(openFiles);
  const projects = html("section", { class: "card stack" });
  await listProjects(projects);
  const crest = html("img", { src: "favicon.svg", alt: "", width: 28, height: 28 });
  fill(
    byId("rail"),
    html("a", { href: "./" }, crest, html("span", {}, "Shelby studio")),
    html("a", { href: "manual/docs/studio.html", target: "manual" }, "Manual"),
  );
  const starters = TEMPLATES.map(([id, name, words]) => starter(name, words, () => beginFrom(id)));
  const copies = examples.map(({ id, title, shows }) =>
    starter(title, shows, () => openExample(id)),
  );
  fill(
    byId("screen"),
    html("h1", {}, "Make a game, and send it to a friend"),
    projects,
    html("h2", {}, "Start from"),
    html("ul", { class: "starters" }, ...starters),
    html(
      "p",
      { class: "dropzone" },
      html(
        "span",
        {},
        "Or drop in a spreadsheet of questions, a project's zip, a .game.yaml or a picture.",
      ),
      button("Open a file", pickFiles),
    ),
    html("h2", {}, "Or change an example"),
    html("ul", { class: "starters" }, ...copies),
    html("p", {}, html("a", { href: "licences.txt" }, "Licences")),
  ).className = "home";
  document.body.append(busy);
}
