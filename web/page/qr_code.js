// Draws a QR code as SVG.

import { svg } from "./elements.js";

/** The light squares that a scanner needs around a QR code. */
const MARGIN = 4;

/**
 * @param {boolean[][]} rows Whether each square is dark. They have no margin.
 * @param {string} label
 */
export function qrCode(rows, label) {
  const size = rows.length + 2 * MARGIN;
  const squares = rows.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x + MARGIN} ${y + MARGIN}h1v1h-1z` : "")),
  );
  const traits = { class: "qr", viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": label };
  return svg("svg", traits, svg("path", { d: squares.join("") }));
}
