// Sends the player's inputs one at a time, each with the `turn` of the latest reply.

import { ask } from "../server.js";
import { report } from "../trouble.js";

/** @import { Gesture, Table } from "../types.js" */
/** @typedef {{ line: string } | { gesture: Gesture }} Input */
/** @typedef {(input: Input) => Promise<void>} Send Settles when it is shown, or dropped. */

/**
 * @param {string} game
 * @param {(table: Table, isNews: boolean) => Promise<void>} show
 * @param {(isBusy: boolean) => void} showBusy
 */
export function takeTurns(game, show, showBusy) {
  /** @type {Table | undefined} */
  let current;
  /** @type {number | undefined} */
  let seen;
  let queue = Promise.resolve();
  let waiting = 0;
  /** Counts replies and errors that make waiting inputs out of date. Those inputs are dropped. */
  let surprises = 0;

  /**
   * @param {Table} table
   * @param {boolean} isNews Whether the table is the result of this tab's own input.
   */
  async function take(table, isNews) {
    const movedElsewhere = !isNews && table.turn !== current?.turn;
    const leftBoard = current?.prompt?.kind === "board" && table.prompt?.kind !== "board";
    const isInterrupted = isNews && (table.over || table.prompt?.isHosts || leftBoard);
    if (table.stale || movedElsewhere || isInterrupted) surprises += 1;
    current = table;
    seen = table.entries.at(-1)?.id ?? seen;
    await show(table, isNews);
  }

  /** @param {() => Promise<void>} task */
  function enqueue(task) {
    const expected = surprises;
    waiting += 1;
    showBusy(true);
    queue = queue.then(async () => {
      try {
        if (surprises === expected) await task();
      } catch (error) {
        surprises += 1;
        if (!report(error)) reportError(error);
      }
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
    send: (input) =>
      enqueue(async () => {
        const table = await ask(game, { ask: "play", turn: current?.turn ?? "", seen, ...input });
        await take(table, !table.stale);
      }),
  };
}
