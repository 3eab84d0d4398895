// How a game ended, and where to go from there.

import { buttonRow } from "../dialog.js";
import { button, html } from "../elements.js";
import { link } from "../routes.js";
import { startGame } from "./opening.js";

/** @import { Over } from "../types.js" */

/**
 * @param {string} game
 * @param {string} variant
 * @param {Over} over
 */
export function result(game, variant, { won, quit, score, ranked, again, next }) {
  const verdict = won ? "You win" : quit ? "You left" : "Game over";
  return [
    html("h2", { class: won ? "stamp won" : "stamp" }, verdict),
    score !== undefined &&
      html("p", {}, "Score ", html("b", {}, String(score)), !ranked && " (not ranked)"),
    buttonRow(
      button("Again", () => startGame(game, again), { class: next ? "button" : "button main" }),
      next &&
        button("Next", () => startGame(game, next.id), { class: "button main", title: next.title }),
      html("a", { class: "button", href: link(game, "scores", variant) }, "Top ten"),
      html("a", { class: "button", href: link(game) }, "Lobby"),
    ),
  ];
}
