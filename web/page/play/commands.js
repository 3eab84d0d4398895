// The commands: a board's own in a row under it, and the rest in a menu.

import { buttonRow, openDialog, showDialog } from "../dialog.js";
import { button, fill, html, icon, prose } from "../elements.js";
import { link } from "../routes.js";
import { openSettings } from "../screens/settings.js";
import { say } from "../words.js";

/** @import { Icon } from "../elements.js" */
/** @import { Card, Command, Play } from "../types.js" */

/** @type {[Command, Icon][]} */
const AIDS = [
  ["/undo", "undo"],
  ["/redo", "redo"],
  ["/hint", "hint"],
  ["/next", "next"],
  ["/restart", "restart"],
];

/** @param {Command} command */
export const nameOf = (command) => say(`command-${command.slice(1)}`);

/** @param {() => unknown} act */
export function tool(act) {
  return button("", act, { class: "button tool", hidden: true });
}

/**
 * @param {HTMLElement} element
 * @param {Icon} picture
 * @param {string} label
 */
export function labelTool(element, picture, label) {
  // A button whose contents are replaced under the pointer loses the click.
  if (element.dataset.icon === picture && element.textContent === label) return;
  fill(element, icon(picture), label).dataset.icon = picture;
}

/**
 * A board's commands. Each keeps its place while it doesn't apply.
 * @param {(line: string) => unknown} answer
 * @param {HTMLElement[]} tools The board's own buttons.
 * @param {() => void} focusBoard
 */
export function makeAids(answer, tools, focusBoard) {
  const aids = AIDS.map(([line, picture]) => {
    const element = tool(() => element.ariaDisabled === "true" || answer(line));
    labelTool(element, picture, nameOf(line));
    return { line, element };
  });
  const row = html("div", { class: "aids" }, ...tools, ...aids.map(({ element }) => element));
  // After a click or a tap, the arrow keys still play.
  row.addEventListener("click", ({ detail }) => detail > 0 && focusBoard());

  return {
    element: row,

    /** @param {Play} play */
    show({ prompt, board, commands }) {
      row.hidden = prompt?.kind !== "board";
      for (const { line, element } of aids) {
        element.hidden = !board?.aids.includes(line);
        element.ariaDisabled = String(!commands.includes(line));
      }
    },
  };
}

/**
 * @param {Card} game
 * @param {Play} play
 * @param {object} screen
 * @param {(line: string) => unknown} screen.answer
 * @param {() => void} screen.openTextBox
 * @param {() => void} [screen.unfold] Shows earlier turns, if any are folded away.
 */
export async function openMenu(game, { prompt, board, commands }, { answer, openTextBox, unfold }) {
  /** @type {Map<string, () => unknown>} */
  const items = new Map();
  const offer = (/** @type {Command} */ line, name = nameOf(line)) =>
    commands.includes(line) && items.set(name, () => answer(line));
  offer("/save");
  offer("/rules");
  if (board) {
    const tell = () => showDialog(say("position-title"), prose(board.description));
    items.set(say("page-in-words"), tell);
  }
  if (unfold) items.set(say("page-earlier"), unfold);
  if (prompt) items.set(say("page-type"), openTextBox);
  items.set(say("command-settings"), openSettings);
  // A game that can't be quit waits in its autosave.
  if (!offer("/quit", (!board && game.quit) || undefined))
    items.set(say("page-exit"), () => location.assign(link(game.name, "farewell")));

  const { closed } = openDialog(say("page-menu"), (close) => [
    html("div", { class: "menu" }, ...[...items.keys()].map((it) => button(it, () => close(it)))),
    buttonRow(button(say("page-close"), () => close(), { class: "button main" })),
  ]);
  items.get(await closed)?.();
}
