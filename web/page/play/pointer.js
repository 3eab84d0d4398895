// Turns a mouse or a finger on a board into gestures: clicks, drags and long presses.

/** @import { Box, Spot } from "../picture.js" */
/** @import { Gesture } from "../types.js" */
/** @typedef {{ x: number, y: number }} Point */
/** @typedef {{ carry: (by: Point) => void, letGo: () => void }} Grip */
/**
 * @typedef {object} Surface A board as it is drawn, in its own units.
 * @property {SVGSVGElement} drawing
 * @property {number} width
 * @property {number} height
 * @property {(Spot & { piece?: object, lift?: () => Grip })[]} spots The topmost is last.
 * @property {Box} [changed] The topmost shape with a key that is new, or has moved.
 * @property {boolean} [singleClicks] Whether a double click is one click.
 */
/**
 * @typedef {object} Press
 * @property {number} pointerId
 * @property {Point} client Where it began, in the window's pixels.
 * @property {Point} start
 * @property {Surface["spots"][number]} spot
 * @property {boolean} mayDrag
 * @property {number} [timer]
 * @property {boolean} [isLong]
 * @property {boolean} [hasStrayed]
 * @property {Grip} [grip]
 */

const LONG_PRESS_MS = 450;
const DOUBLE_CLICK_MS = 350;
/** A tap may slip by this many pixels. A browser begins to scroll at about the same distance. */
const SLIP_PX = 15;
/** A piece that is carried less than this, and less than a third of its size, has only been tapped. */
const NUDGE_PX = 24;

/**
 * @param {Surface} surface
 * @param {{ clientX: number, clientY: number }} pointer
 * @returns {Point}
 */
export function pointOf({ drawing }, { clientX, clientY }) {
  return new DOMPoint(clientX, clientY).matrixTransform(drawing.getScreenCTM()?.inverse());
}

/**
 * @param {Surface} surface
 * @param {Point} point
 * @param {object} [carried] The piece that is being dragged, which is ignored.
 */
function spotAt({ spots }, { x, y }, carried) {
  return spots.findLast((spot) => {
    const covers =
      x >= spot.x && x < spot.x + spot.width && y >= spot.y && y < spot.y + spot.height;
    return covers && !(carried && spot.piece === carried);
  });
}

/**
 * @param {HTMLElement} viewport
 * @param {() => Surface | undefined} current Gives nothing while gestures are not taken.
 * @param {(gesture: Gesture) => Promise<unknown>} send
 */
export function watchPointer(viewport, current, send) {
  /** @type {Press | undefined} */
  let press;
  let lastClick = { target: "", time: -Infinity };

  function cancel() {
    clearTimeout(press?.timer);
    press?.grip?.letGo();
    press = undefined;
  }

  /**
   * @param {string} target
   * @param {number} time
   * @param {Surface} surface
   */
  function click(target, time, { singleClicks }) {
    const isSecond = target === lastClick.target && time - lastClick.time < DOUBLE_CLICK_MS;
    if (isSecond && singleClicks) return;
    lastClick = { target, time };
    send({ click: { button: "left", target } });
  }

  function rightClick() {
    if (press) send({ click: { button: "right", target: press.spot.target } });
    cancel();
  }

  /** A finger may rest before it drags, so a long press on a draggable shape counts on release. */
  function holdLong() {
    if (press?.mayDrag) press.isLong = true;
    else rightClick();
  }

  viewport.addEventListener("pointerdown", (event) => {
    cancel();
    const surface = current();
    // A press on a scroll bar is not on the drawing, and a pinned shape hides what is under it.
    const isAside =
      event.target === viewport || /** @type {Element} */ (event.target).closest(".pinned");
    if (!surface || !event.isPrimary || isAside) return;
    const start = pointOf(surface, event);
    const spot = spotAt(surface, start);
    if (!spot || event.button === 1) return;
    const { pointerId, clientX: x, clientY: y } = event;
    // A scene says which shapes can be dragged. A board of characters doesn't, so there any target
    // can, as long as the whole board is in view.
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = viewport;
    const isWhole = scrollWidth <= clientWidth && scrollHeight <= clientHeight;
    const mayDrag = spot.piece ? spot.lift !== undefined : isWhole;
    press = { pointerId, client: { x, y }, start, spot, mayDrag };
    if (event.button === 2) return rightClick();
    viewport.setPointerCapture(pointerId);
    if (event.pointerType !== "mouse") press.timer = setTimeout(holdLong, LONG_PRESS_MS);
  });

  viewport.addEventListener("pointermove", (event) => {
    const surface = current();
    if (!surface || press?.pointerId !== event.pointerId) return;
    if (Math.hypot(event.clientX - press.client.x, event.clientY - press.client.y) > SLIP_PX) {
      clearTimeout(press.timer);
      press.hasStrayed = true;
      press.grip ??= press.spot.lift?.();
    }
    const { x, y } = pointOf(surface, event);
    press.grip?.carry({ x: x - press.start.x, y: y - press.start.y });
  });

  viewport.addEventListener("pointerup", async (event) => {
    const surface = current();
    if (!surface || press?.pointerId !== event.pointerId) return cancel();
    const { spot, start, client, grip, timer, isLong, hasStrayed } = press;
    if (isLong && !hasStrayed) return rightClick();
    clearTimeout(timer);
    press = undefined;
    const end = pointOf(surface, event);
    const to = spotAt(surface, end, grip && spot.piece)?.target;
    const isNudged =
      Math.hypot(event.clientX - client.x, event.clientY - client.y) < NUDGE_PX &&
      Math.hypot(end.x - start.x, end.y - start.y) < Math.min(spot.width, spot.height) / 3;
    if (!hasStrayed || isNudged || (!grip && to === spot.target)) {
      grip?.letGo();
      return click(spot.target, event.timeStamp, surface);
    }
    /** @type {[number, number] | undefined} */
    const by = grip && [end.x - start.x, end.y - start.y];
    await send({ drag: { from: spot.target, to, by } });
    grip?.letGo();
  });

  viewport.addEventListener("pointercancel", cancel);

  // Some phones report a long press before our timer does. Ctrl-click on a Mac comes here too.
  viewport.addEventListener("contextmenu", (event) => {
    if (current()) event.preventDefault();
    if (press?.timer === undefined) rightClick();
    else if (!press.hasStrayed) holdLong();
  });

  // A swipe scrolls the board unless it may be a drag.
  const keepForDrag = (/** @type {TouchEvent} */ event) => press?.mayDrag && event.preventDefault();
  viewport.addEventListener("touchstart", keepForDrag, { passive: false });
}
