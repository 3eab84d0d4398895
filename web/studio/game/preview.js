// The player's page, in a frame beside the editor. What is played here is forgotten with the page.

import { mediaOf } from "../../engine/media.js";
import { storeInMemory } from "../../engine/storage.js";
import { forgetGames, whole } from "../../page/app.js";
import { begin, follow } from "../../page/main.js";
import { prefer, preferences } from "../../page/preferences.js";
import { here, link } from "../../page/routes.js";
import { Refused, report } from "../../page/trouble.js";
import { studioEngine } from "../engine.js";
import { isPicture, isSound } from "../files.js";
import { cardsOf } from "./cards.js";

/** @import { Parts } from "../../engine/worker.js" */
/** @import { Reply } from "../../page/types.js" */
/** @import { Game, Outline, Snapshot, Walkthrough } from "../types.js" */
/** @typedef {ReturnType<typeof startPreview>} Preview */

/** A walkthrough aims to take `inAll`, but pauses between `least` and `most` at each choice. */
const STEP_MS = { most: 1200, least: 250, inAll: 30_000 };

// A screen takes the focus as it is drawn, and would take it from the editor at every edit.
const { focus } = HTMLElement.prototype;
HTMLElement.prototype.focus = function (/** @type {FocusOptions} */ options) {
  if (parent.document.activeElement === frameElement) focus.call(this, options);
};

/**
 * @param {Snapshot | undefined} before
 * @param {Snapshot} after
 */
function hasNewMedia(before, after) {
  const paths = [...after.files.keys(), ...(before?.files.keys() ?? [])];
  const media = paths.filter((path) => isPicture(path) || isSound(path));
  return media.some((path) => before?.files.get(path) !== after.files.get(path));
}

/**
 * @param {() => Promise<Parts>} parts
 * @param {(faults: string[]) => void} onFaults Is told of scripts' errors in play.
 */
function startPreview(parts, onFaults) {
  /** @type {Snapshot | undefined} The last version of the project that loaded. */
  let good;
  /** @type {Game[]} */
  let games = [];
  const store = storeInMemory();
  const engine = studioEngine(parts, { mayBeSilent: () => false, project: () => good });
  let media = mediaOf(engine);
  let hasBegun = false;
  /** Counts taps, keys, edits and restarts. A walkthrough stops when the count changes. */
  let interruptions = 0;
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => interruptions++);
  if (!preferences.name) prefer({ name: "Writer" });

  /**
   * @param {object} call
   * @returns {Promise<Reply>}
   */
  async function play(call) {
    const { reply } = await engine.callAtHome(store, call);
    if (reply.faults.length > 0) onFaults(reply.faults);
    return reply.reply;
  }

  async function redraw() {
    forgetGames();
    if (hasBegun) return follow();
    hasBegun = true;
    begin({
      games: () => cardsOf(engine, games),
      send: (request) => play({ call: "try", request }),
      media: (url) => media(url),
    });
  }

  /** @param {{ game: string, variant?: string, seed?: number, scene?: string }} where */
  async function start({ game, variant, seed, scene }) {
    interruptions += 1;
    const request = whole({ ask: "start", game, variant });
    const reply = await play({ call: "startAt", request, seed, scene });
    history.replaceState(null, "", reply.view === "play" ? link(game, "play") : link(game));
    await redraw();
    if (reply.view === "refused") throw new Refused(reply.why);
  }

  return {
    /** @param {Parameters<typeof start>[0]} where */
    start: (where) => start(where).catch((error) => void (report(error) || reportError(error))),

    /**
     * @param {Snapshot} project
     * @returns {Promise<{ outline: Outline, needsStart: boolean }>}
     */
    async edit(project) {
      const call = { call: "edit", folder: project.folder };
      const { reply } = await engine.callAtHome(store, call, { project }).catch((error) => ({
        reply: { id: project.folder, games: [], errors: [error.message], notes: [] },
      }));
      if (reply.games.length === 0) return { outline: reply, needsStart: false };
      if (hasNewMedia(good, project)) media = mediaOf(engine);
      [good, games] = [project, reply.games];
      interruptions += 1;
      onFaults(reply.faults ?? []);
      const isGone = !games.some(({ name }) => name === here().game);
      const needsStart = !hasBegun || isGone || reply.moved?.view === "refused";
      if (!needsStart) {
        const scrolled = scrollY;
        await redraw();
        scrollTo(0, scrolled);
      }
      return { outline: reply, needsStart };
    },

    /** @param {Walkthrough} walkthrough A tap or a key takes the game over. */
    async playThrough({ game, seed, inputs }) {
      await this.start({ game, seed });
      const [mine, { most, least, inAll }] = [interruptions, STEP_MS];
      const pause = Math.min(Math.max(inAll / inputs.length, least), most);
      for (const line of inputs) {
        await new Promise((resolve) => setTimeout(resolve, pause));
        if (interruptions !== mine) return;
        await play({ call: "follow", line });
        await follow();
      }
    },
  };
}

Object.assign(window, { startPreview });
