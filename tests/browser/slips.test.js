// Slips of the finger: double taps, stray keys, and a second name in one browser.

import assert from "node:assert/strict";
import { chmodSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { forward } from "./browsers.js";
import { arrive, folderOf } from "./rig.js";

const FAILED_REQUEST = /Failed to load resource/;

const question = (player) => player.page.locator("#question").textContent();
const typed = (player) => player.page.locator(".controls input").inputValue();

async function atTheFirstQuestion(t, options) {
  const player = await arrive(t, options);
  await player.start("annex:viva");
  await player.play(player.button(/Yes/));
  await player.type("moths");
  return player;
}

/** Stops the page's clock, so that what follows happens in one instant on any machine. */
async function inAnInstant({ page }, act) {
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 60_000));
  await act();
  await page.clock.resume();
}

for (const touch of [false, true]) {
  const by = touch ? "by touch" : "by mouse";

  test(`a tap that lands as the buttons change answers nothing, ${by}`, async (t) => {
    const player = await atTheFirstQuestion(t, { touch });
    const point = await player.centreOf(player.button(/This/));
    await inAnInstant(player, async () => {
      await player.tapAt(point);
      await player.page.getByText("Question 2").waitFor();
      await player.tapAt(point);
    });
    await player.settle();
    assert.equal(await question(player), "Question 2");
  });

  test(`of four taps while offline only the first is played, ${by}`, async (t) => {
    const player = await atTheFirstQuestion(t, { touch, expectedErrors: FAILED_REQUEST });
    const point = await player.centreOf(player.button(/This/));
    await player.page.context().setOffline(true);
    for (let tap = 0; tap < 4; tap++) await player.tapAt(point);
    await player.page.getByText("Trying again").waitFor();
    await player.page.context().setOffline(false);
    await player.settle();
    assert.equal(await question(player), "Question 2");
  });
}

test("quick moves on a board all count, even if a reply is lost", async (t) => {
  const player = await arrive(t, { expectedErrors: FAILED_REQUEST });
  await player.start("annex:shelf");
  await player.page.route(/api/, (route) => forward(route).then(() => route.abort()), { times: 1 });
  const book = await player.centreOf(player.page.locator(".viewport text").first());
  for (let tap = 0; tap < 4; tap++) await player.tapAt(book);
  await player.settle();
  assert.equal(await player.moves(), 4);
});

test("quick moves that outlast a challenge answer nothing in the hall", async (t) => {
  const player = await arrive(t);
  await player.start("annex");
  await player.play(player.button(/^1 /));
  await player.pick("Text box");
  const release = await player.holdRequests();
  await player.page.keyboard.type("swap 1 2\n1\n");
  release();
  await player.settle();
  assert.equal(await player.page.locator(".controls").getAttribute("data-prompt"), "hall");
});

test("Quit asks first, and the key that says no goes no further", async (t) => {
  const player = await atTheFirstQuestion(t);
  await player.pick("Quit");
  assert.match(await player.dialog.textContent(), /Give up this run\? It is lost/);
  await player.page.keyboard.press("n");
  await player.dialog.waitFor({ state: "detached" });
  await player.settle();
  assert.deepEqual([await question(player), await typed(player)], ["Question 1", ""]);
});

test("the word yes is one answer, however slowly it is typed", async (t) => {
  const player = await arrive(t);
  await player.start("annex:viva");
  for (const key of ["y", "e", "s", "Enter"]) await player.keys(key);
  assert.deepEqual([await question(player), await typed(player)], ["Your subject?", ""]);
  assert.doesNotMatch(await player.log.textContent(), /Please type/);
  await player.page.keyboard.type("eels\n");
  await player.log.getByText("eels").waitFor();
});

test("words typed with a board in focus go to the text box, and then the keys come back", async (t) => {
  const player = await arrive(t);
  await player.start("aces_up", "Short");
  await player.page.keyboard.type("discard 9\n");
  await player.log.locator(".refusal").waitFor();
  await player.settle();
  assert.deepEqual([await player.moves(), await typed(player)], [0, ""]);
  await player.keys("Enter");
  assert.equal(await player.moves(), 1);

  await player.start("minefield");
  await player.page.keyboard.type("hint\n");
  await player.log.getByText("Hint:").waitFor();
  assert.equal(await player.shape(/hidden/).count(), 25);
});

test("each name has its own Continue, and one tap switches between them", async (t) => {
  const player = await arrive(t, { touch: true });
  await player.start("annex:shelf");
  await player.type("swap 2 3");
  await player.press(player.button("Ann"));
  await player.dialog.getByRole("textbox").fill(`B${"\u0301".repeat(200)}`);
  await player.press(player.button("OK"));
  await player.dialog.getByText("too long").waitFor();
  await player.dialog.getByRole("textbox").fill("Bo");
  await player.press(player.button("OK"));
  await player.button("New game").waitFor();
  assert.ok(await player.button("Bo").isVisible());
  assert.equal(await player.button("Continue").count(), 0);

  await player.press(player.button("Play as Ann"));
  await player.play(player.button("Continue"));
  assert.equal(await player.moves(), 1);
});

test("the save of another game opens under that game, and the one left is kept", async (t) => {
  const player = await arrive(t);
  await player.start("annex:shelf");
  await player.type("swap 2 3");
  await player.type("/save den");
  await player.start("annex:viva");
  await player.play(player.button(/Yes/));
  await player.fill("/load den");
  await player.page.keyboard.press("Enter");
  await player.heading("Shelf").waitFor();
  assert.match(player.page.url(), /annex:shelf\/play$/);
  await player.page.goto("#/annex:viva");
  await player.play(player.button("Continue"));
  assert.equal(await question(player), "Your subject?");
});

test("a game that can't be saved says so until it can", async (t) => {
  const player = await atTheFirstQuestion(t);
  const file = join(await folderOf(player), "saves", "autosave-1.yaml");
  const warning = player.page.getByRole("alert").filter({ hasText: "Not saved" });
  chmodSync(file, 0o444);
  for (let turn = 0; turn < 2; turn++) {
    await player.play(player.button(/This/));
    assert.ok(await warning.isVisible());
  }
  chmodSync(file, 0o644);
  await player.play(player.button(/This/));
  assert.ok(await warning.isHidden());
});

test("a voice with no volume is silent, and play goes on", async (t) => {
  const player = await arrive(t);
  await player.start("annex:viva");
  await player.play(player.button(/No/));
  assert.equal(await question(player), "Your subject?");
});
