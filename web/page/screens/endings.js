// The endings that the player has found, and how many are left.

import { ask } from "../app.js";
import { html } from "../elements.js";
import { say } from "../words.js";
import { medal } from "./achievements.js";
import { presentSheet } from "./frame.js";

/** @import { Lobby } from "../types.js" */

/** @param {Lobby} lobby */
export async function showEndings({ card }) {
  const { found, total } = await ask({ ask: "endings", game: card.name });
  const left = total - found.length;
  const medals = found.map((title) => medal({ title, description: "", earned: true }));
  if (left > 0) {
    medals.push(medal({ title: say("endings-left", { left }), description: "", earned: false }));
  }
  presentSheet(
    card,
    say("lobby-endings"),
    html(
      "div",
      { class: "card" },
      html("p", { class: "label ruled" }, say("endings-found", { found: found.length, total })),
      html("ul", { class: "ledger" }, ...medals.map((it) => html("li", {}, it))),
    ),
  );
}
