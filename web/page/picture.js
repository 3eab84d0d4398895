// Draws lines of characters as SVG, on an exact grid whatever the font.

import { paint, textColor } from "./colors.js";
import { html, svg } from "./elements.js";

/** @import { Span } from "./types.js" */
/** @typedef {Span[]} Line */
/** @typedef {{ x: number, y: number, width: number, height: number }} Box */
/** @typedef {Box & { target: string }} Spot */

/** One character's size. styles/parts/pictures.css sets a font size at which box-drawing lines meet. */
const CELL = { width: 10, height: 19 };
const BASELINE = 15;

const WIDE =
  /\p{Emoji_Presentation}|\ufe0f|[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe6f\uff01-\uff60\uffe0-\uffe6\u{20000}-\u{3fffd}]/u;
const graphemes = new Intl.Segmenter();

/**
 * Fonts leave seams between block glyphs, so these are drawn as rectangles: left, top, width and
 * height, in eighths of a cell.
 * @type {Record<string, number[][]>}
 */
// prettier-ignore
const BLOCKS = {
  "▀": [[0, 0, 8, 4]], "▐": [[4, 0, 4, 8]], "▔": [[0, 0, 8, 1]], "▕": [[7, 0, 1, 8]],
  "▘": [[0, 0, 4, 4]], "▝": [[4, 0, 4, 4]], "▖": [[0, 4, 4, 4]], "▗": [[4, 4, 4, 4]],
  "▚": [[0, 0, 4, 4], [4, 4, 4, 4]], "▞": [[4, 0, 4, 4], [0, 4, 4, 4]],
  "▛": [[0, 0, 8, 4], [0, 4, 4, 4]], "▜": [[0, 0, 8, 4], [4, 4, 4, 4]],
  "▙": [[0, 0, 4, 4], [0, 4, 8, 4]], "▟": [[4, 0, 4, 4], [0, 4, 8, 4]],
  ...Object.fromEntries([..."▁▂▃▄▅▆▇█"].map((glyph, n) => [glyph, [[0, 7 - n, 8, n + 1]]])),
  ...Object.fromEntries([..."▏▎▍▌▋▊▉"].map((glyph, n) => [glyph, [[0, 0, n + 1, 8]]])),
};

/**
 * Cuts text into runs of ASCII. Any other character is a run by itself, since a font may give it
 * any width.
 * @param {string} text
 */
function runs(text) {
  /** @type {{ text: string, columns: number, isAscii: boolean }[]} */
  const found = [];
  for (const { segment } of graphemes.segment(text)) {
    const [isAscii, last] = [/^[ -~]$/.test(segment), found.at(-1)];
    if (isAscii && last?.isAscii) {
      last.text += segment;
      last.columns += 1;
    } else {
      found.push({ text: segment, columns: WIDE.test(segment) ? 2 : 1, isAscii });
    }
  }
  return found;
}

/**
 * @param {string} text One run.
 * @param {Box} box
 * @param {Span} span
 */
function drawRun(text, { x, y, width, height }, span) {
  if (Object.hasOwn(BLOCKS, text)) {
    const [across, down] = [width / 8, height / 8];
    const outlines = BLOCKS[text].map(
      ([left, top, wide, high]) =>
        `M${x + left * across} ${y + top * down}h${wide * across}v${high * down}h${-wide * across}z`,
    );
    return svg("path", { d: outlines.join(""), fill: span.fg && paint(span.fg) });
  }
  const stretched = { textLength: width, lengthAdjust: "spacingAndGlyphs" };
  const weight = span.bold ? "bold" : undefined;
  const letters = svg("text", { x, y: y + BASELINE, ...stretched, "font-weight": weight }, text);
  letters.style.fill = textColor(span);
  return letters;
}

/**
 * Gives the drawing, its size in its own units, and where its targets are.
 * @param {Line[]} lines
 */
export function drawLines(lines) {
  const [backgrounds, marks] = [svg("g"), svg("g")];
  /** @type {Spot[]} */
  const spots = [];
  let width = CELL.width;
  lines.forEach((line, row) => {
    const [y, height] = [row * CELL.height, CELL.height];
    let x = 0;
    for (const span of line) {
      const left = x;
      for (const { text, columns } of runs(span.text)) {
        const box = { x, y, width: columns * CELL.width, height };
        if (text.trim()) marks.append(drawRun(text, box, span));
        x += box.width;
      }
      const box = { x: left, y, width: x - left, height };
      if (span.bg) backgrounds.append(svg("rect", { ...box, fill: paint(span.bg) }));
      if (span.target !== undefined) spots.push({ ...box, target: span.target });
    }
    width = Math.max(width, x);
  });
  const height = Math.max(lines.length, 1) * CELL.height;
  const traits = { class: "characters", viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" };
  return { drawing: svg("svg", traits, backgrounds, marks), width, height, spots };
}

/**
 * A picture that is only looked at. Its cells are `--cell` wide, or less if it would not fit.
 * @param {Line[]} lines
 */
export function picture(lines) {
  const { drawing, width } = drawLines(lines);
  drawing.style.width = `calc(${width / CELL.width} * var(--cell))`;
  return drawing;
}

/**
 * @param {string} text
 * @param {Omit<Span, "text">} style
 * @returns {Line[]}
 */
export function linesOf(text, { fg, bg, bold } = {}) {
  const rows = text.replace(/\n$/, "").split("\n");
  return rows.map((row) => [{ text: row, fg, bg, bold }]);
}

/**
 * A span as ordinary text, which can wrap and be read aloud.
 * @param {Span} span
 */
export function styledText(span) {
  const element = html(span.bold ? "b" : "span", {}, span.text);
  element.style.color = textColor(span);
  if (span.bg) element.style.backgroundColor = paint(span.bg);
  return element;
}

/** @param {Line} line */
export function textOf(line) {
  return line.map(({ text }) => text).join("");
}

/** @param {string} text Words that are set out in columns need a font of fixed width. */
export function isInColumns(text) {
  return /[^\s.?!] {2,}\S/.test(text);
}
