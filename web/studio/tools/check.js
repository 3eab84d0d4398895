// Check: what `shelby check` finds, and a walkthrough to each ending.

import { button, html } from "../../page/elements.js";
import { count } from "../dialogs.js";
import { located } from "./panel.js";

/** @import { Checked, Sheet, Walkthrough } from "../types.js" */
/** @import { ProjectScreen } from "../project_screen.js" */

/**
 * @param {Walkthrough} walkthrough
 * @param {ProjectScreen} screen
 */
function ending(walkthrough, { playPane, showTab }) {
  const { title, won, choices } = walkthrough;
  const watch = () => [showTab("Play"), playPane.playThrough(walkthrough)];
  return html(
    "li",
    { class: "finding ending" },
    button("Watch", watch, { "aria-label": `Watch the way to ${title}` }),
    html(
      "p",
      {},
      html("strong", {}, title),
      ` (${won ? "won" : "lost"}), in ${count(choices.length, "choice")}`,
    ),
    html("p", { class: "route" }, choices.join(" › ")),
  );
}

/** @param {Sheet} sheet */
function reading({ file, questions, columns, first }) {
  const sample = (/** @type {Sheet["first"][0]} */ { question, answers, wrong }) =>
    html(
      "li",
      { class: "finding" },
      html("p", { class: "words" }, question),
      html("p", { class: "route" }, `Right: ${answers.join(" | ")}`),
      wrong.length > 0 && html("p", { class: "route" }, `Wrong: ${wrong.join(" | ")}`),
    );
  return [
    html("h2", {}, `${file} has ${count(questions, "question")}`),
    html(
      "p",
      {},
      `Its columns: ${columns.map(({ name, holds }) => `“${name}” as ${holds}`).join(", ")}.`,
    ),
    questions > first.length && html("p", {}, `The first ${first.length}, as they are read:`),
    html("ul", {}, ...first.map(sample)),
  ];
}

/** @type {import("./panel.js").Tool} */
export const check = {
  name: "Check",
  doing: "Playing every way",

  /** @param {Checked} checked */
  draw({ errors, findings, packs: [{ plays, endings, sheets }] }, screen) {
    if (errors === 0 && !screen.playPane.hasGame())
      return [html("h2", { class: "error" }, "There is nothing to play yet")];
    const verdict = errors > 0 ? count(errors, "error") : "No errors";
    const notes =
      findings.length > errors ? `, and ${count(findings.length - errors, "note")}` : "";
    const rows = findings.map(({ severity, at, message, source }) =>
      html(
        "li",
        { class: `finding ${severity}` },
        ...located(`${at}: ${message}`, screen),
        source !== null && html("pre", { class: "typed" }, source),
      ),
    );
    return [
      html(
        "h2",
        { class: errors > 0 ? "error" : "good" },
        `${verdict}${notes}${plays > 0 ? ` in ${count(plays, "play")}` : ""}`,
      ),
      html("ul", { "aria-label": "Findings" }, ...rows),
      endings.length > 0 && html("h2", {}, "The shortest way to each ending"),
      html("ul", {}, ...endings.map((it) => ending(it, screen))),
      ...sheets.flatMap(reading),
    ];
  },
};
