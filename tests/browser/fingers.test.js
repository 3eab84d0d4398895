// Boards under a real finger, which rests, slips and taps twice.

import assert from "node:assert/strict";
import { test } from "node:test";
import { pressTwice } from "./browsers.js";
import { arrive, openSave, startSeeded } from "./rig.js";

const aids = (player) => player.page.locator(".aids button:visible").allTextContents();

async function at(t, game, variant, options = { touch: true }) {
  const player = await arrive(t, options);
  await player.start(game, variant);
  return player;
}

function overlap(one, other) {
  const across = Math.min(one.x + one.width, other.x + other.width) - Math.max(one.x, other.x);
  const down = Math.min(one.y + one.height, other.y + other.height) - Math.max(one.y, other.y);
  return across > 1 && down > 1;
}

test("a finger may rest on a block before it drags it", async (t) => {
  const player = await at(t, "klotski", "First Steps");
  const from = await player.centreOf(player.shape(/^Block H/));
  await player.down(from);
  await player.rest();
  await player.move(from, await player.centreOf(player.shape("Gap at row 5, column 1")));
  await player.up();
  assert.equal(await player.moves(), 1);
});

for (const touch of [false, true]) {
  const by = touch ? "by touch" : "by mouse";

  test(`a tap that slips off the edge of a cell opens it, ${by}`, async (t) => {
    const player = await at(t, "minefield", undefined, { touch });
    const { x, y, width } = await player.shape("3,3: hidden").boundingBox();
    const from = { x: x + width - 4, y: y + 10 };
    await player.down(from);
    await player.move(from, { x: from.x + 10, y: from.y });
    await player.up();
    assert.equal(await player.shape("3,3: hidden").count(), 0);
  });

  test(`a double click deals once, ${by}`, async (t) => {
    const player = await at(t, "aces_up", "Short", { touch });
    const deck = await player.centreOf(player.shape(/^Deck/));
    await pressTwice(player.page, deck, touch);
    await player.settle();
    assert.equal(await player.moves(), 1);
  });
}

for (const viewport of [
  { width: 320, height: 500 },
  { width: 720, height: 340 },
]) {
  test(`cards are large and no question covers them at ${viewport.width}x${viewport.height}`, async (t) => {
    const player = await at(t, "aces_up", "Daily", { touch: true, viewport });
    await player.hit(player.shape(/^Deck/));
    assert.ok((await player.shape(/^Pile 1:/).boundingBox()).width >= 54);
    await player.play(player.button("Restart"));
    const question = await player.dialog.boundingBox();
    assert.ok(!overlap(question, await player.page.getByRole("application").boundingBox()));
  });
}

test("a tap that nudges a card is still a tap", async (t) => {
  const seen = [];
  for (const slip of [0, 19]) {
    const player = await arrive(t, { touch: true });
    await startSeeded(player, "aces_up", "--variant=short", "--seed=4");
    const from = await player.centreOf(player.page.locator(".viewport .drags").first());
    await player.down(from);
    await player.move(from, { x: from.x, y: from.y + slip });
    await player.up();
    seen.push([await player.position(), await player.log.locator("p").last().textContent()]);
  }
  assert.deepEqual(seen[1], seen[0]);
});

test("the keys go back to the board when a dialog closes", async (t) => {
  const player = await at(t, "aces_up", "Short", {});
  await player.pick("Rules");
  await player.play(player.button("Close"));
  await player.keys("Enter");
  assert.equal(await player.moves(), 1);
});

test("a board shows only the commands that it has", async (t) => {
  const player = await at(t, "minefield");
  assert.deepEqual(await aids(player), ["Flag", "Hint", "Next move", "Restart"]);
  await player.start("annex:shelf");
  assert.deepEqual(await aids(player), ["Undo", "Redo", "Restart"]);
});

test("with Flag on, a tap flags, and the field says that a long press does", async (t) => {
  const player = await at(t, "minefield");
  assert.match(await player.log.getAttribute("data-tip"), /long press/);
  await player.press(player.button("Flag"));
  await player.hit(player.shape("1,1: hidden"));
  assert.equal(await player.shape("1,1: flagged").count(), 1);
  await player.press(player.button("Flag"));
  await player.hit(player.shape("3,3: hidden"));
  assert.equal(await player.shape(/^3,3: \d/).count(), 1);
});

test("a large field keeps its coordinates in view, shows that it scrolls and finds a hint", async (t) => {
  const player = await at(t, "minefield", "Expert");
  const { page } = player;
  const [board, window] = [page.getByLabel("Board"), page.getByRole("application")];
  assert.match(await board.getAttribute("data-more"), /right/);
  await window.evaluate((element) => element.scrollTo(10_000, 10_000));
  await page.locator(".board[data-more~=left]:not([data-more~=right])").waitFor();
  const frame = await window.boundingBox();
  for (const number of [
    page.locator(".pinned").getByText("30"),
    page.locator(".pinned").getByText("16").last(),
  ]) {
    assert.ok(overlap(await number.boundingBox(), frame));
  }
  assert.match(await page.locator(".meter").textContent(), /Mines 99/);

  await player.play(player.button("Hint"));
  const [, row, column] = (await player.log.textContent()).match(/Hint: (\d+) (\d+)/);
  assert.ok(overlap(await player.shape(new RegExp(`^${row},${column}:`)).boundingBox(), frame));
});

test("Klotski offers its first unsolved level, and hints in words", async (t) => {
  const player = await arrive(t, { touch: true });
  await player.page.goto("#/klotski");
  await player.play(player.button(/^Up next: First Steps/));
  for (const move of ["h left", "i right", "a down"]) await player.type(move);
  await player.page.goto("#/klotski");
  await player.play(player.button(/^Up next: Open Door/));
  await player.play(player.button("Hint"));
  assert.match(await player.log.textContent(), /Hint: [a-z] (up|down|left|right)\b/);

  await player.page.goto("#/klotski/variants");
  await player.heading("Levels").waitFor();
  assert.equal(await player.page.locator(".ticket:has(image)").count(), 40);
});

test("Exit leads to the farewell, and the game waits", async (t) => {
  const player = await at(t, "aces_up", "Short");
  await player.hit(player.shape(/^Deck/));
  await player.pick("Exit");
  await player.page.getByText("Thanks for playing Aces Up!").waitFor();
  await player.page.goto("#/aces_up");
  await player.play(player.button("Continue"));
  assert.equal(await player.moves(), 1);
});

/** Taps one place `times` over. An arrow lingers for long enough on any machine. */
async function tapAgainAndAgain(player, place, times) {
  await player.page.evaluate(() => {
    const { setTimeout } = window;
    window.setTimeout = (task, wait) => setTimeout(task, wait > 1000 ? 60_000 : wait);
  });
  for (let tap = 0; tap < times; tap++) {
    await player.tapAt(place);
    await player.settle();
  }
}

test("taps on a board's arrow scroll, and one too many opens no cell", async (t) => {
  const player = await at(t, "minefield", "Expert");
  await tapAgainAndAgain(player, await player.centreOf(player.page.locator(".sign.right")), 6);
  await player.page.locator(".board[data-more~=left][data-spent=right]").waitFor();
  assert.equal(await player.moves(), 0);
});

test("taps on the page's arrow scroll, and one too many chooses nothing", async (t) => {
  const player = await arrive(t, { touch: true, viewport: { width: 320, height: 568 } });
  await player.start("thesis");
  const question = await player.page.locator("#question").textContent();
  await tapAgainAndAgain(player, { x: 160, y: 548 }, 8);
  assert.equal(await player.page.locator("body").getAttribute("data-spent"), "down");
  assert.equal(await player.page.locator("#question").textContent(), question);
});

test("the down arrow keeps to a column of options", async (t) => {
  const player = await arrive(t);
  await openSave(player, "thesis", "thesis_in_the_last_exam");
  const focused = async (key) => {
    await player.keys(key);
    return player.page.locator(".options :focus").boundingBox();
  };
  const [first, below] = [await focused("ArrowDown"), await focused("ArrowDown")];
  assert.ok(below.x === first.x && below.y > first.y);
  assert.ok((await focused("ArrowRight")).x > below.x);
});

test("Flag stays on through a reload, and is off in a new game", async (t) => {
  const player = await at(t, "minefield", "Beginner");
  await player.hit(player.shape("3,3: hidden"));
  await player.press(player.button("Flag"));
  await player.page.reload();
  await player.settle();
  assert.equal(await player.button("Flag").getAttribute("aria-pressed"), "true");
  await player.start("minefield", "Classic");
  assert.equal(await player.button("Flag").getAttribute("aria-pressed"), "false");
});
