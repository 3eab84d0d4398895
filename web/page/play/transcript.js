// The transcript. New entries are shown at their own pace, and earlier turns are folded away.

import { showDialog } from "../dialog.js";
import { html } from "../elements.js";
import { showMoreSigns } from "../overflow.js";
import { screenSignal } from "../routes.js";
import { playEffect } from "../sound.js";
import { say } from "../words.js";
import { drawEntry, isPage, longPage } from "./entries.js";
import { makePace } from "./pace.js";

/** @import { Image, News, Numbered as Entry, Play } from "../types.js" */
/** @typedef {{ entry: Entry, mark: HTMLElement }} Drawn */

/**
 * Where the latest turn begins. An answer that is refused, or that leads to no words, begins no turn.
 * @param {Drawn[]} drawn
 */
function startOfTurn(drawn) {
  return drawn.findLastIndex(({ entry: { kind } }, at) => {
    const next = drawn[at + 1]?.entry.kind ?? "answer";
    return kind === "clear" || (kind === "answer" && next !== "answer" && next !== "refusal");
  });
}

/**
 * The latest picture. A clear takes it away, and so does a step down a hall.
 * @param {Drawn[]} drawn
 */
function latestPicture(drawn) {
  const isStep = (/** @type {Entry} */ it) => it.kind === "notice" && it.tone === "step";
  const found = drawn.findLast(
    ({ entry }) => ["image", "clear"].includes(entry.kind) || isStep(entry),
  );
  return found?.entry.kind === "image" ? { picture: found.entry, mark: found.mark } : undefined;
}

/**
 * Whether `entry` says only what the result of a game shows anyway.
 * @param {Entry} entry
 * @param {Play["over"]} over
 */
function repeats(entry, over) {
  if (!over || over.faulted || entry.kind !== "notice") return false;
  return [over.scored, say("hall-ending", { title: over.verdict })].includes(entry.text.trim());
}

/**
 * @param {string} title The game's.
 * @param {(picture: Image | undefined) => void} stage Shows the latest picture.
 * @param {boolean} keepsPicturesInText Whether a picture that follows words in a turn is shown
 * below them, rather than on the stage.
 */
export function makeTranscript(title, stage, keepsPicturesInText) {
  const signal = screenSignal();
  const pace = makePace();
  const traits = { class: "transcript", role: "log", "aria-live": "polite", tabindex: 0 };
  const element = html("div", { ...traits, "aria-label": say("page-transcript") });
  const signs = showMoreSigns(element);
  /** @type {Drawn[]} */
  let drawn = [];
  /** @type {Drawn | undefined} */
  let start;

  function unfold() {
    element.toggleAttribute("data-whole", true);
    element.querySelector(":scope > :not(.bygone, [hidden])")?.scrollIntoView({ block: "center" });
  }

  function fold() {
    const [turn, latest] = [startOfTurn(drawn), latestPicture(drawn)];
    drawn.forEach(({ mark }, at) => {
      const isInTurn = mark === latest?.mark && keepsPicturesInText && at > turn + 1;
      mark.classList.toggle("bygone", at < turn);
      mark.classList.toggle("in-turn", isInTurn);
      mark.classList.toggle("on-stage", mark === latest?.mark && !isInTurn);
    });
    stage(latest?.picture);
    if (start === drawn[turn]) return;
    start = drawn[turn];
    element.toggleAttribute("data-whole", false);
    scrollTo(0, 0);
  }

  /** @param {News} news */
  function dropOld({ first, entries }) {
    const isKept = (/** @type {Drawn} */ { entry: { id } }) =>
      id >= first && id < (entries[0]?.id ?? Infinity);
    for (const old of drawn) if (!isKept(old)) old.mark.remove();
    drawn = drawn.filter(isKept);
  }

  return {
    element,
    unfold,
    /** Whether the player has answered since the last words. */
    isAllRead: () => drawn.at(-1)?.entry.kind === "answer",
    isFolded: () => element.matches(":not([data-whole]):has(.bygone)"),

    /**
     * @param {Play} play
     * @param {boolean} isNews Only then are sounds, waits and animation played.
     * @param {boolean} isAtBoard At a board the transcript has room for only the latest message.
     */
    async show({ transcript, board, over }, isNews, isAtBoard) {
      dropOld(transcript);
      element.dataset.tip = board?.scene?.tip ?? "";
      const hasWords = transcript.entries.some(({ kind }) => kind !== "sound" && kind !== "mark");
      if (hasWords || (isNews && board?.change !== undefined)) {
        for (const { mark } of drawn) mark.classList.add("past");
        element.scrollTop = 0;
      }
      pace.restart();
      element.classList.toggle("telling", isNews);
      for (const entry of transcript.entries) {
        if (signal.aborted) return;
        if (entry.kind === "notice" && isPage(entry) && (isAtBoard || entry.tone === "page")) {
          if (isNews) showDialog(board?.title ?? title, longPage(entry.text));
          continue;
        }
        // An old refusal may be of a position that is long gone.
        if (entry.kind === "refusal" && isAtBoard && !isNews) continue;
        const mark = repeats(entry, over) ? undefined : drawEntry(entry);
        if (mark) drawn.push({ entry, mark: element.appendChild(mark) });
        if (!isNews) continue;
        if (entry.kind === "sound") playEffect(entry.tune);
        fold();
        await pace.dwellOn(entry, mark);
      }
      element.classList.remove("telling");
      fold();
      // After a reload a board's messages come all at once, and the last is the one that matters.
      if (!isNews && hasWords) element.scrollTop = element.scrollHeight;
      if (isNews && hasWords && !isAtBoard && drawn.at(-1)?.entry.kind === "refusal")
        drawn.at(-1)?.mark.scrollIntoView({ block: "nearest" });
      signs.update();
    },
  };
}
