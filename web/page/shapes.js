// Draws a scene's shapes as SVG.

import { showImage } from "./app.js";
import { inkOn, paint } from "./colors.js";
import { fill, svg } from "./elements.js";

/** @import { Scene, Shape } from "./types.js" */

/**
 * Draws `shape` at the origin of `element`.
 * @param {SVGGElement} element
 * @param {Shape} shape
 * @param {Scene} scene
 */
export function paintShape(element, shape, scene) {
  const { width, height, radius, image, text, label } = shape;
  const ground = shape.fill ?? scene.fill;
  const lettering = {
    x: width / 2,
    y: height / 2,
    "font-size": shape.size ?? height / 2,
    fill: shape.color ? paint(shape.color) : ground && inkOn(ground),
  };
  return fill(
    element,
    label && svg("title", {}, label),
    svg("rect", { width, height, rx: radius, fill: shape.fill ? paint(shape.fill) : "none" }),
    // As an image, a pack's SVG can run no script.
    image && showImage(svg("image", { width, height }), image),
    text && svg("text", lettering, text),
  );
}

/**
 * A scene that is only looked at.
 * @param {Scene} scene
 * @param {string} [alt] Without it the scene is only decoration.
 */
export function stillScene(scene, alt) {
  const shapes = scene.shapes.map((shape) =>
    paintShape(svg("g", { transform: `translate(${shape.x} ${shape.y})` }), shape, scene),
  );
  const traits = alt ? { role: "img", "aria-label": alt } : { "aria-hidden": "true" };
  const viewBox = `0 0 ${scene.width} ${scene.height}`;
  const drawing = svg("svg", { class: "shapes still", viewBox, ...traits }, ...shapes);
  drawing.style.backgroundColor = scene.fill ? paint(scene.fill) : "";
  return drawing;
}
