// Pictures and sounds, for a page whose engine is in a worker.

import crest from "../page/favicon.svg";
import hall from "../page/hall.svg";

/** @import { Engine } from "./calls.js" */

/** @type {Record<string, string>} */
const OWN_IMAGES = { "favicon.svg": crest, "hall.svg": hall };

/**
 * Gives a host's `media`, which remembers each file. A `data:` URL has no origin, so even opened in
 * a tab of its own an SVG can read nothing that is stored.
 * @param {Engine} engine
 */
export function mediaOf(engine) {
  /** @type {Map<string, Promise<string>>} */
  const known = new Map();
  return async (/** @type {string} */ url) => {
    if (Object.hasOwn(OWN_IMAGES, url)) return OWN_IMAGES[url];
    const file = known.get(url) ?? engine.call({ call: "media", url }).then((it) => it.reply.url);
    known.set(url, file);
    return file;
  };
}
