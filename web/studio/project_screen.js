// A project's screen: its files and the editor on one side, the game and the tools on the other.

import { button, byId, fill, html, icon } from "../page/elements.js";
import { showTrouble } from "../page/trouble.js";
import { takeFiles } from "./incoming_files.js";
import { lastDownload } from "./dialogs.js";
import { makeWritePane } from "./write_pane.js";
import { isGameFile, isSheet } from "./files.js";
import { makePlayPane } from "./play_pane.js";
import { downloadZip, openShare } from "./share.js";
import { balance } from "./tools/balance.js";
import { check } from "./tools/check.js";
import { map } from "./tools/map.js";
import { test } from "./tools/test.js";
import { makePanel } from "./tools/panel.js";

/** @import { Place } from "./files.js" */
/** @import { PlayPane } from "./play_pane.js" */
/** @import { Project } from "./project.js" */
/**
 * @typedef {object} ProjectScreen What the tools and Share may use.
 * @property {Project} project
 * @property {PlayPane} playPane
 * @property {(place: Place) => void} showPlace
 * @property {(tab: string) => void} showTab
 */

/** @param {string} path */
function manualFor(path) {
  if (isGameFile(path)) return "stories";
  if (isSheet(path)) return "teachers";
  if (/_spec\.lua$/.test(path)) return "testing";
  return /\.lua$/.test(path) ? "api" : /\.hall\.ya?ml$/.test(path) ? "yaml" : "studio";
}

/**
 * The footer that says whether the work is stored and downloaded, and an alarm for when it can't be.
 * @param {Project} project
 */
function storageStatus(project) {
  const [state, since] = [html("span"), html("span")];
  const download = button("Download", () => downloadZip(project), { class: "plain" });
  const element = html("footer", { class: "keeping" }, state, since, download);
  const alarm = html("p", { class: "unsaved", role: "alert" });
  function update() {
    const isFailing = project.isFailing();
    state.textContent = isFailing
      ? "Not stored"
      : project.isStoring()
        ? "Storing…"
        : "Stored in this browser";
    since.textContent = lastDownload(project.about);
    alarm.hidden = !isFailing;
    alarm.textContent =
      "This browser can't store your work. Download it before you close the page.";
  }
  project.on("about", update);
  project.on("files", update);
  update();
  return { element, alarm };
}

/**
 * @param {Project} project
 * @param {{ notes?: string[], pictures?: string[] }} [imported] For a new project: the notes from
 * reading its files, and the pictures to offer to its scenes.
 */
export function showProjectScreen(project, { notes = [], pictures = [] } = {}) {
  const manual = html("a", { target: "manual" }, "Manual");
  const writePane = makeWritePane(
    project,
    (path) => (manual.href = `manual/docs/${manualFor(path)}.html`),
  );
  const playPane = makePlayPane(project, writePane.showMistakes, showPlace);
  /** @type {ProjectScreen} */
  const screen = { project, playPane, showPlace, showTab };
  const panels = [check, test, map, balance].map((tool) => makePanel(tool, screen));
  const tabs = [
    { name: "Write", element: writePane.element, open() {} },
    { name: "Play", element: playPane.element, open() {} },
    ...panels,
  ];
  const buttons = tabs.map(({ name }) =>
    button(name, () => showTab(name), { class: "tab", "data-tab": name }),
  );
  const main = byId("screen");

  /** @param {string} name In a wide window Write is always in view, beside the `chosen` tab. */
  function showTab(name) {
    main.dataset.tab = name;
    tabs.forEach((tab, at) => {
      buttons[at].ariaPressed = String(tab.name === name);
      if (name !== "Write") tab.element.classList.toggle("chosen", tab.name === name);
      if (tab.name === name) tab.open();
    });
    tabs.forEach((tab, at) =>
      buttons[at].classList.toggle("chosen", tab.element.matches(".chosen")),
    );
  }

  /** @param {Place} place */
  function showPlace(place) {
    showTab("Write");
    writePane.showPlace(place);
  }

  const title = html("h1");
  function showTitle() {
    title.textContent = project.about.title;
    document.title = `${project.about.title} · Shelby studio`;
  }
  project.on("about", showTitle);
  project.on("clash", (path) =>
    showTrouble(`${path} was changed in another tab at the same time. Its History has both.`),
  );
  showTitle();
  takeFiles(writePane.addFiles);
  const home = html(
    "a",
    { href: "./" },
    icon("back"),
    html("span", { class: "roomy" }, "Projects"),
  );
  fill(
    byId("rail"),
    home,
    title,
    manual,
    button("Share", () => openShare(screen), { class: "share" }),
  );
  const { element: footer, alarm } = storageStatus(project);
  const strip = html("nav", { class: "tabs", "aria-label": "Tools" }, ...buttons);
  fill(main, strip, ...tabs.map(({ element }) => element), footer).className = "project-screen";
  main.before(alarm);
  showTab("Play");
  showTab("Write");
  if (notes.length > 0) showTrouble(notes.join("\n"));
  writePane.offerPictures(pictures);
}
