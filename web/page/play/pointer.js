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
 * @property {Box} [changed] The topmost shape that is new, or has moved.
 */
/**
 * @typedef {object} Press
 * @property {number} pointerId
 * @property {Point} client Where it began, in the window's pixels.
 * @property {Point} start
 * @property {Surface["spots"][number]} spot
 * @property {number} [timer]
 * @property {Grip} [grip]
 */

const LONG_PRESS_MS = 450;
/** A finger wobbles by this many pixels without meaning to drag. */
const WOBBLE_PX = 8;

/**
 * @param {Surface} surface
 * @param {{ clientX: number, clientY: number }} pointer
 * @returns {Point}
 */
function pointOf({ drawing }, { clientX, clientY }) {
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

  function cancel() {
    clearTimeout(press?.timer);
    press?.grip?.letGo();
    press = undefined;
  }

  function rightClick() {
    if (press) send({ click: { button: "right", target: press.spot.target } });
    cancel();
  }

  viewport.addEventListener("pointerdown", (event) => {
    cancel();
    const surface = current();
    // A press on a scroll bar is not on the drawing.
    if (!surface || !event.isPrimary || event.target === viewport) return;
    const start = pointOf(surface, event);
    const spot = spotAt(surface, start);
    if (!spot || event.button === 1) return;
    const { pointerId, clientX: x, clientY: y } = event;
    press = { pointerId, client: { x, y }, start, spot };
    if (event.button === 2) return rightClick();
    viewport.setPointerCapture(pointerId);
    if (event.pointerType !== "mouse") press.timer = setTimeout(rightClick, LONG_PRESS_MS);
  });

  viewport.addEventListener("pointermove", (event) => {
    const surface = current();
    if (!surface || press?.pointerId !== event.pointerId) return;
    if (Math.hypot(event.clientX - press.client.x, event.clientY - press.client.y) > WOBBLE_PX) {
      clearTimeout(press.timer);
      press.grip ??= press.spot.lift?.();
    }
    const { x, y } = pointOf(surface, event);
    press.grip?.carry({ x: x - press.start.x, y: y - press.start.y });
  });

  viewport.addEventListener("pointerup", async (event) => {
    const surface = current();
    if (!surface || press?.pointerId !== event.pointerId) return cancel();
    const { spot, start, grip, timer } = press;
    clearTimeout(timer);
    press = undefined;
    const end = pointOf(surface, event);
    const to = spotAt(surface, end, grip && spot.piece)?.target;
    /** @type {[number, number] | undefined} */
    const by = grip && [end.x - start.x, end.y - start.y];
    await send(
      !grip && to === spot.target
        ? { click: { button: "left", target: spot.target } }
        : { drag: { from: spot.target, to, by } },
    );
    grip?.letGo();
  });

  viewport.addEventListener("pointercancel", cancel);

  // Some phones report a long press before our timer does. Ctrl-click on a Mac comes here too.
  viewport.addEventListener("contextmenu", (event) => {
    if (current()) event.preventDefault();
    if (!press?.grip) rightClick();
  });

  // A swipe scrolls the board unless it may be a drag. A scene says which shapes can be dragged. A
  // board of characters doesn't, so there any target counts, as long as the whole board is in view.
  const keepForDrag = (/** @type {TouchEvent} */ event) => {
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = viewport;
    const isWhole = scrollWidth <= clientWidth && scrollHeight <= clientHeight;
    if (press && (press.spot.piece ? press.spot.lift : isWhole)) event.preventDefault();
  };
  viewport.addEventListener("touchstart", keepForDrag, { passive: false });
}
