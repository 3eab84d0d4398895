// A hall's run, as a chart of each stat from start to finish.

import { html, svg } from "../elements.js";
import { say } from "../words.js";

/** @import { Numbered as Entry } from "../types.js" */
/** @typedef {Extract<Entry, { kind: "summary" }>} Summary */

const [WIDTH, HEIGHT] = [200, 60];

/** @param {Summary["courses"][number]} course */
function chart({ name, values, first, last }) {
  const [lowest, highest] = [Math.min(0, ...values), Math.max(0, ...values)];
  // A run of no steps is a level line.
  const plotted = values.length > 1 ? values : [...values, ...values];
  const points = plotted.map((value, step) => [
    (WIDTH * step) / (plotted.length - 1),
    HEIGHT * (1 - (value - lowest) / (highest - lowest || 1)),
  ]);
  const [cx, cy] = points.at(-1) ?? [];
  const label = say("page-course", { stat: name, first, last });
  return html(
    "figure",
    // The chart runs from the left in every language.
    { dir: "ltr" },
    html("figcaption", {}, html("span", { class: "label" }, name), ` ${first} → ${last}`),
    svg(
      "svg",
      { viewBox: `-4 -4 ${WIDTH + 8} ${HEIGHT + 8}`, role: "img", "aria-label": label },
      svg("polygon", { points: `0,${HEIGHT} ${points.join(" ")} ${WIDTH},${HEIGHT}` }),
      svg("polyline", { points: points.join(" ") }),
      svg("circle", { cx, cy, r: 3.5 }),
    ),
  );
}

/** @param {Summary} run */
export function summary({ courses, remarks }) {
  return html(
    "div",
    { class: "summary" },
    html("div", { class: "charts" }, ...courses.map(chart)),
    ...remarks.map((remark) => html("p", {}, remark)),
  );
}
