// Halls and stories: their options, their pace and their endings.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { arrive, openSave, WAYS } from "./rig.js";

const PORTRAITS = new URL("../../mods/thesis/art/examiners/", import.meta.url);
const EXAMINERS = readdirSync(PORTRAITS).map((name) =>
  readFileSync(new URL(name, PORTRAITS), "utf8"),
);

for (const { by, at } of WAYS) {
  for (const game of ["hall", "thesis"]) {
    test(`${game} is played to its summary ${by}`, async (t) => {
      const player = await at(t, game);
      await player.start(game);
      await player.playOut();
      assert.equal(await player.log.getByRole("img", { name: /^time went from/ }).count(), 1);
      const stats = await player.page.getByLabel("Where you stand").boundingBox();
      assert.ok(stats.y >= 0 && stats.y + stats.height < player.page.viewportSize().height);
    });
  }

  test(`a round of roulette is played ${by}`, async (t) => {
    const player = await at(t, "roulette");
    await player.start("roulette", "one bullet");
    await player.playOut();
    const chamber = player.log.getByRole("img", { name: /^Chamber . of 6/, includeHidden: true });
    assert.equal(await chamber.count(), 1);
    await player.press(player.link("Lobby").last());
    await player.button("New game").waitFor();
  });
}

test("keys press options, and a question takes typing", async (t) => {
  const player = await arrive(t);
  await player.start("annex:lecture");
  await player.keys("2");
  await player.keys("1");
  await player.page.keyboard.type("2 things\n");
  await player.heading("You win").waitFor();
  assert.match(await player.log.textContent(), /Sigh.*Silence.*You said: 2 things/);
});

test("slow text is skipped by a key, which answers nothing, and is not told again", async (t) => {
  const preferences = { speed: "slow" };
  const player = await arrive(t, { preferences, reducedMotion: "no-preference" });
  await player.start("annex:lecture");
  await player.page.keyboard.press("1");
  await player.page.locator(".typing").waitFor();
  assert.doesNotMatch(await player.log.textContent(), /In conclusion/);
  await player.keys("1");
  assert.ok(await player.button(/Silence/).isVisible());

  await player.page.reload();
  await player.log.getByText("And furthermore").waitFor({ state: "attached" });
  assert.match(await player.log.textContent(), /In conclusion/);
});

test("a clear folds the last scene away, and a phone gets the narrow picture", async (t) => {
  const player = await arrive(t, { touch: true });
  await player.start("annex:lecture");
  await player.play(player.button(/Begin/));
  assert.ok(await player.log.getByText("SLIDE", { exact: true }).isVisible());
  assert.ok(await player.log.getByText("A WIDE SLIDE").isHidden());
  assert.ok(await player.log.getByText("Good morning.").isHidden());
});

test("the host asks in a dialog, where Escape says no", async (t) => {
  const player = await arrive(t);
  await player.start("hall");
  await player.play(player.button(/^1 /));
  await player.pick("Quit");
  assert.match(await player.dialog.textContent(), /Give up/);
  await player.page.keyboard.press("Escape");
  await player.dialog.waitFor({ state: "detached" });
  await player.settle();
  await player.pick("Quit");
  await player.page.keyboard.press("y");
  await player.button("Again").waitFor();
});

test("arrows move among the options, and Quit is not one of them", async (t) => {
  const player = await arrive(t);
  await player.start("hall");
  await player.play(player.button(/^1 /));
  assert.equal(await player.button(/Quit/).count(), 0);
  await player.keys("ArrowDown", "ArrowDown", "ArrowDown", "ArrowUp", "Enter");
  assert.match(await player.log.textContent(), /stack of papers/);
});

test("the text box shows only for a question, or for a player who types", async (t) => {
  const player = await arrive(t);
  const box = player.page.getByRole("textbox");
  await player.start("annex:viva");
  assert.ok(await box.isHidden());
  await player.page.keyboard.type("/save one");
  assert.equal(await box.inputValue(), "/save one");
  await player.keys("Enter");
  assert.ok(await box.isHidden());
  await player.play(player.button(/Yes/));
  assert.ok(await box.isVisible());
});

test("a long turn opens at its beginning, and text takes its own direction", async (t) => {
  const player = await arrive(t, { touch: true });
  await player.start("annex:reading");
  await player.play(player.button(/Read on/));
  await player.play(player.button(/Read on/));
  const first = await player.log.getByText("Chapter 3, line 1.").boundingBox();
  assert.ok(first.y > 0 && first.y < 200);
  assert.match(await player.page.locator("body").getAttribute("data-more"), /down/);

  const hebrew = await player.log.getByText("שלום עולם").last().boundingBox();
  assert.ok(hebrew.x > 180);
});

test("a tap on the arrow scrolls, and chooses nothing under it", async (t) => {
  const player = await arrive(t, { touch: true, viewport: { width: 320, height: 568 } });
  const { page } = player;
  await player.start("annex:reading");
  const option = player.button(/Read on/);
  await option.evaluate((it) => scrollBy(0, it.getBoundingClientRect().bottom - innerHeight));
  const before = await page.evaluate(() => scrollY);
  await player.tapAt({ x: 160, y: 556 });
  await player.settle();
  assert.doesNotMatch(await player.log.textContent(), /Chapter 2/);
  await page.waitForFunction((top) => scrollY > top, before);
});

test("a question that follows with no new words comes into view, after a reload too", async (t) => {
  const player = await arrive(t, { touch: true });
  await player.start("annex:reading");
  await player.keys("2");
  for (const reach of [() => {}, () => player.page.reload()]) {
    await reach();
    await player.settle();
    const { y, height } = await player.button(/Chapters/).boundingBox();
    assert.ok(y > 0 && y + height <= player.page.viewportSize().height);
  }
  const column = player.button(/Chapters/).locator("small");
  assert.equal(await column.textContent(), "and their numbers");
});

test("stress is a meter, what is held folds away, and an examiner has a picture", async (t) => {
  const player = await arrive(t, { touch: true });
  await openSave(player, "thesis", "thesis_in_the_last_exam");
  assert.ok(await player.page.getByRole("progressbar", { name: "stress" }).isVisible());
  const portrait = player.page.locator(".stage img").last();
  await portrait.evaluate((image) => image.decode());
  const drawn = await player.page.request.get(await portrait.getAttribute("src"));
  assert.ok(EXAMINERS.includes(await drawn.text()));
  assert.equal(await player.page.locator(".status .tag:visible").count(), 0);
  await player.press(player.button(/^What you hold/));
  assert.ok((await player.dialog.getByRole("listitem").count()) > 5);
});
