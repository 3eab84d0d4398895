// Sends the player's inputs one at a time. Each belongs to the turn that was in view when it was made.

import { ask } from "../app.js";
import { link } from "../routes.js";
import { report, showTrouble } from "../trouble.js";
import { say } from "../words.js";
import { putToPlayer } from "./dialogs.js";
import { enter } from "./opening.js";

/** @import { PlayReply } from "../app.js" */
/** @import { Ask, Input, Play } from "../types.js" */
/** @typedef {(input: Input) => Promise<Play | undefined>} Send Gives the reply, if it was played. */
/** @typedef {(request: Ask & { sure?: boolean }) => Promise<void>} Answer Rejects if it is refused. */

/** These only open a dialog, so a tab that has fallen behind may still ask for them. */
const FOR_ANY_TURN = ["/save", "/rules"];

/** @param {Play | undefined} play */
function isAtBoard(play) {
  return play?.prompt?.kind === "board";
}

/**
 * Whether two views are of one board in play, so that a move made in the first still counts.
 * @param {Play | undefined} before
 * @param {Play} after
 */
export function isSameBoard(before, after) {
  const isSame = before?.opening === after.opening && before.board?.number === after.board?.number;
  return isAtBoard(before) && isAtBoard(after) && isSame;
}

/**
 * @param {string} game
 * @param {(play: Play, isNews: boolean) => Promise<void>} show
 * @param {(isBusy: boolean) => void} showBusy
 */
export function takeTurns(game, show, showBusy) {
  /** @type {Play | undefined} */
  let latest;
  /** @type {number | undefined} */
  let seen;
  /** @type {Promise<unknown>} */
  let queue = Promise.resolve();
  let waiting = 0;
  /**
   * An input is played only in the stretch in which it was made. A stretch is one turn, or all the
   * moves that this tab makes in a row on one board.
   */
  let [stretch, stretchInView] = [0, -1];

  /**
   * @param {PlayReply} reply
   * @param {boolean} isOwn Whether it answers an input of this tab's.
   */
  async function take(reply, isOwn) {
    if (reply.view === "away") return location.replace(link(game));
    if (reply.game !== game) return enter(reply);
    const isNews = isOwn && !reply.stale;
    const goesOn = reply.turn === latest?.turn || (isNews && isSameBoard(latest, reply));
    if (!goesOn || reply.dialog) stretch += 1;
    if (!isNews && latest && latest.opening !== reply.opening) showTrouble(say("page-another-tab"));
    latest = reply;
    seen = reply.transcript.entries.at(-1)?.id ?? seen;
    await show(reply, isNews);
    if (reply.dialog) putToPlayer(reply.dialog, reply, answer);
  }

  /** @param {() => Promise<void>} task */
  function enqueue(task) {
    waiting += 1;
    showBusy(true);
    const done = queue.then(async () => {
      try {
        await task();
      } catch (error) {
        stretch += 1;
        throw error;
      } finally {
        stretchInView = stretch;
        waiting -= 1;
        showBusy(waiting > 0);
      }
    });
    queue = Promise.allSettled([done]);
    return done;
  }

  /** @param {() => Promise<void>} task A refusal of it is shown to the player. */
  function attempt(task) {
    return enqueue(task).catch((error) => report(error) || reportError(error));
  }

  /** @type {Answer} */
  function answer(request) {
    return enqueue(async () => {
      const reply = await ask({ ...request, seen });
      if (reply.view === "play" || reply.view === "away") await take(reply, true);
    });
  }

  return {
    /**
     * @param {PlayReply} reply
     * @param {boolean} isOwn
     */
    begin: (reply, isOwn) => attempt(() => take(reply, isOwn)),

    refresh: () => attempt(async () => take(await ask({ ask: "show", game, seen }), false)),

    /** @type {Send} */
    async send(input) {
      const madeIn = stretchInView;
      /** @type {Play | undefined} */
      let played;
      await attempt(async () => {
        if (madeIn !== stretch || !latest) return;
        const { opening } = latest;
        let reply = await ask({ ask: "play", game, turn: latest.turn, seen, ...input });
        const isForAnyTurn = "line" in input && FOR_ANY_TURN.includes(input.line);
        if (isForAnyTurn && reply.view === "play" && reply.stale && reply.opening === opening)
          reply = await ask({ ask: "play", game, turn: reply.turn, seen, ...input });
        await take(reply, true);
        if (reply.view === "play" && !reply.stale && !reply.dialog) played = reply;
      });
      return played;
    },
  };
}
