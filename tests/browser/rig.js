// A server in a scratch home, exports, and a browser, for the tests of one file.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after, before } from "node:test";
import { pathToFileURL } from "node:url";
import { closeBrowsers, newContext } from "./browsers.js";
import { freshFolder, PACKS, scratch, shelby } from "./programs.js";
import { Player } from "./player.js";

const GAMES = ["hall", "thesis", "klotski", "aces_up", "minefield", "roulette"];
const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
const DESKTOP = { viewport: { width: 1280, height: 800 } };

/** The ways to play: by mouse or by touch, and through a server or from an export. */
export const WAYS = [false, true].flatMap((isExported) =>
  [false, true].map((touch) => ({
    by: `by ${touch ? "touch" : "mouse"}${isExported ? ", in an export" : ""}`,
    at: (t, game) => arrive(t, { touch, url: isExported ? exported(game) : undefined }),
  })),
);

const home = join(scratch, "server");
let server, url;
let handedOver = 0;

/** The URL of a game's export as one file. */
export function exported(game) {
  const file = join(scratch, `${game.replace(":", "-")}.html`);
  // The annex has games that no bot can end.
  if (!existsSync(file)) shelby(["export", game, "--output", file, "--force"]);
  return pathToFileURL(file).href;
}

async function startServer(port) {
  server = spawn(process.env.SHELBY, ["serve", "--port", port, "--mods-dir", PACKS], {
    env: { ...process.env, SHELBY_HOME: home },
    stdio: ["ignore", "pipe", "inherit"],
  });
  [url] = await once(createInterface(server.stdout), "line");
}

/** Kills the server, as a crash would, and starts another at the same address. */
export async function restartServer() {
  server.kill("SIGKILL");
  await once(server, "exit");
  await startServer(new URL(url).port);
}

/** Serves `home` for the length of one test. Gives what the server prints with `--json`. */
export async function serveOwn(t, home, ...flags) {
  const own = spawn(process.env.SHELBY, ["serve", "--port=0", "--json", ...flags], {
    env: { ...process.env, SHELBY_HOME: home },
    stdio: ["ignore", "pipe", "inherit"],
  });
  t.after(() => own.kill());
  return JSON.parse(await once(createInterface(own.stdout), "line"));
}

/** The folder in which the server keeps the files of a player's browser. */
export async function folderOf({ page }) {
  const { value } = (await page.context().cookies()).find(({ name }) => name.startsWith("shelby"));
  return join(home, "visitors", createHash("sha256").update(value).digest("hex").slice(0, 32));
}

/** Gives the player a save of `game` that was Zoë's, and loads it. */
async function handOver(player, game, file) {
  await player.start(game);
  const save = `given${++handedOver}`;
  await player.type(`/save ${save}`);
  const name = await player.page.locator(".who").textContent();
  const own = readFileSync(file, "utf8").replaceAll("Zoë", name);
  writeFileSync(join(await folderOf(player), "saves", `${save}.yaml`), own);
  await player.type(`/load ${save}`);
}

/** Loads one of the last release's saves. */
export function openSave(player, game, name) {
  return handOver(player, game, new URL(`../released/2/saves/${name}.yaml`, import.meta.url));
}

/** Starts a game that is the same in every run. A server takes no seed, but a save holds one. */
export function startSeeded(player, game, ...flags) {
  const folder = freshFolder();
  playStraight(folder, ["play", game, "--name=Zoë", ...flags], ["/save seeded"]);
  return handOver(player, game, join(folder, "saves", "seeded.yaml"));
}

/** Plays `lines` through a pipe, with `folder` as the home. Gives the events. */
export function playStraight(folder, args, lines) {
  const stream = shelby([...args, "--json"], folder, lines.map((line) => `${line}\n`).join(""));
  return stream.trimEnd().split("\n").map(JSON.parse);
}

before(() => startServer("0"));

after(async () => {
  await closeBrowsers();
  server.kill();
  await once(server, "exit");
});

/**
 * A new visitor, who by default has been here before. The test fails if their console shows an
 * error that `expectedErrors` doesn't match. With `url` they come to an export, and a file is opened
 * with the network off.
 */
export async function arrive(
  t,
  { touch = false, preferences, expectedErrors, url: own, using = { newContext }, ...options } = {},
) {
  const context = await using.newContext({
    ...(touch ? PHONE : DESKTOP),
    baseURL: own ?? url,
    offline: own?.startsWith("file:"),
    reducedMotion: "reduce",
    ...options,
  });
  const remembered = { name: "Ann", speed: "instant", tutorialsSeen: GAMES, ...preferences };
  await context.addInitScript((usual) => {
    const { getItem } = Storage.prototype;
    Storage.prototype.getItem = function (key) {
      return getItem.call(this, key) ?? (key.startsWith("shelby") ? usual : null);
    };
  }, JSON.stringify(remembered));
  context.setDefaultTimeout(20_000);
  const errors = [];
  const note = (text) => expectedErrors?.test(text) || errors.push(text);
  context.on("weberror", (error) => note(error.error().stack));
  context.on("console", (message) => message.type() === "error" && note(message.text()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  return new Player(await context.newPage(), touch);
}
