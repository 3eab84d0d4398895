// A server in a scratch home and a browser, for the tests of one file.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after, before } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { Player } from "./player.js";

const PACKS = fileURLToPath(new URL("packs", import.meta.url));
const GAMES = ["hall", "thesis", "klotski", "aces_up", "minefield", "roulette"];
const OFFLINE = ["background-networking", "component-update", "sync", "quic"];
const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
const DESKTOP = { viewport: { width: 1280, height: 800 } };

let home, server, browser, url;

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

/** The folder in which the server keeps the files of a player's browser. */
export async function folderOf({ page }) {
  const { value } = (await page.context().cookies()).find(({ name }) => name.startsWith("shelby"));
  return join(home, "visitors", createHash("sha256").update(value).digest("hex").slice(0, 32));
}

/** Plays `lines` through a pipe, with `folder` as the home. Gives the events. */
export function playStraight(folder, args, lines) {
  const stream = execFileSync(process.env.SHELBY, [...args, "--json", "--mods-dir", PACKS], {
    env: { ...process.env, SHELBY_HOME: folder },
    input: lines.map((line) => `${line}\n`).join(""),
    encoding: "utf8",
  });
  return stream.trimEnd().split("\n").map(JSON.parse);
}

before(async () => {
  home = mkdtempSync(join(tmpdir(), "shelby-browser-"));
  await startServer("0");
  browser = await chromium.launch({
    executablePath: execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    args: OFFLINE.map((feature) => `--disable-${feature}`),
  });
});

after(async () => {
  await browser?.close();
  server.kill();
  await once(server, "exit");
  rmSync(home, { recursive: true, force: true, maxRetries: 5 });
});

/**
 * A new visitor, who by default has been here before. The test fails if their console shows an
 * error that `expectedErrors` doesn't match.
 */
export async function arrive(t, { touch = false, preferences, expectedErrors, ...options } = {}) {
  const remembered = { name: "Ann", speed: "instant", tutorialsSeen: GAMES, ...preferences };
  const localStorage = [{ name: "shelby", value: JSON.stringify(remembered) }];
  const context = await browser.newContext({
    ...(touch ? PHONE : DESKTOP),
    baseURL: url,
    reducedMotion: "reduce",
    storageState: { cookies: [], origins: [{ origin: new URL(url).origin, localStorage }] },
    ...options,
  });
  context.setDefaultTimeout(20_000);
  const errors = [];
  context.on("weberror", (error) => errors.push(error.error().stack));
  context.on("console", (message) => {
    if (message.type() === "error" && !expectedErrors?.test(message.text())) {
      errors.push(message.text());
    }
  });
  t.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  return new Player(await context.newPage(), touch);
}
