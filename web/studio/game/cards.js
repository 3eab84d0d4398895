// The list of games that the preview, or a link, gives to the player's page.

import { whole } from "../../page/app.js";
import catalogue from "../../page/catalogue.js";

/** @import { Engine } from "../../engine/calls.js" */
/** @import { Card } from "../../page/types.js" */
/** @import { Game } from "../types.js" */

/**
 * The cards of `games` only, although the engine has the bundled ones too. This also adds their
 * languages to the page's catalogue.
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
