// What the player answers with: the question and its options, the commands, and the text box.

import { button, fill, form, html, icon, textBox } from "../elements.js";
import { link, screenSignal } from "../routes.js";
import { say } from "../words.js";
import { isCharacter, takeOptionKey } from "./keys.js";
import { letterButtons, optionButtons } from "./options.js";

/** @import { Card, Command, Play, Prompt } from "../types.js" */
/** @import { Send } from "./turns.js" */

/** @type {Command[]} These keep their places while they don't apply. */
const AIDS = ["/undo", "/redo", "/restart", "/hint", "/next"];
/** What a pupil who doesn't know is taken to have said. */
const PASS = "…";
/** @type {Record<string, string>} */
const INVITATIONS = { ask: say("page-box-for-answer"), board: say("page-box-for-move") };

/**
 * @param {Card} game
 * @param {Send} send
 * @param {() => void} focusBoard
 */
export function makeControls(game, send, focusBoard) {
  /** @type {Prompt | undefined} */
  let prompt;
  /** @param {string} line */
  const answer = (line) => send({ line });

  /** @param {Command} line */
  function command(line) {
    const label = say(`command-${line.slice(1)}`);
    const element = button(label, () => element.ariaDisabled === "true" || answer(line));
    // After a click or a tap, the arrow keys still play.
    element.addEventListener("click", ({ detail }) => detail > 0 && focusBoard());
    return element;
  }

  const aids = AIDS.map((line) => ({ line, element: command(line) }));
  const aidRow = html("div", { class: "aids" }, ...aids.map(({ element }) => element));
  const lobby = html("a", { class: "button", href: link(game.name) }, say("command-lobby"));
  const commands = html("div", { class: "commands" });
  let others = "";

  /** @param {Command[]} offered A game that can't be quit is left for its lobby. */
  function showCommands(offered) {
    for (const { line, element } of aids) element.ariaDisabled = String(!offered.includes(line));
    const rest = offered.filter((line) => !AIDS.includes(line));
    // A button that is made afresh would lose the focus.
    if (others === rest.join()) return;
    others = rest.join();
    fill(commands, aidRow, ...rest.map(command), !rest.includes("/quit") && lobby);
  }

  const question = html("p", { id: "question", dir: "auto", "aria-live": "polite" });
  const group = { role: "group", "aria-labelledby": "question", tabindex: -1 };
  const options = html("div", { class: "options", ...group });
  const box = textBox({ "aria-label": say("page-box"), enterkeyhint: "send" });
  /** The line in the box was begun on the board, which gets the keys back after it. */
  let isBorrowed = false;
  box.addEventListener("blur", () => (isBorrowed = false));
  const submit = () => {
    if (box.value.trim() || !prompt?.options.length) answer(box.value);
    box.value = "";
    if (isBorrowed) focusBoard();
  };
  const pass = button(say("page-pass"), () => answer(PASS), { hidden: true });
  const enter = html("button", { class: "button", "aria-label": say("page-send") }, icon("send"));
  const typing = form({ class: "entry" }, submit, box, enter, pass);
  const letters = html("div", {
    class: "letters",
    role: "group",
    "aria-label": say("page-letters"),
  });
  const asked = html("div", { class: "asked" }, question, options, letters);
  const element = html("div", { class: "controls", hidden: true }, asked, commands, typing);

  /** @param {KeyboardEvent} event */
  function press(event) {
    const isTaken = event.defaultPrevented || event.target === box || event.repeat;
    if (!prompt || isTaken || document.querySelector("dialog[open]")) return;
    if (event.key === "Enter" && prompt.kind === "pause") {
      if (!(event.target instanceof Element && event.target.closest("a, button"))) answer("");
    } else if (isCharacter(event)) {
      const line = prompt.kind !== "board" && takeOptionKey(prompt.options, event);
      if (line) answer(line);
      else box.focus();
    }
  }
  addEventListener("keydown", press, { signal: screenSignal() });

  /** @param {Prompt} next */
  function moveFocus({ kind }) {
    if (kind === "board") focusBoard();
    // On a phone the keyboard would come up over the question.
    else if (kind === "ask" && matchMedia("(pointer: fine)").matches) box.focus();
    else options.focus({ preventScroll: true });
  }

  /** @param {Command[]} offered They have no keys, since the player may still be pressing some. */
  function showDeadEnd(offered) {
    element.dataset.prompt = "choose";
    question.textContent = say("dead-end");
    fill(options, ...offered.map(command)).focus({ preventScroll: true });
  }

  return {
    element,

    /** @param {string} key A key that was pressed on the board, and is not for it. */
    type(key) {
      box.focus();
      isBorrowed = true;
      if (key === "Enter") submit();
      else if (key === "Backspace") box.value = [...box.value].slice(0, -1).join("");
      else if ([...key].length === 1) box.value += key;
    },

    /** @param {Play} play */
    show({ prompt: next, over, commands: offered }) {
      const before = prompt;
      prompt = next;
      element.hidden = over !== undefined;
      commands.hidden = typing.hidden = !next;
      if (over) return;
      if (!next) return showDeadEnd(offered);
      showCommands(offered);
      box.placeholder = INVITATIONS[next.kind] ?? say("page-box-for-option");
      element.dataset.prompt = next.kind;
      pass.hidden = game.form !== "quiz" || next.kind !== "ask";
      if (JSON.stringify(next) === JSON.stringify(before)) return;

      const hadFocus = options.contains(document.activeElement);
      // The words of a pause that has a label are for a keyboard.
      question.textContent = next.label ? "" : next.text;
      const goOn = button(next.label ?? say("page-continue"), () => answer(""), {
        class: "button main",
      });
      const buttons = next.kind === "board" ? [] : optionButtons(next.options, answer);
      fill(options, ...buttons, next.kind === "pause" && goOn);
      fill(letters, ...letterButtons(next.letters ?? "", box));
      asked.scrollTop = 0;
      if (hadFocus || (next.kind !== before?.kind && !box.value)) moveFocus(next);
    },
  };
}
