// What the player has earned in a game, and what is left to earn.

import { ask } from "../app.js";
import { html, icon } from "../elements.js";
import { say } from "../words.js";
import { presentSheet } from "./frame.js";

/** @import { Lobby, Medal } from "../types.js" */

/** @param {Medal} achievement */
export function medal({ title, description, earned }) {
  const label = earned ? say("page-earned") : say("page-not-earned");
  const seal = { class: "seal", role: "img", "aria-label": label };
  return html(
    "div",
    { class: earned ? "medal earned" : "medal" },
    html("span", seal, icon("star")),
    html("div", {}, html("b", {}, title), html("p", {}, description)),
  );
}

/** @param {Lobby} lobby */
export async function showAchievements({ card }) {
  const { shown, earned, total } = await ask({ ask: "achievements", game: card.name });
  const hidden = total - shown.length;
  const tally = say("page-tally-earned", { earned, total });
  const medals = shown.map((achievement) => html("li", {}, medal(achievement)));
  presentSheet(
    card,
    say("lobby-achievements"),
    html(
      "div",
      { class: "card" },
      html(
        "p",
        { class: "label ruled" },
        tally,
        hidden > 0 && ` · ${say("achievements-hidden", { hidden })}`,
      ),
      html("ul", { class: "ledger" }, ...medals),
    ),
  );
}
