// A game's top tens, which everybody on this server shares.

import { html } from "../elements.js";
import { preferences } from "../preferences.js";
import { ask } from "../server.js";
import { presentSheet } from "./frame.js";

/** @import { Lobby, TopTen } from "../types.js" */

/** @param {TopTen} topTen */
function honoursBoard({ title, scores }) {
  const headings = ["Place", "Name", "Score", "Date"].map((name) => html("th", {}, name));
  const rows = scores.map(({ name, score, date, wentBack }, index) => {
    const cells = [String(index + 1), name, `${wentBack ? "~" : ""}${score}`, date];
    const traits = { class: name === preferences.name ? "own" : undefined };
    return html("tr", traits, ...cells.map((cell) => html("td", {}, cell)));
  });
  return html(
    "section",
    { class: "chalkboard slate honours" },
    html("h2", {}, title),
    html("table", {}, html("thead", {}, html("tr", {}, ...headings)), html("tbody", {}, ...rows)),
    scores.some(({ wentBack }) => wentBack) &&
      html("p", { class: "label" }, "~ went back to an earlier save"),
  );
}

/**
 * @param {Lobby} lobby
 * @param {string} variant Its top ten comes first.
 */
export async function showScores(lobby, variant) {
  const topTens = (await ask(lobby.name, { ask: "scores" }))
    .filter(({ scores }) => scores.length > 0)
    .sort((a, b) => Number(b.variant === variant) - Number(a.variant === variant));
  presentSheet(
    lobby,
    "Top ten",
    ...topTens.map(honoursBoard),
    topTens.length === 0 && html("p", { class: "card" }, "No scores yet. Yours can be the first."),
  );
}
