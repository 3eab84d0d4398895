// Taps on the line between the page and the app, for the careless player. Each gives a player who
// has the save `start`, notes the inputs that were played, and has mishaps of its own kind.

import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { bodyOf, forward } from "./browsers.js";
import { backUp, fillStorage, restore } from "./exports.js";
import { arrive, exported, folderOf, restartServer } from "./rig.js";

function makeWire(player) {
  return {
    player,
    played: new Map(),
    table: undefined,
    note({ ask, id, line }, reply) {
      if (reply.view !== "play") return;
      this.table = reply;
      // An export plays a move again if another tab has stored one first.
      if (ask === "play" && reply.stale) this.played.delete(id);
      else if (ask === "play") this.played.set(id, line);
    },
  };
}

export async function throughServer(t, { game, touch }, start) {
  const player = await arrive(t, { touch, expectedErrors: /Failed to load resource/ });
  await player.page.goto(`#/${game}`);
  await player.button("New game").waitFor();
  const [wire, folder] = [makeWire(player), await folderOf(player)];
  cpSync(start, join(folder, "saves/start.yaml"));
  let drops = 0;
  await player.page.context().route(/api\/ask/, async (route) => {
    const response = await forward(route).catch(() => undefined);
    if (!response) return route.abort();
    wire.note(JSON.parse(bodyOf(route)), await response.json());
    if (drops === 0) return route.fulfill({ response });
    drops -= 1;
    return route.abort();
  });
  return Object.assign(wire, {
    read: (path) => readFileSync(join(folder, path), "utf8"),
    async hold(tab) {
      const release = await tab.holdRequests();
      return async () => {
        release();
        await tab.settle();
        await tab.page.unroute(/api/);
      };
    },
    mishaps: ({ move, roll }) => [
      () => move(() => (drops = 1 + roll(2))),
      () => move(restartServer),
    ],
  });
}

function tapWorker() {
  window.notes = [];
  window.Worker = class extends Worker {
    postMessage(order) {
      if (!order.call) return super.postMessage(order);
      const listen = ({ data }) => {
        if (!data.answer) return;
        this.removeEventListener("message", listen);
        if (order.call.request) window.notes.push([order.call.request, data.answer.reply]);
      };
      this.addEventListener("message", listen);
      Promise.resolve(window.held).then(() => super.postMessage(order));
    }
  };
}

export async function throughWorker(t, { game, touch }, start) {
  const player = await arrive(t, { touch, url: exported(game) });
  const [wire, { page }] = [makeWire(player), player];
  await page.context().addInitScript(tapWorker);
  await restore(player, game, start);
  return Object.assign(wire, {
    read: async (path) => (await backUp(player)).files[path],
    async catchUp(tab) {
      for (const note of await tab.page.evaluate(() => window.notes.splice(0))) wire.note(...note);
    },
    async hold(tab) {
      await tab.page.evaluate(
        () => void (window.held = new Promise((go) => (window.release = go))),
      );
      return async () => {
        await tab.page.evaluate(() => window.release?.());
        await tab.settle();
        await wire.catchUp(tab);
      };
    },
    mishaps: ({ move, unmean }) => [
      // The page is closed before the move has reached the engine.
      () => move(() => page.reload()).then(unmean),
      // The disk is full for one move, and has room again by the time the tab is next looked at.
      async () => {
        await move(() => fillStorage(page, true));
        await fillStorage(page, false);
        await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
        await player.settle();
      },
    ],
  });
}
