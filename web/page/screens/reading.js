// Screens that are only read: the rules, a game's own pages, its farewell, and a mishap.

import { ask, onlyGame } from "../app.js";
import { buttonRow } from "../dialog.js";
import { html, prose, sentence } from "../elements.js";
import { isInColumns, styledText, textOf } from "../picture.js";
import { LANDING } from "../routes.js";
import { loopMusic } from "../sound.js";
import { say } from "../words.js";
import { presentSheet } from "./frame.js";
import { pictureOf } from "./tutorial.js";

/** @import { Lobby, Span } from "../types.js" */

/** @param {string} text */
function partingCard(text) {
  const label = onlyGame() ? say("command-lobby") : say("page-all-games");
  const away = html("a", { class: "button main", href: LANDING }, label);
  return html("div", { class: "card stack" }, prose(text), buttonRow(away));
}

/** @param {Lobby} lobby The tutorial's first picture goes above its rules. */
export async function showRules({ card, rules }) {
  const [first] = (await ask({ ask: "tutorial", game: card.name })).lessons;
  const parts = [first && pictureOf(first), prose(rules || say("page-no-rules"))];
  presentSheet(card, say("command-rules"), html("div", { class: "card stack" }, ...parts));
}

/**
 * Lines as running text. One that is all bold is a heading, and those that begin with "- " are a
 * list.
 * @param {Span[][]} lines
 */
function setAsText(lines) {
  /** @type {HTMLElement[]} */
  const blocks = [];
  for (const line of lines.filter((line) => textOf(line).trim())) {
    if (textOf(line).startsWith("- ")) {
      if (!blocks.at(-1)?.matches("ul")) blocks.push(html("ul", { class: "tags" }));
      blocks.at(-1)?.append(html("li", { class: "tag" }, textOf(line).slice("- ".length)));
    } else {
      blocks.push(html(line.every(({ bold }) => bold) ? "h2" : "p", {}, ...line.map(styledText)));
    }
  }
  return blocks;
}

/**
 * @param {Lobby} lobby
 * @param {string} id
 */
export async function showOwnPage({ card }, id) {
  const page = await ask({ ask: "page", game: card.name, page: id });
  const isLaidOut = page.lines.some(
    (line) => isInColumns(textOf(line)) || /^ +\S/.test(textOf(line)),
  );
  const typed = () => page.lines.flatMap((line) => [...line.map(styledText), "\n"]);
  const kind = isLaidOut ? "card typed" : "card article";
  const parts = isLaidOut ? typed() : setAsText(page.lines);
  presentSheet(card, page.title, html("div", { class: kind }, ...parts));
}

/** @param {Lobby} lobby */
export function showFarewell({ card }) {
  loopMusic(null);
  presentSheet(card, say("page-goodbye"), partingCard(card.farewell));
}

/** @param {string} why */
export function showMishap(why) {
  presentSheet(undefined, say("page-sorry"), partingCard(sentence(why)));
}
