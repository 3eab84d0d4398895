// A game's tutorial, a page at a time.

import { ask, illustration } from "../app.js";
import { buttonRow } from "../dialog.js";
import { button, fill, html, prose } from "../elements.js";
import { showMoreSigns } from "../overflow.js";
import { picture } from "../picture.js";
import { prefer, preferences } from "../preferences.js";
import { link } from "../routes.js";
import { stillScene } from "../shapes.js";
import { say } from "../words.js";
import { presentSheet } from "./frame.js";

/** @import { Lesson, Lobby } from "../types.js" */

/** @param {Lesson} lesson */
export function pictureOf({ picture: lines, image, scene }) {
  if (scene) return stillScene(scene);
  if (image) return illustration(image);
  return lines.length > 0 && html("div", { class: "figure slate" }, picture(lines));
}

/** @param {Lobby} lobby */
export async function showTutorial({ card }) {
  const pages = (await ask({ ask: "tutorial", game: card.name })).lessons;
  const finish = () => location.replace(link(card.name));
  if (pages.length === 0) return finish();
  prefer({ tutorialsSeen: [...new Set([...preferences.tutorialsSeen, card.name])] });

  let at = 0;
  const lesson = html("div", { class: "stack scrolls", "aria-live": "polite", tabindex: 0 });
  const signs = showMoreSigns(lesson);
  const previous = button(say("page-previous"), () => turnTo(at - 1));
  const next = button(say("button-next"), () => turnTo(at + 1), { class: "button main" });

  /** @param {number} page */
  function turnTo(page) {
    if (page === pages.length) return finish();
    at = Math.max(page, 0);
    const heading = say("page-lesson", { title: card.title, page: at + 1, pages: pages.length });
    fill(
      lesson,
      html("p", { class: "label ruled" }, heading),
      pictureOf(pages[at]) || (at === 0 && card.cover && illustration({ url: card.cover })),
      prose(pages[at].text),
    );
    lesson.scrollTop = 0;
    signs.update();
    previous.ariaDisabled = String(at === 0);
    next.textContent = at === pages.length - 1 ? say("page-done") : say("button-next");
  }

  turnTo(0);
  const buttons = buttonRow(button(say("button-skip"), finish), previous, next);
  presentSheet(card, say("lobby-tutorial"), html("div", { class: "card lesson" }, lesson, buttons));
}
