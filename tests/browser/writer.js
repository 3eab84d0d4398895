// What a writer does in the studio, and a site that has it.

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before } from "node:test";
import { downloadBy, newContext } from "./browsers.js";
import { Player } from "./player.js";
import { freshFolder, shelby, staticHost } from "./programs.js";
import { arrive } from "./rig.js";

export const STORY = `title: Ten Nights
author: Ann Lee
scenes:
  - id: door
    say: Someone is knocking, $name.
    ways:
      - label: Let her in
        goto: dawn
      - { label: Bar the door, goto: wreck }
  - { id: dawn, title: Two for breakfast, ending: won, say: She mends the lamp. }
  - { id: wreck, title: The wreck, ending: lost, say: The lamp fails. }
`;
/** A PNG that is 2 pixels wide. */
export const PICTURE = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAAIAAAACCAMAAABFaP0WAAAAA1BMVEUAAIBKwr76AAAAC0lEQVQI12NgAAEAAAYAAWb0yWwAAAAASUVORK5CYII=",
  "base64",
);

export let site;

before(async () => {
  const top = freshFolder();
  mkdirSync(join(top, "class"));
  shelby(["export", "--all", "--studio", "--mods=klotski", "--output", join(top, "class")]);
  site = await staticHost(top);
});
after(() => site.close());

/** The rig would give the browser a name and settings. */
const empty = {
  async newContext(options) {
    const context = await newContext(options);
    const { addInitScript } = context;
    context.addInitScript = async () => (context.addInitScript = addInitScript);
    return context;
  },
};

/** A page at `url`, in a profile that has nothing in it. */
export async function newcomer(t, url, options) {
  const { page, touch } = await arrive(t, { url, using: empty, ...options });
  page.context().setDefaultTimeout(60_000);
  await page.goto(url);
  return new Player(page, touch);
}

export async function newWriter(t, options) {
  const { page, touch } = await newcomer(t, `${site.url}class/studio/`, options);
  return new Writer(page, touch);
}

/** The player of the game in the frame of a page. */
export async function inFrame({ page, touch }) {
  return new Player(await (await page.waitForSelector("iframe")).contentFrame(), touch);
}

/** Starts a game from its lobby, as somebody who has given no name yet. */
export async function startAs(player, name) {
  await player.press(player.button(/^(New game|Start)$/));
  await player.dialog.getByRole("textbox").fill(name);
  await player.press(player.button("OK"));
  await player.settle();
}

export function fileOf(name, contents) {
  const path = join(freshFolder(), name);
  writeFileSync(path, contents);
  return path;
}

export class Writer extends Player {
  get game() {
    return this.page.frameLocator("iframe");
  }

  get editor() {
    return this.page.locator(".cm-content");
  }

  get mistakes() {
    return this.page.getByRole("list", { name: "Mistakes" });
  }

  /** Waits until the game shows `words`. */
  sees(words) {
    return this.game.getByText(words).first().waitFor({ state: "attached" });
  }

  async answer(text) {
    await this.dialog.getByRole("textbox").fill(text);
    await this.page.keyboard.press("Enter");
  }

  async begin(kind, title) {
    await this.press(this.button(new RegExp(`^A ${kind}`)));
    await this.answer(title);
    await this.game.locator(".desk").waitFor({ state: "attached" });
  }

  async pickFiles(label, ...paths) {
    const chooser = this.page.waitForEvent("filechooser");
    await this.press(this.button(label));
    await (await chooser).setFiles(paths);
  }

  async replaceAll(text) {
    await this.editor.focus();
    await this.page.keyboard.press("Control+a");
    await this.page.keyboard.insertText(text);
  }

  /** The whole of the open file. The page has elements only for the lines in view. */
  text() {
    return this.editor.evaluate((it) => it.cmTile.view.state.doc.toString());
  }

  /** Selects the first `words` of the open file, and types `instead` key by key. */
  async retype(words, instead) {
    await this.editor.evaluate((it, words) => {
      const { view } = it.cmTile;
      const anchor = view.state.doc.toString().indexOf(words);
      if (anchor < 0) throw new Error(`no "${words}" in the editor`);
      view.dispatch({ selection: { anchor, head: anchor + words.length }, scrollIntoView: true });
      view.focus();
    }, words);
    await this.page.keyboard.type(instead);
  }

  async choose(label) {
    const player = await inFrame(this);
    await player.settle();
    await player.play(player.button(new RegExp(label)));
  }

  tab(name) {
    return this.press(this.page.getByRole("navigation", { name: "Tools" }).getByText(name));
  }

  /** Opens a tool, and gives its result once it has one. */
  async use(name) {
    await this.tab(name);
    const result = this.page.getByRole("region", { name: `${name}'s result` });
    await result.and(this.page.locator("[aria-busy=false]")).waitFor();
    return result;
  }

  async sharedLink() {
    await this.press(this.button("Share"));
    return this.dialog.getByRole("textbox", { name: "The link" }).inputValue();
  }

  download(label) {
    return downloadBy(this.page, () => this.press(this.button(label)));
  }
}
