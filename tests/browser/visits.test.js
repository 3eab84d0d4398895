// Round the games: a first visit, Back and reload, saves, top tens, settings and a bad connection.

import assert from "node:assert/strict";
import { test } from "node:test";
import { bodyOf, forward } from "./browsers.js";
import { Player } from "./player.js";
import { arrive } from "./rig.js";

const FAILED_REQUEST = /Failed to load resource/;

test("a newcomer gets the tutorial once, and is asked their name once", async (t) => {
  const player = await arrive(t, { preferences: { name: "", tutorialsSeen: [] } });
  const { page } = player;
  await page.goto("");
  await player.press(player.link("Minefield"));
  await player.press(player.button("Next"));
  await page.getByText("lesson 2 of").waitFor();
  await player.press(player.button("Skip"));
  await player.press(player.button("New game"));
  await page.keyboard.type("42\n");
  await player.dialog.getByText(/at least one letter/).waitFor();
  await page.keyboard.type(" Bo\n");
  await player.settle();

  await page.goBack();
  await page.reload();
  await page.getByText("Player: 42 Bo").waitFor();
  await player.play(player.button("New game"));
  await page.goBack();
  await player.press(player.link("Exit"));
  await page.getByText("mind the lawn").waitFor();
});

test("Back, Forward, reload and Continue all find the game as it was", async (t) => {
  const player = await arrive(t);
  const { page } = player;
  await player.start("annex:shelf");
  await player.type("swap 2 3");
  await page.reload();
  await player.settle();
  assert.equal(await player.moves(), 1);
  await page.goBack();
  await player.button("Continue").waitFor();
  await page.goForward();
  await player.settle();
  assert.equal(await player.moves(), 1);
  await page.goBack();
  await player.play(player.button("Continue"));
  assert.equal(await player.moves(), 1);
});

test("a tab that has fallen behind catches up, and plays nothing", async (t) => {
  const player = await arrive(t);
  await player.start("annex:shelf");
  const second = new Player(await player.page.context().newPage());
  await second.page.goto(player.page.url());
  await second.settle();
  await second.type("note second");
  await player.type("note first");
  assert.equal(await player.moves(), 1);
  assert.match(await player.page.getByRole("application").textContent(), /note second/);

  await player.type("note again");
  await second.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await second.settle();
  assert.equal(await second.moves(), 2);
});

test("quick inputs are all played, in order", async (t) => {
  const player = await arrive(t);
  await player.start("annex:shelf");
  const release = await player.holdRequests();
  await player.page.keyboard.type("abcd");
  release();
  await player.settle();
  assert.equal(await player.moves(), 4);
  assert.match(await player.page.getByRole("application").textContent(), /note d key/);
});

test("a move whose reply is lost is sent again, and played once", async (t) => {
  const player = await arrive(t, { expectedErrors: FAILED_REQUEST });
  await player.start("annex:shelf");
  const sent = [];
  await player.page.route(/api/, async (route) => {
    sent.push(bodyOf(route));
    if (sent.length === 1) return forward(route).then(() => route.abort());
    if (sent.length === 2)
      return route.fulfill({ status: 429, json: { message: "server-too-fast" } });
    await player.page.getByText("A little more slowly, please. Trying again").waitFor();
    return route.continue();
  });
  await player.type("swap 2 3");
  assert.deepEqual(sent, [sent[0], sent[0], sent[0]]);
  assert.equal(await player.moves(), 1);
  assert.equal(await player.page.getByRole("alert").textContent(), "");
});

test("the Save dialog stays if the server refuses its answer", async (t) => {
  const player = await arrive(t, { expectedErrors: FAILED_REQUEST });
  await player.start("annex:shelf");
  await player.pick("Save");
  const refuse = (route) => route.fulfill({ status: 409, json: { message: "server-disk-full" } });
  await player.page.route(/api/, refuse, { times: 1 });
  await player.type("first", player.dialog);
  await player.dialog.getByText("no room left for saves").waitFor();
  await player.type("second", player.dialog);
  await player.log.getByText('Saved as "second"').waitFor();
  assert.doesNotMatch(await player.log.textContent(), /first/);
});

test("a game is saved, loaded, and deleted after asking", async (t) => {
  const player = await arrive(t, { touch: true });
  const { page } = player;
  await player.start("annex:shelf");
  await player.type("swap 2 3");
  await player.pick("Save");
  await player.dialog.getByRole("textbox").fill("tidy");
  await player.press(player.button("OK"));
  await player.log.getByText('Saved as "tidy"').waitFor();
  await player.type("note later");

  await page.goto("#/annex:shelf/saves");
  await player.play(player.button("Load tidy"));
  assert.equal(await player.moves(), 1);
  await page.goBack();
  await player.press(player.button("Delete tidy"));
  await player.press(player.button("Cancel"));
  await page.reload();
  // A double click sends two requests before the first is answered.
  await player.button("Delete tidy").evaluate((button) => [button.click(), button.click()]);
  await player.press(player.button("Delete"));
  assert.equal(await player.dialog.count(), 0);
  await player.heading("tidy").first().waitFor({ state: "detached" });
  await page.reload();
  await player.heading("Saved games").waitFor();
  assert.equal(await player.heading("tidy").count(), 0);
});

test("two browsers share a top ten, in which markup stays text", async (t) => {
  const name = "<b>Eve</b><img src=x>";
  const [eve, bob] = [await arrive(t, { preferences: { name } }), await arrive(t)];
  await eve.start("annex:shelf");
  await eve.type("<s>");
  assert.match(await eve.log.textContent(), /No <b><s><\/b> here/);
  assert.match(await eve.page.getByRole("application").textContent(), /<img src=x/);
  await eve.type("swap 1 2");

  await bob.page.goto("#/annex:shelf");
  await bob.heading("<i>Shelf</i>").waitFor();
  await bob.page.getByText("<img src=x onerror=alert(1)>").waitFor();
  await bob.press(bob.link("Top ten"));
  await bob.heading("<u>Three</u> books").waitFor();
  assert.ok(await bob.page.getByRole("cell", { name }).isVisible());
});

test("a pack's picture runs no script, in a scene or opened by itself", async (t) => {
  const player = await arrive(t, { expectedErrors: /script|favicon/ });
  const { page } = player;
  const loaded = page.waitForResponse(/\/media\//);
  await player.start("annex:gallery");
  assert.ok((await loaded).ok());
  await page.goto(await player.shape("A picture").locator("image").getAttribute("href"));
  await page.locator("circle").waitFor();
  await page.goto("");
  assert.equal(await page.evaluate(() => localStorage.getItem("scripted")), null);
});

test("a variant of one's own is started, or refused in words", async (t) => {
  // Firefox logs a rejection even though the page has dealt with it.
  const player = await arrive(t, { expectedErrors: /can't play "2x2/ });
  await player.page.goto("#/minefield/variants");
  await player.page.getByRole("textbox").fill("2x2/9");
  await player.press(player.button("Start"));
  await player.page.getByRole("alert").getByText(/\w/).waitFor();
  await player.type("6x7/5");
  assert.equal(await player.shape(/hidden/).count(), 42);
});

test("an address that leads nowhere says so", async (t) => {
  const { page } = await arrive(t);
  await page.goto("#/chess%");
  assert.match(await page.locator(".card").textContent(), /no game called "chess%"/);
});

test("music starts after a gesture, and the settings are reached in play and kept", async (t) => {
  const player = await arrive(t);
  const { page } = player;
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    window.notes = 0;
    OscillatorNode.prototype.start = function (when) {
      window.notes += 1;
      start.call(this, when);
    };
  });
  await page.goto("#/klotski/variants");
  await player.heading("Levels").waitFor();
  assert.equal(await page.evaluate(() => window.notes), 0);
  await player.play(player.button(/First Steps/));
  await page.waitForFunction(() => window.notes > 0);

  await player.pick("Settings");
  for (const [name, usual] of Object.entries({ Music: "30", Effects: "70" })) {
    assert.equal(await page.getByRole("slider", { name }).inputValue(), usual);
    await page.getByRole("slider", { name }).press("Home");
  }
  await page.getByRole("radio", { name: "Dark" }).check();
  await page.reload();
  await player.settle();
  await player.type("h left");
  assert.equal(await page.evaluate(() => window.notes), 0);
  assert.equal(await page.evaluate(() => getComputedStyle(document.body).colorScheme), "dark");
});
