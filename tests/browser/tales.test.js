// Halls and stories: their options, their pace and their endings.

import assert from "node:assert/strict";
import { test } from "node:test";
import { arrive, WAYS } from "./rig.js";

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
    assert.equal(await player.log.getByRole("img", { name: /^Chamber . of 6/ }).count(), 1);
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
  await player.log.getByText("And furthermore").waitFor();
  assert.match(await player.log.textContent(), /In conclusion/);
});

test("a clear scrolls the last scene away, and a phone gets the narrow picture", async (t) => {
  const player = await arrive(t, { touch: true });
  await player.start("annex:lecture");
  await player.play(player.button(/Begin/));
  assert.ok(await player.log.getByText("SLIDE", { exact: true }).isVisible());
  assert.ok(await player.log.getByText("A WIDE SLIDE").isHidden());
  const greeting = await player.log.getByText("Good morning.").boundingBox();
  assert.ok(greeting.y + greeting.height <= (await player.log.boundingBox()).y);
});

test("the host asks in a dialog, where Escape says no", async (t) => {
  const player = await arrive(t);
  await player.start("annex");
  await player.play(player.button(/^\d Quit/));
  assert.match(await player.dialog.textContent(), /Give up/);
  await player.page.keyboard.press("Escape");
  await player.dialog.waitFor({ state: "detached" });
  await player.settle();
  await player.play(player.button(/^\d Quit/));
  await player.page.keyboard.press("y");
  await player.button("Again").waitFor();
});
