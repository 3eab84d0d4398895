// What is round every screen: the rail at the top, the window's title and the game's tint.

import { onlyGame, showImage } from "../app.js";
import { ink } from "../colors.js";
import { byId, fill, html, icon } from "../elements.js";
import { changeName } from "../name.js";
import { wearLook } from "../look.js";
import { preferences } from "../preferences.js";
import { LANDING, link, SETTINGS } from "../routes.js";
import { say } from "../words.js";

/** @import { Child } from "../elements.js" */
/** @import { Card } from "../types.js" */

/**
 * @param {HTMLElement} element
 * @param {Card} [game]
 */
export function tint(element, game) {
  element.style.setProperty("--tint", ink(game?.theme?.accent ?? game?.color ?? "blue"));
  return element;
}

/**
 * @param {object} screen
 * @param {string} screen.kind Its class in the style sheets.
 * @param {string} [screen.title]
 * @param {Card} [screen.game]
 * @param {{ label: string, href: string }} [screen.back]
 * @param {Node} [screen.heading] Goes in the rail, where the screen has no room for it.
 * @param {Node} [screen.menu] Goes in the rail, in place of the link to the settings.
 * @param {...Child} contents
 */
export function present({ kind, title, game, back, heading, menu }, ...contents) {
  const site = onlyGame()?.title ?? "Shelby";
  document.title = [...new Set([title, game?.title, site])].filter(Boolean).join(" · ");
  tint(document.body, game);
  wearLook(game?.theme);
  const crest = showImage(html("img", { alt: "", width: 28, height: 28 }), "favicon.svg");
  const settings = [icon("settings"), html("span", { class: "roomy" }, say("command-settings"))];
  fill(
    byId("rail"),
    back
      ? html(
          "a",
          { href: back.href },
          icon("back"),
          html("span", { class: heading && "roomy" }, back.label),
        )
      : html("a", { href: LANDING }, crest, html("span", {}, site)),
    heading,
    html(
      "button",
      { type: "button", class: "who", title: say("page-change-name"), onclick: changeName },
      icon("person"),
      html("span", {}, preferences.name || say("page-guest")),
    ),
    menu ?? html("a", { href: game ? link(game.name, "settings") : SETTINGS }, ...settings),
  );
  fill(byId("screen"), ...contents).className = kind;
  scrollTo(0, 0);
  // A screen reader then says which screen this is.
  const first = document.querySelector("h1");
  first?.setAttribute("tabindex", "-1");
  first?.focus({ preventScroll: true });
}

/**
 * Shows a screen that a lobby leads to, with its title on a plaque and a link back.
 * @param {Card | undefined} game
 * @param {string} title
 * @param {...Child} contents
 */
export function presentSheet(game, title, ...contents) {
  const back = game && { label: game.title, href: link(game.name) };
  present(
    { kind: "sheet", title, game, back },
    html("h1", { class: "plaque" }, title),
    ...contents,
  );
}
