// A prompt's options, as buttons that show their keys.

import { html } from "../elements.js";

/** @import { Prompt } from "../types.js" */

/**
 * @param {Prompt} prompt
 * @param {(line: string) => void} answer
 */
export function optionButtons({ options }, answer) {
  return options.map(({ input, label, disabled }) => {
    // A closing remark in brackets, such as a cost, is set smaller.
    const [, deed = label, remark] = label.match(/^(.+?) \(([^()]{2,})\)$/) ?? [];
    return html(
      "button",
      { type: "button", class: "button option", disabled, onclick: () => answer(input) },
      html("kbd", {}, input),
      html("span", {}, ` ${deed} `, remark && html("small", {}, remark)),
    );
  });
}

/**
 * Whether a key is a character that is meant for the game, not for the browser.
 * @param {KeyboardEvent} event
 */
export function isCharacter({ key, ctrlKey, metaKey, altKey }) {
  // AltGr, which types characters, comes as Ctrl and Alt together.
  return [...key].length === 1 && key !== " " && !metaKey && ctrlKey === altKey;
}

/**
 * The option that a key chooses. "1" chooses nothing if there is also an option "10".
 * @param {Prompt} prompt
 * @param {string} key
 */
export function optionFor({ options }, key) {
  const begun = options.filter(({ input }) => input.startsWith(key.toLowerCase()));
  return begun.length === 1 && begun[0].input === key.toLowerCase() ? begun[0] : undefined;
}
