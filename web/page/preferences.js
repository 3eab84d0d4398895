// What this browser remembers: the names, the settings and which tutorials were seen.

import { redrawScreen } from "./routes.js";

/** An export of one game has its own key, since strangers' games may share its site. */
const KEY = document.documentElement.dataset.key ?? "shelby";

export const preferences = {
  name: "",
  /** @type {string[]} Every name that has played in this browser. */
  names: [],
  music: 30,
  effects: 70,
  /** "auto", "light" or "dark". */
  theme: "auto",
  /** "instant", "normal" or "slow". */
  speed: "normal",
  /** @type {string[]} */
  tutorialsSeen: [],
  /** The game in which the player has made taps count as right clicks, as "GAME OPENING". */
  switchedIn: "",
};

function recall() {
  try {
    Object.assign(preferences, JSON.parse(localStorage.getItem(KEY) ?? "{}"));
  } catch {
    // Storage is barred or damaged, so the defaults stand.
  }
}

export function applyTheme() {
  document.documentElement.dataset.theme = preferences.theme;
}

/** @param {Partial<typeof preferences>} changes */
export function prefer(changes) {
  Object.assign(preferences, changes);
  applyTheme();
  try {
    localStorage.setItem(KEY, JSON.stringify(preferences));
  } catch {
    // Storage is barred or full, so the change lasts until the page is closed.
  }
}

export function wantsStillness() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

recall();
// Another tab has changed them.
addEventListener("storage", () => {
  const { name } = preferences;
  recall();
  applyTheme();
  if (name !== preferences.name) redrawScreen();
});
