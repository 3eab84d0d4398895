// A project's screen: its files and the editor on one side, the game and the tools on the other.

import { button, byId, fill, html, icon } from "../page/elements.js";
import { showTrouble } from "../page/trouble.js";
import { takeFiles } from "./arrivals.js";
import { lastDownload } from "./dialogs.js";
import { makeDesk } from "./desk.js";
import { isGameFile, isSheet } from "./files.js";
import { makeLive } from "./live.js";
import { downloadZip, openShare } from "./share.js";
import { balance } from "./tools/balance.js";
import { check } from "./tools/check.js";
import { map } from "./tools/map.js";
import { test } from "./tools/test.js";
import { makePanel } from "./tools/panel.js";

/** @import { Place } from "./files.js" */
/** @import { Live } from "./live.js" */
/** @import { Project } from "./project.js" */
/**
 * @typedef {object} Workshop What the tools and Share may use.
 * @property {Project} project
 * @property {Live} live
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
 * Says whether the work is safe.
 * @param {Project} project
 */
function safekeeping(project) {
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
 * @param {{ notes?: string[], pictures?: string[] }} [arrival] What there is to say of a new one.
 */
export function showWorkshop(project, { notes = [], pictures = [] } = {}) {
  const manual = html("a", { target: "manual" }, "Manual");
  const desk = makeDesk(project, (path) => (manual.href = `manual/docs/${manualFor(path)}.html`));
  const live = makeLive(project, desk.showMistakes, showPlace);
  /** @type {Workshop} */
  const workshop = { project, live, showPlace, showTab };
  const panels = [check, test, map, balance].map((tool) => makePanel(tool, workshop));
  const tabs = [
    { name: "Write", element: desk.element, open() {} },
    { name: "Play", element: live.element, open() {} },
    ...panels,
  ];
  const buttons = tabs.map(({ name }) =>
    button(name, () => showTab(name), { class: "tab", "data-tab": name }),
  );
  const screen = byId("screen");

  /** @param {string} name With room for both sides, Write is always in view. */
  function showTab(name) {
    screen.dataset.tab = name;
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
    desk.showPlace(place);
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
  takeFiles(desk.addFiles);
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
    button("Share", () => openShare(workshop), { class: "share" }),
  );
  const { element: footer, alarm } = safekeeping(project);
  const strip = html("nav", { class: "tabs", "aria-label": "Tools" }, ...buttons);
  fill(screen, strip, ...tabs.map(({ element }) => element), footer).className = "workshop";
  screen.before(alarm);
  showTab("Play");
  showTab("Write");
  if (notes.length > 0) showTrouble(notes.join("\n"));
  desk.offerPictures(pictures);
}
