// The keyboard: which keys choose an option, and which go to a board or to the text box.

/** @import { Choice } from "../types.js" */
/** @import { Send } from "./turns.js" */

/** Keys that follow one another this closely are one word. */
const SAME_WORD_MS = 300;
/** @type {Record<string, string>} */
const BOARD_KEYS = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
  Enter: "enter",
  " ": "space",
};

/** @type {Record<string, number>} */
const STEPS = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 };

/**
 * Whether a key is a character that is meant for the game, not for the browser.
 * @param {KeyboardEvent} event
 */
export function isCharacter({ key, ctrlKey, metaKey, altKey }) {
  // AltGr, which types characters, comes as Ctrl and Alt together.
  return [...key].length === 1 && key !== " " && !metaKey && ctrlKey === altKey;
}

/**
 * Lets the arrows move the focus among the buttons of `group`. Up and down keep to a column where
 * there is one. Gives whether the key was used.
 * @param {HTMLElement} group
 * @param {KeyboardEvent} event
 */
export function moveAmong(group, event) {
  const step = STEPS[event.key];
  const buttons = [...group.querySelectorAll("button")].filter(({ disabled }) => !disabled);
  if (!step || event.altKey || event.metaKey || buttons.length === 0) return false;
  event.preventDefault();
  const at = buttons.findIndex((button) => button === document.activeElement);
  const next = buttons.at(at < 0 ? Math.min(step, 0) : (at + step) % buttons.length);
  const isVertical = at >= 0 && ["ArrowUp", "ArrowDown"].includes(event.key);
  const onward = step > 0 ? buttons.slice(at + 1) : buttons.slice(0, at).reverse();
  const inColumn = isVertical && onward.find((button) => isInLine(button, buttons[at]));
  (inColumn || next)?.focus();
  return true;
}

/** @type {(one: Element, other: Element) => boolean} Whether one is above the other. */
function isInLine(one, other) {
  const [a, b] = [one.getBoundingClientRect(), other.getBoundingClientRect()];
  return a.left < b.right && b.left < a.right;
}

/**
 * Somebody who types "yes" and Enter has answered with the "y". This drops the rest of the word,
 * which would otherwise answer the next question.
 * @param {KeyboardEvent} first
 * @param {string} label
 */
function dropRestOfWord(first, label) {
  let [typed, last] = [first.key.toLowerCase(), first.timeStamp];
  const done = new AbortController();
  /** @param {KeyboardEvent} event */
  const drop = (event) => {
    if (event.key === "Shift") return;
    const isQuick = event.timeStamp - last < SAME_WORD_MS;
    const longer = typed + event.key.toLowerCase();
    const belongs =
      event.key === "Enter"
        ? isQuick || (typed.length > 1 && typed === label.toLowerCase())
        : label.toLowerCase().startsWith(longer) || (isQuick && /^\p{L}+$/u.test(longer));
    const isInWord = belongs && (event.key === "Enter" || isCharacter(event));
    if (isInWord) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
    if (!isInWord || event.key === "Enter") done.abort();
    [typed, last] = [longer, event.timeStamp];
  };
  addEventListener("keydown", drop, { capture: true, signal: done.signal });
  addEventListener("pointerdown", () => done.abort(), { capture: true, signal: done.signal });
}

/**
 * The line that a key chooses, if any. The key is then used up. "1" chooses nothing if there is also
 * an option "10".
 * @param {Choice[]} options
 * @param {KeyboardEvent} event
 */
export function takeOptionKey(options, event) {
  const key = event.key.toLowerCase();
  const begun = options.filter(({ input }) => input.startsWith(key));
  if (!isCharacter(event) || begun.length !== 1 || begun[0].input !== key) return undefined;
  event.preventDefault();
  dropRestOfWord(event, begun[0].label);
  return key;
}

/**
 * Gives a listener for a board's keys. As at a terminal, a character that the board has no use for
 * begins a typed line. Only the reply tells which it is, so later keys wait their turn.
 * @param {Send} send
 * @param {(key: string) => void} type Puts a key into the text box.
 */
export function boardKeys(send, type) {
  /** @type {KeyboardEvent[]} */
  const waiting = [];

  async function work() {
    for (let isTyping = false; waiting.length > 0; waiting.shift()) {
      const [event] = waiting;
      const key = isCharacter(event) ? event.key : BOARD_KEYS[event.key];
      isTyping ||= key === "/";
      if (!isTyping && key) {
        const reply = await send({ gesture: { key } });
        // The keys that follow were meant for a board that has gone.
        if (reply?.prompt?.kind !== "board") waiting.length = 1;
        isTyping = Boolean(reply?.unheeded) && isCharacter(event);
      }
      if (isTyping) type(event.key);
      isTyping &&= event.key !== "Enter";
    }
  }

  /** @param {KeyboardEvent} event */
  return (event) => {
    const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey;
    const isNamed = Object.hasOwn(BOARD_KEYS, event.key) || event.key === "Backspace";
    if (!isCharacter(event) && !(isPlain && isNamed)) return;
    event.preventDefault();
    // A key that is held down must not run ahead of the board.
    if (event.repeat && waiting.length > 0) return;
    if (waiting.push(event) === 1) work();
  };
}
