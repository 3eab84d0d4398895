// A prompt's options, as buttons that show their keys.

import { html } from "../elements.js";

/** @import { Choice } from "../types.js" */

/**
 * @param {Choice[]} options
 * @param {(line: string) => void} answer
 */
export function optionButtons(options, answer) {
  return options.map(({ input, label, note, disabled }) => {
    // A closing remark in brackets, such as a cost, is set smaller.
    const [, deed = label, remark] = label.match(/^(.+?) \(([^()]{2,})\)$/) ?? [];
    return html(
      "button",
      { type: "button", class: "button option", disabled, onclick: () => answer(input) },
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
