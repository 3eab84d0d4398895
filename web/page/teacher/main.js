// The teacher's page. It asks the server for a quiz's results every two seconds.

import { button, byId, fill, html } from "../elements.js";
import { applyTheme } from "../preferences.js";
import { IS_LOCAL } from "../routes.js";
import { clearTrouble, showTrouble } from "../trouble.js";
import { language, say, sayRefusal, speak } from "../words.js";
import { filters, invitation, pupils, questions, tally } from "./parts.js";

/** @import { ClassView, Only } from "../types.js" */

const EVERY_MS = 2000;
const KEY = "shelby-teacher";

/** @type {{ game?: string, only?: Only }} */
let wanted = {};
/** @type {number | undefined} */
let timer;

/** Takes the key out of the address bar, which a projector would show. The tab keeps it. */
function takeKey() {
  if (location.hash) sessionStorage.setItem(KEY, location.hash.slice(1));
  history.replaceState(null, "", location.pathname);
  return sessionStorage.getItem(KEY) ?? "";
}

/** @param {"attempts" | "questions" | "answers"} [csv] */
function ask(csv) {
  const address = IS_LOCAL ? undefined : new URL(".", location.href).href;
  const body = JSON.stringify({ key: takeKey(), address, csv, ...wanted });
  return fetch("api/class", { method: "POST", body });
}

/**
 * @param {"attempts" | "questions" | "answers"} table
 * @param {string} label
 */
function download(table, label) {
  const save = async () => {
    const reply = await ask(table).catch(() => undefined);
    if (!reply?.ok) return showTrouble(say("page-unreachable"));
    const href = URL.createObjectURL(await reply.blob());
    const name = `${wanted.game?.replace(":", "-")}-${table}.csv`;
    html("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), EVERY_MS);
  };
  return button(label, save);
}

/** An element that is drawn again only when what it shows has changed, and so keeps its focus. */
function part() {
  const element = html("div");
  let shown = "";
  return {
    element,
    /**
     * @param {unknown} facts
     * @param {() => import("../elements.js").Child[]} draw
     */
    show(facts, draw) {
      const now = JSON.stringify([language, facts]);
      if (shown !== now) fill(element, ...draw());
      shown = now;
    },
  };
}

const title = html("h1");
const parts = { join: part(), tally: part(), filters: part(), pupils: part(), questions: part() };

function projectButton() {
  const project = button(say("class-project"), () => {
    const isProjecting = document.body.toggleAttribute("data-projecting");
    project.textContent = isProjecting ? say("class-stop-projecting") : say("class-project");
  });
  return project;
}

/**
 * @param {string} heading
 * @param {HTMLElement} contents
 * @param {...HTMLElement} actions
 */
function section(heading, contents, ...actions) {
  const top = html(
    "header",
    {},
    html("h2", {}, heading),
    html("div", { class: "buttons" }, ...actions),
  );
  return html("section", { class: "card private" }, top, contents);
}

function layOut() {
  parts.filters.element.className = "filters private";
  parts.tally.element.ariaLive = "polite";
  fill(
    byId("class"),
    html(
      "section",
      { class: "card join" },
      html("header", {}, title, projectButton()),
      parts.join.element,
      parts.tally.element,
    ),
    parts.filters.element,
    section(
      say("class-pupils"),
      parts.pupils.element,
      download("attempts", say("class-download-marks")),
      download("answers", say("class-download-answers")),
    ),
    section(
      say("class-questions"),
      parts.questions.element,
      download("questions", say("class-download-questions")),
    ),
  );
}

/** @param {ClassView} view */
function show(view) {
  const { quiz, quizzes, only, variants, days, rows, problems } = view;
  if (!title.isConnected || quiz.language !== language) {
    speak(quiz.language);
    layOut();
  }
  wanted = { game: quiz.name, only };
  document.title = say("class-title", { title: quiz.title });
  title.textContent = quiz.title;
  parts.join.show(view.addresses, () => invitation(view));
  parts.tally.show(
    rows.map((row) => [row.name, row.finished]),
    () => [tally(rows)],
  );
  parts.filters.show([quiz, quizzes, only, variants, days], () => filters(view, choose));
  parts.pupils.show([rows, problems], () => pupils(view));
  parts.questions.show(view.questions, () => questions(view));
}

/** @param {typeof wanted} chosen */
function choose(chosen) {
  wanted = chosen;
  refresh();
}

async function refresh() {
  clearTimeout(timer);
  const asked = wanted;
  try {
    const reply = await ask();
    const view = await reply.json();
    if (asked !== wanted) return;
    clearTrouble();
    const refusal = sayRefusal(view) ?? "";
    if (reply.status === 403)
      return void fill(byId("class"), html("p", { class: "card" }, refusal));
    if (reply.ok) show(view);
    else showTrouble(refusal, say("page-trying-again"));
  } catch {
    showTrouble(say("page-unreachable"), say("page-trying-again"));
  }
  clearTimeout(timer);
  timer = setTimeout(refresh, EVERY_MS);
}

applyTheme();
addEventListener("hashchange", refresh);
refresh();
