// Slow text, frames and waits, which any key or tap cuts short.

import { html } from "../elements.js";
import { linesOf, picture } from "../picture.js";
import { preferences, wantsStillness } from "../preferences.js";
import { screenSignal } from "../routes.js";

/** @import { Numbered as Entry } from "../types.js" */

const FRAME_MS = 80;
const LETTER_MS = { normal: 15, slow: 45 };

export function makePace() {
  let isHurried = false;
  /** @type {(() => void) | undefined} */
  let endPause;

  /** @param {Event} event */
  function hurry(event) {
    if (!endPause) return;
    isHurried = true;
    endPause();
    // The key that skips must not also answer the question that comes next.
    event.stopPropagation();
    if (event instanceof KeyboardEvent && ["Enter", " "].includes(event.key))
      event.preventDefault();
  }
  const signal = screenSignal();
  for (const type of ["keydown", "click"]) addEventListener(type, hurry, { capture: true, signal });
  signal.addEventListener("abort", hurry);

  /** @param {number} milliseconds */
  async function pause(milliseconds) {
    if (isHurried) return;
    await new Promise((resolve) => {
      endPause = () => resolve(undefined);
      setTimeout(resolve, milliseconds);
    });
    endPause = undefined;
  }

  /** @param {HTMLElement} element Its text is whole from the start, for screen readers. */
  async function typeOut(element) {
    const letters = element.textContent?.length ?? 0;
    const duration = letters * LETTER_MS[preferences.speed === "slow" ? "slow" : "normal"];
    element.style.setProperty("--typing", `${duration}ms steps(${letters})`);
    element.classList.add("typing");
    await pause(duration);
    element.classList.remove("typing");
  }

  /**
   * @param {HTMLElement} element
   * @param {Extract<Entry, { kind: "art" }>} art
   */
  async function flick(element, art) {
    const flicker = element.appendChild(html("div", { class: "frames" }));
    for (const frame of art.frames) {
      if (isHurried) break;
      flicker.replaceChildren(picture(linesOf(frame, art)));
      await pause(FRAME_MS);
    }
    flicker.remove();
  }

  return {
    /** Called before each turn's entries, so that a skip lasts for only one turn. */
    restart() {
      isHurried = preferences.speed === "instant";
    },

    /**
     * Takes as long over an entry as its pack asked.
     * @param {Entry} entry
     * @param {HTMLElement} [element]
     */
    async dwellOn(entry, element) {
      if (entry.kind === "wait") await pause(1000 * entry.seconds);
      if (!element || isHurried || wantsStillness()) return;
      if (entry.kind === "text" && entry.slow) await typeOut(element);
      if (entry.kind === "art") await flick(element, entry);
    },
  };
}
