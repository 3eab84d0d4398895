// A prompt's buttons: its options, which show their keys, and the letters that it offers.

import { button, html } from "../elements.js";

/** @import { Choice } from "../types.js" */

const FROM_THE_RIGHT = /^\P{L}*[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}]/u;

/** @param {string} label With `dir="auto"`, the letter of the option's key would decide. */
const directionOf = (label) => (FROM_THE_RIGHT.test(label) ? "rtl" : undefined);

/**
 * @param {string} letters
 * @param {HTMLInputElement} box Each letter is typed into this.
 */
export function letterButtons(letters, box) {
  return [...letters].map((letter) => {
    const type = () => {
      box.setRangeText(letter, box.selectionStart ?? 0, box.selectionEnd ?? 0, "end");
      box.focus();
    };
    // If the box lost the focus, a phone's keyboard would close and the buttons would move.
    return button(letter, type, { onmousedown: (event) => event.preventDefault() });
  });
}

/**
 * @param {Choice[]} options
 * @param {(line: string) => void} answer
 */
export function optionButtons(options, answer) {
  return options.map(({ input, label, note, disabled }) => {
    // A closing remark in brackets, such as a cost, is set smaller. So is a second column.
    const [, deed = label, remark] =
      label.match(/^(.+?) \(([^()]{2,})\)$/) ?? label.match(/^(.*?\w) {2,}(\S.*)$/) ?? [];
    return html(
      "button",
      {
        type: "button",
        class: "button option",
        dir: directionOf(label),
        disabled,
        onclick: () => answer(input),
      },
      html("kbd", {}, input),
      html(
        "span",
        {},
        ` ${deed} `,
        note && html("small", {}, note),
        remark && html("small", {}, remark),
      ),
    );
  });
}
