// Boards, played with a mouse, with a finger and with the keyboard.

import assert from "node:assert/strict";
import { test } from "node:test";
import { IS_FIREFOX } from "./browsers.js";
import { arrive, WAYS } from "./rig.js";

const book = (player, letter) =>
  player.page.locator(".viewport text").getByText(letter, { exact: true });
const note = (player) => player.page.locator(".viewport text").last().textContent();

for (const { by, at } of WAYS) {
  test(`Klotski is dragged, undone and solved ${by}`, async (t) => {
    const player = await at(t, "klotski");
    await player.start("klotski", "First Steps");
    const start = await player.position();
    await player.drag(player.shape(/^Block H/), player.shape("Gap at row 5, column 1"));
    assert.equal(await player.shape(/^Block H.*row 5, column 1/).count(), 1);
    assert.equal(await player.moves(), 1);
    await player.play(player.button("Undo"));
    assert.equal(await player.position(), start);
    await player.play(player.button("Redo"));

    await player.hit(player.shape(/^Block I/));
    await player.hit(player.shape("Gap at row 5, column 4"));
    await player.drag(player.shape(/^Block A/), player.shape("Exit"));
    await player.heading("You win").waitFor();
    await player.press(player.button(/^Up next/));
    await player.heading("Open Door").waitFor();
  });

  test(`a block follows the pointer only where it can slide, ${by}`, async (t) => {
    const player = await at(t, "klotski");
    await player.start("klotski", "First Steps");
    const block = player.shape(/^Block H/);
    const from = await player.centreOf(block);
    await player.down(from);
    await player.move(from, { x: from.x - 20, y: from.y - 90 });
    await player.page.waitForFunction(
      ([element, x]) => element.getBoundingClientRect().left < x,
      [await block.elementHandle(), from.x - (await block.boundingBox()).width / 2 + 1],
    );
    const held = await player.centreOf(block);
    assert.deepEqual([Math.round(from.x - held.x), Math.round(from.y - held.y)], [20, 0]);
    await player.up();
    assert.deepEqual(await player.centreOf(block), from);
    assert.match(await player.log.textContent(), /blocked/);
  });

  test(`Aces Up is dealt and played to its end ${by}`, async (t) => {
    const player = await at(t, "aces_up");
    await player.start("aces_up", "Short");
    await player.hit(player.shape(/^Deck/));
    assert.equal(await player.moves(), 1);
    await player.play(player.button("Hint"));
    await player.dialog.getByText("not ranked").waitFor();
    await player.answer(/Yes/);
    while (!(await player.isOver())) {
      const isDeadEnd = await player.button("Finish").isVisible();
      await player.play(player.button(isDeadEnd ? "Finish" : "Next move"));
    }
    assert.match(await player.page.getByLabel("Result").textContent(), /Score: \d+ \(not ranked\)/);
  });

  test(`Minefield is flagged and opened to its end ${by}`, async (t) => {
    const player = await at(t, "minefield");
    await player.start("minefield");
    await player.hitOtherwise(player.shape("1,1: hidden"));
    assert.equal(await player.shape(/flagged/).count(), 1);
    assert.equal(await player.shape(/hidden/).count(), 24);
    await player.hitOtherwise(player.shape("1,1: flagged"));
    while (!(await player.isOver())) await player.hit(player.shape(/hidden/).first());
    await player.press(player.link("Top ten"));
    await player.page.getByRole("cell", { name: "Ann" }).first().waitFor();
  });

  test(`a board with only a view takes every gesture ${by}`, async (t) => {
    const player = await at(t, "annex:shelf");
    await player.start("annex:shelf");
    await player.hit(book(player, "A"));
    assert.equal(await note(player), "note left 2");
    await player.hitOtherwise(book(player, "C"));
    assert.equal(await note(player), "note right 3");
    await player.drag(book(player, "B"), book(player, "A"));
    await player.heading("You win").waitFor();
    assert.equal(await player.moves(), 3);
  });
}

test("a block slides to its new place, unless motion is to be reduced", async (t) => {
  for (const [reducedMotion, slid] of [
    ["reduce", []],
    ["no-preference", ["H"]],
  ]) {
    const player = await arrive(t, { reducedMotion });
    await player.start("klotski", "First Steps");
    await player.page.evaluate(() => {
      window.slid = [];
      Element.prototype.animate = function () {
        window.slid.push(this.querySelector("text").textContent);
      };
    });
    await player.type("h left");
    assert.deepEqual(await player.page.evaluate(() => window.slid), slid);
  }
});

test("wide characters and blocks keep to the grid", async (t) => {
  const player = await arrive(t);
  await player.start("annex:shelf");
  const bars = await book(player, "|").all();
  const [above, below] = await Promise.all(bars.map((bar) => player.centreOf(bar)));
  assert.equal(above.x, below.x);
});

test("a large field scrolls under a swipe, and can be fitted", async (t) => {
  const player = await arrive(t, { touch: true });
  await player.start("minefield", "Expert");
  const tile = player.shape(/^5,9:/);
  assert.ok((await tile.boundingBox()).width > 23);
  const from = await player.centreOf(tile);
  await player.page.locator(".viewport").evaluate((viewport) => {
    viewport.onscrollend = () => (window.hasScrolled = viewport.scrollLeft > 0);
  });
  await player.down(from);
  await player.move(from, { x: from.x - 150, y: from.y });
  await player.up();
  // The swipe may fling the field, and a tap before that ends would only stop it. Firefox scrolls
  // only for a finger that comes from the system.
  if (!IS_FIREFOX) await player.page.waitForFunction(() => window.hasScrolled);
  assert.equal(await player.shape(/hidden/).count(), 30 * 16);

  await player.press(player.button("Fit"));
  const corner = await player.shape(/^16,30:/).boundingBox();
  assert.ok(corner.x + corner.width <= 360);
});

test("Klotski is reached and solved by keyboard alone", async (t) => {
  const player = await arrive(t);
  const { page } = player;
  const tabTo = async (locator) => {
    await locator.waitFor();
    while (!(await locator.evaluate((element) => element === document.activeElement))) {
      await page.keyboard.press("Tab");
    }
  };
  await page.goto("");
  for (const stop of [player.link("Klotski"), player.link("Levels"), player.button(/First St/)]) {
    await tabTo(stop);
    await page.keyboard.press("Enter");
  }
  await player.settle();
  // The first arrow picks a block that can go that way, and the second slides it.
  await player.keys("ArrowLeft", "ArrowLeft");
  assert.equal(await player.moves(), 1);
  assert.match(await page.getByRole("status").textContent(), /H/);
  await page.keyboard.type("i right\na down\n");
  await player.heading("You win").waitFor();
});

test("a board's rules and its position in words open in dialogs", async (t) => {
  const player = await arrive(t);
  await player.start("minefield");
  await player.pick("Rules");
  assert.match(await player.dialog.textContent(), /Open every cell/);
  await player.press(player.button("Close"));
  await player.pick("In words");
  const words = await player.dialog.textContent();
  assert.ok(words.includes((await player.position()).split("\n")[0]));
});

test("a hall's challenge is played on a board, with the stats in view", async (t) => {
  const player = await arrive(t, { touch: true });
  await player.start("annex");
  await player.play(player.button(/^1 /));
  assert.ok(await player.page.getByRole("term").getByText("patience").isVisible());
  await player.drag(book(player, "B"), book(player, "A"));
  assert.match(await player.log.textContent(), /The librarian nods/);
  await player.play(player.button(/^1 /));
  await player.walkAway();
  assert.match(await player.log.textContent(), /The librarian sighs/);
});
