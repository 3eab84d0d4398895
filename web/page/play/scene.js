// Draws a board's scene as one SVG, in which shapes slide and can be carried.

import { showImage } from "../app.js";
import { inkOn, paint } from "../colors.js";
import { fill, svg } from "../elements.js";
import { wantsStillness } from "../preferences.js";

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
const looksOf = (shape) => JSON.stringify({ ...shape, x: 0, y: 0 });

/**
 * @param {SVGGElement} element
 * @param {Shape} shape
 * @param {Scene} scene
 */
function paintShape(element, shape, scene) {
  const { width, height, radius, image, text, label } = shape;
  const ground = shape.fill ?? scene.fill;
  const lettering = {
    x: width / 2,
    y: height / 2,
    "font-size": shape.size ?? height / 2,
    fill: shape.color ? paint(shape.color) : ground && inkOn(ground),
  };
  fill(
    element,
    label && svg("title", {}, label),
    svg("rect", { width, height, rx: radius, fill: shape.fill ? paint(shape.fill) : "none" }),
    // As an image, a pack's SVG can run no script.
    image && showImage(svg("image", { width, height }), image),
    text && svg("text", lettering, text),
  );
  element.role = label ? "img" : null;
  if (shape.target === undefined) delete element.dataset.target;
  else element.dataset.target = shape.target;
  element.classList.toggle("drags", shape.drag === true);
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
    const { x, y } = piece.shape;
    return {
      /** @param {Point} by */
      carry(by) {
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
          paintShape(piece.element, shape, scene);
        if (!known || known.at.x !== shape.x || known.at.y !== shape.y) changed = shape;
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
      return { drawing, width, height, spots, changed };
    },
  };
}
