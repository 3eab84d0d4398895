// Draws a board's scene as one SVG, in which shapes slide and can be carried.

import { paint } from "../colors.js";
import { svg } from "../elements.js";
import { wantsStillness } from "../preferences.js";
import { paintShape } from "../shapes.js";

/** @import { Scene, Shape } from "../types.js" */
/** @import { Point, Surface } from "./pointer.js" */
/**
 * @typedef {object} Piece A shape that is on the screen.
 * @property {Shape} shape
 * @property {SVGGElement} element
 * @property {Point} at Where it was last put.
 * @property {Point} [held] Where the pointer has it, until the board has answered.
 */

const SLIDE = { duration: 160, easing: "ease-out" };

/** @param {Point} point */
const translation = ({ x, y }) => `translate(${x}px, ${y}px)`;

/** @param {Shape} shape */
const looksOf = (shape) => JSON.stringify({ ...shape, x: 0, y: 0, track: [] });

/**
 * @param {SVGGElement} element
 * @param {Shape} shape
 * @param {Scene} scene
 */
function paintPiece(element, shape, scene) {
  const { label } = shape;
  paintShape(element, shape, scene);
  element.role = label ? "img" : null;
  if (shape.target === undefined) delete element.dataset.target;
  else element.dataset.target = shape.target;
  element.classList.toggle("drags", shape.drag === true);
  element.classList.toggle("pinned", shape.pin !== undefined);
}

/**
 * The nearest point to `wanted` that is on a track.
 * @param {number[][]} track
 * @param {Point} wanted
 * @returns {Point}
 */
function nearestOn(track, wanted) {
  const points = track.map(([x, y, endX, endY]) => {
    const [across, down] = [endX - x, endY - y];
    const along = ((wanted.x - x) * across + (wanted.y - y) * down) / (across ** 2 + down ** 2);
    const part = Math.min(Math.max(along || 0, 0), 1);
    return { x: x + part * across, y: y + part * down };
  });
  const miss = (/** @type {Point} */ { x, y }) => Math.hypot(x - wanted.x, y - wanted.y);
  return points.reduce((best, point) => (miss(point) < miss(best) ? point : best), { x: 0, y: 0 });
}

/**
 * Moves a piece to where it belongs. It slides there, unless the pointer is holding it.
 * @param {Piece} piece
 */
function place(piece) {
  const [from, to] = [piece.at, piece.held ?? piece.shape];
  piece.at = to;
  piece.element.style.transform = translation(to);
  if (piece.held || (from.x === to.x && from.y === to.y) || wantsStillness()) return;
  piece.element.animate({ transform: [translation(from), translation(to)] }, SLIDE);
}

export function makeScene() {
  const drawing = svg("svg", { class: "shapes" });
  const ground = svg("rect", { width: "100%", height: "100%" });
  /** @type {Map<string, Piece>} By key, or else by all its fields, so that it can be reused. */
  let pieces = new Map();

  /** Puts the pieces in order, with any that is held on top. */
  function stack() {
    const all = [...pieces.values()].sort((a, b) => Number(!!a.held) - Number(!!b.held));
    const elements = [ground, ...all.map(({ element }) => element)];
    const wanted = new Set(/** @type {Element[]} */ (elements));
    for (const child of [...drawing.children]) if (!wanted.has(child)) child.remove();
    // Whatever is in its place already is left alone, or a large board would be slow.
    let next = drawing.firstChild;
    for (const element of elements) {
      if (element === next) next = element.nextSibling;
      else drawing.insertBefore(element, next);
    }
  }

  /** @param {Piece} piece */
  function lift(piece) {
    const { x, y, track } = piece.shape;
    return {
      /** @param {Point} wanted */
      carry(wanted) {
        const by = track ? nearestOn(track, wanted) : wanted;
        piece.held = { x: x + by.x, y: y + by.y };
        stack();
        place(piece);
      },
      letGo() {
        piece.held = undefined;
        stack();
        place(piece);
      },
    };
  }

  return {
    /** @param {Point} corner The point of the scene that is at the top left of the window. */
    keepPinsInView(corner) {
      const pinned = [...pieces.values()].filter(({ shape }) => shape.pin);
      /** @param {"x" | "y"} axis @param {string} edge */
      const shift = (axis, edge) => {
        const first = Math.min(
          ...pinned.filter((it) => it.shape.pin === edge).map((it) => it.shape[axis]),
        );
        return Math.max(0, corner[axis] - first);
      };
      const [right, down] = [shift("x", "left"), shift("y", "top")];
      // A label that slides into the corner would be read as one of the other edge's.
      /** @param {"width" | "height"} side @param {string} edge */
      const depth = (side, edge) =>
        Math.max(0, ...pinned.filter((it) => it.shape.pin === edge).map((it) => it.shape[side]));
      const [across, along] = [depth("width", "left"), depth("height", "top")];
      for (const { shape, element } of pinned) {
        const { x, y, width, height } = shape;
        const isCornered =
          shape.pin === "top"
            ? right > 0 && x + width < corner.x + 1.5 * across
            : down > 0 && y + height < corner.y + 1.5 * along;
        element.style.visibility = isCornered ? "hidden" : "";
        element.style.transform = translation(
          shape.pin === "top" ? { x, y: y + down } : { x: x + right, y },
        );
      }
    },

    /**
     * @param {Scene} scene
     * @returns {Surface}
     */
    draw(scene) {
      const before = pieces;
      /** @type {Shape | undefined} */
      let changed;
      pieces = new Map();
      for (const shape of scene.shapes) {
        let id = JSON.stringify(shape.key ?? shape);
        while (pieces.has(id)) id += "'";
        const known = before.get(id);
        const piece = known ?? { shape, element: svg("g"), at: shape };
        if (!known || looksOf(known.shape) !== looksOf(shape))
          paintPiece(piece.element, shape, scene);
        const hasMoved = !known || known.at.x !== shape.x || known.at.y !== shape.y;
        if (hasMoved && shape.key !== undefined) changed = shape;
        piece.shape = shape;
        pieces.set(id, piece);
        place(piece);
      }
      const { width, height } = scene;
      drawing.setAttribute("viewBox", `0 0 ${width} ${height}`);
      ground.setAttribute("fill", scene.fill ? paint(scene.fill) : "none");
      stack();

      const spots = [...pieces.values()].flatMap((piece) => {
        const { x, y, width, height, target, drag } = piece.shape;
        if (target === undefined) return [];
        return { x, y, width, height, target, piece, lift: drag ? () => lift(piece) : undefined };
      });
      return { drawing, width, height, spots, changed, singleClicks: scene.single_clicks };
    },
  };
}
