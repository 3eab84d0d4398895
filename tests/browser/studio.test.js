// The studio, from an empty profile to a friend's ending.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { crc32 } from "node:zlib";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { freshFolder, shelby } from "./programs.js";
import { fileOf, inFrame, newcomer, newWriter, PICTURE, site, startAs, STORY } from "./writer.js";

const WORKBOOK = fileURLToPath(new URL("../sheets/kahoot.quiz.xlsx", import.meta.url));

/** A friend with a phone at the link, and one with no network at the file. */
async function friendsOf(t, writer) {
  const link = await writer.sharedLink();
  const file = await writer.download("Download the file");
  const atLink = await inFrame(await newcomer(t, link, { touch: true }));
  return [atLink, await newcomer(t, pathToFileURL(file).href)];
}

test("a story with a picture and a mended typo is played from its link and its file", async (t) => {
  const writer = await newWriter(t);
  await writer.begin("story", "Ten Nights");
  await writer.replaceAll(STORY);
  await writer.sees("Someone is knocking, Writer.");
  await writer.retype("goto: dawn", "goto: dwan");
  await writer.mistakes.getByText(/"dwan".*did you mean "dawn"/).waitFor();
  assert.match(await writer.page.locator(".cm-lintRange-error").first().textContent(), /goto/);
  await writer.retype("dwan", "dawn");
  await writer.mistakes.getByRole("listitem").waitFor({ state: "detached" });

  await writer.pickFiles("Add a picture or file", fileOf("wet door.png", PICTURE));
  await writer.dialog.getByRole("combobox").selectOption("door");
  await writer.answer("A door, wet");
  await writer.game.getByRole("img", { name: "A door, wet" }).first().waitFor();

  const before = site.asked.length;
  for (const friend of await friendsOf(t, writer)) {
    await startAs(friend, "Bo");
    const picture = friend.page.getByRole("img", { name: "A door, wet" }).first();
    assert.equal(await picture.evaluate((it) => it.decode().then(() => it.naturalWidth)), 2);
    await friend.play(friend.button(/Let her in/));
    await friend.heading("Two for breakfast").waitFor();
  }
  assert.deepEqual(
    site.asked.slice(before).filter((path) => path.length > 60),
    [],
  );
});

test("a workbook with a mended row is played from its link and its file", async (t) => {
  const writer = await newWriter(t);
  await writer.pickFiles("Open a file", fileOf("Year 9.xlsx", readFileSync(WORKBOOK)));
  await writer.sees(/Question 1 of/);
  const sheet = await writer.text();
  await writer.replaceAll(`${sheet}9\tWhat has no answer?\n`);
  await writer.mistakes.getByText(/is skipped/).waitFor();
  assert.match(await writer.page.locator(".cm-lintRange-error").textContent(), /no answer/);
  await writer.replaceAll(sheet);
  await writer.mistakes.getByText(/is skipped/).waitFor({ state: "detached" });

  for (const pupil of await friendsOf(t, writer)) {
    await startAs(pupil, "Bo");
    const result = pupil.page.getByRole("region", { name: "Result" });
    while (!(await result.getByRole("heading").isVisible()))
      await pupil.play(pupil.page.locator(".controls button").first());
    assert.match(await pupil.log.textContent(), /\d of \d/);
  }
});

test("a link leaves out a column of marks that was pasted in, and the zip keeps it", async (t) => {
  const writer = await newWriter(t);
  await writer.begin("quiz", "Sums");
  await writer.replaceAll("question,answer,missed by\nOne and one?,2,Ada\n");
  await writer.sees("One and one?");
  const sheetIn = (zip) => strFromU8(unzipSync(zip)["sums/sums.quiz.csv"]);
  const linked = Buffer.from((await writer.sharedLink()).split("#")[1], "base64url");
  assert.equal(sheetIn(linked), "question,answer\nOne and one?,2\n");
  assert.match(sheetIn(readFileSync(await writer.download("Download the zip"))), /Ada/);
});

test("a dropped workbook asks for its tab, replaces a sheet, and goes out as one variant", async (t) => {
  const row = (cells) =>
    `<table-row>${cells.map((it) => `<table-cell><p>${it}</p></table-cell>`).join("")}</table-row>`;
  const tabs = `<table name="Marks">${row(["Ada", "12"])}</table><table name="Words">${row(["chat", "cat"])}</table>`;
  const workbook = zipSync({ "content.xml": strToU8(`<spreadsheet>${tabs}</spreadsheet>`) });
  const writer = await newWriter(t);
  await writer.begin("quiz", "French");
  await writer.editor.evaluate(
    (editor, bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], "class.ods"));
      editor.dispatchEvent(
        new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }),
      );
    },
    [...workbook],
  );
  await writer.press(writer.button("Words"));
  await writer.press(writer.button("Replace french.quiz.csv"));
  await writer.sees("Question 1 of 1");
  assert.equal(await writer.text(), "chat\tcat\n");

  await writer.page.getByLabel("Variant").selectOption("test");
  await writer.press(writer.button("Share"));
  await writer.dialog.getByLabel(/Offer only/).check();
  const pupil = await newcomer(t, pathToFileURL(await writer.download("Download the file")).href);
  await startAs(pupil, "Bo");
  assert.match(await pupil.page.locator("h1").textContent(), /French Test/);
});

test("the zip and the link install, and Check finds what the command does", async (t) => {
  const writer = await newWriter(t);
  await writer.begin("story", "Ten Nights");
  const slips = "  - { id: attic, say: $oyl is low., goto: attic }\n";
  await writer.replaceAll(STORY.replace("goto: wreck", "goto: attic") + slips);
  const found = (await writer.use("Check")).getByRole("list", { name: "Findings" });
  const places = await found.getByRole("button").allTextContents();
  const words = await found.locator(".words").allTextContents();
  const link = await writer.sharedLink();
  const zip = await writer.download("Download the zip");
  await writer.page
    .locator("footer")
    .getByText(/^Downloaded today/)
    .waitFor();

  for (const source of [zip, link]) {
    const home = freshFolder();
    assert.match(shelby(["mods", "install", source], home, "", []), /Installed ten_nights/);
    const check = () => shelby(["check", "ten_nights", "--json"], home, "", []);
    assert.throws(check, ({ stdout }) => {
      const { findings } = JSON.parse(stdout);
      assert.deepEqual(
        findings.slice(0, 3).map(({ kind }) => kind),
        ["fault", "unknown_name", "unreached_scene"],
      );
      assert.deepEqual(
        places,
        findings.map(({ at }) => at.replace(/.*\/(.*):/, "$1, line ")),
      );
      assert.deepEqual(
        words.map((it) => it.toLowerCase()),
        findings.map((it) => it.message.toLowerCase()),
      );
      return true;
    });
  }
});

test("an edit is live at the same scene, and leaves the keys with the editor", async (t) => {
  const writer = await newWriter(t);
  await writer.begin("story", "Last Bus");
  await writer.choose("Search the shelter");
  await writer.choose("Set off");
  await writer.retype("splits in two", "forks");
  await writer.sees("The path forks. The map marks a bog");
  await writer.page.keyboard.type(" twice");
  await writer.sees("The path forks twice. The map marks a bog");
  await writer.choose("Go right");
  await writer.retype("One window", "No window");
  await writer.sees("No window is still lit");
});

test("YAML completes from the schema and the file, and Lua from the API", async (t) => {
  const writer = await newWriter(t);
  const offered = async (at, typed) => {
    await writer.retype(at, typed);
    await writer.page.getByRole("option").first().waitFor();
    return writer.page.locator(".cm-completionLabel").allTextContents();
  };
  await writer.begin("story", "Last Bus");
  const story = await writer.text();
  for (const [at, typed, expected] of [
    ["once: true", "onc", "once"],
    ["battery: -1", "batt", "battery"],
    ["goto: bog }", "goto: ho", "home"],
    ["if: map", "if: ma", "map"],
    ["ending: won", "ending: l", "lost"],
    ["$name", "$ba", "battery"],
    ["file: hill.svg", "file: h", "hill.svg"],
  ]) {
    assert.equal((await offered(at, typed))[0], expected, typed);
    await writer.replaceAll(story);
  }
  await offered("goto: fork", "goto: bo");
  await writer.page.keyboard.press("Tab");
  assert.match(await writer.text(), /Set off\n +goto: bog\n/);

  await writer.press(writer.button("New file"));
  await writer.answer("more.lua");
  await writer.page.getByRole("textbox", { name: "more.lua" }).waitFor();
  for (const [typed, expected] of [
    ["ui.conf", "confirm"],
    ["player:add_m", "add_money"],
    ["register.encounter { id = 'a', wei", "weight"],
  ]) {
    await writer.replaceAll("HERE");
    assert.equal((await offered("HERE", typed))[0], expected, typed);
  }
});

test("a scene that is typed at the end lines itself up, and its names are offered there", async (t) => {
  const writer = await newWriter(t);
  await writer.begin("story", "Last Bus");
  await writer.editor.press("Control+End");
  const lines = [
    "- id: shed",
    "ways:",
    "- label: Knock",
    "goto: bog",
    "- label: Leave",
    "goto: ho",
  ];
  await writer.page.keyboard.type(lines.join("\n"));
  const option = writer.page.getByRole("option", { name: /home/ });
  assert.ok((await option.boundingBox()).y > 0);
  await writer.page.keyboard.press("Tab");
  await writer.page.keyboard.type("\n- id: barn\nsay: |\nHay.\n- Who is there?");
  const depths = (await writer.text())
    .split("\n")
    .slice(-10)
    .map((line) => line.search(/\S/));
  assert.deepEqual(depths, [2, 4, 6, 8, 6, 8, 2, 4, 6, 6]);
});

test("a scene that is yet to be written is added at a press", async (t) => {
  const writer = await newWriter(t);
  await writer.begin("story", "Last Bus");
  await writer.retype("goto: fork", "goto: shed");
  await writer.press(writer.button("Add that scene"));
  await writer.page.keyboard.type("It is locked.");
  await writer.mistakes.getByRole("listitem").waitFor({ state: "detached" });
  await writer.choose("Set off");
  await writer.sees("It is locked.");
});

test("a photo loses its camera's notes, and its scene follows it to a new name", async (t) => {
  const writer = await newWriter(t);
  await writer.begin("story", "Last Bus");
  const jpeg = await writer.page.screenshot({ type: "jpeg" });
  const notes = Buffer.from("\xff\xe1\0\x12Exif\0\0At my home", "latin1");
  const photo = Buffer.concat([jpeg.subarray(0, 2), notes, jpeg.subarray(2)]);
  await writer.pickFiles("Add a picture or file", fileOf("IMG (1).jpg", photo));
  await writer.answer("A desk");
  await writer.press(writer.button("IMG (1).jpg"));
  await writer.press(writer.button("Rename"));
  await writer.answer("desk");
  await writer.button("desk.jpg").waitFor();
  await writer.press(writer.button("Share"));
  await writer.dialog.getByRole("textbox", { name: "Your name" }).fill("Ann: Lee");
  await writer.press(writer.button("Sign it"));
  await writer.button("Sign it").waitFor({ state: "detached" });
  await writer.dialog.getByText("Check finds no errors.").waitFor();
  const files = unzipSync(readFileSync(await writer.download("Download the zip")));
  assert.equal(Buffer.from(files["last_bus/desk.jpg"]).includes("At my home"), false);
  const story = strFromU8(files["last_bus/last_bus.game.yaml"]);
  assert.match(story, /^author: "Ann: Lee"\ntitle:[^]*file: "desk.jpg"/m);
});

test("a photo loses the camera's notes that follow its picture", async (t) => {
  const writer = await newWriter(t);
  await writer.begin("story", "Last Bus");
  const chunk = (kind, text) => {
    const [bytes, end] = [Buffer.from(`....${kind}${text}....`), 8 + text.length];
    bytes.writeUInt32BE(text.length);
    bytes.writeUInt32BE(crc32(bytes.subarray(4, end)), end);
    return bytes;
  };
  const chunks = [chunk("paDd", " ".repeat(100_000)), chunk("eXIf", "At my home")];
  const photo = Buffer.concat([PICTURE.subarray(0, -12), ...chunks, PICTURE.subarray(-12)]);
  await writer.pickFiles("Add a picture or file", fileOf("desk.png", photo));
  await writer.answer("A desk");
  const files = unzipSync(readFileSync(await writer.download("Download")));
  assert.equal(Buffer.from(files["last_bus/desk.png"]).includes("At my home"), false);
});

test("the tools lead to lines and into play", async (t) => {
  const writer = await newWriter(t);
  const activeLine = () => writer.page.locator(".cm-activeLine").textContent();
  await writer.begin("story", "Last Bus");
  await writer.retype("$battery", "$batery");
  const check = await writer.use("Check");
  await writer.editor.press("Control+Home");
  await writer.press(check.getByRole("button", { name: /yaml, line/ }));
  assert.match(await activeLine(), /say: \||\$batery/);
  await writer.press(writer.button("Watch the way to Flat battery"));
  await writer.sees("The torch goes out.");

  await writer.use("Map");
  await writer.press(writer.button(/^fork/));
  await writer.press(writer.button("Open its text"));
  assert.match(await activeLine(), /id: fork/);
  await writer.press(writer.button("Play from here"));
  await writer.sees("The path splits in two.");

  assert.match(await (await writer.use("Test")).textContent(), /1 passed, 0 failed/);
  const endings = (await writer.use("Balance")).getByRole("table", { name: "Endings" });
  assert.match(await endings.textContent(), /Home and dry\d\d%/);
});

test("a long tool shows its progress, lets the writer go on, and can be cancelled", async (t) => {
  const writer = await newWriter(t);
  await writer.begin("hall", "Cave");
  await writer.use("Balance");
  await writer.page.getByLabel("Games").fill("100000");
  await writer.press(writer.button("Run again"));
  await writer.page.locator("[data-tool=Balance] progress[value]").waitFor();
  await writer.retype('"Cave"', '"Grotto"');
  await writer.heading("Grotto").waitFor();
  await writer.press(writer.button("Cancel"));
  await writer.page.locator("[data-tool=Balance]").getByText("Cancelled.").waitFor();
  while (writer.page.workers().length > 1) await writer.page.waitForTimeout(50);
});

test("every starter and example plays, and has its page of the manual", async (t) => {
  const writer = await newWriter(t);
  const home = writer.page.url();
  await writer.button(/^A story/).waitFor();
  const names = await writer.page.locator(".starter strong").allTextContents();
  assert.equal(names.length, 8);
  for (const name of names) {
    await writer.page.goto(home);
    await writer.press(writer.button(new RegExp(`^${name}`)));
    if (name.startsWith("A ")) await writer.answer("Mine");
    await writer.game.locator(".desk").waitFor();
    assert.equal(await writer.mistakes.textContent(), "", name);
    const manual = await fetch(new URL(await writer.link("Manual").getAttribute("href"), home));
    assert.match(await manual.text(), /<h1 id=/, name);
  }
});
