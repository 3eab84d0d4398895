// Tells the player that there is more to see. styles/parts.css draws the signs. A tap on one
// scrolls, and never reaches what lies under it.

import { wantsStillness } from "./preferences.js";
import { markChanging } from "./steady.js";

/** So little is only a margin. */
const SLACK_PX = 12;
/** How much of a window's length one tap scrolls. A status may cover some of the rest. */
const STRIDE = 0.6;
/** The sign's height, and the padding that a dialog has below it. */
const SIGN_REACH_PX = 56;
export const WAYS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };

/**
 * @param {HTMLElement} scroller
 * @param {number[]} way One of `WAYS`.
 */
export function scrollOn(scroller, [across, down]) {
  scroller.scrollBy({
    left: across * STRIDE * scroller.clientWidth,
    top: down * STRIDE * scroller.clientHeight,
    behavior: wantsStillness() ? "instant" : "smooth",
  });
  // The sign may go, and a second tap would land on what it covered.
  markChanging(scroller.parentElement ?? scroller);
}

/**
 * Keeps `data-more` a list of the ways that `scroller` can scroll. Gives a function to call when
 * what it holds has changed.
 * @param {HTMLElement} scroller The body stands for the window.
 * @param {HTMLElement} [marked] What carries the attribute.
 */
export function showMoreSigns(scroller, marked = scroller) {
  const isWindow = scroller === document.body;
  const measured = isWindow ? document.documentElement : scroller;
  function update() {
    const { scrollTop, scrollLeft, scrollHeight, scrollWidth, clientHeight, clientWidth } =
      measured;
    const room = {
      up: scrollTop,
      down: scrollHeight - clientHeight - scrollTop,
      left: scrollLeft,
      right: scrollWidth - clientWidth - scrollLeft,
    };
    const ways = Object.entries(room).filter(([, pixels]) => pixels > SLACK_PX);
    marked.dataset.more = ways.map(([way]) => way).join(" ");
  }
  (isWindow ? window : scroller).addEventListener("scroll", update, { passive: true });
  if (isWindow) addEventListener("resize", update);
  // The sign is the scroller's `::after`, so a tap on it is a tap on the scroller itself.
  scroller.addEventListener("click", ({ target, clientY }) => {
    if (target !== scroller || !scroller.matches("[data-more~=down]")) return;
    const foot = isWindow ? innerHeight : scroller.getBoundingClientRect().bottom;
    if (clientY > foot - SIGN_REACH_PX) scrollOn(measured, WAYS.down);
  });
  // A picture takes up its room only once it has loaded.
  scroller.addEventListener("load", update, { capture: true });
  new ResizeObserver(update).observe(scroller);
  return update;
}
