// What the player answers with: the question and its options, a board's commands, and the text box.

import { isByFinger } from "../app.js";
import { button, fill, html } from "../elements.js";
import { screenSignal } from "../routes.js";
import { say } from "../words.js";
import { makeAids, nameOf } from "./commands.js";
import { isCharacter, moveAmong, takeOptionKey } from "./keys.js";
import { letterButtons, optionButtons } from "./options.js";
import { makeTyping } from "./typing.js";

/** @import { Card, Command, Play, Prompt } from "../types.js" */

/**
 * @param {Card} game
 * @param {(line: string) => unknown} answer
 * @param {{ tools: HTMLElement[], focus: () => void }} board
 */
export function makeControls(game, answer, board) {
  /** @type {Prompt | undefined} */
  let prompt;

  const question = html("p", { id: "question", dir: "auto", "aria-live": "polite" });
  const group = { role: "group", "aria-labelledby": "question", tabindex: -1 };
  const options = html("div", { class: "options", ...group });
  const named = { role: "group", "aria-label": say("page-letters") };
  const letters = html("div", { class: "letters", ...named });
  const asked = html("div", { class: "asked" }, question, options, letters);
  const aids = makeAids(answer, board.tools, board.focus);
  const typing = makeTyping(answer, game.form === "quiz", focus);
  const parts = [asked, typing.element, aids.element];
  const element = html("div", { class: "controls", hidden: true }, ...parts);

  /** Gives the keys to the game. */
  function focus() {
    // On a phone the keyboard would come up over the question.
    if (!typing.element.hidden && !isByFinger()) typing.box.focus({ preventScroll: true });
    else if (prompt?.kind === "board") board.focus();
    else options.focus({ preventScroll: true });
  }

  /** @param {KeyboardEvent} event */
  function press(event) {
    const isTaken = event.defaultPrevented || event.target === typing.box;
    if (isTaken || element.hidden || document.querySelector("dialog[open]")) return;
    if (moveAmong(options, event) || !prompt || event.repeat) return;
    if (event.key === "Enter" && prompt.kind === "pause") {
      if (!(event.target instanceof Element && event.target.closest("a, button"))) answer("");
    } else if (isCharacter(event)) {
      const line = prompt.kind !== "board" && takeOptionKey(prompt.options, event);
      if (line) answer(line);
      else typing.open("for one line");
    }
  }
  addEventListener("keydown", press, { signal: screenSignal() });

  /** @param {Command[]} offered They get no shortcuts, as the player may still be typing. */
  function showDeadEnd(offered) {
    element.dataset.prompt = "choose";
    question.textContent = say("dead-end");
    const buttons = offered.map((line) => button(nameOf(line), () => answer(line)));
    fill(options, ...buttons).focus({ preventScroll: true });
  }

  /** @param {Prompt} next */
  function showPrompt({ kind, text, label, options: choices, letters: offered }) {
    element.dataset.prompt = kind;
    // The host's usual prompts are for a terminal. A hall's is kept, unseen, for screen readers.
    question.textContent = text === say("pause") ? "" : text;
    question.className = text === say("hall-prompt") ? "unseen" : "";
    const goOn = button(label ?? say("page-continue"), () => answer(""), { class: "button main" });
    const shown = kind === "board" ? [] : choices.filter(({ quits }) => !quits);
    fill(options, ...optionButtons(shown, answer), kind === "pause" && goOn);
    if (kind === "hall") options.firstElementChild?.classList.add("main");
    fill(letters, ...letterButtons(offered ?? "", typing.box));
  }

  return {
    element,
    typing,
    focus,

    /** @param {Play} play */
    show(play) {
      const before = prompt;
      prompt = play.prompt;
      element.hidden = play.over !== undefined;
      aids.show(play);
      typing.show(play);
      if (play.over) return;
      if (!prompt) return showDeadEnd(play.commands);
      if (JSON.stringify(prompt) === JSON.stringify(before)) return;
      const hadFocus = options.contains(document.activeElement);
      showPrompt(prompt);
      if (hadFocus || (prompt.kind !== before?.kind && !typing.box.value)) focus();
    },
  };
}
