// What the tests of exports share.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { strFromU8, unzipSync } from "fflate";
import { downloadBy } from "./browsers.js";
import { freshFolder, shelby } from "./programs.js";

/** Writes `files` in a mods folder and exports `game`. Gives the export's URL on the disk. */
export function exportOf(game, files, output = join(freshFolder(), "game.html"), ...flags) {
  const home = freshFolder();
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(home, "mods", path)), { recursive: true });
    writeFileSync(join(home, "mods", path), text);
  }
  shelby(["export", game, "--output", output, ...flags], home);
  return pathToFileURL(output).href;
}

/** Presses Back up, or `button`. Gives the zip's path and the text of its files. */
export async function backUp(player, button) {
  if (!button && (await player.button("Menu").isVisible())) await player.pick("Settings");
  else if (!button) await player.press(player.link("Settings"));
  const path = await downloadBy(player.page, () =>
    player.press(button ?? player.button("Back up").last()),
  );
  const files = Object.entries(unzipSync(readFileSync(path)));
  return {
    path,
    files: Object.fromEntries(files.map(([name, bytes]) => [name, strFromU8(bytes)])),
  };
}

/** Restores a file, and gives what the page says of it. The player is then in the lobby. */
export async function restore(player, game, path) {
  await player.page.goto(`#/${game}/settings`);
  const chooser = player.page.waitForEvent("filechooser");
  await player.press(player.button("Restore"));
  await (await chooser).setFiles(path);
  const said = await player.dialog.textContent();
  await player.press(player.button("OK"));
  await player.button("New game").waitFor();
  return said;
}

/** Has every write to IndexedDB fail as on a full disk, or stop failing. */
export function fillStorage(page, isFull) {
  return page.evaluate((isFull) => {
    const stores = IDBObjectStore.prototype;
    window.put ??= stores.put;
    let room = 1;
    // The first write of each turn fits, so that a turn could be stored by halves.
    function failing(...args) {
      if (room-- > 0) return window.put.apply(this, args);
      room = 1;
      throw new DOMException("The disk is full.", "QuotaExceededError");
    }
    stores.put = isFull ? failing : window.put;
  }, isFull);
}
