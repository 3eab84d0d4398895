// The transcript: all that has been said, with news played out as it arrives.

import { showDialog } from "../dialog.js";
import { html } from "../elements.js";
import { screenSignal } from "../routes.js";
import { openSettings } from "../screens/settings.js";
import { playEffect } from "../sound.js";
import { drawEntry, isPage, longPage } from "./entries.js";
import { makePace } from "./pace.js";

/** @import { Table } from "../types.js" */

export function makeTranscript() {
  const signal = screenSignal();
  const pace = makePace();
  const traits = { role: "log", "aria-live": "polite", "aria-label": "Transcript", tabindex: 0 };
  const element = html("div", { class: "transcript", ...traits });
  /** @type {Map<number, HTMLElement>} */
  const drawn = new Map();
  let scene = element.appendChild(html("div", { class: "scene" }));
  /** @type {HTMLElement | undefined} The start of a long page, which is read from its top. */
  let bookmark;

  function scrollToLatest() {
    element.scrollTop = bookmark ? bookmark.offsetTop - 8 : element.scrollHeight;
  }
  new ResizeObserver(scrollToLatest).observe(element);

  /** @param {Table} table */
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
     * @param {Table} table
     * @param {boolean} isNews Only then are sounds, waits and animation played.
     * @param {boolean} isAtBoard At a board the transcript has room for only a few lines.
     */
    async show(table, isNews, isAtBoard) {
      dropOld(table);
      if (isNews || table.entries.length > 0) {
        for (const entry of drawn.values()) entry.classList.add("past");
        bookmark = undefined;
      }
      pace.restart();
      element.classList.toggle("telling", isNews);
      for (const entry of table.entries) {
        if (signal.aborted) return;
        const isLong = entry.kind === "notice" && isPage(entry);
        if (isLong && isAtBoard) {
          if (isNews) showDialog(table.board?.title ?? "", longPage(entry.text));
          continue;
        }
        if (entry.kind === "clear") scene = element.appendChild(html("div", { class: "scene" }));
        const mark = drawEntry(entry);
        if (mark) drawn.set(entry.id, scene.appendChild(mark));
        if (!isNews) continue;
        if (isLong) bookmark ??= mark;
        if (entry.kind === "sound") playEffect(entry.tune);
        if (entry.kind === "settings") openSettings();
        scrollToLatest();
        await pace.dwellOn(entry, mark);
      }
      element.classList.remove("telling");
      if (table.entries.length > 0) scrollToLatest();
    },
  };
}
