// An export's speed beside its baselines, and the studio's, in Chromium. docs/speed.md has the command.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { restore } from "./exports.js";
import { Player } from "./player.js";
import { launchChromium, scratch, shelby, staticHost } from "./programs.js";

const [STARTS, GAMES, MOVES] = [15, 3, 40];
const median = (samples) => samples.toSorted((a, b) => a - b)[samples.length >> 1];
const browser = await launchChromium();

function exported(game) {
  const file = join(scratch, `${game}.html`);
  shelby(["export", game, "--output", file]);
  return file;
}

function report(work, [ours, theirs], baseline) {
  const [time, base] = [median(ours), median(theirs)];
  const figures = `${time.toFixed(1)} ms; ${baseline} ${base.toFixed(1)} ms; ${(time / base).toFixed(2)}x`;
  console.log(`| ${work} | ${figures} | at most 2x | ${time <= 2 * base ? "met" : "MISSED"} |`);
}

/** A page that only unpacks and compiles the runtime's engine, from Base64. */
function bareRuntime() {
  const engine = unzipSync(readFileSync(process.env.SHELBY_WEB))["engine.wasm.gz"];
  async function compile() {
    const text = atob(document.scripts[0].textContent);
    const bytes = new Uint8Array(text.length);
    for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
    const stream = new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"));
    const headers = { "Content-Type": "application/wasm" };
    await WebAssembly.compileStreaming(new Response(stream, { headers }));
    document.body.append(document.createElement("button"));
  }
  const [file, base64] = [join(scratch, "bare.html"), Buffer.from(engine).toString("base64")];
  writeFileSync(
    file,
    `<body><script type="text/plain">${base64}</script><script>(${compile})()</script>`,
  );
  return file;
}

/** A browser in which somebody has made a move in Klotski, and has then closed the page. */
async function afterAMove(file) {
  const context = await browser.newContext({ baseURL: pathToFileURL(file).href });
  const player = new Player(await context.newPage(), false);
  await player.page.goto("");
  await player.press(player.button("Skip"));
  await player.press(player.button("New game"));
  await player.page.keyboard.type("Ann\n");
  await player.page.locator(".board").waitFor();
  await player.type("next");
  await player.page.waitForTimeout(1000);
  await player.page.close();
  return context;
}

/** Milliseconds from asking for a file to its first button, or to `mark`, with no code cached. */
async function firstScreen(file, context = browser, hash = "", mark = "button") {
  const page = await context.newPage();
  await page.addInitScript((mark) => {
    window.shown = new Promise((resolve) => {
      const look = () => document.querySelector(mark) && resolve(performance.now());
      new MutationObserver(look).observe(document, { childList: true, subtree: true });
    });
  }, mark);
  // A new browser context is still starting its processes.
  await page.waitForTimeout(1000);
  await page.goto(pathToFileURL(file).href + hash, { waitUntil: "commit" });
  return page.evaluate(() => window.shown).finally(() => page.close());
}

/** Milliseconds from each input to the next prompt, in a game from the save `start`. */
async function moves(url, giveSave) {
  const page = await browser.newPage({ baseURL: url, reducedMotion: "reduce" });
  await page.addInitScript(() => {
    const preferences = {
      name: "Ann",
      speed: "instant",
      tutorialsSeen: ["thesis"],
      music: 0,
      effects: 0,
    };
    Storage.prototype.getItem = () => JSON.stringify(preferences);
  });
  const [player, times] = [new Player(page, false), []];
  await page.goto("#/thesis");
  await player.button("New game").waitFor();
  await giveSave(player);
  await page.goto("#/thesis/saves");
  await player.play(player.button("Load start"));
  while (times.length < MOVES && !(await player.isOver())) {
    const time = await page.evaluate(async () => {
      const [desk, box] = [".desk", ".entry input"].map((it) => document.querySelector(it));
      const option = desk.querySelector(".options button:enabled");
      const began = performance.now();
      box.value = "7";
      (option ?? box.nextElementSibling).click();
      await new Promise((resolve) => {
        const look = () => "busy" in desk.dataset || resolve();
        new MutationObserver(look).observe(desk, { attributeFilter: ["data-busy"] });
      });
      return performance.now() - began;
    });
    times.push(time);
    await player.settle();
  }
  await page.close();
  return times;
}

/** From a keystroke in the title of the project that `starter` begins, to that title in the game. */
async function edits(url, starter) {
  const page = await browser.newPage();
  await page.goto(url);
  await page.getByRole("button", { name: new RegExp(`^${starter}`) }).click();
  if (starter.startsWith("A ")) await page.keyboard.type("Mine\n");
  await page.frameLocator("iframe").locator(".desk").waitFor();
  const times = [];
  for (let count = 1; count <= STARTS; count++) {
    const time = await page.locator(".cm-content").evaluate(async ({ cmTile: { view } }, count) => {
      const { index, 0: lead } = view.state.doc.toString().match(/title(: | = )"?/);
      const [began, game] = [performance.now(), frames[0].document];
      view.dispatch({ changes: { from: index + lead.length, insert: "Z" } });
      while (!game.querySelector("h1")?.textContent.startsWith("Z".repeat(count)))
        await new Promise((resolve) => setTimeout(resolve, 2));
      return performance.now() - began;
    }, count);
    times.push(time);
  }
  await page.close();
  return median(times);
}

const [klotski, thesis, bare] = [exported("klotski"), exported("thesis"), bareRuntime()];
const size = statSync(klotski).size / 1e6;
console.log(
  `| Klotski as one file | ${size.toFixed(2)} MB | at most 3.5 MB | ${size <= 3.5 ? "met" : "MISSED"} |`,
);
const [fresh, alone, back, reloaded] = [[], [], [], []];
for (let run = 0; run < STARTS; run++) {
  fresh.push(await firstScreen(klotski));
  alone.push(await firstScreen(bare));
  const context = await afterAMove(klotski);
  back.push(await firstScreen(klotski, context));
  reloaded.push(await firstScreen(klotski, context, "#/klotski/play", ".viewport svg"));
  await context.close();
}
report("Its first screen", [fresh, alone], "the runtime alone");
report("The same for a player who left in mid-game", [back, alone], "the runtime alone");
console.log(`| A reload in play, up to the board | ${median(reloaded).toFixed(1)} ms | none | |`);

const times = [[], []];
for (let seed = 1; seed <= GAMES; seed++) {
  const home = join(scratch, `home-${seed}`);
  shelby(["play", "thesis", "--name=Ann", `--seed=${seed}`, "--json"], home, "/save start\n");
  const env = { ...process.env, SHELBY_HOME: home };
  const server = spawn(process.env.SHELBY, ["serve", "thesis", "--port=0"], { env });
  const [url] = await once(createInterface(server.stdout), "line");
  const restored = (player) => restore(player, "thesis", join(home, "saves/start.yaml"));
  const copied = async (player) => {
    await player.play(player.button("New game"));
    const [visitor] = readdirSync(join(home, "visitors"));
    cpSync(join(home, "saves"), join(home, "visitors", visitor, "saves"), { recursive: true });
  };
  times[0].push(...(await moves(pathToFileURL(thesis).href, restored)));
  times[1].push(...(await moves(url, copied)));
  server.kill();
}
report(`A Thesis move, median of ${times[0].length}`, times, "`serve` on loopback");

shelby(["export", "--all", "--studio", "--mods=klotski", "--output", join(scratch, "site")]);
const host = await staticHost(join(scratch, "site"));
for (const starter of ["A story", "The Night Ferry", "A board"]) {
  const time = await edits(`${host.url}studio/`, starter);
  const verdict = time <= 1000 ? "met" : "MISSED";
  console.log(
    `| An edit in the studio: ${starter} | ${time.toFixed(0)} ms | at most 1 s | ${verdict} |`,
  );
}
host.close();
await browser.close();
