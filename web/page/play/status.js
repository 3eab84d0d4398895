// Where the player stands in a hall: the map, the stats and all that they hold.

import { illustration } from "../app.js";
import { showDialog } from "../dialog.js";
import { button, html, icon, prose } from "../elements.js";
import { say } from "../words.js";

/** @import { Held, Stat, Status } from "../types.js" */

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

/** @param {Stat} stat */
function figure({ name, text, danger, share, max }) {
  return html(
    "div",
    { class: danger ? "danger" : undefined },
    html("dt", {}, name),
    html(
      "dd",
      {},
      text,
      max !== undefined && html("small", {}, `/${max}`),
      share !== undefined && html("progress", { value: share, "aria-label": name }),
      danger && html("span", { class: "unseen" }, ` ${say("page-in-danger")}`),
    ),
  );
}

/** @param {Held} held */
function described({ name, kind, description, image }) {
  const words = html("div", {}, html("b", { class: `tag ${kind}-tag` }, name), prose(description));
  return html("li", {}, image && illustration(image), words);
}

/**
 * A button that opens the list of all that is held. Where there is room, their names follow it.
 * @param {Held[]} items
 */
function holdings(items) {
  const list = () => html("ul", { class: "ledger held" }, ...items.map(described));
  const bag = button("", () => showDialog(say("page-held"), list()), { class: "button bag" });
  const count = html("b", {}, String(items.length));
  bag.append(icon("bag"), html("span", {}, say("page-held"), " "), count);
  const tags = items.map(({ name, kind, description }) =>
    html("li", { class: `tag ${kind}-tag`, title: description }, name),
  );
  return [bag, html("ul", { class: "tags" }, ...tags)];
}

/**
 * @param {Status} status
 * @param {boolean} hasMap
 * @param {boolean} isOver Nothing is ahead then.
 */
export function statusParts(status, hasMap, isOver) {
  const { stats, panel, items } = status;
  return [
    stats.length > 0 && html("dl", { class: "stats" }, ...stats.map(figure)),
    ...(hasMap ? [map(status), !isOver && whatIsAhead(status)] : []),
    panel.length > 0 && !(isOver && hasMap) && html("p", { class: "panel" }, panel.join("\n")),
    ...(items.length > 0 ? holdings(items) : []),
  ];
}
