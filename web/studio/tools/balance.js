// Balance: many games by a bot, as `shelby simulate` plays them, in charts.

import { html } from "../../page/elements.js";
import { count } from "../dialogs.js";
import { located } from "./panel.js";

/** @import { Balance } from "../types.js" */
/** @typedef {{ label: string, size: number, figure: string }} Bar */

const MOST_BARS = 40;

const percent = (/** @type {number} */ share) =>
  `${(100 * share).toFixed(share > 0 && share < 0.1 ? 1 : 0)}%`;
const bare = (/** @type {string} */ id) => id.slice(id.indexOf(":") + 1);

/**
 * @param {string} title
 * @param {Bar[]} bars
 */
function chart(title, bars) {
  const longest = Math.max(...bars.map(({ size }) => size), Number.MIN_VALUE);
  const rows = bars.slice(0, MOST_BARS).map(({ label, size, figure }) => {
    const bar = html("i");
    bar.style.width = `${(100 * size) / longest}%`;
    return html(
      "tr",
      {},
      html("th", { scope: "row" }, label),
      html("td", {}, bar),
      html("td", {}, figure),
    );
  });
  const caption =
    bars.length > MOST_BARS ? `${title}: the first ${MOST_BARS} of ${bars.length}` : title;
  return (
    bars.length > 0 &&
    html("table", { class: "bars" }, html("caption", {}, caption), html("tbody", {}, ...rows))
  );
}

/** @param {Record<string, number>} means */
function effects(means) {
  const changed = Object.entries(means).filter(([, mean]) => Math.abs(mean) >= 0.05);
  const words = changed.map(
    ([stat, mean]) => `${mean > 0 ? "+" : ""}${mean.toFixed(1)} ${bare(stat)}`,
  );
  return words.length > 0 ? ` (${words.join(", ")})` : "";
}

/** @type {import("./panel.js").Tool} */
export const balance = {
  name: "Balance",
  doing: "Playing",
  needsGame: true,

  controls({ bots, isHall, isOfScenes }) {
    const others = !isHall ? ["random", "hint"] : isOfScenes ? [] : ["walker", "careful", "random"];
    const options = [...bots, ...others].map((name) => html("option", {}, name));
    const games = html("input", {
      type: "number",
      name: "games",
      min: 1,
      max: 1e6,
      required: true,
      value: isHall ? 1000 : 200,
    });
    return [
      html("label", {}, "Games", games),
      options.length > 1 && html("label", {}, "Bot", html("select", { name: "bot" }, ...options)),
    ];
  },

  /** @param {Balance} result */
  draw(result, screen) {
    const { games, interval, faults, stalled, endings, titles } = result;
    /** @type {(label: string, size: number) => Bar} */
    const share = (label, size) => ({ label, size, figure: percent(size / games) });
    const largestFirst = (/** @type {Bar[]} */ bars) => bars.sort((a, b) => b.size - a.size);
    const met = Object.entries(result.entries).filter(([id]) => !Object.hasOwn(endings, id));
    const troubles = [
      ...faults.map(({ message, count: times }) => `${message} (${count(times, "time")})`),
      ...(stalled
        ? [`in ${count(stalled.count, "game")} the bot got no further than “${stalled.message}”`]
        : []),
    ];
    const score = result.isScored ? ` The mean score is ${result.mean_score.toFixed(1)}.` : "";
    const scores = result.histogram.map(({ from, to, games }) =>
      share(from === to ? `${from}` : `${from} to ${to}`, games),
    );
    return [
      html("h2", {}, `${percent(result.win_rate)} of ${count(games, "game")} won`),
      html(
        "p",
        {},
        `A bot played them (${result.heading}). With more games, it would win ${interval.map((it) => (100 * it).toFixed(1)).join(" to ")}%.${score}`,
      ),
      ...troubles.map((it) => html("div", { class: "finding error" }, ...located(it, screen))),
      chart(
        "Endings",
        largestFirst(Object.entries(endings).map(([id, size]) => share(titles[id], size))),
      ),
      chart("Scores of the games that got one", scores),
      chart(
        "Lost to",
        largestFirst(Object.entries(result.causes).map(([cause, size]) => share(cause, size))),
      ),
      chart(
        "How often each comes in a game, and what it does on average",
        met.map(([id, { count: size, mean }]) => ({
          label: bare(id) + effects(mean),
          size,
          figure: (size / games).toFixed(2),
        })),
      ),
    ];
  },
};
