// Screens that are only read: the rules, a game's own pages, its farewell, and a mishap.

import { buttonRow } from "../dialog.js";
import { html, prose, sentence } from "../elements.js";
import { styledText } from "../picture.js";
import { LANDING } from "../routes.js";
import { loopMusic } from "../sound.js";
import { Refused } from "../trouble.js";
import { presentSheet } from "./frame.js";

/** @import { Lobby } from "../types.js" */

/** @param {string} text */
function partingCard(text) {
  const away = html("a", { class: "button main", href: LANDING }, "All games");
  return html("div", { class: "card stack" }, prose(text), buttonRow(away));
}

/** @param {Lobby} lobby */
export function showRules(lobby) {
  const rules = prose(lobby.rules || "This game has no written rules.");
  presentSheet(lobby, "Rules", html("div", { class: "card" }, rules));
}

/**
 * @param {Lobby} lobby
 * @param {string} id
 */
export function showOwnPage(lobby, id) {
  const page = lobby.pages.find((page) => page.id === id);
  if (!page) throw new Refused(`${lobby.title} has no such page.`);
  const text = page.lines.flatMap((line) => [...line.map(styledText), "\n"]);
  presentSheet(lobby, page.title, html("div", { class: "card typed" }, ...text));
}

/** @param {Lobby} lobby */
export function showFarewell(lobby) {
  loopMusic(null);
  presentSheet(lobby, "Goodbye", partingCard(lobby.farewell ?? "Thanks for playing."));
}

/** @param {string} why */
export function showMishap(why) {
  presentSheet(undefined, "Sorry", partingCard(sentence(why)));
}
