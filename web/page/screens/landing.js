// The landing page: a noticeboard with a card for each game.

import { showImage } from "../app.js";
import { html } from "../elements.js";
import { linesOf, picture } from "../picture.js";
import { link } from "../routes.js";
import { say } from "../words.js";
import { present, tint } from "./frame.js";

/** @import { Card } from "../types.js" */

/** A title's initial is that of the word after its article. */
const ARTICLE = /^(the|an?|el|l[aeo]s?|der|die|das|os?) (?=\S)|^l['’](?=\S)/i;

/** @param {Card} game */
export function emblem({ cover, banner, title }) {
  const [initial] = title.replace(ARTICLE, "");
  const chalked = banner ? picture(linesOf(banner)) : html("span", { class: "initial" }, initial);
  const image = cover && showImage(html("img", { alt: "" }), cover);
  if (image) image.addEventListener("error", () => image.replaceWith(chalked));
  return html("div", { class: "emblem slate", "aria-hidden": "true" }, image || chalked);
}

/** @param {Card} game */
function notice(game) {
  const card = html(
    "li",
    { class: "notice" },
    emblem(game),
    html("p", { class: "label" }, game.genre ?? say(`page-form-${game.form}`)),
    html("h2", {}, html("a", { href: link(game.name) }, game.title)),
    game.intro && html("p", { class: "intro" }, game.intro),
  );
  return tint(card, game);
}

/** The way to the studio and the manual, on a site that has them. */
function studioLinks() {
  const studio = document.querySelector("meta[name=studio]")?.getAttribute("content");
  if (!studio) return undefined;
  return html(
    "nav",
    {},
    html("a", { class: "button", href: `${studio}index.html` }, say("page-studio")),
    html("a", { class: "button", href: `${studio}manual/docs/index.html` }, say("page-manual")),
  );
}

/** @param {Card[]} games */
export function showLanding(games) {
  present(
    { kind: "landing" },
    html(
      "div",
      { class: "chalkboard slate" },
      html("h1", {}, "Shelby"),
      html("p", {}, say("page-tagline")),
      studioLinks(),
    ),
    html("ul", { class: "noticeboard" }, ...games.map(notice)),
  );
}
