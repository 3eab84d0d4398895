// What an export or a link adds to the page, since no server keeps its saves: Back up, Restore, and a warning.

import { inTurn, onlyGame } from "../page/app.js";
import { buttonRow, openDialog, showDialog } from "../page/dialog.js";
import { button, byId, download, html, prose, sentence } from "../page/elements.js";
import { prefer, preferences } from "../page/preferences.js";
import { here, link, redrawScreen } from "../page/routes.js";
import { Refused } from "../page/trouble.js";
import { say } from "../page/words.js";
import { storeAt } from "./storage.js";

/** @import { Engine } from "./calls.js" */
/**
 * @typedef {object} Keeper
 * @property {Engine} engine
 * @property {Record<string, string>} keys What each game's saves are kept under, by its name.
 * @property {() => Promise<string>} licences
 */

/** @type {Keeper} */
let keeper;
/** @type {HTMLElement} */
let warning;

/** @param {Keeper} given */
export function keepSaves(given) {
  keeper = given;
  const backUpButton = button(say("export-back-up"), backUp);
  warning = html("p", { class: "unsaved", role: "alert" }, say("export-unsaved"), backUpButton);
}

/** @param {boolean} isUnsaved */
export function showUnsaved(isUnsaved) {
  if (!isUnsaved) warning.remove();
  else if (!warning.isConnected) byId("rail").after(warning);
}

function gameInView() {
  const { game } = here();
  return Object.hasOwn(keeper.keys, game) ? game : onlyGame()?.name;
}

async function backUp() {
  const game = gameInView();
  const store = storeAt(game ? keeper.keys[game] : Object.values(keeper.keys)[0]);
  const extras = { wantsFile: true };
  const { file = "" } = await inTurn(() =>
    keeper.engine.callAtHome(store, { call: "backUp" }, extras),
  );
  const day = new Date().toLocaleDateString("sv");
  download(`${game?.replace(":", "-") ?? "shelby"}-backup-${day}.zip`, file, "application/zip");
}

/**
 * @param {string} game
 * @param {File} chosen
 */
async function restore(game, chosen) {
  const [store, file] = [storeAt(keeper.keys[game]), new Uint8Array(await chosen.arrayBuffer())];
  const games = Object.keys(keeper.keys).filter((it) => keeper.keys[it] === keeper.keys[game]);
  const call = { call: "restore", name: chosen.name, games };
  const { reply } = await inTurn(() => keeper.engine.callAtHome(store, call, { file }));
  showUnsaved(store.isFailing());
  /** @type {string[]} */
  const players = reply.players;
  if (!preferences.name && players.length === 1) prefer({ name: players[0] });
  const isAnothers = players.some((name) => name.toLowerCase() !== preferences.name.toLowerCase());
  await openDialog(say("export-restore"), (close) => [
    prose(reply.said),
    isAnothers && html("p", {}, say("export-switch-name")),
    buttonRow(button(say("page-ok"), () => close(), { class: "button main" })),
  ]).closed;
  if (location.hash === link(game)) redrawScreen();
  else location.hash = link(game);
}

/** @param {string} game */
function backupControls(game) {
  const picker = html("input", { type: "file", hidden: true });
  const remark = html("p", { class: "objection", role: "alert" });
  picker.addEventListener("change", async () => {
    try {
      remark.textContent = "";
      if (picker.files?.length) await restore(game, picker.files[0]);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      remark.textContent = sentence(error.message);
    } finally {
      picker.value = "";
    }
  });
  const buttons = buttonRow(
    button(say("export-back-up"), backUp),
    button(say("export-restore"), () => picker.click()),
  );
  return [html("p", {}, say("export-saves-stay")), buttons, remark, picker];
}

async function showLicences() {
  const text = await keeper.licences();
  showDialog(say("export-licences"), html("div", { class: "licences" }, text));
}

export function keepingSettings() {
  const game = gameInView();
  return html(
    "section",
    { class: "keeping stack" },
    html("p", { class: "label" }, say("export-saves")),
    ...(game ? backupControls(game) : [html("p", {}, say("export-saves-by-game"))]),
    button(say("export-licences"), showLicences, { class: "small-print" }),
  );
}
