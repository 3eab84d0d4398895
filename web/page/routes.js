// The address: `#/GAME/SCREEN/DETAIL`, and how long a screen lasts.

export const LANDING = "#/";
/** No game is called "-". */
export const SETTINGS = "#/-/settings";
/** Whether the page's address works only on this computer. */
export const IS_LOCAL = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

let currentScreen = new AbortController();

/** @param {...string} parts A game's name, then perhaps a screen and a detail. */
export function link(...parts) {
  // A game may be called "pack:game", which reads better as it is.
  return LANDING + parts.map(encodeURIComponent).join("/").replaceAll("%3A", ":");
}

/** @param {string} part */
function decode(part) {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

export function here() {
  const parts = location.hash.replace(/^#\/?/, "").split("/");
  const [game, screen = "", detail = ""] = parts.map(decode);
  return { game, screen, detail };
}

/** Aborts when the player leaves the screen that is showing now. */
export function screenSignal() {
  return currentScreen.signal;
}

export function redrawScreen() {
  dispatchEvent(new Event("hashchange"));
}

export function leaveScreen() {
  currentScreen.abort();
  currentScreen = new AbortController();
}
