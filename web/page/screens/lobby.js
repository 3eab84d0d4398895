// A game's lobby: its picture, the ways into play, and a card that lists its other screens.

import { button, html, prose } from "../elements.js";
import { otherNames } from "../name.js";
import { loadSave, startGame } from "../play/opening.js";
import { preferences } from "../preferences.js";
import { LANDING, link } from "../routes.js";
import { present } from "./frame.js";
import { emblem } from "./landing.js";

/** @import { Lobby } from "../types.js" */

/** @param {Lobby} lobby */
function catalogue(lobby) {
  /**
   * @param {string} label
   * @param {string[]} path
   * @param {string} [note]
   */
  const row = (label, path, note) => {
    const href = link(lobby.name, ...path);
    return html("li", {}, html("a", { href }, label, note && html("small", {}, ` ${note}`)));
  };
  const earned = lobby.achievements.filter(({ earned }) => earned).length;
  const offered = lobby.achievements.length + lobby.hiddenAchievements;
  return html(
    "ul",
    { class: "catalogue" },
    (lobby.hasVariants || lobby.takesCustom) && row("Variants", ["variants"]),
    row("Saved games", ["saves"], String(lobby.saves.length || "")),
    row("Top ten", ["scores"]),
    offered > 0 && row("Achievements", ["achievements"], `${earned} of ${offered}`),
    ...lobby.pages.map(({ id, title }) => row(title, ["pages", id])),
    row("Rules", ["rules"]),
    lobby.tutorial.length > 0 && row("Tutorial", ["tutorial"]),
    row("Leave", ["farewell"]),
  );
}

/** @param {Lobby} lobby */
export function showLobby(lobby) {
  const { name } = lobby;
  if (lobby.tutorial.length > 0 && !preferences.tutorialsSeen.includes(name)) {
    return location.replace(link(name, "tutorial"));
  }
  const unfinished = lobby.saves.find((save) => save.unfinished);
  present(
    { kind: "lobby", game: lobby, back: { label: "All games", href: LANDING } },
    html(
      "div",
      { class: "chalkboard slate" },
      emblem(lobby),
      html("h1", {}, lobby.title),
      lobby.intro && prose(lobby.intro),
    ),
    html(
      "nav",
      { class: "card", "aria-label": "Lobby" },
      html("p", { class: "label ruled" }, `Issued to ${preferences.name || "the bearer"}`),
      otherNames(),
      html(
        "div",
        { class: "ways-in" },
        unfinished &&
          button("Continue", () => loadSave(name, unfinished.name), { class: "button main" }),
        button("New game", () => startGame(name), { class: unfinished ? "button" : "button main" }),
      ),
      catalogue(lobby),
    ),
  );
}
