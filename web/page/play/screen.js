// The play screen: puts its parts together, and shows each view of the game in them.

import { ask, room } from "../app.js";
import { byId, fill, html } from "../elements.js";
import { link, screenSignal } from "../routes.js";
import { present } from "../screens/frame.js";
import { openSettings } from "../screens/settings.js";
import { loopMusic } from "../sound.js";
import { markChanging } from "../steady.js";
import { say } from "../words.js";
import { makeBoard } from "./board.js";
import { makeControls } from "./controls.js";
import { takeOpened } from "./opening.js";
import { result } from "./result.js";
import { statusParts } from "./status.js";
import { makeStory } from "./story.js";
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
  const variant = html("small");
  const status = html("section", {
    class: "status",
    "aria-label": say("page-status"),
    tabindex: 0,
  });
  const board = makeBoard(turns.send, (key) => controls.type(key));
  const isOfScenes = game.form === "scenes" || game.form === "quiz";
  const transcript = makeTranscript(() => isOfScenes && story.fold());
  const story = makeStory(desk, transcript.element);
  const controls = makeControls(game, turns.send, board.focus);
  const ending = html("section", {
    class: "result",
    "aria-label": say("page-result"),
    tabindex: -1,
  });
  const unsaved = html("p", { class: "unsaved", role: "alert", hidden: true }, say("page-unsaved"));
  /** @type {Play | undefined} */
  let inView;
  fill(desk, status, board.element, ...story.parts, transcript.element, controls.element, ending);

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
    // When a board ends inside a hall, the layout goes back to the hall's transcript.
    const isAtBoard = play.board && (game.form === "board" || prompt?.kind === "board");
    desk.dataset.layout = isAtBoard ? "board" : isOfScenes ? "story" : "tale";
    story.showPicture(play.status?.picture);
    board.show(play.board, prompt !== undefined && desk.dataset.layout === "board");

    // The stats and the next question would give away what is still being told.
    await transcript.show(play, isNews, desk.dataset.layout === "board");
    if (signal.aborted) return;
    fill(status, ...(play.status ? statusParts(play.status, !isOfScenes) : []));
    if (play.turn !== inView?.turn && !isSameBoard(inView, play)) markChanging(byId("screen"));
    const before = inView;
    inView = play;
    controls.show(play);
    if (!over) {
      fill(ending);
    } else if (!before?.over || before.opening !== play.opening) {
      fill(ending, ...result(game, play.variant, over)).focus({ preventScroll: true });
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
  const back = { label: say("command-lobby"), href: link(game.name) };
  present(
    { kind: "play", title: say("page-play"), game, back, heading, openSettings },
    unsaved,
    desk,
  );
  markChanging(byId("screen"));
  await turns.begin(first, opened !== undefined);
}
