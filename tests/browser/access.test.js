// Every kind of screen, on a phone, in both themes: it fits, and axe-core finds nothing serious.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { arrive } from "./rig.js";

const SCREENS = {
  "": "Shelby",
  "-/settings": "Settings",
  nowhere: "Sorry",
  "annex:shelf": "Shelf",
  thesis: "The Long Thesis",
  "thesis/variants": "Variants",
  "thesis/achievements": "Achievements",
  "thesis/pages/journal": "Journal",
  "aces_up/tutorial": "Tutorial",
  "aces_up/rules": "Rules",
  "aces_up/farewell": "Goodbye",
};

async function inspect(page, screen) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const found = await page.evaluate(async () => {
    const { violations } = await window.axe.run({ resultTypes: ["violations"] });
    return violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
  });
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  assert.deepEqual({ screen, found, width }, { screen, found: [], width: 360 });
}

for (const colorScheme of ["light", "dark"]) {
  test(`the screens round the games are accessible when ${colorScheme}`, async (t) => {
    const player = await arrive(t, { touch: true, colorScheme });
    for (const [path, title] of Object.entries(SCREENS)) {
      await player.page.goto(`#/${path}`);
      await player.page.getByRole("heading", { level: 1, name: title }).waitFor();
      await inspect(player.page, title);
    }
  });

  test(`play is accessible when ${colorScheme}`, async (t) => {
    const preferences = { name: "W".repeat(24) };
    const player = await arrive(t, { touch: true, colorScheme, preferences });
    const { page } = player;
    await player.start("thesis");
    await player.play(player.button(/^1 /));
    await inspect(page, "a hall");
    await player.play(player.button("Save"));
    await inspect(page, "the host's question");
    await page.goto("#/thesis/saves");
    await player.heading("Saved games").waitFor();
    await inspect(page, "saves");

    await player.start("roulette", "one bullet");
    await inspect(page, "a story");
    await player.start("klotski", "First Steps");
    await player.type("nonsense");
    await inspect(page, "a scene");

    await player.start("annex");
    await player.play(player.button(/^1 /));
    await inspect(page, "a view, in a challenge");
    await player.type("swap 1 2");
    await player.playOut();
    await inspect(page, "a summary and a result");
    await player.press(player.link("Top ten"));
    await player.heading("Top ten").waitFor();
    await inspect(page, "a top ten");
  });
}
