// The transcript: all that has been said, with news played out as it arrives.

import { showDialog } from "../dialog.js";
import { html } from "../elements.js";
import { screenSignal } from "../routes.js";
import { playEffect } from "../sound.js";
import { say } from "../words.js";
import { drawEntry, isPage, longPage } from "./entries.js";
import { makePace } from "./pace.js";

/** @import { News, Play } from "../types.js" */

/** @param {() => unknown} grown Called whenever entries have been added. */
export function makeTranscript(grown) {
  const signal = screenSignal();
  const pace = makePace();
  const words = { "aria-label": say("page-transcript"), "data-if-empty": say("page-no-messages") };
  const traits = { class: "transcript", role: "log", "aria-live": "polite", tabindex: 0 };
  const element = html("div", { ...traits, ...words });
  /** @type {Map<number, HTMLElement>} */
  const drawn = new Map();
  let scene = element.appendChild(html("div", { class: "scene" }));
  /** @type {HTMLElement | undefined} The start of a long page, which is read from its top. */
  let bookmark;

  function scrollToLatest() {
    element.scrollTop = bookmark ? bookmark.offsetTop - 8 : element.scrollHeight;
  }
  new ResizeObserver(scrollToLatest).observe(element);
  // A picture takes up its room only once it has loaded.
  element.addEventListener("load", scrollToLatest, { capture: true });

  /** @param {News} news */
  function dropOld({ first, entries }) {
    for (const [id, entry] of drawn) {
      if (id >= first && id < (entries[0]?.id ?? Infinity)) continue;
      entry.remove();
      drawn.delete(id);
    }
  }

  return {
    element,

    /**
     * @param {Play} play
     * @param {boolean} isNews Only then are sounds, waits and animation played.
     * @param {boolean} isAtBoard At a board the transcript has room for only a few lines.
     */
    async show({ transcript, board }, isNews, isAtBoard) {
      dropOld(transcript);
      if (isNews || transcript.entries.length > 0) {
        for (const entry of drawn.values()) entry.classList.add("past");
        bookmark = undefined;
      }
      pace.restart();
      element.classList.toggle("telling", isNews);
      for (const entry of transcript.entries) {
        if (signal.aborted) return;
        const isLong = entry.kind === "notice" && isPage(entry);
        if (isLong && isAtBoard) {
          if (isNews) showDialog(board?.title ?? "", longPage(entry.text));
          continue;
        }
        if (entry.kind === "clear") scene = element.appendChild(html("div", { class: "scene" }));
        const mark = drawEntry(entry);
        if (mark) drawn.set(entry.id, scene.appendChild(mark));
        if (!isNews) continue;
        if (isLong) bookmark ??= mark;
        if (entry.kind === "sound") playEffect(entry.tune);
        grown();
        scrollToLatest();
        await pace.dwellOn(entry, mark);
      }
      element.classList.remove("telling");
      grown();
      if (transcript.entries.length > 0) scrollToLatest();
    },
  };
}
