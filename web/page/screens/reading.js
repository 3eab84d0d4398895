// Screens that are only read: the rules, a game's own pages, its farewell, and a mishap.

import { ask, onlyGame } from "../app.js";
import { buttonRow } from "../dialog.js";
import { html, prose, sentence } from "../elements.js";
import { styledText } from "../picture.js";
import { LANDING } from "../routes.js";
import { loopMusic } from "../sound.js";
import { say } from "../words.js";
import { presentSheet } from "./frame.js";

/** @import { Lobby } from "../types.js" */

/** @param {string} text */
function partingCard(text) {
  const label = onlyGame() ? say("command-lobby") : say("page-all-games");
  const away = html("a", { class: "button main", href: LANDING }, label);
  return html("div", { class: "card stack" }, prose(text), buttonRow(away));
}

/** @param {Lobby} lobby */
export function showRules(lobby) {
  const rules = prose(lobby.rules || say("page-no-rules"));
  presentSheet(lobby.card, say("command-rules"), html("div", { class: "card" }, rules));
}

/**
 * @param {Lobby} lobby
 * @param {string} id
 */
export async function showOwnPage({ card }, id) {
  const page = await ask({ ask: "page", game: card.name, page: id });
  const text = page.lines.flatMap((line) => [...line.map(styledText), "\n"]);
  presentSheet(card, page.title, html("div", { class: "card typed" }, ...text));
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
