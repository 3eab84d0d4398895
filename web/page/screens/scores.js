// A game's top tens.

import { ask } from "../app.js";
import { html } from "../elements.js";
import { preferences } from "../preferences.js";
import { say, sayDate } from "../words.js";
import { presentSheet } from "./frame.js";

/** @import { Lobby, TopTen } from "../types.js" */

/** @param {TopTen} topTen */
function topTenTable({ title, places }) {
  const columns = [say("page-place"), say("scores-name"), say("scores-score"), say("scores-date")];
  const headings = columns.map((name) => html("th", {}, name));
  const rows = places.map(({ name, score, date, wentBack }, index) => {
    const cells = [String(index + 1), name, `${wentBack ? "~" : ""}${score}`, sayDate(date)];
    const traits = { class: name === preferences.name ? "own" : undefined };
    return html("tr", traits, ...cells.map((cell) => html("td", {}, cell)));
  });
  return html(
    "section",
    { class: "chalkboard slate honours" },
    html("h2", {}, title),
    html("table", {}, html("thead", {}, html("tr", {}, ...headings)), html("tbody", {}, ...rows)),
    places.some(({ wentBack }) => wentBack) &&
      html("p", { class: "label" }, say("scores-went-back")),
  );
}

/**
 * @param {Lobby} lobby
 * @param {string} table The top ten that comes first.
 */
export async function showScores({ card }, table) {
  const topTens = (await ask({ ask: "scores", game: card.name })).tables
    .filter(({ places }) => places.length > 0)
    .sort((a, b) => Number(b.table === table) - Number(a.table === table));
  presentSheet(
    card,
    say("page-top-ten"),
    ...topTens.map(topTenTable),
    topTens.length === 0 && html("p", { class: "card" }, say("scores-none")),
  );
}
