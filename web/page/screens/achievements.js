// What the player has earned in a game, and what is left to earn.

import { html, icon } from "../elements.js";
import { presentSheet } from "./frame.js";

/** @import { Lobby } from "../types.js" */

/** @param {Lobby["achievements"][number]} achievement */
export function medal({ title, description, earned }) {
  const seal = { class: "seal", role: "img", "aria-label": earned ? "Earned" : "Not yet earned" };
  return html(
    "div",
    { class: earned ? "medal earned" : "medal" },
    html("span", seal, icon("star")),
    html("div", {}, html("b", {}, title), html("p", {}, description)),
  );
}

/** @param {Lobby} lobby */
export function showAchievements(lobby) {
  const { achievements, hiddenAchievements: hidden } = lobby;
  const earned = achievements.filter(({ earned }) => earned).length;
  const tally = `${earned} of ${achievements.length + hidden} earned`;
  const medals = achievements.map((achievement) => html("li", {}, medal(achievement)));
  presentSheet(
    lobby,
    "Achievements",
    html(
      "div",
      { class: "card" },
      html("p", { class: "label ruled" }, tally, hidden > 0 && ` · ${hidden} hidden`),
      html("ul", { class: "ledger" }, ...medals),
    ),
  );
}
