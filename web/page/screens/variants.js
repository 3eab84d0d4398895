// A game's variants: previews, bests and locks, and a box for one of the player's own.

import { ask } from "../app.js";
import { form, html, icon, textBox } from "../elements.js";
import { picture, textOf } from "../picture.js";
import { startGame } from "../play/opening.js";
import { stillScene } from "../shapes.js";
import { say } from "../words.js";
import { presentSheet } from "./frame.js";

/** @import { Lobby, Variant } from "../types.js" */

/** A preview that is all sentences is set as text, so that it wraps and can be read aloud. */
const SENTENCE = /^\p{L}.*[.!?]$/u;

/**
 * @param {string} game
 * @param {Variant} variant
 */
function ticket(game, { id, title, locked, best, preview, scene }) {
  const onclick = () => startGame(game, id);
  const rows = preview.map(textOf);
  const isWords = !scene && rows.every((row) => SENTENCE.test(row));
  return html(
    "button",
    { type: "button", class: "ticket", disabled: locked !== undefined, onclick },
    !isWords &&
      html("span", { class: "figure slate" }, scene ? stillScene(scene) : picture(preview)),
    !isWords && html("span", { class: "label" }, id),
    html("b", {}, title),
    isWords && rows.length > 0 && html("small", {}, rows.join(" ")),
    locked !== undefined && html("small", {}, icon("lock"), locked),
    best !== undefined &&
      html("small", { class: "best" }, icon("star"), say("page-best", { best })),
  );
}

/** @param {string} game */
function customCard(game) {
  const box = textBox({ id: "custom", required: true });
  return form(
    { class: "card" },
    () => startGame(game, box.value.trim()),
    html("label", { class: "label", for: "custom" }, say("page-own-variant")),
    html(
      "div",
      { class: "entry" },
      box,
      html("button", { class: "button main" }, say("page-start")),
    ),
  );
}

/** @param {Lobby} lobby */
export async function showVariants({ card }) {
  const { variants, takesCustom } = await ask({ ask: "variants", game: card.name });
  const tickets = variants.map((variant) => html("li", {}, ticket(card.name, variant)));
  presentSheet(
    card,
    card.variantsTitle ?? say("page-variants"),
    html("ul", { class: "tickets" }, ...tickets),
    takesCustom && customCard(card.name),
  );
}
