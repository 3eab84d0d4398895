// The engine of an export: it plays as at a terminal, and a pack can do no more harm there.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { beforeEachWorker } from "./browsers.js";
import { exportOf } from "./exports.js";
import { freshFolder, shelby, staticHost } from "./programs.js";
import { arrive } from "./rig.js";

/** Only a hang takes this long, even on a busy machine. */
const PATIENCE_MS = 1_200_000;
const TESTS = fileURLToPath(new URL("..", import.meta.url));

/** A hall in which the pack `guest` runs `code` at the second step. */
const hallWith = (code) => ({
  "walk.lua": `register.hall { id = 'walk', title = 'Walk', rules = 'Go.', steps = 9,
      score = function() return 1 end }
    register.on('step', function(player) ui.say('Step ' .. player:position() .. '.') end, { hall = 'walk' })`,
  "guest.lua": `register.on('step', function(player)
      if player:position() == 2 then ${code} ui.say('The guest is done.') end
    end, { hall = 'walk' })`,
});

/** `slowness` speeds the engine's clock up, which is to it what a slow phone is. */
async function takeTwoSteps(t, url, slowness = 1) {
  const player = await arrive(t, { url });
  player.page.setDefaultTimeout(PATIENCE_MS);
  const hurry = (slowness) => {
    const now = performance.now.bind(performance);
    performance.now = () => slowness * now();
  };
  await beforeEachWorker(player.page, hurry, slowness);
  await player.start("walk");
  for (const _ of [1, 2]) await player.play(player.button(/^1 /));
  return player;
}

/** Lets a test reach the page's worker, as `window.engine`. */
function catchWorker({ page }) {
  return page.addInitScript(() => {
    window.Worker = class extends Worker {
      constructor(url) {
        super(url);
        window.engine = this;
      }
    };
  });
}

test("every pinned recording replays", async (t) => {
  const file = join(freshFolder(), "all.html");
  const packs = ["packs/corridor", "packs/fairground", "released/2/mods"].map(
    (it) => `--mods-dir=${join(TESTS, it)}`,
  );
  shelby(["export", "--all", "--force", "--output", file, ...packs]);
  const player = await arrive(t, { url: pathToFileURL(file).href });
  await catchWorker(player);
  await player.page.goto("");
  await player.link("Klotski").waitFor();
  await player.page.waitForFunction(() => !document.querySelector("img:not([src])"));

  const paths = readdirSync(TESTS, { recursive: true }).filter(
    (path) => /^(recordings|released|formats)\b.*\.yaml$/.test(path) && /recording/.test(path),
  );
  assert.ok(paths.length > 50);
  for (const path of paths) {
    const text = readFileSync(join(TESTS, path), "utf8");
    const reply = await player.page.evaluate(async (text) => {
      window.engine.postMessage({ call: { call: "replay" }, file: new TextEncoder().encode(text) });
      return new Promise((resolve) => {
        window.engine.onmessage = ({ data }) =>
          "running" in data || resolve(data.answer?.reply ?? data);
      });
    }, text);
    assert.deepEqual(reply, { turns: text.match(/^ *- input:/gm).length }, path);
  }
});

const LEGAL = {
  "nearly all the work that is allowed": "local n = 0 for i = 1, 9.9e6 do n = n + i % 3 end",
  "900 nested brackets": `local n = ${"(".repeat(900)}1${")".repeat(900)}`,
  "a chain of 900 fields": `local a = {} a.a = a a = a${".a".repeat(900)}`,
  "calls nested 150 deep through the host":
    "local function down(n) return n == 0 and '' or (('x'):gsub('x', function() return down(n - 1) end)) end down(150)",
  "15,000 calls within calls":
    "local function down(n) return n == 0 and 0 or 1 + down(n - 1) end down(15000)",
  "searching 10 GB of text": "local a = ('x'):rep(1e6) for _ = 1, 1e4 do a:find('y', 1, true) end",
  "a deep pattern": "assert(('a'):rep(150):match(('a?'):rep(150)))",
  "40 MB of text": "local kept = { ('x'):rep(2e7), ('y'):rep(2e7) } assert(#kept[1] == #kept[2])",
};

test("what is legal at a terminal is legal here, on a slow phone too", async (t) => {
  const files = hallWith("");
  Object.values(LEGAL).forEach((code, at) => {
    // As Notepad saves it.
    files[`legal_${at}.lua`] = `\ufeff\r\n${hallWith(code)["guest.lua"]}`.replace(
      "The guest",
      `Pack ${at}`,
    );
  });
  const url = exportOf("walk", files);
  for (const slowness of [1, 20]) {
    const log = await (await takeTwoSteps(t, url, slowness)).log.textContent();
    assert.deepEqual(
      Object.keys(LEGAL).filter((_, at) => !log.includes(`Pack ${at} is done`)),
      [],
    );
  }
});

for (const [what, code, limit] of [
  ["an endless loop", "while true do end", /work limit/],
  ["a hoard", "local all = {} while true do all[#all + 1] = ('x'):rep(1e6) .. #all end", /memory/],
  [
    "endless recursion",
    "local function down() return (('x'):gsub('x', down)) end down()",
    /stack|deep/,
  ],
  [
    "slow steps",
    "local a, b = ('x'):rep(1e7) .. 1, ('x'):rep(1e7) .. 2 while a < b do end",
    /time limit/,
  ],
]) {
  test(`${what} is a fault, and the game goes on`, async (t) => {
    const warnings = [];
    const player = await arrive(t, { url: exportOf("walk", hallWith(code), undefined, "--force") });
    player.page.setDefaultTimeout(PATIENCE_MS);
    player.page.on("console", (message) => warnings.push(message.text()));
    await player.start("walk");
    for (const _ of [1, 2, 3]) await player.play(player.button(/^1 /));
    assert.match(await player.log.textContent(), /guest.*Step 3\./);
    assert.match(warnings.join("\n"), limit);
  });
}

async function comesBack(player, said) {
  assert.match(await player.page.locator("#trouble").textContent(), said);
  assert.doesNotMatch(await player.log.textContent(), /Step 2/);
  while (!/Step 3/.test(await player.log.textContent())) await player.play(player.button(/^1 /));
  assert.match(await player.log.textContent(), /Step 1\..*"guest" is gone.*Step 2\..*Step 3\./);
}

for (const offer of ["walk", "--all"]) {
  test(`a pack that can't be stopped is named and left out of ${offer}, and the game comes back`, async (t) => {
    // `check` would meet it too, so only this player does.
    const endless = `if player:name() == 'Ann' then
      local a, b, x = ('x'):rep(2e7) .. 1, ('x'):rep(2e7) .. 2 ${"x=a<b ".repeat(80_000)} end`;
    await comesBack(
      await takeTwoSteps(t, exportOf(offer, hallWith(endless))),
      /"guest" ran on and could not be stopped/,
    );
  });
}

test("so is a pack that traps the engine", async (t) => {
  const player = await arrive(t, { url: exportOf("walk", hallWith("for _ = 1, 1e5 do end")) });
  // No pack is known that can, so the clock does, while the pack's loop is reading it.
  await beforeEachWorker(player.page, () => {
    const [now, tell] = [performance.now.bind(performance), postMessage];
    let [running, readings] = ["", 0];
    self.postMessage = (message, ...moved) => {
      [running, readings] = [message.running, 0];
      tell(message, ...moved);
    };
    performance.now = () => {
      if (running === "guest" && ++readings > 100)
        throw new WebAssembly.RuntimeError("unreachable");
      return now();
    };
  });
  await player.start("walk");
  for (const _ of [1, 2]) await player.play(player.button(/^1 /));
  await comesBack(player, /"guest" crashed the game/);
});

test("a pack's text and pictures stay so, and the page reaches no other site", async (t) => {
  const other = await staticHost(freshFolder());
  t.after(other.close);
  const title = `</script><!--"'><img src=${other.url}>`;
  const site = freshFolder();
  const url = exportOf(
    "evil",
    {
      "evil/pack.yaml": `author: ${JSON.stringify(title)}`,
      "evil/LICENSE": title,
      "evil/init.lua": `local text = [[${title}]]
      register.story { id = 'evil', title = text, intro = text, rules = text, cover = 'cover.svg',
        run = function() ui.say(text) ui.pause() return { won = true } end }`,
      "evil/cover.svg": `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9">
      <script>fetch("${other.url}script")</script><image href="${other.url}image" width="9" height="9"/>
      <style>@import url(${other.url}style);</style></svg>`,
    },
    site,
  );
  const expectedErrors = /Content.Security.Policy|Refused to|manifest/i;
  const player = await arrive(t, { url: `${url}/index.html`, offline: false, expectedErrors });
  const { page } = player;
  const reach = (url) => fetch(url, { mode: "no-cors" }).catch(() => console.info("out of reach"));
  const refusals = [];
  page.on("console", (said) => said.text() === "out of reach" && refusals.push(said));
  await beforeEachWorker(page, reach, other.url);
  await page.goto("");
  await page.waitForFunction(() => document.querySelector(".emblem img")?.naturalWidth);
  assert.deepEqual([await page.title(), await page.locator("h1").textContent()], [title, title]);
  assert.equal(
    await page.locator("meta[property='og:description']").getAttribute("content"),
    title,
  );
  await player.play(player.button("New game"));
  assert.ok((await player.log.textContent()).includes(title));
  assert.equal(refusals.length, 1);
  await assert.rejects(page.evaluate((url) => fetch(url, { mode: "no-cors" }), other.url));
  assert.deepEqual(other.asked, []);
});
