// A board: its drawing at a size that fingers can hit, its keys and its words.

import { isByFinger } from "../app.js";
import { paint } from "../colors.js";
import { fill, html } from "../elements.js";
import { showMoreSigns, WAYS } from "../overflow.js";
import { drawLines } from "../picture.js";
import { prefer, preferences } from "../preferences.js";
import { say } from "../words.js";
import { labelTool, tool } from "./commands.js";
import { boardKeys } from "./keys.js";
import { pointOf, watchPointer } from "./pointer.js";
import { makeScene } from "./scene.js";

/** @import { Way } from "../overflow.js" */
/** @import { Box, Spot } from "../picture.js" */
/** @import { Board, Gesture, Play } from "../types.js" */
/** @import { Surface } from "./pointer.js" */
/** @import { Send } from "./turns.js" */

const SMALLEST_TARGET_PX = { mouse: 24, finger: 30 };
/** A board that is too small by less than this factor is shown whole, not enlarged. */
const NEAR_ENOUGH = 1.15;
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

/**
 * @param {Send} send
 * @param {(key: string) => void} type Puts a key into the text box.
 */
export function makeBoard(send, type) {
  /** @type {Board | undefined} */
  let board;
  /** @type {Surface | undefined} */
  let surface;
  let [isInPlay, isFitted] = [false, false];
  /** Which opening of which game is in view. */
  let openedGame = "";
  /** How many clicks and drags are waiting for their replies. */
  let pendingGestures = 0;

  const scene = makeScene();
  const description = html("p", { id: "position", class: "unseen" });
  const change = html("p", { class: "unseen", role: "status" });
  const traits = { role: "application", "aria-describedby": "position", tabindex: 0 };
  const viewport = html("div", { class: "viewport", ...traits });
  const arrows = /** @type {Way[]} */ (Object.keys(WAYS)).map((way) =>
    html("i", { class: `sign ${way}`, onclick: () => signs.scrollOn(way) }),
  );
  const named = { class: "board slate", "aria-label": say("page-board"), hidden: true };
  const element = html("section", named, viewport, ...arrows, description, change);
  const signs = showMoreSigns(viewport, element);
  const zoom = tool(() => {
    isFitted = !isFitted;
    resize();
  });
  const rightClicks = tool(() => {
    prefer({ switchedIn: rightClicks.ariaPressed === "true" ? "" : openedGame });
    showSwitch();
  });

  /** The switch outlasts a reload, or the next tap that is meant for a flag would open a mine. */
  function showSwitch() {
    const label = board?.scene?.right_click;
    const isSwitched = label !== undefined && preferences.switchedIn === openedGame;
    rightClicks.hidden = label === undefined;
    rightClicks.ariaPressed = String(isSwitched);
    labelTool(rightClicks, isSwitched ? "on" : "off", label ?? "");
  }

  function resize() {
    if (!surface) return;
    const { drawing, width, height, spots } = surface;
    const largest = board?.scene ? Infinity : LARGEST_CHARACTERS;
    const fits = [viewport.offsetWidth / width, viewport.offsetHeight / height];
    const fit = Math.min(...fits, largest);
    const least = SMALLEST_TARGET_PX[isByFinger() ? "finger" : "mouse"];
    const needed = takesGestures() ? least / smallestTarget(spots) : 0;
    zoom.hidden = needed < fit * NEAR_ENOUGH;
    labelTool(zoom, "fit", isFitted ? say("page-enlarge") : say("page-fit"));
    const enlarged = Math.min(needed, fit * MOST_ENLARGEMENT);
    // A side that nearly fits is shown whole, and then the board scrolls only the other way.
    const nearly = fits.find((side) => side < enlarged && enlarged < side * NEAR_ENOUGH);
    const scale = zoom.hidden || isFitted ? fit : (nearly ?? enlarged);
    drawing.style.width = `${Math.floor(width * scale)}px`;
    drawing.style.height = `${Math.floor(height * scale)}px`;
    keepPinsInView();
    signs.update();
  }
  new ResizeObserver(resize).observe(element);

  function keepPinsInView() {
    const { left, top, width } = viewport.getBoundingClientRect();
    if (surface && width > 0)
      scene.keepPinsInView(pointOf(surface, { clientX: left, clientY: top }));
  }
  viewport.addEventListener("scroll", keepPinsInView, { passive: true });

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

  /** @param {Gesture} gesture */
  async function point(gesture) {
    // With the switch on, the two buttons change places.
    if ("click" in gesture && rightClicks.ariaPressed === "true")
      gesture.click.button = gesture.click.button === "left" ? "right" : "left";
    pendingGestures += 1;
    await send({ gesture });
    pendingGestures -= 1;
  }
  watchPointer(viewport, () => (takesGestures() ? surface : undefined), point);
  const pressKey = boardKeys(send, type);
  viewport.addEventListener("keydown", (event) => takesGestures() && pressKey(event));

  return {
    element,
    /** Its own buttons, for the row of commands. */
    tools: [rightClicks, zoom],
    focus: () => viewport.focus({ preventScroll: true }),

    /** @param {Play} play */
    show({ board: next, prompt, game, opening }) {
      [board, isInPlay, openedGame] = [next, prompt?.kind === "board", `${game} ${opening}`];
      element.hidden = !next;
      showSwitch();
      if (!next) return;
      viewport.ariaLabel = next.title;
      description.textContent = next.description;
      change.textContent = next.change ?? "";

      surface = next.scene ? scene.draw(next.scene) : drawLines(next.lines ?? []);
      viewport.style.backgroundColor = next.scene?.fill ? paint(next.scene.fill) : "";
      const { scrollLeft, scrollTop } = viewport;
      if (viewport.firstChild !== surface.drawing) fill(viewport, surface.drawing);
      resize();
      viewport.scrollTo(scrollLeft, scrollTop);
      // Neither the keyboard's cursor nor a hint's mark may be out of view.
      if (pendingGestures === 0 && surface.changed) reveal(surface.changed, surface);
    },
  };
}
