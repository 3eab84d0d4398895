// Tells the player that there is more to see. styles/parts/alerts.css draws the signs. A tap on
// one scrolls, and never reaches what lies under it.

import { wantsStillness } from "./preferences.js";

/** @typedef {keyof typeof WAYS} Way */

/** Less overflow than this is only a margin, and gets no sign. */
const SLACK_PX = 12;
/** How much of a window's length one tap scrolls. A status may cover some of the rest. */
const STRIDE = 0.6;
/** The sign's height, and the padding that a dialog has below it. */
const SIGN_REACH_PX = 56;
/** A sign that is being tapped stays this long, or one tap too many would land on what it covers. */
const LINGER_MS = 1500;
export const WAYS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };

/**
 * Lists in `data-more` the directions that have a sign. `data-spent` names a sign that has been
 * tapped to the end, and is about to go.
 * @param {HTMLElement} scroller The body stands for the window.
 * @param {HTMLElement} [marked] What carries the attributes.
 */
export function showMoreSigns(scroller, marked = scroller) {
  const isWindow = scroller === document.body;
  const measured = isWindow ? document.documentElement : scroller;
  /** @type {{ way: Way, timer: number } | undefined} */
  let tapped;

  function update() {
    const { scrollTop, scrollLeft, scrollHeight, scrollWidth, clientHeight, clientWidth } =
      measured;
    const room = {
      up: scrollTop,
      down: scrollHeight - clientHeight - scrollTop,
      left: scrollLeft,
      right: scrollWidth - clientWidth - scrollLeft,
    };
    const ways = Object.entries(room).flatMap(([way, pixels]) => (pixels > SLACK_PX ? way : []));
    const spent = tapped && !ways.includes(tapped.way) ? tapped.way : "";
    Object.assign(marked.dataset, { more: [...ways, spent].join(" ").trim(), spent });
  }

  function stopLingering() {
    clearTimeout(tapped?.timer);
    tapped = undefined;
    update();
  }

  /** @param {Way} way */
  function scrollOn(way) {
    clearTimeout(tapped?.timer);
    tapped = { way, timer: setTimeout(stopLingering, LINGER_MS) };
    const [across, down] = WAYS[way];
    measured.scrollBy({
      left: across * STRIDE * measured.clientWidth,
      top: down * STRIDE * measured.clientHeight,
      behavior: wantsStillness() ? "instant" : "smooth",
    });
  }

  (isWindow ? window : scroller).addEventListener("scroll", update, { passive: true });
  if (isWindow) addEventListener("resize", update);
  // The sign is the scroller's `::after`, so a tap on it is a tap on the scroller itself.
  scroller.addEventListener("click", ({ target, clientY }) => {
    const foot = isWindow ? innerHeight : scroller.getBoundingClientRect().bottom;
    const isOnTheSign = target === scroller && clientY > foot - SIGN_REACH_PX;
    if (isOnTheSign && scroller.matches("[data-more~=down]")) scrollOn("down");
    else if (tapped) stopLingering();
  });
  // A picture takes up its room only once it has loaded.
  scroller.addEventListener("load", update, { capture: true });
  new ResizeObserver(update).observe(scroller);
  // `update` is for when what the scroller holds has changed.
  return { update, scrollOn };
}
