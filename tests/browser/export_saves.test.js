// An export's saves: in the browser, between its tabs and its versions, and to and from a terminal.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { backUp, exportOf, fillStorage, restore } from "./exports.js";
import { Player } from "./player.js";
import { freshFolder, shelby, staticHost } from "./programs.js";
import { arrive, exported, playStraight } from "./rig.js";

const RELEASED = new URL("../released/2/", import.meta.url);

/** A hall whose pack is at `version`, and which says what it has stored at each step. */
const weather = (version, author, script = "") => ({
  "weather/pack.yaml": `{ version: ${version}, author: ${author}, hall: weather }`,
  "weather/init.lua": `
    register.hall { id = 'weather', title = 'Weather', rules = 'Wait.', steps = 9,
      score = function() return 1 end }
    register.on('step', function()
      storage.rain = (storage.rain or 0) + 1
      ui.say('Rain: ' .. storage.rain .. '.')
    end) ${script}`,
});

const warning = (player) => player.page.getByRole("alert").getByText("Not saved");

test("a hall that is begun in a terminal is finished in an export, as it would be there", async (t) => {
  const home = freshFolder();
  const lines = (events) => events.filter(({ event }) => event === "prompt").at(-1).text;
  const asked = lines(
    playStraight(home, ["play", "thesis", "--name=Ann", "--seed=5"], ["1", "1", "/save desk"]),
  );
  shelby(["saves", "back-up", join(home, "mine.zip")], home);

  const player = await arrive(t, { url: exported("thesis"), preferences: { name: "" } });
  assert.match(await restore(player, "thesis", join(home, "mine.zip")), /a saved game of Ann/);
  await player.page.goto("#/thesis/saves");
  await player.play(player.button("Load desk"));
  assert.equal(await player.page.locator("#question").textContent(), asked);
  assert.doesNotMatch(await player.log.textContent(), /Since this was saved/);
  await player.playOut();
  await player.link("Top ten").waitFor();
});

test("a board goes from an export to a terminal, and its score comes back", async (t) => {
  const [home, zone] = [freshFolder(), "Pacific/Kiritimati"];
  const player = await arrive(t, { url: exported("klotski"), timezoneId: zone });
  await player.start("klotski", "First Steps");
  await player.type("h left");
  const { path } = await backUp(player);
  assert.match(shelby(["saves", "restore", path], home), /shelby load autosave-1/);
  const events = playStraight(home, ["load", "autosave-1"], ["i right", "a down"]);
  assert.deepEqual([events.at(-1).won, events.at(-1).score], [true, 3]);
  assert.doesNotMatch(JSON.stringify(events), /Since this was saved/);

  shelby(["saves", "back-up", join(home, "mine.zip")], home);
  await player.page.keyboard.press("Escape");
  await restore(player, "klotski", join(home, "mine.zip"));
  await player.start("klotski", "First Steps");
  const today = () => new Date().toLocaleDateString("en", { dateStyle: "medium", timeZone: zone });
  const before = today();
  for (const move of ["h left", "i right", "a down"]) await player.type(move);
  await player.press(player.link("Top ten"));
  const date = await player.page.getByRole("row").nth(2).getByRole("cell").last().textContent();
  assert.ok([before, today()].includes(date), date);
});

test("a file that is no backup is refused, and another game's save stays out", async (t) => {
  const home = freshFolder();
  playStraight(home, ["play", "minefield", "--name=Ann"], ["/save mines"]);
  const player = await arrive(t, { url: exported("klotski") });
  assert.match(
    await restore(player, "klotski", join(home, "saves/mines.yaml")),
    /not offered here/,
  );
  await player.page.goto("#/klotski/settings");
  const file = { name: "cat.jpg", mimeType: "image/jpeg", buffer: Buffer.from([255, 216, 0]) };
  await player.page.locator("input[type=file]").setInputFiles(file);
  await player.page.getByText('"cat.jpg" is neither a backup nor a save').waitFor();
});

test("a turn is not shown until it is stored", async (t) => {
  const player = await arrive(t, { url: exported("klotski") });
  await player.start("klotski", "First Steps");
  await player.page.evaluate(() => {
    const { transaction: begin } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...args) {
      const transaction = begin.apply(this, args);
      const note = () => (window.movesWhenStored = document.querySelector(".meter b").textContent);
      transaction.addEventListener("complete", note);
      return transaction;
    };
  });
  await player.type("h left");
  assert.deepEqual([await player.page.evaluate("movesWhenStored"), await player.moves()], ["0", 1]);
});

test("two tabs that move at once keep one whole game, and both games that they start", async (t) => {
  const first = await arrive(t, { url: exported("annex:shelf") });
  const second = new Player(await first.page.context().newPage(), false);
  await first.start("annex:shelf");
  await second.page.goto(first.page.url());
  await second.settle();
  for (let round = 0; round < 10; round++) {
    await Promise.all([first.type(`note first ${round}`), second.type(`note second ${round}`)]);
    // Both answered one turn, so just one of them has been played.
    assert.deepEqual([await first.moves(), await second.moves()], [round + 1, round + 1]);
    assert.equal(await first.position(), await second.position());
  }
  await second.start("annex:shelf");
  await second.type("note again");
  await first.page.goto("#/annex:shelf/saves");
  await first.page.getByText("· 10 moves").waitFor();
  await first.page.getByText("· 1 move").waitFor();
});

test("with storage full the game goes on, says so until there is room, and can be backed up", async (t) => {
  const player = await arrive(t, { url: exported("annex:shelf"), touch: true });
  const other = new Player(await player.page.context().newPage(), true);
  await player.start("annex:shelf");
  await player.type("note 1");
  await fillStorage(player.page, true);
  for (const note of ["note 2", "note 3"]) {
    await player.type(note);
    assert.ok(await warning(player).isVisible());
  }
  const { files } = await backUp(player, player.button("Back up"));
  assert.match(files["saves/autosave-1.yaml"], /note 3/);
  await other.page.goto("#/annex:shelf/saves");
  await other.page.getByText("· 1 move").waitFor();

  await fillStorage(player.page, false);
  await player.type("note 4");
  assert.ok(await warning(player).isHidden());
  await player.page.reload();
  await player.settle();
  assert.equal(await player.moves(), 4);
});

test("a tab that could not save never writes over what another has saved meanwhile", async (t) => {
  const player = await arrive(t, { url: exported("annex:shelf") });
  const other = new Player(await player.page.context().newPage(), false);
  await player.start("annex:shelf");
  await fillStorage(player.page, true);
  await player.type("note mine");
  await other.start("annex:shelf");
  await other.type("note theirs");
  await fillStorage(player.page, false);
  await player.type("note mine again");
  assert.ok(await warning(player).isVisible());
  assert.match((await backUp(other)).files["saves/autosave-1.yaml"], /note theirs/);
});

test("a newer export at a new address upgrades the saves, which a stranger's game leaves alone", async (t) => {
  const site = freshFolder();
  const upgrade = "register.on('upgrade', function() storage.rain = 100 * storage.rain end)";
  exportOf("weather", weather("1.0", "Ann"), join(site, "1.html"));
  exportOf("weather", weather("1.0", "Bob"), join(site, "bob.html"));
  exportOf("weather", weather("2.0", "Ann", upgrade), join(site, "new/2.html"));
  const host = await staticHost(site);
  t.after(host.close);
  const player = await arrive(t, { url: host.url });
  for (const [page, way, said] of [
    ["1.html", "New game", /Rain: 1\./],
    ["bob.html", "New game", /Rain: 1\./],
    ["new/2.html", "Continue", /from 1.0.0 to 2.0.0.*Rain: 101\./],
    ["bob.html", "Continue", /^(?!.*Since).*Rain: 2\./],
  ]) {
    await player.page.goto(page);
    await player.button("New game").waitFor();
    assert.equal(await player.button("Continue").isVisible(), way === "Continue", page);
    await player.play(player.button(way));
    await player.play(player.button(/^1 /));
    assert.match(await player.log.textContent(), said);
  }
});

test("a database of version 1 opens, with a released save in it", async (t) => {
  const { name } = JSON.parse(readFileSync(new URL("saves.json", RELEASED))).find(
    ({ about }) => about.game === "klotski",
  );
  const text = readFileSync(new URL(`saves/${name}.yaml`, RELEASED), "utf8");
  const preferences = { name: text.match(/player: (.*)/)[1] };
  const player = await arrive(t, { url: exported("klotski"), preferences });
  await player.page.goto(new URL("favicon.svg", new URL("../../web/page/", import.meta.url)).href);
  await player.page.evaluate(async (text) => {
    const opening = indexedDB.open("shelby/klotski/", 1);
    opening.onupgradeneeded = () => {
      const file = { bytes: new TextEncoder().encode(text), modified: 1e12 };
      opening.result.createObjectStore("files").put(file, "/saves/old.yaml");
      opening.result.createObjectStore("marks").put("1-2", "latest");
    };
    await new Promise((resolve) => (opening.onsuccess = resolve));
  }, text);
  await player.page.goto("#/klotski/saves");
  await player.page.getByText("2001").waitFor();
  await player.play(player.button("Load old"));
  assert.equal(await player.moves(), Number(text.match(/progress: (\d+)/)[1]));
});

test("a player who comes back has the lobby without the engine, unless anything has changed", async (t) => {
  const player = await arrive(t, { url: exported("klotski") });
  const { page } = player;
  await player.start("klotski");
  await player.type("next");
  await page.waitForFunction(() => Object.values(localStorage).join().includes('"continue"'));
  const kept = await page.evaluate(() => ({ ...localStorage }));

  const engineless = await page.context().newPage();
  await engineless.addInitScript(() => (Worker.prototype.postMessage = () => {}));
  await engineless.goto("#/klotski");
  await engineless.getByRole("button", { name: "Continue" }).waitFor();
  await engineless.close();

  // The lobby that was kept is then one turn old.
  await player.type("next");
  await page.close();
  const later = await page.context().newPage();
  await later.addInitScript((kept) => {
    if (location.protocol !== "file:") return;
    for (const [key, text] of Object.entries(kept))
      localStorage.setItem(key, text.replace("One big block", "An old lobby"));
  }, kept);
  await later.goto("#/klotski");
  await later.getByRole("button", { name: "Continue" }).waitFor();
  assert.match(await later.locator("main").textContent(), /One big block/);
});
