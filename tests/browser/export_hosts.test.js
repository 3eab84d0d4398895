// An export in the places where people put it.

import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { homedir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { gunzipSync, unzipSync } from "fflate";
import { exportOf, restore } from "./exports.js";
import { IS_FIREFOX } from "./browsers.js";
import { freshFolder, launchChromium, shelby, staticHost } from "./programs.js";
import { arrive, exported } from "./rig.js";

/** Klotski's zip, unzipped deep in a static host. */
async function hosted(t) {
  const [site, zip] = [freshFolder(), join(freshFolder(), "game.zip")];
  shelby(["export", "klotski", "--variant", "1", "--output", zip]);
  const folder = join(site, "html/12 345");
  mkdirSync(folder, { recursive: true });
  for (const [name, bytes] of Object.entries(unzipSync(readFileSync(zip)))) {
    writeFileSync(join(folder, name), bytes);
  }
  const host = await staticHost(site);
  t.after(host.close);
  return { ...host, folder, game: `${host.url}html/12%20345/` };
}

test("a small game's one file is at most 3.5 MB", () => {
  assert.ok(statSync(new URL(exported("klotski"))).size <= 3_500_000);
});

test("the runtime has no path of the machine that built it", () => {
  const { "engine.wasm.gz": engine, ...others } = unzipSync(readFileSync(process.env.SHELBY_WEB));
  const all = Buffer.concat([gunzipSync(engine), ...Object.values(others)]);
  assert.deepEqual(
    [`${homedir()}/`, process.cwd()].filter((path) => all.includes(path)),
    [],
  );
});

test("a newcomer gets the tutorial and the lobby of the one game, and its licences", async (t) => {
  const preferences = { name: "", tutorialsSeen: [] };
  const player = await arrive(t, { url: exported("klotski"), touch: true, preferences });
  await player.page.goto("");
  await player.press(player.button("Skip"));
  await player.page.waitForFunction(() => document.querySelector(".emblem img")?.naturalWidth);
  assert.equal(await player.page.title(), "Klotski");
  assert.equal(await player.link("All games").count(), 0);
  await player.press(player.link("Settings"));
  await player.press(player.button("Licences"));
  const notices = await player.dialog.textContent();
  const lacking = ["== Shelby", "Roblox", "Lua.org", "== mlua-sys", "musl"].filter(
    (it) => !notices.includes(it),
  );
  assert.deepEqual(lacking, []);
});

test("a newcomer has the lobby and a bar while the file arrives, and one that is cut short says so", async (t) => {
  const file = readFileSync(new URL(exported("klotski")));
  const unfinished = [];
  const host = createServer((_request, response) => {
    response
      .writeHead(200, { "Content-Type": "text/html" })
      .write(file.subarray(0, file.length / 2));
    unfinished.push(response);
  });
  await once(host.listen(0, "127.0.0.1"), "listening");
  t.after(() => host.close().closeAllConnections());
  const player = await arrive(t, {
    url: `http://127.0.0.1:${host.address().port}/`,
    preferences: { name: "" },
    expectedErrors: /without reaching the stream end/,
  });
  const { page } = player;
  for (const isWhole of [true, false]) {
    await page.goto(`?${isWhole}`, { waitUntil: "commit" });
    const bar = page.getByRole("progressbar");
    await bar.locator("i").nth(17).waitFor();
    await player.press(player.link("Top ten"));
    const [whole, last] = [await bar.boundingBox(), await bar.locator("i").last().boundingBox()];
    assert.ok(Math.abs((last.x - whole.x) / whole.width - 0.5) < 0.1);
    unfinished.pop().end(isWhole ? file.subarray(file.length / 2) : "");
    await (isWhole ? player.heading("Top ten") : page.getByText("cut short")).waitFor();
    await bar.waitFor({ state: "hidden" });
  }
});

test("a site installs, gives a new export at once, and plays on when its host has gone", async (t) => {
  const host = await hosted(t);
  const player = await arrive(t, { url: host.game, touch: true });
  const { page } = player;
  await player.start("klotski");
  await player.type("h left");
  await page.evaluate(() => navigator.serviceWorker.ready);
  // Only Chromium says whether it would install a site.
  if (!IS_FIREFOX) {
    const devtools = await page.context().newCDPSession(page);
    const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
    // A test's browser is a private window, which installs nothing.
    const errors = installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito");
    assert.deepEqual(errors, []);
  }

  const retitle = "register.override('klotski:klotski', function(def) def.title = 'Sofa' end)";
  exportOf("klotski", { "retitle.lua": retitle }, host.folder);
  await page.goto("index.html");
  await player.heading("Sofa").waitFor();
  await page.waitForFunction(
    async (url) => /<title>Sofa/.test(await (await caches.match(url)).text()),
    host.game,
  );
  host.close();
  await page.goto("");
  await player.heading("Sofa").waitFor();
  await player.play(player.button("Continue"));
  assert.equal(await player.moves(), 1);
});

for (const sandbox of ["", 'sandbox="allow-scripts"']) {
  test(`the zip plays in another site's frame ${sandbox}`.trim(), async (t) => {
    const [host, other] = [await hosted(t), freshFolder()];
    const frame = `<iframe ${sandbox} src="${host.game}index.html" width="900" height="700"></iframe>`;
    writeFileSync(join(other, "index.html"), `<link rel="icon" href="data:,">${frame}`);
    const arcade = await staticHost(other);
    t.after(arcade.close);
    const url = arcade.url.replace("127.0.0.1", "localhost");
    // Playwright turns off the feature that gives a frame its own storage. This list replaces its list.
    const using = IS_FIREFOX
      ? undefined
      : await launchChromium("--disable-features=OptimizationHints");
    const { page } = await arrive(t, { url, using, preferences: { name: "", tutorialsSeen: [] } });
    t.after(() => using?.close());
    const game = page.frameLocator("iframe");
    const type = async (line) => {
      await game.locator("body:not(:has([data-busy], [data-changing]))").waitFor();
      await page.keyboard.type(`${line}\n`);
    };
    await page.goto("");
    for (const name of ["Skip", "New game"]) await game.getByRole("button", { name }).click();
    await game.getByRole("textbox").waitFor();
    await type("Ann");
    await game.getByRole("application").waitFor();
    for (const move of ["h left", "i right", "a down"]) await type(move);
    await game.getByRole("heading", { name: "You win" }).waitFor();
    // A sandboxed frame has no storage.
    assert.equal(await game.getByText("Not saved: this browser").isVisible(), sandbox !== "");
    assert.equal(await game.getByRole("button", { name: "Back up" }).isVisible(), sandbox !== "");
  });
}

test("among several games, a save is restored only into its own", async (t) => {
  const [home, file] = [freshFolder(), join(freshFolder(), "two.html")];
  shelby(["export", "--all", "--force", "--mods=klotski,minefield", "--output", file]);
  shelby(["play", "minefield", "--name=Ann", "--json"], home, "/save mines\n");
  const player = await arrive(t, { url: pathToFileURL(file).href });
  const save = join(home, "saves/mines.yaml");
  assert.match(await restore(player, "klotski", save), /also has saved games of Minefield/);
  assert.match(await restore(player, "minefield", save), /a saved game of Ann/);
});

test("all the games have the landing page, and share their saves with single exports", async (t) => {
  const site = freshFolder();
  shelby(["export", "--all", "--force", "--output", site]);
  const player = await arrive(t, { url: exported("klotski") });
  await player.start("klotski", "First Steps");
  await player.type("h left");
  await player.page.goto(pathToFileURL(join(site, "index.html")).href);
  for (const [game, way, moves] of [
    ["Minefield", "New game", 0],
    ["Klotski", "Continue", 1],
  ]) {
    await player.press(player.link(game));
    await player.play(player.button(way));
    assert.equal(await player.moves(), moves);
    await player.press(player.link("Lobby").first());
    await player.press(player.link("All games"));
  }
});

test("what a newcomer is shown without the engine is what the engine would say", async (t) => {
  for (const game of ["hall", "klotski"]) {
    const player = await arrive(t, { url: exported(game) });
    await player.page.addInitScript(() => {
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (order) {
        window.engine = this;
        postMessage.call(this, order);
      };
    });
    await player.page.goto(`#/${game}/scores`);
    // The page has the engine to itself until it has kept the lobby.
    await player.page.waitForFunction(() => Object.keys(localStorage).join().includes("lobby/"));
    const { foreseen } = JSON.parse(
      await player.page.locator("#export").getAttribute("data-about"),
    );
    assert.equal(Object.keys(foreseen).length, 5);
    for (const [asked, reply] of Object.entries(foreseen)) {
      const said = await player.page.evaluate(([ask, game, touch]) => {
        const screen = { columns: 80, rows: 30, touch: touch === "true" };
        window.engine.postMessage({ call: { call: "ask", request: { ask, game, screen } } });
        return new Promise((resolve) => {
          window.engine.onmessage = ({ data }) => data.answer && resolve(data.answer.reply);
        });
      }, asked.split(" "));
      // An export keeps only the messages that its page names.
      for (const [key, { messages }] of Object.entries(said.words?.languages ?? {})) {
        const kept = reply.words.languages[key].messages;
        for (const id in messages) if (!(id in kept)) delete messages[id];
      }
      assert.deepEqual(said, reply, asked);
    }
  }
});
