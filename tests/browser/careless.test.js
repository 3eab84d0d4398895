// A player who taps twice, reloads, goes back and opens other tabs, while the server or the browser
// lets them down. They must end with the game that straight play gives.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Player } from "./player.js";
import { freshFolder } from "./programs.js";
import { playStraight } from "./rig.js";
import { throughServer, throughWorker } from "./wires.js";

const TURNS = 30;
/** For a long run: SHELBY_ROUNDS=20 node --test tests/browser/careless.test.js */
const ROUNDS = Number(process.env.SHELBY_ROUNDS ?? 1);
const GAMES = [
  { game: "hall", touch: false },
  { game: "thesis", touch: true },
  { game: "aces_up", touch: false },
];

/** Gives whole numbers below `limit`, by the Park-Miller generator. */
function dice(seed) {
  let state = seed * 7919;
  return (limit) => (state = (state * 48271) % 2147483647) % limit;
}

/** A save, without what differs between two players who make the same moves. */
function gameIn(text) {
  return text.replace(/^ *milliseconds: .*\n/gm, "");
}

/** The line that the player means to play at `prompt`, and the button for it, if it has one. */
function choose(player, { kind, options }, roll) {
  const shown = options.filter(({ quits }) => !quits);
  const open = shown.filter(({ disabled, label }) => !disabled && !label.startsWith("View"));
  const buttons = player.page.locator(".controls .options button");
  if (kind === "ask") return { line: String(roll(20)) };
  if (kind === "pause") return { line: "", button: buttons.first() };
  // A hall's first line is its step, without which little would happen.
  const option = open[kind === "hall" && roll(4) > 0 ? 0 : roll(open.length)];
  const button = kind === "board" ? undefined : buttons.nth(shown.indexOf(option));
  return { line: option.input, button };
}

async function playCarelessly(t, through, { game, touch }, seed) {
  const [roll, straight] = [dice(seed), freshFolder()];
  playStraight(straight, ["play", game, "--name=Ann", `--seed=${seed}`], ["/save start"]);
  const wire = await through(t, { game, touch }, join(straight, "saves/start.yaml"));
  let { player } = wire;
  const context = player.page.context();
  await player.page.goto(`#/${game}/saves`);
  await player.play(player.button("Load start"));
  await wire.catchUp?.(player);

  const meant = [];
  /** Makes a move while no reply can come, and `also` does something else meanwhile. */
  async function move(also) {
    const { line, button } = choose(player, wire.table.prompt, roll);
    meant.push(line);
    await button?.evaluate((it) => it.scrollIntoView({ block: "center" }));
    const point = button && (await player.centreOf(button));
    const release = await wire.hold(player);
    await player.untilAsked(async () => {
      if (point) return player.tapAt(point);
      await player.fill(line);
      await player.page.keyboard.press("Enter");
    });
    await also?.(point);
    await release();
  }

  const slips = [
    () => move(),
    () => move(async (point) => point && (await player.tapAt(point), player.tapAt(point))),
    ...wire.mishaps({ move, roll, unmean: () => meant.pop() }),
    () => player.page.reload().then(() => player.settle()),
    async () => {
      await player.page.goBack();
      await player.page.locator(".desk").waitFor({ state: "detached" });
      await player.page.goForward();
      await player.settle();
    },
    // A second tab moves on, and then the first answers a question that is no longer asked.
    async () => {
      const [first, { prompt, turn }] = [player, wire.table];
      player = new Player(await context.newPage(), touch);
      await player.page.goto(first.page.url());
      await player.settle();
      await move();
      await player.page.close();
      player = first;
      const { line } = choose(first, prompt, roll);
      if (wire.table.turn !== turn)
        await (line ? first.type(line) : first.play(first.button("Continue")));
    },
  ];
  for (let turn = 0; turn < TURNS && wire.table.prompt; turn++) {
    await slips[roll(slips.length)]();
    await wire.catchUp?.(player);
  }

  const played = [...wire.played.values()];
  assert.deepEqual(played, meant, "every move that was meant is played, once, and no other");
  const { over, prompt } = wire.table;
  if (prompt) {
    await player.type("/save careless");
    playStraight(straight, ["load", "start"], [...played, "/save straight"]);
    const expected = readFileSync(join(straight, "saves/straight.yaml"), "utf8");
    assert.equal(gameIn(await wire.read("saves/careless.yaml")), gameIn(expected));
  } else {
    if (!over) await player.play(player.button("Finish"));
    await wire.catchUp?.(player);
    const { won, score } = playStraight(straight, ["load", "start"], played).at(-1);
    assert.deepEqual([wire.table.over.won, wire.table.over.score], [won, score]);
  }
}

for (let seed = 1; seed <= ROUNDS; seed++) {
  for (const [index, way] of GAMES.entries()) {
    for (const [where, through] of [
      ["served", throughServer],
      ["exported", throughWorker],
    ]) {
      test(`a careless player loses nothing in ${way.game}, ${where}, round ${seed}`, (t) =>
        playCarelessly(t, through, way, GAMES.length * seed + index));
    }
  }
}
