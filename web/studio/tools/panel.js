// What every tool's panel has: Run, progress, Cancel, and a word when its result is out of date.

import { button, fill, html, sentence } from "../../page/elements.js";
import { isDeparture, Refused } from "../../page/trouble.js";
import { useTool } from "../engine.js";
import { placeIn } from "../files.js";

/** @import { Child } from "../../page/elements.js" */
/** @import { Game, Snapshot } from "../types.js" */
/** @import { ProjectScreen } from "../project_screen.js" */
/**
 * @typedef {object} Tool
 * @property {string} name
 * @property {string} doing What the status says while the tool runs.
 * @property {(game: Game) => Child[]} [controls] Their values go in the call, by their names.
 * @property {boolean} [needsGame]
 * @property {(result: any, screen: ProjectScreen) => Child[]} draw
 */

/**
 * A message, led by a button that opens the line which it names.
 * @param {string} message
 * @param {ProjectScreen} screen
 * @returns {Child[]}
 */
export function located(message, { project, showPlace }) {
  const { place, words } = placeIn(message, project.snapshot().files.keys());
  const link =
    place &&
    button(`${place.path}, line ${place.line}`, () => showPlace(place), { class: "plain" });
  return [link, html("p", { class: "words" }, sentence(words.replace(/^\.: /, "")))];
}

/**
 * @param {Tool} tool
 * @param {ProjectScreen} screen
 */
export function makePanel(tool, screen) {
  const { project, playPane } = screen;
  const [controls, status] = [html("form"), html("span", { class: "state" })];
  const progress = html("progress", { "aria-label": tool.doing });
  const again = button("Run again", run, { class: "button main" });
  const cancel = button("Cancel", () => running?.abort());
  const results = html("div", {
    class: "results stack",
    role: "region",
    "aria-label": `${tool.name}'s result`,
    tabindex: 0,
  });
  const bar = html("div", { class: "bar" }, again, cancel, progress, status, controls);
  const element = html(
    "section",
    { class: "pane tool", "aria-label": tool.name, "data-tool": tool.name },
    bar,
    results,
  );
  controls.addEventListener("submit", (event) => [event.preventDefault(), run()]);
  /** @type {AbortController | undefined} */
  let running;
  /** @type {Snapshot | undefined} The files that the result in view was worked out from. */
  let examined;
  let subject = "";

  const subjectNow = () => JSON.stringify(tool.needsGame && [playPane.game(), playPane.variant()]);
  const isFresh = () => examined === project.snapshot() && subject === subjectNow();

  function showState() {
    [again.hidden, cancel.hidden, progress.hidden] = [Boolean(running), !running, !running];
    results.ariaBusy = String(Boolean(running));
    results.classList.toggle("stale", Boolean(running) || !isFresh());
    if (!running)
      status.textContent = !examined ? "Cancelled." : isFresh() ? "" : "You have edited since.";
  }

  /** @param {AbortSignal} signal */
  async function result(signal) {
    await playPane.settle();
    signal.throwIfAborted();
    const game = playPane.game();
    if (subject !== subjectNow() && game) fill(controls, ...(tool.controls?.(game) ?? []));
    [examined, subject] = [project.snapshot(), subjectNow()];
    if (!controls.reportValidity()) throw new Refused("a setting above needs mending");
    const settings = Array.from(controls.querySelectorAll("input, select"), (it) => {
      const { name, value, type } = /** @type {HTMLInputElement} */ (it);
      return [name, type === "number" ? Number(value) : value || undefined];
    });
    const call = {
      tool: tool.name.toLowerCase(),
      game: game?.name ?? "",
      variant: playPane.variant(),
      ...Object.fromEntries(settings),
    };
    const hear = (/** @type {string} */ line) => {
      const [value, max] = line.split("/").map(Number);
      Object.assign(progress, { max, value });
    };
    const { reply } = await useTool(examined, call, { signal, hear });
    return tool.draw(reply, screen);
  }

  async function run() {
    running?.abort();
    const [own, began] = [(running = new AbortController()), Date.now()];
    const tick = () =>
      (status.textContent = `${tool.doing}… ${Math.round((Date.now() - began) / 1000)} s`);
    const clock = setInterval(tick, 1000);
    progress.removeAttribute("value");
    showState();
    tick();
    try {
      fill(results, ...(await result(own.signal)));
    } catch (error) {
      if (error instanceof Refused)
        fill(results, html("div", { class: "finding error" }, ...located(error.message, screen)));
      else if (!isDeparture(error)) throw error;
      else if (running === own) examined = undefined;
    } finally {
      clearInterval(clock);
      if (running === own) running = undefined;
      showState();
    }
  }

  project.on("files", showState);
  return { name: tool.name, element, open: () => void (isFresh() || run()) };
}
