// Games of scenes: their pictures, sounds, look and endings.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { exportOf } from "./exports.js";
import { freshFolder, shelby } from "./programs.js";
import { arrive } from "./rig.js";

const svg = (fill) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 4"><path d="M0 0H8V4H0z" fill="${fill}"/></svg>`;

/** A tenth of a second of silence. */
function wav() {
  const header = "UklGRkQDAABXQVZFZm10IBAAAAABAAEAQB8AAEAfAAABAAgAZGF0YSADAAA=";
  return Buffer.concat([Buffer.from(header, "base64"), Buffer.alloc(800, 128)]);
}

const FILES = {
  "tale/door.svg": svg("red"),
  "tale/dawn.svg": svg("gold"),
  "tale/knock.wav": wav(),
  "tale/tale.game.yaml": `
title: Tale
theme: { background: "#001122", paper: "#223344", accent: "#ffcc00", font: mono }
panel: Oil is at $oil.
stats: [{ id: oil, start: 9 }]
scenes:
  - id: door
    image: { file: door.svg, alt: A door }
    say: Someone <b>knocks</b>.
    ways: [{ label: Open, note: It may be the wind., sound: knock.wav, oil: -2 }]
    goto: hall
  - { id: hall, say: Nobody., ways: [{ label: Sleep, goto: dawn }, { label: Leave, goto: sea }] }
  - { id: dawn, title: Morning, ending: won, image: { file: dawn.svg, alt: The sun } }
  - { id: sea, ending: lost }
`,
};

test("a story shows one scene at a time, under the last picture, and lists its endings", async (t) => {
  const player = await arrive(t, { url: exportOf("tale", FILES), touch: true });
  const { page } = player;
  await page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...when) {
      window.heard = this.buffer.duration;
      start.apply(this, when);
    };
  });
  await player.start("tale");
  const knock = player.log.getByText("Someone <b>knocks</b>.");
  assert.ok(await knock.isVisible());
  await player.play(player.button(/Open.*It may be the wind/));
  await page.waitForFunction(() => Math.abs(window.heard - 0.1) < 0.01);
  assert.ok(await knock.isHidden());

  await page.reload();
  await page.getByText("Oil is at 7.").waitFor();
  await page.getByRole("img", { name: "A door" }).evaluate((image) => image.decode());
  const look = await page.locator(".column").evaluate((element) => {
    const { backgroundColor, color, fontFamily } = getComputedStyle(element);
    return [backgroundColor, color, /mono/i.test(fontFamily)];
  });
  assert.deepEqual(look, ["rgb(34, 51, 68)", "rgb(238, 233, 219)", true]);
  await player.pick("Show what came before");
  assert.ok(await knock.isVisible());

  await player.play(player.button(/Sleep/));
  await player.heading("Morning").waitFor();
  assert.doesNotMatch(await player.log.textContent(), /Morning/);
  assert.ok(await page.getByRole("img", { name: "The sun" }).isVisible());
  assert.equal(await player.link("Top ten").count(), 0);
  await player.press(player.link("Endings"));
  await page.getByText("1 of 2 found").waitFor();
});

test("a reader is told of a stat that a new export has lost", async (t) => {
  const [file, story] = [join(freshFolder(), "tale.html"), FILES["tale/tale.game.yaml"]];
  const player = await arrive(t, { url: exportOf("tale", FILES, file) });
  await player.start("tale");
  await player.play(player.button(/Open/));
  const edited = { ...FILES, "tale/tale.game.yaml": story.replaceAll("oil", "fuel") };
  exportOf("tale", edited, file, "--force");
  await player.page.reload();
  await player.log.getByText('no longer has "oil"').waitFor();
});

for (const game of ["night_ferry", "queen_bee"]) {
  test(`the example ${game} is played to an ending from an export on a phone`, async (t) => {
    const file = join(freshFolder(), "game.html");
    const pack = fileURLToPath(new URL(`../../examples/${game}`, import.meta.url));
    shelby(["export", pack, "--output", file]);
    const player = await arrive(t, { url: pathToFileURL(file).href, touch: true });
    await player.start(game);
    await player.page
      .locator(".stage img")
      .last()
      .evaluate((image) => image.decode());
    await player.playOut();
    assert.ok(await player.page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    await player.press(player.link("Endings"));
    await player.page.getByText(/^1 of \d+ found$/).waitFor();
  });
}
