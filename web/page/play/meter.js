// A board's figures: its moves, its clock, and whatever else its scene counts.

import { fill, html } from "../elements.js";
import { screenSignal } from "../routes.js";
import { say } from "../words.js";

/** @import { Board } from "../types.js" */

/** @param {number} seconds */
function onTheClock(seconds) {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
}

/**
 * @param {string} name
 * @param {Node | string} figure
 */
function count(name, figure) {
  return html("span", {}, name, " ", html("b", {}, figure));
}

export function makeMeter() {
  const element = html("div", { class: "meter" });
  const clock = html("span", { role: "timer" });
  let seconds = () => 0;
  const tick = () => (clock.textContent = onTheClock(seconds()));
  const ticking = setInterval(tick, 250);
  screenSignal().addEventListener("abort", () => clearInterval(ticking));

  return {
    element,

    /**
     * @param {Board} board
     * @param {boolean} isInPlay
     */
    show(board, isInPlay) {
      const shownAt = performance.now();
      seconds = () => board.seconds + (isInPlay ? (performance.now() - shownAt) / 1000 : 0);
      tick();
      const own = (board.scene?.counts ?? []).map(([name, figure]) => count(name, figure));
      const moves = count(say("page-moves"), String(board.moves));
      fill(element, moves, count(say("page-time"), clock), ...own);
    },
  };
}
