// A game's own `theme`, as the variables that styles/theme.css reads.

import { inkOn, isDark, paint } from "./colors.js";

/** @import { Theme } from "./types.js" */

const FONTS = { serif: undefined, sans: "var(--sans)", mono: "var(--fixed)" };

/**
 * A theme that sets its paper or its ink decides between light and dark, whatever the player prefers,
 * so that the page's other colours suit it.
 * @param {Theme} theme
 */
function schemeOf({ paper, ink }) {
  if (paper) return isDark(paper) ? "dark" : "light";
  return ink && (isDark(ink) ? "light" : "dark");
}

/** @param {Theme} [theme] Without one, the page has its usual look. */
export function wearLook(theme) {
  const { background, paper, ink, accent, font } = theme ?? {};
  const scheme = schemeOf(theme ?? {});
  const root = document.documentElement;
  const variables = {
    "color-scheme": scheme,
    "--own-wall": background && paint(background),
    [`--${scheme}-paper`]: paper && paint(paper),
    [`--${scheme}-ink`]: ink && paint(ink),
    "--accent": accent && paint(accent),
    "--on-accent": accent && inkOn(accent),
    "--serif": font && FONTS[font],
  };
  for (const name of [...root.style]) root.style.removeProperty(name);
  for (const [name, value] of Object.entries(variables)) root.style.setProperty(name, value ?? "");
  root.toggleAttribute("data-look", Boolean(background ?? scheme));
}
