// What a game of scenes adds to the play screen: the picture that stays, and the folding away of
// all that came before the player's last choice.

import { illustration } from "../app.js";
import { button, fill, html } from "../elements.js";
import { say } from "../words.js";

/** @import { Image } from "../types.js" */

/**
 * @param {HTMLElement} desk
 * @param {HTMLElement} transcript
 */
export function makeStory(desk, transcript) {
  const stage = html("div", { class: "stage" });
  const unfold = () => {
    desk.toggleAttribute("data-whole", true);
    transcript.focus({ preventScroll: true });
    transcript.querySelector(".scene > :not(.bygone)")?.scrollIntoView({ block: "center" });
  };
  const earlier = button(say("page-earlier"), unfold, { class: "earlier" });
  /** @type {string | undefined} */
  let shown;
  /** @type {Element | undefined} */
  let start;

  return {
    parts: [stage, earlier],

    /** @param {Image} [picture] */
    showPicture(picture) {
      if (picture?.url !== shown) fill(stage, picture && illustration(picture));
      shown = picture?.url;
    },

    /** Called as the transcript grows. A refused answer, or one that leads to no words, folds nothing. */
    fold() {
      const entries = [...transcript.querySelectorAll(".scene > *")];
      const isTurn = entries.map((it) => it.matches(".answer:has(+ :not(.refusal, .answer))"));
      const turn = isTurn.lastIndexOf(true);
      const latest = entries.findLastIndex((entry) => entry.matches(".illustration"));
      // What came of the last choice is read before the picture of what follows.
      const isInTurn = latest > turn + 1;
      entries.forEach((entry, at) => {
        entry.classList.toggle("bygone", at < turn);
        entry.classList.toggle("on-stage", at === latest && !isInTurn);
        entry.classList.toggle("in-turn", at === latest && isInTurn);
      });
      if (start === entries[turn] || desk.dataset.layout !== "story") return;
      start = entries[turn];
      desk.toggleAttribute("data-whole", false);
      scrollTo(0, 0);
    },
  };
}
