// How each entry of the transcript looks.

import { illustration } from "../app.js";
import { html, prose, sentence } from "../elements.js";
import { isInColumns, linesOf, picture, styledText } from "../picture.js";
import { medal } from "../screens/achievements.js";
import { stillScene } from "../shapes.js";
import { summary } from "./summary.js";

/** @import { Numbered as Entry } from "../types.js" */

const SHORT_NOTICE_LINES = 8;

/** @param {Extract<Entry, { kind: "art" }>} art Without `alt` it is only decoration. */
function drawArt(art) {
  /**
   * @param {string} form
   * @param {string} text
   */
  const drawn = (form, text) => html("div", { class: form }, picture(linesOf(text, art)));
  // The style sheet picks a form by the room that there is.
  const forms = art.narrow
    ? [drawn("wide", art.text), drawn("narrow", art.narrow)]
    : [drawn("only", art.text)];
  const traits = art.alt ? { role: "img", "aria-label": art.alt } : { "aria-hidden": "true" };
  return html("div", { class: "art", ...traits }, ...forms);
}

/**
 * Whether a notice is shown as a page. A long one is, such as the list of commands.
 * @param {Extract<Entry, { kind: "notice" }>} notice
 */
export function isPage({ tone, text }) {
  return tone === "page" || text.split("\n").length > SHORT_NOTICE_LINES;
}

/** @param {string} text */
export function longPage(text) {
  return isInColumns(text) ? html("div", { class: "typed" }, text) : prose(text);
}

/**
 * Gives undefined for an entry with nothing to show, such as a sound.
 * @param {Entry} entry
 * @returns {HTMLElement | undefined}
 */
export function drawEntry(entry) {
  switch (entry.kind) {
    case "text": {
      const traits = { class: isInColumns(entry.text) ? "typed" : undefined, dir: "auto" };
      return entry.text.trim() ? html("p", traits, styledText(entry)) : undefined;
    }
    case "art":
      return drawArt(entry);
    case "image":
      return illustration(entry);
    case "scene":
      return html("div", { class: "diagram" }, stillScene(entry.scene, entry.alt));
    case "notice":
      return isPage(entry)
        ? html("div", { class: "handout" }, longPage(entry.text))
        : html("p", { class: `hosts ${entry.tone}` }, entry.text);
    case "change": {
      const tone = entry.good === undefined ? "plain" : entry.good ? "good" : "bad";
      return html("p", { class: `change ${tone}` }, entry.text.trim());
    }
    case "award":
      return medal({ ...entry, earned: true });
    case "answer": {
      const question = html("span", { dir: "auto" }, entry.question, " ");
      const given = html("b", { dir: "auto" }, entry.text);
      return html("p", { class: "answer", hidden: !entry.text }, question, given);
    }
    case "clear":
      return html("hr");
    case "refusal":
      return html("p", { class: "refusal" }, sentence(entry.text));
    case "summary":
      return summary(entry);
    default:
      return undefined;
  }
}
