// The play screen: puts its parts together, and shows each view of the game in them.

import { ask, room } from "../app.js";
import { byId, fill, html, icon } from "../elements.js";
import { link, screenSignal } from "../routes.js";
import { present } from "../screens/frame.js";
import { loopMusic } from "../sound.js";
import { markChanging } from "../steady.js";
import { say } from "../words.js";
import { makeBoard } from "./board.js";
import { openMenu } from "./commands.js";
import { makeControls } from "./controls.js";
import { makeMeter } from "./meter.js";
import { takeOpened } from "./opening.js";
import { result } from "./result.js";
import { makeStage } from "./stage.js";
import { statusParts } from "./status.js";
import { makeTranscript } from "./transcript.js";
import { isSameBoard, takeTurns } from "./turns.js";

/** @import { Card, Play } from "../types.js" */

/** @param {Card} game */
export async function showPlay(game) {
  const signal = screenSignal();
  const opened = takeOpened();
  const first = opened ?? (await ask({ ask: "show", game: game.name }));

  const desk = html("div", { class: "desk", "data-form": game.form });
  const turns = takeTurns(game.name, show, (isBusy) => desk.toggleAttribute("data-busy", isBusy));
  const answer = (/** @type {string} */ line) => turns.send({ line });
  const variant = html("small");
  const status = html("section", { class: "status", "aria-label": say("page-status") });
  const [stage, meter] = [makeStage(), makeMeter()];
  const board = makeBoard(turns.send, (key) => controls.typing.type(key));
  const isOfScenes = game.form === "scenes" || game.form === "quiz";
  const cover = game.form === "hall" && game.cover ? { url: game.cover } : undefined;
  // In a hall of scenes the app says which picture is on the stage. Elsewhere it is the latest.
  const transcript = makeTranscript(
    game.title,
    (it) => isOfScenes || stage.show(it ?? cover),
    isOfScenes,
  );
  const controls = makeControls(game, answer, board);
  const named = { "aria-label": say("page-result"), tabindex: -1 };
  const ending = html("section", { class: "result", ...named });
  const unsaved = html("p", { class: "unsaved", role: "alert", hidden: true }, say("page-unsaved"));
  /** @type {Play | undefined} */
  let inView;
  fill(
    desk,
    html("div", { class: "side" }, status, stage.element, meter.element, board.element),
    html("div", { class: "column" }, transcript.element, controls.element, ending),
  );

  /**
   * @param {Play} play
   * @param {boolean} isNews
   */
  async function show(play, isNews) {
    const { prompt, over } = play;
    const { music } = play.transcript;
    unsaved.hidden = !play.unsaved;
    if (music) loopMusic(music.length > 0 ? music : null);
    variant.textContent = play.variantTitle;
    // When a board ends inside a hall, the layout goes back to the hall's page.
    const isAtBoard =
      play.board !== undefined && (game.form === "board" || prompt?.kind === "board");
    desk.dataset.layout = isAtBoard ? "board" : "page";
    if (isOfScenes) stage.show(play.status?.picture);
    if (play.board) meter.show(play.board, prompt?.kind === "board");
    board.show(play);

    // The stats and the next question would give away what is still being told.
    await transcript.show(play, isNews, isAtBoard);
    if (signal.aborted) return;
    fill(status, ...(play.status ? statusParts(play.status, !isOfScenes, Boolean(over)) : []));
    if (play.turn !== inView?.turn && !isSameBoard(inView, play)) markChanging(byId("screen"));
    const before = inView;
    inView = play;
    controls.show(play);
    if (!isAtBoard && transcript.isAllRead()) controls.element.scrollIntoView({ block: "nearest" });
    if (!over) {
      fill(ending);
    } else if (!before?.over || before.opening !== play.opening) {
      fill(ending, ...result(game, play.variant, over)).focus({ preventScroll: true });
    }
  }

  let drawnFor = String(room().pixels);
  const redrawIfResized = () => {
    if (drawnFor === String(room().pixels) || !inView?.board || "busy" in desk.dataset) return;
    drawnFor = String(room().pixels);
    turns.refresh().then(redrawIfResized);
  };
  addEventListener("resize", redrawIfResized, { signal });
  const refreshIfSeen = () => document.hidden || turns.refresh();
  document.addEventListener("visibilitychange", refreshIfSeen, { signal });

  // Otherwise the button that opened a dialog would keep the keys.
  const takeKeysBack = () => document.querySelector("dialog[open]") || controls.focus();
  document.addEventListener("close", takeKeysBack, { capture: true, signal });

  function onclick() {
    const openTextBox = () => controls.typing.open("until closed");
    const isFolded = desk.dataset.layout === "page" && transcript.isFolded();
    const unfold = isFolded ? transcript.unfold : undefined;
    return inView && openMenu(game, inView, { answer, openTextBox, unfold });
  }
  const label = html("span", { class: "roomy" }, say("page-menu"));
  const menu = html("button", { type: "button", onclick }, icon("menu"), label);
  const heading = html("h1", {}, game.title, " ", variant);
  const back = { label: say("command-lobby"), href: link(game.name) };
  present({ kind: "play", title: say("page-play"), game, back, heading, menu }, unsaved, desk);
  markChanging(byId("screen"));
  await turns.begin(first, opened !== undefined);
}
