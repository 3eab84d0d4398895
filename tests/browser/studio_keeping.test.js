// The studio loses no work, and a stranger's link or file can't reach any.

import assert from "node:assert/strict";
import { once } from "node:events";
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { strToU8, zipSync } from "fflate";
import { IS_FIREFOX } from "./browsers.js";
import { fillStorage } from "./exports.js";
import { faultsOfAccess } from "./inspection.js";
import { freshFolder } from "./programs.js";
import { fileOf, inFrame, newcomer, newWriter, site, startAs, STORY, Writer } from "./writer.js";

const zipOf = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, it]) => [path, strToU8(it)])));
const linkTo = (files) =>
  `${site.url}class/play/#${Buffer.from(zipOf(files)).toString("base64url")}`;

async function anotherTab({ page }, url = page.url()) {
  const writer = new Writer(await page.context().newPage());
  await writer.page.goto(url);
  return writer;
}

const shows = (writer, words) => writer.editor.getByText(words).waitFor();

test("the last keystroke outlasts a reload, a closed tab and a runaway script", async (t) => {
  let writer = await newWriter(t);
  await writer.begin("story", "Last Bus");
  const url = writer.page.url();
  await writer.retype("The last bus", "The last tram");
  await writer.page.reload();
  await shows(writer, "The last tram");

  await writer.retype("tram", "boat");
  await writer.page.close();
  writer = await anotherTab(writer, url);
  await shows(writer, "The last boat");

  await writer.press(writer.button("New file"));
  await writer.answer("loop.lua");
  await writer.page.getByRole("textbox", { name: "loop.lua" }).waitFor();
  await writer.replaceAll("while true do end");
  await writer.page.reload();
  await writer.press(writer.mistakes.getByRole("button", { name: "Line 1" }));
  await writer.replaceAll("");
  await writer.sees("The bus is a red spark");
});

test("what is typed while the database is busy outlasts a reload", async (t) => {
  const writer = await newWriter(t);
  await writer.begin("story", "Last Bus");
  await writer.page.evaluate(async () => {
    const opening = indexedDB.open("shelby-studio");
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const store = opening.result.transaction("versions", "readwrite").objectStore("versions");
    const keepBusy = () => (store.count().onsuccess = keepBusy);
    keepBusy();
    IDBTransaction.prototype.commit = () => {};
  });
  await writer.retype("The last bus", "The last tram");
  await writer.page.reload();
  await shows(writer, "The last tram");
});

test("an edit outlasts a crash of the page", { skip: IS_FIREFOX }, async (t) => {
  const writer = await newWriter(t);
  await writer.begin("story", "Last Bus");
  const url = writer.page.url();
  await writer.retype("The last bus", "The last tram");
  await writer.page.getByText("Stored in this browser").waitFor();
  const session = await writer.page.context().newCDPSession(writer.page);
  session.send("Page.crash").catch(() => {});
  await writer.page.waitForEvent("crash");
  await shows(await anotherTab(writer, url), "The last tram");
});

test("two tabs show each other's edits, and keep both of two that clash", async (t) => {
  const first = await newWriter(t);
  await first.begin("story", "Last Bus");
  const second = await anotherTab(first);
  await shows(second, "The last bus");
  await first.retype("The last bus", "The last tram");
  await shows(second, "The last tram");
  await second.retype("a red spark", "a blur");
  await shows(first, "a blur");

  await first.page.evaluate(() => (BroadcastChannel.prototype.postMessage = () => {}));
  await first.retype("tram", "boat");
  await second.retype("tram", "mule");
  await first.page.getByText(/changed in another tab at the same time/).waitFor();
  await second.page.reload();
  await second.press(second.button("History"));
  const versions = await second.dialog.locator("pre").allTextContents();
  assert.deepEqual(
    versions.slice(0, 1).map((it) => it.includes("The last mule")),
    [true],
  );
  assert.ok(versions.some((it) => it.includes("The last boat")));
});

test("deleting asks, and can be undone after a reload", async (t) => {
  const writer = await newWriter(t);
  await writer.begin("story", "Last Bus");
  await writer.press(writer.button("Delete"));
  await writer.press(writer.dialog.getByRole("button", { name: "Delete" }));
  await writer.button("Undo").waitFor();
  await writer.page.reload();
  await writer.press(writer.button("last_bus.game.yaml"));
  await writer.press(writer.button("Restore"));
  await writer.sees("The bus is a red spark");

  await writer.press(writer.link("Projects"));
  await writer.page.getByText("Never downloaded").waitFor();
  await writer.press(writer.button("Delete Last Bus"));
  await writer.press(writer.dialog.getByRole("button", { name: "Delete" }));
  await writer.link("Last Bus").waitFor({ state: "detached" });
  await writer.page.reload();
  await writer.press(writer.page.getByText("Deleted"));
  await writer.press(writer.button("Restore Last Bus"));
  await writer.press(writer.link("Last Bus"));
  await shows(writer, "The last bus");
});

test("a full disk is said, and what it missed is stored once there is room", async (t) => {
  const writer = await newWriter(t);
  await writer.begin("story", "Last Bus");
  await fillStorage(writer.page, true);
  await writer.retype("bus has", "tram has");
  await writer.page.getByText("can't store your work").waitFor();
  await fillStorage(writer.page, false);
  await writer.press(writer.button("pack.yaml"));
  await writer.retype("0.1.0", "0.2.0");
  await writer.page.getByText("Stored in this browser").waitFor();
  await writer.page.evaluate(() => localStorage.clear());
  await writer.page.reload();
  await writer.press(writer.button("last_bus.game.yaml"));
  await shows(writer, "The last tram has");
});

test("a project that the browser clears while it is open is stored whole again", async (t) => {
  const writer = await newWriter(t);
  await writer.begin("story", "Last Bus");
  await writer.page.evaluate(
    () =>
      new Promise((done) => (indexedDB.deleteDatabase("shelby-studio").onsuccess = () => done())),
  );
  await writer.retype("The last bus", "The last tram");
  await writer.page.getByText("Stored in this browser").waitFor();
  await writer.page.reload();
  await writer.game
    .getByRole("img", { name: /A path winds/ })
    .first()
    .waitFor();
});

test("a project as the first release stored it opens", async (t) => {
  const writer = await newWriter(t);
  await writer.button(/^A story/).waitFor();
  await writer.page.evaluate(async (story) => {
    const opening = indexedDB.open("shelby-studio", 1);
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const transaction = opening.result.transaction(["projects", "versions"], "readwrite");
    transaction.objectStore("projects").put({ key: "1-2", folder: "ten", title: "Ten", edited: 5 });
    for (const [id, time, text] of [
      ["b", 1, "title: Old"],
      ["a", 5, story],
    ]) {
      const bytes = new TextEncoder().encode(text);
      transaction
        .objectStore("versions")
        .put({ project: "1-2", path: "ten.game.yaml", id, time, basis: 0, bytes });
    }
    await new Promise((resolve) => (transaction.oncomplete = resolve));
  }, STORY);
  await writer.page.reload();
  await writer.press(writer.link("Ten"));
  await writer.sees("Someone is knocking");
});

test("each link has its own saves, and a new one offers its author's earlier ones once", async (t) => {
  const version = (words, author = "Ann") => {
    const story = STORY.replace("goto: dawn", "goto: tea").replace("Ann Lee", author);
    const tea = `  - { id: tea, say: ${words}, ways: [{ label: Sleep, goto: dawn }] }\n`;
    return linkTo({ "ten/ten.game.yaml": story + tea });
  };
  const friend = await newcomer(t, version("Tea."));
  let player = await inFrame(friend);
  await startAs(player, "Bo");
  await player.play(player.button(/Let her in/));
  async function open(link) {
    await friend.page.goto("about:blank");
    await friend.page.goto(link);
    player = await inFrame(friend);
  }
  const canContinue = () =>
    player
      .button("New game")
      .waitFor()
      .then(() => player.button(/^Continue/).isVisible());

  await open(version("Gin.", "A Stranger"));
  assert.equal(await canContinue(), false);
  const [refused, copied] = [version("Cocoa."), version("Soup.")];
  await open(refused);
  await player.press(player.button("Start afresh"));
  assert.equal(await canContinue(), false);
  await open(refused);
  assert.equal(await canContinue(), false);
  await open(copied);
  await player.press(player.button("Copy them"));
  await player.press(player.button(/^Continue/));
  await player.log.getByText("Soup.").waitFor();
});

test("a link's text stays text, and its copy replaces no project of the same name", async (t) => {
  const writer = await newWriter(t);
  await writer.begin("story", "Ten");
  const own = writer.page.url();
  const markup = "<img src=x onerror=alert(1)>";
  const story = STORY.replace("Ten Nights", `"${markup}"`).replace("Let her in", `"${markup}"`);
  const friend = await anotherTab(writer, linkTo({ "ten/ten.game.yaml": story }));
  const player = await inFrame(friend);
  await player.heading(markup).waitFor();
  await player.press(player.link("Open a copy in the studio"));
  await friend.heading(markup).waitFor();
  assert.match(await (await friend.use("Map")).locator("svg").textContent(), /<img src=x/);
  assert.equal(await friend.page.locator("img[src=x]").count(), 0);
  assert.notEqual(friend.page.url(), own);
  await writer.page.reload();
  await shows(writer, "The last bus");
});

test("a zip that breaks the limits, and a link that is cut short, are refused with the cause", async (t) => {
  const writer = await newWriter(t);
  const escaping = zipOf({ "ten/ten.game.yaml": STORY, "../other.lua": "x = 1" });
  await writer.pickFiles("Open a file", fileOf("ten.zip", escaping));
  await writer.page.getByText(/ten\.zip.*leads out of the pack/).waitFor();
  const bomb = { "ten/ten.game.yaml": STORY, "ten/zeros.txt": "0".repeat(65 << 20) };
  for (const [link, why] of [
    [linkTo(bomb), /past the limit of 64 MB/],
    [linkTo({ "ten/ten.game.yaml": STORY }).slice(0, -40), /cut short/],
  ]) {
    const player = await inFrame(await anotherTab(writer, link));
    await player.page.locator(".typed").getByText(why).waitFor();
  }
});

test("shelby studio serves it, and it fits a phone", async (t) => {
  const env = { ...process.env, SHELBY_HOME: freshFolder() };
  const server = spawn(process.env.SHELBY, ["studio", "--port=0"], { env });
  t.after(() => server.kill());
  const [url] = await once(createInterface(server.stdout), "line");
  const { page } = await newcomer(t, new URL("/", url).href, { touch: true });
  const writer = new Writer(page, true);
  await writer.begin("story", "Last Bus");
  await writer.retype("a red spark", "a blur");
  assert.deepEqual(await faultsOfAccess(page), []);
  await writer.tab("Play");
  await writer.game.getByText("a blur").waitFor();
  assert.equal(await writer.editor.isVisible(), false);
  for (const tool of ["Check", "Map", "Balance"]) {
    await writer.use(tool);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), tool);
    assert.deepEqual(await faultsOfAccess(page), [], tool);
  }
  await writer.sharedLink();
  await writer.dialog.getByText("the link opens only here").waitFor();
  await writer.dialog.getByText("too long for some chat apps").waitFor();
  await writer.press(writer.dialog.getByText("QR code"));
  await writer.dialog.getByRole("img", { name: "The link as a QR code" }).waitFor();
});
