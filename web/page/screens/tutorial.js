// A game's tutorial, a page at a time.

import { buttonRow } from "../dialog.js";
import { button, fill, html, prose } from "../elements.js";
import { picture } from "../picture.js";
import { prefer, preferences } from "../preferences.js";
import { link } from "../routes.js";
import { presentSheet } from "./frame.js";

/** @import { Lobby } from "../types.js" */

/** @param {Lobby} lobby */
export function showTutorial(lobby) {
  const pages = lobby.tutorial;
  const finish = () => location.replace(link(lobby.name));
  if (pages.length === 0) return finish();
  prefer({ tutorialsSeen: [...new Set([...preferences.tutorialsSeen, lobby.name])] });

  let at = 0;
  const lesson = html("div", { class: "stack", "aria-live": "polite" });
  const previous = button("Previous", () => turnTo(at - 1));
  const next = button("Next", () => turnTo(at + 1), { class: "button main" });

  /** @param {number} page */
  function turnTo(page) {
    if (page === pages.length) return finish();
    at = Math.max(page, 0);
    const { text, picture: lines } = pages[at];
    fill(
      lesson,
      html("p", { class: "label ruled" }, `${lobby.title}: lesson ${at + 1} of ${pages.length}`),
      lines.length > 0 && html("div", { class: "figure slate" }, picture(lines)),
      prose(text),
    );
    previous.ariaDisabled = String(at === 0);
    next.textContent = at === pages.length - 1 ? "Done" : "Next";
  }

  turnTo(0);
  const buttons = buttonRow(button("Skip", finish), previous, next);
  presentSheet(lobby, "Tutorial", html("div", { class: "card lesson" }, lesson, buttons));
}
