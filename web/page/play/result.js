// How a game ended, and where to go from there.

import { buttonRow } from "../dialog.js";
import { button, html } from "../elements.js";
import { link } from "../routes.js";
import { say } from "../words.js";
import { startGame } from "./opening.js";

/** @import { Card, Over } from "../types.js" */

/**
 * @param {Card} card
 * @param {string} variant
 * @param {Over} over
 */
export function result(card, variant, over) {
  const { won, faulted, verdict, scored, ranked, again, isOnlyAttempt, next } = over;
  const game = card.name;
  // A quiz's practice run has no top ten.
  const hasTopTen = card.hasTopTen && (ranked || card.form !== "quiz");
  return [
    faulted
      ? html("p", {}, say("page-kept-after-fault"))
      : html("h2", { class: won ? "stamp won" : "stamp" }, verdict),
    scored &&
      html("p", {}, html("b", {}, scored), !ranked && hasTopTen && ` ${say("page-not-ranked")}`),
    buttonRow(
      next &&
        button(say("lobby-up-next", { title: next.title }), () => startGame(game, next.id), {
          class: "button main",
        }),
      !isOnlyAttempt &&
        button(say("button-again"), () => startGame(game, again), {
          class: next ? "button" : "button main",
        }),
      hasTopTen &&
        html("a", { class: "button", href: link(game, "scores", variant) }, say("page-top-ten")),
      card.hasEndings &&
        html("a", { class: "button", href: link(game, "endings") }, say("lobby-endings")),
      html("a", { class: "button", href: link(game) }, say("command-lobby")),
    ),
  ];
}
