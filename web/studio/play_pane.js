// The Play pane: the game beside the editor. Each edit is loaded into it, which finds any mistakes.

import { button, fill, html } from "../page/elements.js";
import { listenForDrops } from "./incoming_files.js";
import { loadParts } from "./engine.js";
import { placeIn } from "./files.js";

/** @import { Place } from "./files.js" */
/** @import { Preview } from "./game/preview.js" */
/** @import { Project } from "./project.js" */
/** @import { Game, Outline, Snapshot, Walkthrough } from "./types.js" */
/**
 * @typedef {ReturnType<typeof makePlayPane>} PlayPane
 * @typedef {{ errors: string[], notes: string[] }} Mistakes
 */

/** An edit is loaded when the typing has paused this long. */
const PAUSE_MS = 250;
const NO_GAME =
  "there is nothing to play yet: add a .game.yaml, a .quiz.csv or a script that registers a game";

/**
 * @param {Project} project
 * @param {(mistakes: Mistakes, of: Snapshot) => void} showMistakes
 * @param {(place: Place) => void} showPlace
 */
export function makePlayPane(project, showMistakes, showPlace) {
  const frame = html("iframe", { src: "preview.html", title: "The game" });
  const [choices, notice] = [html("span", { class: "choices" }), html("p", { class: "notice" })];
  const bar = html(
    "div",
    { class: "bar" },
    button("Restart", () => start()),
    choices,
    notice,
  );
  const element = html("section", { class: "pane game", "aria-label": "Play" }, bar, frame);
  /** @type {Outline | undefined} */
  let outline;
  /** @type {Game[]} The project's games, when it last loaded without an error. */
  let games = [];
  /** @type {Snapshot | undefined} */
  let loaded;
  /** @type {string[]} The errors that scripts have raised in play since the last edit. */
  let faults = [];
  let [gameName, variant, timer] = ["", "", 0];
  /** @type {Promise<unknown>} */
  let latest = Promise.resolve();

  /** @type {Promise<Preview>} */
  const preview = new Promise((resolve) => {
    const connect = () => {
      const inside = /** @type {any} */ (frame.contentWindow);
      listenForDrops(inside);
      resolve(inside.startPreview(loadParts, showFaults));
    };
    frame.addEventListener("load", connect, { once: true });
  });

  const game = () => games.find(({ name }) => name === gameName) ?? games.at(0);

  /** @param {string[]} met New faults, which are shown with the mistakes that are known. */
  function showFaults(met) {
    faults = [...new Set([...faults, ...met])];
    if (!outline || !loaded) return;
    const errors = [...outline.errors, ...faults];
    const isEmpty = outline.games.length === 0 && errors.length === 0;
    showMistakes({ errors, notes: isEmpty ? [...outline.notes, NO_GAME] : outline.notes }, loaded);

    const { place, words } = placeIn(errors[0] ?? "", loaded.files.keys());
    const state = outline.games.length > 0 ? "The game has hit" : "Waiting on";
    notice.hidden = errors.length === 0 && !isEmpty;
    if (!place) fill(notice, isEmpty ? "There is nothing to play yet." : words);
    else
      fill(
        notice,
        state,
        button("a mistake", () => showPlace(place), { class: "plain" }),
      );
    frame.hidden = games.length === 0;
  }

  /**
   * @param {string} label
   * @param {string[][]} options Each is a value and its words.
   * @param {string} chosen
   * @param {(value: string) => void} choose
   */
  function menu(label, options, chosen, choose) {
    const items = options.map(([value, words]) =>
      html("option", { value, selected: value === chosen }, words),
    );
    const select = html("select", { "aria-label": label }, ...items);
    select.addEventListener("change", () => {
      choose(select.value);
      showChoices();
      start();
    });
    return options.length > 1 && select;
  }

  function showChoices() {
    const variants = (game()?.variants ?? []).map(({ id, title }) => [id, title]);
    if (!variants.some(([id]) => id === variant)) variant = "";
    fill(
      choices,
      menu(
        "Game",
        games.map(({ name, title }) => [name, title]),
        gameName,
        (it) => (gameName = it),
      ),
      variants.length > 1 &&
        menu("Variant", [["", "Usual variant"], ...variants], variant, (it) => (variant = it)),
    );
  }

  /** @param {{ scene?: string, seed?: number }} [at] */
  async function start(at) {
    const name = game()?.name;
    if (name) await (await preview).start({ game: name, variant: variant || undefined, ...at });
  }

  async function load() {
    const snapshot = project.snapshot();
    if (snapshot === loaded) return;
    faults = [];
    const edited = await (await preview).edit(snapshot);
    [outline, loaded] = [edited.outline, snapshot];
    if (outline.games.length > 0) games = outline.games;
    showChoices();
    showFaults([]);
    if (outline.title && outline.title !== project.about.title)
      project.note({ title: outline.title });
    if (edited.needsStart) await start();
  }

  /** Gives the outline of the files as they are now. */
  async function settle() {
    clearTimeout(timer);
    const done = latest.then(load);
    latest = Promise.allSettled([done]);
    await done;
    return /** @type {Outline} */ (outline);
  }

  project.on("files", () => {
    clearTimeout(timer);
    timer = setTimeout(settle, PAUSE_MS);
  });
  notice.hidden = true;
  settle();

  return {
    element,
    settle,
    start,
    game,
    hasGame: () => Boolean(outline?.games.length),
    variant: () => variant || undefined,

    /** @param {Walkthrough} walkthrough */
    playThrough: async (walkthrough) => (await preview).playThrough(walkthrough),
  };
}
