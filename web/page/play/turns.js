// Sends the player's inputs one at a time. Each belongs to the turn that was in view when it was made.

import { ask, freshId } from "../server.js";
import { report } from "../trouble.js";

/** @import { Gesture, Table } from "../types.js" */
/** @typedef {{ line: string } | { gesture: Gesture }} Input */
/** @typedef {(input: Input) => Promise<Table | undefined>} Send Gives the reply, if it was played. */

/** @param {Table | undefined} table */
function isAtBoard(table) {
  return table?.prompt?.kind === "board";
}

/**
 * Whether the player could go from one table to the next without looking up.
 * @param {Table | undefined} before
 * @param {Table} after
 */
export function isSameBoard(before, after) {
  return isAtBoard(before) && isAtBoard(after) && before?.board?.number === after.board?.number;
}

/**
 * @param {string} game
 * @param {(table: Table, isNews: boolean) => Promise<void>} show
 * @param {(isBusy: boolean) => void} showBusy
 */
export function takeTurns(game, show, showBusy) {
  /** @type {Table | undefined} */
  let latest;
  /** @type {number | undefined} */
  let seen;
  let queue = Promise.resolve();
  let waiting = 0;
  /**
   * An input is played only in the stretch in which it was made. A stretch is one turn, or all the
   * moves that this tab makes in a row on one board.
   */
  let [stretch, stretchInView] = [0, -1];

  /**
   * @param {Table} table
   * @param {boolean} isNews Whether the table is the result of this tab's own input.
   */
  async function take(table, isNews) {
    const goesOn = table.turn === latest?.turn || (isNews && isSameBoard(latest, table));
    if (!goesOn) stretch += 1;
    latest = table;
    seen = table.entries.at(-1)?.id ?? seen;
    await show(table, isNews);
  }

  /** @param {() => Promise<void>} task */
  function enqueue(task) {
    waiting += 1;
    showBusy(true);
    queue = queue.then(async () => {
      try {
        await task();
      } catch (error) {
        stretch += 1;
        if (!report(error)) reportError(error);
      }
      stretchInView = stretch;
      waiting -= 1;
      showBusy(waiting > 0);
    });
    return queue;
  }

  return {
    /**
     * @param {Table} table
     * @param {boolean} isNews
     */
    begin: (table, isNews) => enqueue(() => take(table, isNews)),

    refresh: () => enqueue(async () => take(await ask(game, { ask: "show", seen }), false)),

    /** @type {Send} */
    async send(input) {
      const madeIn = stretchInView;
      /** @type {Table | undefined} */
      let reply;
      await enqueue(async () => {
        if (madeIn !== stretch || !latest) return;
        reply = await ask(game, { ask: "play", id: freshId(), turn: latest.turn, seen, ...input });
        await take(reply, !reply.stale);
      });
      return reply?.stale ? undefined : reply;
    },
  };
}
