// Other tabs, other addresses and other processes: what the page keeps through them, and says.

import assert from "node:assert/strict";
import { EventEmitter, once } from "node:events";
import { test } from "node:test";
import { forward } from "./browsers.js";
import { Player } from "./player.js";
import { arrive, restartServer } from "./rig.js";

const FAILED_REQUEST = /Failed to load resource/;

async function anotherTab({ page }) {
  return new Player(await page.context().newPage());
}

test("the Save dialog saves after a second tab has played and the server has restarted", async (t) => {
  const player = await arrive(t, { expectedErrors: FAILED_REQUEST });
  await player.start("annex:shelf");
  await player.pick("Save");
  const second = await anotherTab(player);
  await second.page.goto(player.page.url());
  await second.settle();
  await second.type("swap 2 3");
  await restartServer();
  await player.type("den", player.dialog);
  await player.log.getByText('Saved as "den"').waitFor();
  await player.page.goto("#/annex:shelf/saves");
  await player.play(player.button("Load den"));
  assert.equal(await player.moves(), 1);
});

test("Save opens its dialog in a tab that has fallen behind", async (t) => {
  const player = await arrive(t);
  await player.start("annex:shelf");
  const second = await anotherTab(player);
  await second.page.goto(player.page.url());
  await second.settle();
  await second.type("swap 2 3");
  await player.pick("Save");
  await player.type("den", player.dialog);
  await player.log.getByText('Saved as "den"').waitFor();
});

test("a question takes typing again after the Save dialog", async (t) => {
  const player = await arrive(t);
  await player.start("annex:viva");
  await player.keys("y");
  await player.pick("Save");
  await player.type("den", player.dialog);
  await player.log.getByText('Saved as "den"').waitFor();
  await player.dialog.waitFor({ state: "detached" });
  await player.page.keyboard.type("moss");
  assert.equal(await player.page.getByRole("textbox").inputValue(), "moss");
});

test("a reload brings back no old refusal of a board's", async (t) => {
  const player = await arrive(t);
  await player.start("annex:shelf");
  await player.type("nonsense");
  const refusal = await player.log.locator(":scope > *").last().textContent();
  await player.page.reload();
  await player.settle();
  assert.ok(!(await player.log.textContent()).includes(refusal), refusal);
});

test("a new game in a second tab is announced in the first", async (t) => {
  const player = await arrive(t);
  await player.start("annex:shelf");
  await player.type("swap 2 3");
  await (await anotherTab(player)).start("annex:shelf");
  await player.type("note late");
  await player.page.getByRole("alert").getByText("Another tab has opened").waitFor();
  assert.equal(await player.moves(), 0);
});

test("an address takes any name that `shelby play` takes", async (t) => {
  const player = await arrive(t);
  await player.page.goto("#/shelf/rules");
  await player.heading("Rules").waitFor();
  assert.match(player.page.url(), /#\/annex:shelf\/rules$/);
  await player.page.goto("#klotski");
  await player.button("New game").waitFor();
});

test("a dead end is still asked after a reload, and can be taken back", async (t) => {
  const player = await arrive(t);
  await player.start("annex:trap");
  await player.type("jump");
  await player.page.reload();
  await player.settle();
  assert.match(await player.page.getByRole("application").textContent(), /In the pit/);
  await player.play(player.button("Undo"));
  await player.type("jump");
  await player.play(player.button("Finish"));
  assert.match(await player.page.getByRole("application").textContent(), /In the pit/);
  assert.ok(await player.isOver());
});

test("/load lists the saves of every game", async (t) => {
  const player = await arrive(t);
  await player.start("annex:shelf");
  await player.type("/save den");
  await player.start("annex:viva");
  await player.type("/load");
  await player.dialog.getByText("<i>Shelf</i>").waitFor();
  await player.press(player.button("Load den"));
  await player.heading("Shelf").waitFor();
});

test("a hall is told in its own words", async (t) => {
  const player = await arrive(t);
  await player.start("annex");
  assert.match(await player.page.getByLabel("Where you stand").textContent(), /Desk, 2 aisles on/);
  await player.press(player.button("Menu"));
  await player.dialog.getByRole("button", { name: "Leave the stacks" }).waitFor();
  await player.press(player.button("Close"));
  await player.playOut();
  await player.heading("All shelved").waitFor();
});

test("no game's rules or tutorial tell a mouse or a finger what to type", async (t) => {
  for (const touch of [false, true]) {
    const player = await arrive(t, { touch });
    const replies = new EventEmitter();
    await player.page.route(/api\/ask/, async (route) => {
      const response = await forward(route);
      const reply = await response.json();
      await route.fulfill({ response });
      replies.emit(reply.view, reply);
    });
    const terminal =
      /\b[Tt]ype |Tab |full screen|Enter alone|\/[a-z]{4}|"(undo|hint|deal|move)"|3 4/;
    for (const game of ["hall", "thesis", "klotski", "aces_up", "minefield", "roulette"]) {
      for (const screen of ["rules", "tutorial"]) {
        const signal = AbortSignal.timeout(20_000);
        const reply = once(replies, screen === "rules" ? "lobby" : screen, { signal });
        await player.page.goto(`#/${game}/${screen}`);
        const [{ rules, lessons }] = await reply;
        const words = rules ?? lessons.map(({ text }) => text).join(" ");
        assert.doesNotMatch(words, terminal);
        if (touch) assert.doesNotMatch(words, /[Cc]lick (a|the|it|on)|right-click|arrows/);
      }
    }
    await player.page.unrouteAll({ behavior: "ignoreErrors" });
  }
});

test("no screen of any game has a terminal's wording", async (t) => {
  const player = await arrive(t);
  const { page } = player;
  const terminal = /Type variant|shelby [a-z]+|Ctrl-|undefined|\{\$/;
  const screens = {
    "": "New game",
    variants: /Variants|Levels/,
    saves: "Saved games",
    scores: "Top ten",
  };
  for (const game of ["hall", "thesis", "klotski", "aces_up", "minefield", "roulette"]) {
    for (const [screen, words] of Object.entries(screens)) {
      await page.goto(`#/${game}/${screen}`);
      await (screen ? player.heading(words) : player.button(words)).waitFor();
      assert.doesNotMatch(await page.locator("body").textContent(), terminal);
    }
  }
  await player.start("annex:shelf");
  await player.type("/load nothing");
  assert.equal(await page.locator("#trouble").textContent(), 'There is no save called "nothing".');
});
