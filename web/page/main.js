// Shows the screen that the address names.

import { ask, connect, onlyGame, visit } from "./app.js";
import { rememberNames } from "./name.js";
import { showMoreSigns } from "./overflow.js";
import { applyTheme } from "./preferences.js";
import { showPlay } from "./play/screen.js";
import { here, leaveScreen, link, SETTINGS } from "./routes.js";
import { showAchievements } from "./screens/achievements.js";
import { showEndings } from "./screens/endings.js";
import { showLanding } from "./screens/landing.js";
import { showLobby } from "./screens/lobby.js";
import { showFarewell, showMishap, showOwnPage, showRules } from "./screens/reading.js";
import { showSaves } from "./screens/saves.js";
import { showScores } from "./screens/scores.js";
import { showSettings } from "./screens/settings.js";
import { showTutorial } from "./screens/tutorial.js";
import { showVariants } from "./screens/variants.js";
import { loopMusic } from "./sound.js";
import { clearTrouble, isDeparture, Refused, report } from "./trouble.js";
import { say, speak } from "./words.js";

/** @import { Host } from "./app.js" */
/** @import { Lobby } from "./types.js" */

/** @type {Map<string, (lobby: Lobby, detail: string) => void | Promise<void>>} */
const LOBBY_SCREENS = new Map(
  Object.entries({
    "": showLobby,
    tutorial: showTutorial,
    rules: showRules,
    variants: showVariants,
    saves: showSaves,
    scores: showScores,
    achievements: showAchievements,
    endings: showEndings,
    pages: showOwnPage,
    settings: ({ card }) => showSettings(card),
    farewell: showFarewell,
  }),
);

async function showScreen() {
  const cards = location.hash === SETTINGS ? undefined : await visit();
  const { game, screen, detail } = here();
  // The app looks up a short name, or a game that was added after the page loaded.
  const known = cards?.find(({ name }) => name === game);
  const card = known ?? (cards && game ? await ask({ ask: "game", game }) : undefined);
  speak(card?.language);
  if (!cards) return showSettings();
  const only = onlyGame();
  if (!card && only) return location.replace(link(only.name));
  if (!card) {
    loopMusic(null);
    return showLanding(cards);
  }
  if (card.name !== game)
    return location.replace(link(card.name, ...[screen, detail].filter(Boolean)));
  if (screen === "play") return showPlay(card);

  const show = LOBBY_SCREENS.get(screen);
  if (!show) throw new Refused(say("no-such-page", { title: card.title }));
  const lobby = await ask({ ask: "lobby", game });
  rememberNames(...lobby.players);
  loopMusic(lobby.music ?? null);
  return show(lobby, detail);
}

/** Shows the screen that the address names, and resolves once it is drawn. */
export async function follow() {
  leaveScreen();
  clearTrouble();
  try {
    await showScreen();
  } catch (error) {
    if (error instanceof Refused) showMishap(error.message);
    else if (!isDeparture(error)) throw error;
  }
}

/** @param {Host} host */
export function begin(host) {
  connect(host);
  // A button's action need not catch a refusal, since this shows it to the player.
  addEventListener("unhandledrejection", (event) => {
    if (report(event.reason)) event.preventDefault();
  });
  addEventListener("hashchange", follow);
  applyTheme();
  showMoreSigns(document.body);
  follow();
}
