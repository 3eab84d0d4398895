// Who is playing. Each name has its own saves and achievements.

import { ask } from "./app.js";
import { answerForm, openDialog } from "./dialog.js";
import { button, html } from "./elements.js";
import { prefer, preferences } from "./preferences.js";
import { redrawScreen } from "./routes.js";
import { say } from "./words.js";

/** @param {...string} names Names that have played in this browser. */
export function rememberNames(...names) {
  const all = [...preferences.names, ...names].filter(Boolean);
  prefer({ names: [...new Map(all.map((name) => [name.toLowerCase(), name])).values()] });
}

/** @param {string} name */
function switchTo(name) {
  prefer({ name });
  redrawScreen();
}

/**
 * A button for each other name that has played in this browser, if there are any.
 * @param {(name: string) => void} choose
 */
export function otherNames(choose = switchTo) {
  const isOther = (/** @type {string} */ name) =>
    name.toLowerCase() !== preferences.name.toLowerCase();
  const buttons = preferences.names
    .filter(isOther)
    .map((name) =>
      button(name, () => choose(name), { "aria-label": say("page-play-as", { name }) }),
    );
  return (
    buttons.length > 0 &&
    html(
      "div",
      { class: "names" },
      html("span", { class: "label" }, say("page-other-names")),
      ...buttons,
    )
  );
}

/**
 * Gives the name as the server spells it, or refuses it in the server's words.
 * @param {string} typed
 */
async function check(typed) {
  return (await ask({ ask: "name", name: typed })).name;
}

/** Gives "" if the player would rather not say. */
function askName() {
  const question = say("page-name");
  const kept = say("page-name-keeps-games", { name: preferences.name });
  const { closed } = openDialog(question, (close) => [
    preferences.name !== "" && html("p", {}, kept),
    otherNames(close),
    answerForm(question, close, check),
  ]);
  return closed;
}

export async function changeName() {
  const name = await askName();
  if (name) switchTo(name);
}

/** Gives false if the player has no name, and would rather not give one. */
export async function ensureName() {
  if (!preferences.name) prefer({ name: await askName() });
  rememberNames(preferences.name);
  return preferences.name !== "";
}
