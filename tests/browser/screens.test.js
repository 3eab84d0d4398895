// Every screen of every bundled game, at four sizes: no control is cut off, covered or small, no
// words are a terminal's, and axe-core finds nothing serious. With SHELBY_SHOTS=FOLDER, a picture of
// each is kept there. With SHELBY_OTHER_THEME=1, the phone is dark and the desktop light.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { faultsOfAccess, faultsOfLayout, faultsOfWording } from "./inspection.js";
import { arrive, openSave, startSeeded } from "./rig.js";

const DEVICES = [
  {
    touch: true,
    colorScheme: "light",
    sizes: [
      [320, 568],
      [720, 340],
      [390, 720],
    ],
  },
  { touch: false, colorScheme: "dark", sizes: [[1366, 650]] },
];
const OTHER_SCHEME = { light: "dark", dark: "light" };

/** How each game is played, calling `look` at each screen. */
const GAMES = {
  async hall(player, look) {
    await startSeeded(player, "hall", "--seed=1");
    await playOut(player, look);
  },

  async thesis(player, look) {
    await openSave(player, "thesis", "thesis_in_the_last_exam");
    await look("last exam");
    await player.press(player.button(/^What you hold/));
    await look("held");
    await player.play(player.button("Close"));
    await startSeeded(player, "thesis", "--seed=1");
    await playOut(player, look);
  },

  async roulette(player, look) {
    await player.start("roulette");
    for (const label of [/Test your fate/, /Rules/, /Yes/, /Victim/]) {
      await look("show");
      await player.play(player.button(label));
    }
    await look("name");
    await player.type("Ada");
    await look("show");
    await startSeeded(player, "roulette", "--variant=encore", "--seed=1");
    await playOut(player, look);
  },

  async klotski(player, look) {
    await player.start("klotski", "First Steps");
    await atBoard(player, look);
    for (const move of ["h left", "i right", "a down"]) await player.type(move);
  },

  async aces_up(player, look) {
    await startSeeded(player, "aces_up", "--variant=short", "--seed=4");
    await atBoard(player, look);
    while (!(await player.button("Finish").isVisible())) await player.type("/next");
    await look("dead end");
    await player.play(player.button("Finish"));
  },

  async minefield(player, look) {
    await player.start("minefield", "Expert");
    await player.type("8 8");
    await look("expert");
    await player.start("minefield", "Classic");
    await atBoard(player, look);
    while (!(await player.isOver())) await player.hit(player.shape(/hidden/).first());
  },

  async annex(player, look) {
    await player.start("annex");
    await player.play(player.button(/^1 /));
    await look("challenge");
    await player.type("swap 1 2");
    await playOut(player, look);
  },
};

/** Looks at the first turn with each kind of prompt and each number of options. */
async function playOut(player, look) {
  const seen = new Set();
  await player.playOut(async (turn) => {
    const kind = await player.page.locator(".controls").getAttribute("data-prompt");
    const sort = `${kind} of ${await player.page.locator(".options button").count()}`;
    if (!seen.has(sort) || turn < 10) await look(sort);
    seen.add(sort);
  });
}

async function atBoard(player, look) {
  await look("board");
  await player.type("nonsense");
  await look("refusal");
  await player.press(player.button("Menu"));
  await look("menu");
  await player.play(player.button("Close"));
  for (const [item, closer] of [
    ["Rules", "Close"],
    ["In words", "Close"],
    ["Settings", "Close"],
    ["Save", "Cancel"],
    ["Text box", "Close the text box"],
  ]) {
    await player.pick(item);
    await look(item);
    await player.play(player.button(closer));
  }
}

async function roundTheLobby(player, game, look) {
  const { page } = player;
  await page.goto(`#/${game}`);
  await player.button("New game").waitFor();
  await look("lobby");
  const links = await page
    .locator(".catalogue a")
    .evaluateAll((all) => all.map(({ hash }) => hash));
  for (const hash of links) {
    await page.goto(hash);
    await page.locator(".sheet").waitFor();
    await look(hash.split("/").at(-1));
    while (await player.button("Next").isVisible()) {
      await player.press(player.button("Next"));
      await look("tutorial");
    }
    await page.goto(`#/${game}`);
    await page.locator(".lobby").waitFor();
  }
}

/** Runs `tour`, and fails with all that is wrong on the screens that it looks at. */
async function inspect(t, title, { sizes, ...device }, tour) {
  const player = await arrive(t, { ...device, preferences: { name: "W".repeat(24) } });
  const { page } = player;
  const [faults, judged] = [[], new Set()];
  let count = 0;
  await tour(player, async (screen) => {
    const name = `${title} ${String(++count).padStart(2, "0")} ${screen}`;
    for (const [width, height] of sizes) {
      await page.setViewportSize({ width, height });
      const found = await faultsOfLayout(page);
      faults.push(...found.map((fault) => `${name} at ${width}x${height}: ${fault}`));
      if (process.env.SHELBY_SHOTS)
        await page.screenshot({ path: join(process.env.SHELBY_SHOTS, `${width} ${name}.png`) });
    }
    // A refusal answers something that was typed.
    if (!["refusal", "menu"].includes(screen))
      faults.push(...(await faultsOfWording(page)).map((words) => `${name} says "${words}"`));
    // axe-core is slow, so it sees each sort of screen once in each theme.
    if (judged.has(screen.split(" of ")[0])) return;
    judged.add(screen.split(" of ")[0]);
    faults.push(...(await faultsOfAccess(page)).map((fault) => `${name}: ${fault}`));
  });
  assert.deepEqual(faults, []);
}

for (const device of DEVICES) {
  const on = device.touch ? "on a phone" : "on a desktop";
  if (process.env.SHELBY_OTHER_THEME) device.colorScheme = OTHER_SCHEME[device.colorScheme];

  test(`the screens round the games fit ${on}`, (t) =>
    inspect(t, "site", device, async (player, look) => {
      for (const [path, title] of [
        ["", "Shelby"],
        ["-/settings", "Settings"],
        ["nowhere", "Sorry"],
      ]) {
        await player.page.goto(`#/${path}`);
        await player.page.getByRole("heading", { level: 1, name: title }).waitFor();
        await look(title);
      }
      await player.press(player.page.locator(".who"));
      await look("name");
    }));

  for (const [game, play] of Object.entries(GAMES)) {
    test(`every screen of ${game} fits ${on}`, (t) =>
      inspect(t, game, device, async (player, look) => {
        await play(player, look);
        await look("result");
        await roundTheLobby(player, game, look);
      }));
  }
}
