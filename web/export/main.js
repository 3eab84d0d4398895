// Where an exported page starts. It is the served page, with a worker in place of the server.

import crest from "../page/favicon.svg";
import hall from "../page/hall.svg";
import { begin } from "../page/main.js";
import { linesOf, picture } from "../page/picture.js";
import { say } from "../page/words.js";
import { call, callAtHome } from "./engine.js";
import { keepingSettings, showUnsaved } from "./keeping.js";
import { storeOf } from "./storage.js";

const OWN_IMAGES = [
  ["favicon.svg", crest],
  ["hall.svg", hall],
];
/** @type {Map<string, Promise<string>>} */
const images = new Map(OWN_IMAGES.map(([url, source]) => [url, Promise.resolve(source)]));

// While the engine starts, the database opens, and the browser loads the fonts that this needs.
storeOf();
document.querySelector("h1")?.after(picture(linesOf(say("export-loading"))));

begin({
  games: async () => (await call({ call: "ask", request: { ask: "games" } })).reply.games,

  async send(request) {
    const store = storeOf("game" in request ? request.game : undefined);
    const { reply } = await callAtHome(store, { call: "ask", request });
    showUnsaved(store.isFailing());
    return reply;
  },

  // A `data:` URL has no origin, so even opened in a tab of its own an SVG can read no saves.
  image(url) {
    const image = images.get(url) ?? call({ call: "image", url }).then(({ reply }) => reply.url);
    images.set(url, image);
    return image;
  },

  settings: keepingSettings,
});

if (document.querySelector("link[rel=manifest]") && top === self && location.protocol !== "file:") {
  // Where the browser refuses, the game only needs the network to start.
  navigator.serviceWorker?.register("offline.js").catch(() => {});
}
