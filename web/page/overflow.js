// Tells the player that there is more to see. styles/parts.css draws the signs.

/** So little is only a margin. */
const SLACK_PX = 12;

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
  // A picture takes up its room only once it has loaded.
  scroller.addEventListener("load", update, { capture: true });
  new ResizeObserver(update).observe(scroller);
  return update;
}
