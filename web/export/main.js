// Where an exported page starts. It is the served page, with a worker in place of the server.

import crest from "../page/favicon.svg";
import hall from "../page/hall.svg";
import { byId } from "../page/elements.js";
import { begin } from "../page/main.js";
import { call, callAtHome, startEngine } from "./engine.js";
import { keepingSettings, showUnsaved } from "./keeping.js";
import { keepLobby, knownReply } from "./known.js";
import { about } from "./parts.js";
import { storeOf } from "./storage.js";

const OWN_IMAGES = [
  ["favicon.svg", crest],
  ["hall.svg", hall],
];
/** @type {Map<string, Promise<string>>} */
const media = new Map(OWN_IMAGES.map(([url, source]) => [url, Promise.resolve(source)]));

const progress = byId("parts");
startEngine().then(() => (progress.hidden = true));

begin({
  games: async () => about.foreseen.games.games,

  async send(request) {
    const ofGame = "game" in request && request.game && { ...request, game: request.game };
    const store = storeOf(ofGame ? ofGame.game : undefined);
    const known = ofGame && !progress.hidden && (await knownReply(ofGame, store));
    const reply = known || (await callAtHome(store, { call: "ask", request })).reply;
    if (ofGame && !known) keepLobby(ofGame, store);
    showUnsaved(store.isFailing());
    return reply;
  },

  // A `data:` URL has no origin, so even opened in a tab of its own an SVG can read no saves.
  media(url) {
    const file = media.get(url) ?? call({ call: "media", url }).then(({ reply }) => reply.url);
    media.set(url, file);
    return file;
  },

  settings: keepingSettings,
});

if (document.querySelector("link[rel=manifest]") && top === self && location.protocol !== "file:") {
  // Where the browser refuses, the game only needs the network to start.
  navigator.serviceWorker?.register("offline.js").catch(() => {});
}
