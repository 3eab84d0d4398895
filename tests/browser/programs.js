// The programs that the tests and the benchmark run, and a folder for their files.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import sirv from "sirv";

const OFFLINE = ["background-networking", "component-update", "sync", "quic"];

export const PACKS = fileURLToPath(new URL("packs", import.meta.url));
export const scratch = mkdtempSync(join(tmpdir(), "shelby-browser-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }));

export const freshFolder = () => mkdtempSync(join(scratch, "own-"));

export function which(program) {
  return execFileSync("which", [program], { encoding: "utf8" }).trim();
}

/** Runs Shelby to its end, and gives what it printed. */
export function shelby(args, home = join(scratch, "author"), input = "", packs = [PACKS]) {
  return execFileSync(process.env.SHELBY, [...args, ...packs.map((it) => `--mods-dir=${it}`)], {
    env: { ...process.env, SHELBY_HOME: home },
    input,
    encoding: "utf8",
    stdio: "pipe",
  });
}

/** The tests take a quarter less time in the headless shell than in the whole browser. */
export function launchChromium(...flags) {
  const args = [...OFFLINE.map((feature) => `--disable-${feature}`), ...flags];
  return chromium.launch({ executablePath: which("chromium-headless-shell"), args });
}

/** A plain static host on loopback. `asked` has the path of each request. */
export async function staticHost(folder) {
  const [files, asked] = [sirv(folder, { dev: true }), []];
  const host = createServer((request, response) => {
    asked.push(request.url);
    files(request, response);
  });
  await once(host.listen(0, "127.0.0.1"), "listening");
  const close = () => host.close().closeAllConnections();
  return { url: `http://127.0.0.1:${host.address().port}/`, asked, close };
}
