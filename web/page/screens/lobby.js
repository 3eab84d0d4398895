// A game's lobby: its picture, the ways into play, and a card that lists its other screens.

import { onlyGame } from "../app.js";
import { button, html, prose } from "../elements.js";
import { otherNames } from "../name.js";
import { loadSave, startGame } from "../play/opening.js";
import { preferences } from "../preferences.js";
import { LANDING, link } from "../routes.js";
import { say } from "../words.js";
import { present } from "./frame.js";
import { emblem } from "./landing.js";
import { showTutorial } from "./tutorial.js";

/** @import { Card, Lobby, LobbyCommand } from "../types.js" */
/** @typedef {{ label: string, path: string[], note?: string }} Row */

/**
 * Gives nothing for a command that has a button of its own.
 * @param {LobbyCommand} it
 * @param {Card} card
 * @returns {Row | undefined}
 */
function rowFor(it, card) {
  const path = [it.command];
  switch (it.command) {
    case "variants":
      return { label: card.variantsTitle ?? say("page-variants"), path };
    case "saves":
      return { label: say("lobby-saves"), path, note: String(it.count || "") };
    case "scores":
      return { label: say("page-top-ten"), path };
    case "achievements": {
      const note = say("page-tally", { earned: it.earned, total: it.total });
      return { label: say("lobby-achievements"), path, note };
    }
    case "endings": {
      const note = say("page-tally", { earned: it.found, total: it.total });
      return { label: say("lobby-endings"), path, note };
    }
    case "page":
      return { label: it.title, path: ["pages", it.id] };
    case "rules":
      return { label: say("command-rules"), path };
    case "tutorial":
      return { label: say("lobby-tutorial"), path };
    default:
      return undefined;
  }
}

/** @param {Lobby} lobby */
function screenLinks({ card, commands }) {
  /** @type {Row[]} */
  const rows = commands.flatMap((command) => rowFor(command, card) ?? []);
  rows.push({ label: say("page-exit"), path: ["farewell"] });
  const items = rows.map(({ label, path, note }) => {
    const href = link(card.name, ...path);
    return html("li", {}, html("a", { href }, label, note && html("small", {}, ` ${note}`)));
  });
  return html("ul", { class: "catalogue" }, ...items);
}

/** @param {Lobby} lobby */
function playButtons({ card, commands }) {
  const unfinished = commands.find((it) => it.command === "continue")?.save;
  const next = commands.find((it) => it.command === "next");
  const anew = card.form === "quiz" ? say("page-start") : say("page-new-game");
  const ways = html(
    "div",
    { class: "ways-in" },
    unfinished && button(say("page-continue"), () => loadSave(unfinished)),
    next &&
      button(say("lobby-up-next", { title: next.title }), () => startGame(card.name, next.id), {
        class: "button up-next",
      }),
    button(anew, () => startGame(card.name)),
  );
  ways.firstElementChild?.classList.add("main");
  return ways;
}

/** @param {Lobby} lobby */
export function showLobby(lobby) {
  const { card, commands } = lobby;
  const hasTutorial = commands.some(({ command }) => command === "tutorial");
  if (hasTutorial && !preferences.tutorialsSeen.includes(card.name)) {
    history.replaceState(null, "", link(card.name, "tutorial"));
    return showTutorial(lobby);
  }
  const { name } = preferences;
  const whoPlays = name ? say("page-player", { name }) : say("page-no-player");
  const back = onlyGame() ? undefined : { label: say("page-all-games"), href: LANDING };
  present(
    { kind: "lobby", game: card, back },
    html(
      "div",
      { class: "chalkboard slate" },
      emblem(card),
      html("h1", {}, card.title),
      card.intro && prose(card.intro),
    ),
    html(
      "nav",
      { class: "card", "aria-label": say("command-lobby") },
      html("p", { class: "label ruled" }, whoPlays),
      otherNames(),
      playButtons(lobby),
      screenLinks(lobby),
    ),
  );
}
