// A pack's colours. "Paint" is the exact colour, the same in both themes. "Ink" is the colour
// adjusted so that text in it can be read in the current theme.

/** @import { Color, Span } from "./types.js" */

/** @type {Record<string, string>} */
const PAINTS = {
  black: "#16191c",
  red: "#c8372d",
  green: "#2b8446",
  yellow: "#e0b230",
  blue: "#2f62c4",
  magenta: "#a4449f",
  cyan: "#1b8f9e",
  white: "#dcdad2",
  bright_black: "#6d7378",
  bright_red: "#f0665a",
  bright_green: "#5cc873",
  bright_yellow: "#f8dc62",
  bright_blue: "#6f9ff5",
  bright_magenta: "#dc83d6",
  bright_cyan: "#5ad2df",
  bright_white: "#ffffff",
};

/** @param {Color} color */
export function paint(color) {
  return PAINTS[color] ?? color;
}

/** @param {string} hex */
function channels(hex) {
  return [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));
}

/**
 * From 0 for black to 1 for white, near enough to WCAG's measure.
 * @param {number[]} rgb
 */
function luminance(rgb) {
  const [red, green, blue] = rgb.map((channel) => (channel / 255) ** 2.2);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/**
 * Mixes in black (0) or white (255) until the colour will do.
 * @param {number[]} rgb
 * @param {number} toward
 * @param {(luminance: number) => boolean} willDo
 * @returns {string}
 */
function shade(rgb, toward, willDo) {
  if (willDo(luminance(rgb))) return `rgb(${rgb.map(Math.round).join(" ")})`;
  const mixed = rgb.map((channel) => channel + (toward - channel) / 20);
  return shade(mixed, toward, willDo);
}

/**
 * For text on the page's own paper or slate. The named inks are in styles/theme.css.
 * @param {Color} color
 */
export function ink(color) {
  if (color in PAINTS) return `var(--${color.replace("_", "-")})`;
  const onLight = shade(channels(color), 0, (value) => value < 0.11);
  const onDark = shade(channels(color), 255, (value) => value > 0.36);
  return `light-dark(${onLight}, ${onDark})`;
}

/**
 * Whether white shows better on it than black does.
 * @param {Color} color
 */
export function isDark(color) {
  return luminance(channels(paint(color))) <= 0.18;
}

/**
 * Black or white, whichever shows better.
 * @param {Color} background
 */
export function inkOn(background) {
  return isDark(background) ? "#ffffff" : "#000000";
}

/**
 * The colour of a span's text. If the pack sets a background too, its colour is kept exactly.
 * @param {Omit<Span, "text">} style
 */
export function textColor({ fg, bg }) {
  if (bg) return fg ? paint(fg) : inkOn(bg);
  return fg ? ink(fg) : "";
}
