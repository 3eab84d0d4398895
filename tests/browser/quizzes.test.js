// A quiz, as its pupils and their teacher see it.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import { bytesOf } from "../../web/export/unpack.js";
import { downloadBy } from "./browsers.js";
import { exportOf } from "./exports.js";
import { faultsOfAccess } from "./inspection.js";
import { freshFolder } from "./programs.js";
import { arrive, serveOwn } from "./rig.js";

const DOT =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 4"><path d="M0 0H8V4H0z"/></svg>';

/** Serves one sheet. Gives what the server prints with `--json`. */
function serve(t, sheet, ...flags) {
  const home = freshFolder();
  mkdirSync(join(home, "mods"));
  writeFileSync(join(home, "mods", "bio.quiz.csv"), sheet);
  writeFileSync(join(home, "mods", "dot.svg"), DOT);
  return serveOwn(t, home, "bio", ...flags);
}

async function begin(t, url, name) {
  const pupil = await arrive(t, { url, touch: true, preferences: { name } });
  await pupil.page.goto(url);
  await pupil.play(pupil.button("Start"));
  return pupil;
}

const question = (pupil) => pupil.page.locator("#question").textContent();

test("the teacher's page follows a test, keeps a pupil's text as text, and gives the CSV", async (t) => {
  const { url, teacher } = await serve(t, "#title: Cells\nYear?,año\n", "--variant=test");
  const { page } = await arrive(t, { url });
  await page.goto(teacher);
  await page.getByText("Nobody has joined yet.").waitFor();
  assert.ok(!page.url().includes("#"));

  const pupil = await begin(t, url, "=<i>Zoë</i>");
  assert.match(await pupil.page.title(), /Cells/);
  await page.getByRole("row", { name: /=<i>Zoë<\/i> 0 of 1/ }).waitFor();
  await pupil.type("<img src=x>");
  await pupil.log.getByText("You got 0 of 1 right.").waitFor();
  assert.equal(await pupil.button("Again").count(), 0);
  await page.getByRole("row", { name: /Year\? 0% 0 of 1 <img src=x> × 1/ }).waitFor();
  assert.deepEqual(await faultsOfAccess(page), []);

  await page.reload();
  const marks = page.getByRole("button", { name: "Marks as CSV" });
  const csv = readFileSync(await downloadBy(page, () => marks.click()), "utf8");
  assert.match(csv, /^\ufeffname,.*\r\n'=<i>Zoë<\/i>,1,test,.*,yes,0,1,1\r\n$/);
  await page.getByRole("button", { name: "Project the code" }).click();
  assert.doesNotMatch(await page.locator("body").innerText(), /Zoë|Year/);

  const nosy = await arrive(t, { url, expectedErrors: /403/ });
  await nosy.page.goto("teacher.html");
  await nosy.page.getByText("This page is for the teacher.").waitFor();
});

test("accents have buttons, and a picture stays for its own question only", async (t) => {
  const { url } = await serve(
    t,
    "question,answer,image\nShown?,año,dot.svg\nPlain?,año\nAgain?,año,dot.svg\n",
  );
  const pupil = await begin(t, url, "Ann");
  const box = pupil.page.getByRole("textbox");
  assert.equal(await box.getAttribute("autocorrect"), "off");
  assert.deepEqual(await faultsOfAccess(pupil.page), []);
  for (let asked = 0; asked < 3; asked++) {
    const pictures = await pupil.page.getByRole("img", { name: /The picture/ }).count();
    assert.equal(pictures, (await question(pupil)) === "Plain?" ? 0 : 1);
    await box.fill("ao");
    await pupil.page.keyboard.press("ArrowLeft");
    await pupil.press(pupil.button("ñ"));
    await pupil.keys("Enter");
  }
  await pupil.log.getByText("You got 3 of 3 right.").waitFor();
});

test("a Hebrew question reads from the right", async (t) => {
  const { url } = await serve(t, "question,answer,wrong\nמה בירת צרפת?,פריז,רומא\n");
  const pupil = await begin(t, url, "Ann");
  for (const part of [pupil.page.locator("#question"), pupil.button(/פריז/)])
    assert.equal(await part.evaluate((it) => getComputedStyle(it).direction), "rtl");
});

test("a workbook is exported without its other tabs, and practice remembers the misses", async (t) => {
  const workbook = readFileSync(new URL("../sheets/kahoot.quiz.xlsx", import.meta.url));
  const url = exportOf("sums", { "sums.quiz.xlsx": workbook });
  const cells = readFileSync(new URL(url), "utf8").matchAll(/data-part="bundle"><[^>]*>([^<]*)/g);
  const bundle = gunzipSync(Buffer.concat([...cells].map(([, it]) => bytesOf(it))));
  assert.ok(bundle.includes("Even?") && !bundle.includes("xl/workbook.xml"));

  const pupil = await begin(t, url, "Ann");
  const missed = await question(pupil);
  await pupil.play(
    pupil.page.locator(".option", { hasText: missed === "Even?" ? "5" : "1" }).first(),
  );
  await pupil.log.getByText("Wrong. The answer is").waitFor();
  await pupil.page.reload();
  await pupil.start("sums", "Practice");
  assert.equal(await question(pupil), missed);
});
