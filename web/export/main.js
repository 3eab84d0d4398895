// Where an exported page starts. It is the served page, with a worker in place of the server.

import { keepingSettings, keepSaves, showUnsaved } from "../engine/keeping.js";
import { mediaOf } from "../engine/media.js";
import { byId } from "../page/elements.js";
import { begin } from "../page/main.js";
import { engine, licences, storeOf } from "./engine.js";
import { keepLobby, knownReply } from "./known.js";
import { about } from "./parts.js";

const progress = byId("parts");
engine.start().then(() => (progress.hidden = true));
keepSaves({ engine, keys: about.keys, licences });

begin({
  games: async () => about.foreseen.games.games,

  async send(request) {
    const ofGame = "game" in request && request.game && { ...request, game: request.game };
    const store = storeOf(ofGame ? ofGame.game : undefined);
    const known = ofGame && !progress.hidden && (await knownReply(ofGame, store));
    const reply = known || (await engine.callAtHome(store, { call: "ask", request })).reply;
    if (ofGame && !known) keepLobby(ofGame, store);
    showUnsaved(store.isFailing());
    return reply;
  },

  media: mediaOf(engine),
  settings: keepingSettings,
});

if (document.querySelector("link[rel=manifest]") && top === self && location.protocol !== "file:") {
  // Where the browser refuses, the game only needs the network to start.
  navigator.serviceWorker?.register("offline.js").catch(() => {});
}
