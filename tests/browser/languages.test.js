// Games in other languages. tests/languages/README.md explains the pseudo-language.

import assert from "node:assert/strict";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { exportOf } from "./exports.js";
import { faultsOfLayout } from "./inspection.js";
import { freshFolder, shelby } from "./programs.js";
import { arrive, serveOwn } from "./rig.js";

let saves = 0;
const inRepository = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const SYNTAX_OR_LETTER = /^[\w-]+ =|^ +\*?\[\w+\]|\$\w+|([a-z])/gim;
const mark = (text) =>
  text.replace(SYNTAX_OR_LETTER, (whole, letter) =>
    letter ? String.fromCodePoint(0x5d0 + parseInt(letter, 36) - 10) : whole,
  );

/** A home with the marked packs. */
function markedHome() {
  const home = freshFolder();
  for (const pack of ["zz", "qq"]) {
    cpSync(inRepository(`tests/languages/${pack}`), join(home, "mods", pack), { recursive: true });
    mkdirSync(join(home, "mods", pack, "lang"));
    const english = readFileSync(inRepository("lang/en.ftl"), "utf8");
    writeFileSync(join(home, "mods", pack, "lang", "he.ftl"), mark(english));
  }
  return home;
}

/** All that is read or heard on the screen. */
function wordsOf(page) {
  return page.evaluate(() => {
    const traits = ["aria-label", "title", "placeholder", "alt", "data-tip"];
    const all = [...document.body.querySelectorAll("*")];
    const named = all.flatMap((it) => traits.map((trait) => it.getAttribute(trait) ?? ""));
    return [document.title, document.body.innerText, ...named].join("\n");
  });
}

async function assertAllMarked(page, screen) {
  const shown = (await wordsOf(page)).replace(/Shelby|zz|qq|http\S+|--host/g, "");
  assert.deepEqual(shown.match(/[a-z]{2,}/gi) ?? [], [], screen);
  assert.equal(await page.locator("html[lang=he][dir=rtl]").count(), 1);
  if (process.env.SHELBY_SHOTS)
    await page.screenshot({ path: join(process.env.SHELBY_SHOTS, `marked ${screen}.png`) });
}

/** Plays `game` from its lobby to its end, and opens each screen of its lobby. */
async function tour(player, game, look, say) {
  const { page } = player;
  const button = (english) => player.button(say(english));
  await page.goto(`#/${game}`);
  // The lobby of the game before must not be taken for this one's.
  await page.reload();
  await page.locator(".lobby, .lesson").first().waitFor();
  if (await page.locator(".lesson").isVisible()) {
    await look("tutorial");
    await player.press(page.locator(".lesson button.main"));
  }
  await page.locator(".lobby").waitFor();
  await look("lobby");
  await player.play(page.locator(".ways-in button").last());
  for (const line of ["/help", "/?", `/save ${++saves}`]) {
    await player.type(line);
    await look("command");
    // At a board, help comes in a dialog.
    if (await player.dialog.isVisible()) await player.keys("Escape");
  }
  await player.press(page.locator("#rail button").last());
  await look("menu");
  await player.play(player.dialog.getByRole("button").last());
  for (let turn = 0; !(await button("Again").isVisible()); turn++) {
    assert.ok(turn < 30, "the game goes round in circles");
    await look(`turn ${turn}`);
    const kind = await page.locator(".controls").getAttribute("data-prompt");
    if (kind === "ask" || kind === "board") await player.type("1");
    else await player.play(page.locator(".options button:enabled").first());
  }
  await look("result");
  await page.goto(`#/${game}`);
  await page.locator(".lobby").waitFor();
  const links = page.locator(".catalogue a, #rail a[href$=settings]");
  for (const hash of await links.evaluateAll((all) => all.map(({ hash }) => hash))) {
    await page.goto(hash);
    await page.locator(".sheet").waitFor();
    await look(hash.split("/").at(-1));
    await page.goto(`#/${game}`);
    await page.locator(".lobby").waitFor();
  }
}

test("no form of game shows a word that the catalogue lacks, and the page is mirrored", async (t) => {
  const { url, teacher } = await serveOwn(t, markedHome(), "--mods=zz,qq");
  const player = await arrive(t, { url, touch: true, preferences: { name: "אן" } });
  for (const game of ["z1", "z2", "z3", "z4", "qq"]) {
    const look = async (screen) => {
      await assertAllMarked(player.page, `${game} ${screen}`);
      assert.deepEqual(await faultsOfLayout(player.page), [], `${game} ${screen}`);
    };
    await tour(player, game, look, mark);
  }
  const [back, who] = ["#rail a", ".who"].map((it) => player.page.locator(it).first());
  assert.ok((await player.centreOf(back)).x > (await player.centreOf(who)).x);

  await player.page.goto(teacher);
  await player.page.getByRole("row", { name: /אן/ }).waitFor();
  await assertAllMarked(player.page, "teacher");
});

test("the landing page is in its games' language only if they agree", async (t) => {
  const home = markedHome();
  const agreed = await arrive(t, { url: (await serveOwn(t, home, "--mods=zz")).url });
  await agreed.page.goto("");
  await agreed.page.locator(".notice").first().waitFor();
  await agreed.press(agreed.page.locator(".who"));
  await agreed.dialog.getByRole("textbox").fill("7");
  await agreed.page.keyboard.press("Enter");
  await agreed.page.getByText(mark("at least one letter")).waitFor();

  const mixed = await arrive(t, { url: (await serveOwn(t, home, "--mods=zz,klotski")).url });
  await mixed.page.goto("#/z4");
  await mixed.press(mixed.link(mark("All games")));
  await mixed.link("Settings").waitFor();
  assert.equal(await mixed.page.locator("html").getAttribute("dir"), "ltr");
});

test("an export marks an answer by the language that a script gives it in play", async (t) => {
  const url = exportOf("legs", {
    "legs.lua": `register.hall { id = "legs", title = "Legs", rules = "Count.", steps = 3,
        score = function() return 1 end }
      register.puzzle {
        id = "spider", hall = "legs", weight = 1,
        generate = function()
          return { question = "How many?", answers = { "8" }, ["answers_" .. "language"] = "fr" }
        end,
      }`,
  });
  const player = await arrive(t, { url });
  await player.start("legs");
  await player.play(player.button(/^1 /));
  await player.type("huit");
  assert.match(await player.log.textContent(), /Right!/);
});

for (const [game, code, again] of [
  ["campanario", "es", "Repetir"],
  ["planetes", "fr", "Rejouer"],
]) {
  test(`the export of ${game} shows no English`, async (t) => {
    const [home, file] = [freshFolder(), join(freshFolder(), "game.html")];
    shelby(["export", inRepository(`examples/${game}`), "--output", file], home);
    assert.match(readFileSync(file, "utf8"), new RegExp(`<html lang="${code}"`));
    const words = (text) => new Set(text.toLowerCase().match(/\p{L}{3,}/gu));
    const said = (it) =>
      words(
        readFileSync(inRepository(`lang/${it}.ftl`), "utf8").replace(/^#.*|^\S+ =|\$\w+/gm, ""),
      );
    const own = said(code);
    const english = [...said("en")].filter((word) => !own.has(word));

    const player = await arrive(t, { url: pathToFileURL(file).href, touch: true });
    const look = async (screen) => {
      const shown = words(await wordsOf(player.page));
      assert.deepEqual(
        english.filter((word) => shown.has(word)),
        [],
        screen,
      );
      assert.deepEqual(await faultsOfLayout(player.page), [], screen);
      if (process.env.SHELBY_SHOTS)
        await player.page.screenshot({
          path: join(process.env.SHELBY_SHOTS, `${code} ${screen}.png`),
        });
    };
    await tour(player, game, look, () => again);
  });
}
