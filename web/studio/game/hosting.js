// What the preview and a link share as the page's host.

import { whole } from "../../page/app.js";
import catalogue from "../../page/catalogue.js";

/** @import { Engine } from "../../engine/calls.js" */
/** @import { Card } from "../../page/types.js" */
/** @import { Game } from "../types.js" */

/**
 * The cards of `games` only, although the engine has the bundled ones too. The page then has their
 * words.
 * @param {Engine} engine
 * @param {Game[]} games
 * @returns {Promise<Card[]>}
 */
export async function cardsOf(engine, games) {
  const { reply } = await engine.call({ call: "glance", request: whole({ ask: "games" }) });
  Object.assign(catalogue.languages, reply.words.languages);
  catalogue.usual = reply.words.usual;
  return reply.games.filter((/** @type {Card} */ card) =>
    games.some((it) => it.name === card.name),
  );
}
