// The play screen: puts its parts together, and shows each table in them.

import { byId, fill, html } from "../elements.js";
import { link, screenSignal } from "../routes.js";
import { present } from "../screens/frame.js";
import { openSettings } from "../screens/settings.js";
import { ask, room } from "../server.js";
import { loopMusic } from "../sound.js";
import { markChanging } from "../steady.js";
import { makeBoard } from "./board.js";
import { makeControls } from "./controls.js";
import { makeHostsDialog } from "./hosts-dialog.js";
import { loadSave, takeOpened } from "./opening.js";
import { result } from "./result.js";
import { statusParts } from "./status.js";
import { makeTranscript } from "./transcript.js";
import { isSameBoard, takeTurns } from "./turns.js";

/** @import { Card, Table } from "../types.js" */

const UNSAVED = "Not saved: the server can't store this game. Your latest moves may be lost.";

/** @param {Card} game */
export async function showPlay(game) {
  const signal = screenSignal();
  const opened = takeOpened();
  const first = opened ?? (await ask(game.name, { ask: "show" }));

  const desk = html("div", { class: "desk" });
  const turns = takeTurns(game.name, show, (isBusy) => desk.toggleAttribute("data-busy", isBusy));
  const variant = html("small");
  const status = html("section", { class: "status", "aria-label": "Where you stand", tabindex: 0 });
  const board = makeBoard(turns.send, (key) => controls.type(key));
  const transcript = makeTranscript();
  const controls = makeControls(game, turns.send, board.focus);
  const hostsDialog = makeHostsDialog(turns.send);
  const ending = html("section", { class: "result", "aria-label": "Result", tabindex: -1 });
  const unsaved = html("p", { class: "unsaved", role: "alert", hidden: true }, UNSAVED);
  /** @type {Table | undefined} */
  let inView;
  fill(desk, status, board.element, transcript.element, controls.element, ending);

  /**
   * @param {Table} table
   * @param {boolean} isNews
   */
  async function show(table, isNews) {
    const { prompt, over } = table;
    if (table.elsewhere) return loadSave(table.elsewhere.game, table.elsewhere.save);
    if (!prompt && !over) return location.replace(link(game.name));
    unsaved.hidden = !table.unsaved;
    if (table.music !== undefined) loopMusic(table.music);
    variant.textContent = table.variantTitle;
    // When a board ends inside a hall, the layout goes back to the hall's transcript.
    const isAtBoard = table.board && (game.form === "board" || prompt?.kind === "board");
    if (!prompt?.isHosts || !desk.dataset.layout)
      desk.dataset.layout = isAtBoard ? "board" : "tale";
    board.show(table.board, !over && desk.dataset.layout === "board");

    // The stats and the next question would give away what is still being told.
    await transcript.show(table, isNews, desk.dataset.layout === "board");
    if (signal.aborted) return;
    fill(status, ...(table.status ? statusParts(table.status) : []));
    if (table.turn !== inView?.turn && !isSameBoard(inView, table)) markChanging(byId("screen"));
    inView = table;
    controls.show(table);
    hostsDialog.show(table);
    if (!over) {
      fill(ending);
    } else if (ending.dataset.turn !== table.turn) {
      fill(ending, ...result(game.name, table.variant, over)).focus();
      ending.dataset.turn = table.turn;
    }
  }

  let { columns } = room();
  const redrawIfResized = () => {
    if (columns === room().columns || "busy" in desk.dataset) return;
    columns = room().columns;
    turns.refresh().then(redrawIfResized);
  };
  addEventListener("resize", redrawIfResized, { signal });
  const refreshIfSeen = () => document.hidden || turns.refresh();
  document.addEventListener("visibilitychange", refreshIfSeen, { signal });

  const heading = html("h1", {}, game.title, " ", variant);
  const back = { label: "Lobby", href: link(game.name) };
  present({ kind: "play", title: "Play", game, back, heading, openSettings }, unsaved, desk);
  markChanging(byId("screen"));
  await turns.begin(first, opened !== undefined);
}
