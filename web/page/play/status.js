// Where the player stands in a hall: the map, the stats and all that they hold.

import { illustration } from "../app.js";
import { showDialog } from "../dialog.js";
import { button, html, prose } from "../elements.js";
import { say } from "../words.js";

/** @import { Status } from "../types.js" */

const LANDMARKS_NAMED = 3;

/** @param {Status} status */
function map({ position, steps, marker, goal, landmarks }) {
  /**
   * @param {string} kind
   * @param {number} step
   * @param {string} glyph
   */
  const mark = (kind, step, glyph) => {
    const element = html("span", { class: kind }, glyph);
    element.style.setProperty("--at", String(step));
    return element;
  };
  const corridor = html(
    "div",
    { class: "corridor" },
    mark("walked", position, ""),
    ...landmarks.map((landmark) => mark("landmark", landmark.position, landmark.glyph)),
    mark("walker", position, marker),
  );
  corridor.style.setProperty("--steps", String(Math.max(steps, 1)));
  const end = html("span", { class: "goal" }, goal.replace(/^\[(.+)\]$/, "$1"));
  return html("div", { class: "map", "aria-hidden": "true" }, corridor, end);
}

/** @param {Status} status */
function whatIsAhead({ distance, ahead }) {
  const named = ahead
    .slice(0, LANDMARKS_NAMED)
    .map(([glyph, away]) =>
      html("span", {}, html("b", { "aria-hidden": "true" }, glyph), ` ${away} `),
    );
  return html("p", { class: "ahead" }, html("span", {}, `${distance} `), ...named);
}

/**
 * @param {Status} status
 * @param {boolean} hasMap
 */
export function statusParts(status, hasMap) {
  const stats = status.stats.map(({ name, text, danger, share }) =>
    html(
      "div",
      { class: danger ? "danger" : undefined },
      html("dt", {}, name),
      html(
        "dd",
        {},
        text,
        share !== undefined && html("progress", { value: share, "aria-label": name }),
        danger && html("span", { class: "unseen" }, ` ${say("page-in-danger")}`),
      ),
    ),
  );
  const items = status.items.map(({ name, kind, description, image }) => {
    const explain = () =>
      showDialog(
        name,
        html("div", { class: "stack" }, image && illustration(image), prose(description)),
      );
    const tag = button(name, explain, { class: `tag ${kind}-tag`, title: description });
    if (image) tag.prepend(illustration({ url: image.url }));
    return html("li", {}, tag);
  });
  return [
    stats.length > 0 && html("dl", { class: "stats" }, ...stats),
    ...(hasMap ? [map(status), whatIsAhead(status)] : []),
    status.panel.length > 0 && html("p", { class: "panel" }, status.panel.join("\n")),
    items.length > 0 && html("ul", { class: "items", "aria-label": say("page-held") }, ...items),
  ];
}
