// A board: its drawing at a size that fingers can hit, its keys, its counters and its words.

import { paint } from "../colors.js";
import { showDialog } from "../dialog.js";
import { button, fill, html, prose } from "../elements.js";
import { drawLines } from "../picture.js";
import { screenSignal } from "../routes.js";
import { say } from "../words.js";
import { boardKeys } from "./keys.js";
import { watchPointer } from "./pointer.js";
import { makeScene } from "./scene.js";

/** @import { Box, Spot } from "../picture.js" */
/** @import { Board } from "../types.js" */
/** @import { Surface } from "./pointer.js" */
/** @import { Send } from "./turns.js" */

const SMALLEST_TARGET_PX = 24;
/** A board that is too small by less than this factor is shown whole, not enlarged. */
const NEAR_ENOUGH = 1.1;
const MOST_ENLARGEMENT = 4;
const LARGEST_CHARACTERS = 1.8;

/**
 * The size of the smallest target: the side of a square with the area of its bounding box. So a
 * long, thin strip counts as large.
 * @param {Spot[]} spots
 */
function smallestTarget(spots) {
  /** @type {Map<string, number[]>} */
  const boxes = new Map();
  for (const { target, x, y, width, height } of spots) {
    const [left, top, right, bottom] = boxes.get(target) ?? [x, y, x, y];
    const corner = [Math.min(left, x), Math.min(top, y)];
    boxes.set(target, [...corner, Math.max(right, x + width), Math.max(bottom, y + height)]);
  }
  return Math.min(...[...boxes.values()].map(([l, t, r, b]) => Math.sqrt((r - l) * (b - t))));
}

/** @param {number} seconds */
function onTheClock(seconds) {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
}

/**
 * @param {Send} send
 * @param {(key: string) => void} type Puts a key into the text box.
 */
export function makeBoard(send, type) {
  /** @type {Board | undefined} */
  let board;
  /** @type {Surface | undefined} */
  let surface;
  let [isInPlay, isFitted, wasKeyed] = [false, false, false];
  let shownAt = 0;

  const scene = makeScene();
  const [moves, clock] = [html("b"), html("b", { role: "timer" })];
  const description = html("p", { id: "position", class: "unseen" });
  const change = html("p", { class: "unseen", role: "status" });
  const traits = { role: "application", "aria-describedby": "position", tabindex: 0 };
  const viewport = html("div", { class: "viewport", ...traits });
  const zoom = button(say("page-fit"), () => {
    isFitted = !isFitted;
    resize();
  });
  const meter = html(
    "div",
    { class: "meter" },
    html("span", {}, say("page-moves"), " ", moves),
    html("span", {}, say("page-time"), " ", clock),
    zoom,
    button(say("page-in-words"), () =>
      showDialog(say("position-title"), prose(board?.description ?? "")),
    ),
  );
  const element = html("section", {
    class: "board slate",
    "aria-label": say("page-board"),
    hidden: true,
  });
  fill(element, meter, viewport, description, change);

  function resize() {
    if (!surface) return;
    const { drawing, width, height, spots } = surface;
    const largest = board?.scene ? Infinity : LARGEST_CHARACTERS;
    const fit = Math.min(viewport.offsetWidth / width, viewport.offsetHeight / height, largest);
    const needed = takesGestures() ? SMALLEST_TARGET_PX / smallestTarget(spots) : 0;
    zoom.hidden = needed < fit * NEAR_ENOUGH;
    zoom.textContent = isFitted ? say("page-enlarge") : say("page-fit");
    const scale = zoom.hidden || isFitted ? fit : Math.min(needed, fit * MOST_ENLARGEMENT);
    drawing.style.width = `${Math.floor(width * scale)}px`;
    drawing.style.height = `${Math.floor(height * scale)}px`;
  }
  new ResizeObserver(resize).observe(element);

  /**
   * @param {Box} box
   * @param {Surface} surface
   */
  function reveal({ x, y, width, height }, { drawing, width: whole }) {
    const scale = drawing.clientWidth / whole;
    viewport.scrollTo(
      (x + width / 2) * scale - viewport.clientWidth / 2,
      (y + height / 2) * scale - viewport.clientHeight / 2,
    );
  }

  function takesGestures() {
    return isInPlay && board?.takesGestures;
  }

  function tick() {
    const since = isInPlay ? (performance.now() - shownAt) / 1000 : 0;
    clock.textContent = onTheClock((board?.seconds ?? 0) + since);
  }
  const ticking = setInterval(tick, 250);
  screenSignal().addEventListener("abort", () => clearInterval(ticking));

  watchPointer(
    viewport,
    () => (takesGestures() ? surface : undefined),
    (gesture) => {
      wasKeyed = false;
      return send({ gesture });
    },
  );
  const pressKey = boardKeys((input) => {
    wasKeyed = true;
    return send(input);
  }, type);
  viewport.addEventListener("keydown", (event) => takesGestures() && pressKey(event));

  return {
    element,
    focus: () => isInPlay && viewport.focus({ preventScroll: true }),

    /**
     * @param {Board | undefined} next
     * @param {boolean} inPlay
     */
    show(next, inPlay) {
      [board, isInPlay, shownAt] = [next, inPlay, performance.now()];
      element.hidden = !next;
      if (!next) return;
      viewport.ariaLabel = next.title;
      moves.textContent = String(next.moves);
      description.textContent = next.description;
      change.textContent = next.change ?? "";
      tick();

      surface = next.scene ? scene.draw(next.scene) : drawLines(next.lines ?? []);
      viewport.style.backgroundColor = next.scene?.fill ? paint(next.scene.fill) : "";
      const { scrollLeft, scrollTop } = viewport;
      if (viewport.firstChild !== surface.drawing) fill(viewport, surface.drawing);
      resize();
      viewport.scrollTo(scrollLeft, scrollTop);
      // The keyboard's cursor must not walk out of view.
      if (wasKeyed && surface.changed) reveal(surface.changed, surface);
    },
  };
}
