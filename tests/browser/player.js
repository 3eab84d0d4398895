// What a player does on the page, with a mouse or with a finger.

import assert from "node:assert/strict";
import { touch } from "./browsers.js";

const MOST_TURNS = 400;
const PAST_A_LONG_PRESS_MS = 600;
const RIGHT = { button: "right" };

export class Player {
  constructor(page, touch) {
    this.page = page;
    this.touch = touch;
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: typeof name === "string" });
  }

  link(name) {
    return this.page.getByRole("link", { name });
  }

  heading(name) {
    return this.page.getByRole("heading", { name });
  }

  shape(label) {
    return this.page.getByRole("application").getByRole("img", { name: label });
  }

  get log() {
    return this.page.getByRole("log");
  }

  get dialog() {
    return this.page.getByRole("dialog");
  }

  /** Waits until every input has been answered and shown, and the page takes taps again. */
  async settle() {
    await this.page.waitForFunction(
      () =>
        document.querySelector(".desk:not([data-busy])") &&
        !document.querySelector("[data-changing]"),
    );
  }

  async press(locator) {
    await (this.touch ? locator.tap() : locator.click());
  }

  /** Presses something that takes a turn. */
  async play(locator) {
    await this.press(locator);
    await this.settle();
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
    await this.settle();
  }

  /** Puts `line` in the text box, which a typed character opens. */
  async fill(line, within = this.page) {
    if (within === this.page) await this.page.keyboard.press("/");
    await within.getByRole("textbox").fill(line);
  }

  async type(line, within = this.page) {
    await this.fill(line, within);
    await this.keys("Enter");
  }

  /** Picks something from the menu of a game in play. */
  async pick(label) {
    await this.press(this.button("Menu"));
    const menu = this.page.getByRole("dialog", { name: "Menu" });
    await this.press(menu.getByRole("button", { name: label, exact: true }));
    await this.page.locator(".menu").waitFor({ state: "detached" });
    if (label !== "Exit") await this.settle();
  }

  /** `variant` is part of its title. */
  async start(game, variant) {
    await this.page.goto(variant ? `#/${game}/variants` : `#/${game}`);
    await this.play(this.page.getByRole("button", { name: variant ?? "New game" }));
  }

  async moves() {
    return Number(await this.page.locator(".meter b").first().textContent());
  }

  position() {
    return this.page.locator("#position").textContent();
  }

  isOver() {
    return this.button("Again").isVisible();
  }

  async centreOf(locator) {
    const { x, y, width, height } = await locator.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  finger(type, point) {
    return touch(this.page, type, point);
  }

  async down(point) {
    if (this.touch) {
      // This puts the page's timers on Playwright's clock, so that `rest` can move them on.
      await this.page.clock.resume();
      return this.finger("touchStart", point);
    }
    await this.page.mouse.move(point.x, point.y);
    await this.page.mouse.down();
  }

  async move(from, to) {
    for (const part of [0.25, 0.5, 0.75, 1]) {
      const [x, y] = [from.x + part * (to.x - from.x), from.y + part * (to.y - from.y)];
      await (this.touch ? this.finger("touchMove", { x, y }) : this.page.mouse.move(x, y));
    }
  }

  async up() {
    await (this.touch ? this.finger("touchEnd") : this.page.mouse.up());
    await this.settle();
  }

  /** Clicks or taps at once, whether or not the page is ready. */
  async tapAt({ x, y }) {
    await (this.touch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }

  /** Clicks or taps a place on a board, whatever lies over it. */
  async hit(locator) {
    await this.tapAt(await this.centreOf(locator));
    await this.settle();
  }

  /** Keeps requests from the server, until the function that it gives is called. */
  async holdRequests() {
    let release;
    const held = new Promise((resolve) => (release = resolve));
    await this.page.route(/api/, (route) => held.then(() => route.fallback()));
    return release;
  }

  async drag(source, destination) {
    const [from, to] = [await this.centreOf(source), await this.centreOf(destination)];
    await this.down(from);
    await this.move(from, to);
    await this.up();
  }

  /** Does something that makes a request sooner or later, and waits until it has been made. */
  async untilAsked(deed) {
    const seen = await this.page.locator(".desk").evaluateHandle((desk) => {
      const seen = { isBusy: false };
      new MutationObserver(() => (seen.isBusy = true)).observe(desk, {
        attributeFilter: ["data-busy"],
      });
      return seen;
    });
    await deed();
    await this.page.waitForFunction(({ isBusy }) => isBusy, seen);
  }

  /** A right click, or a long press. */
  async hitOtherwise(locator) {
    const point = await this.centreOf(locator);
    if (!this.touch)
      return this.page.mouse.click(point.x, point.y, RIGHT).then(() => this.settle());
    await this.down(point);
    await this.rest();
    await this.up();
  }

  /** Makes a long press of the finger that is down, without waiting. */
  rest() {
    return this.page.clock.runFor(PAST_A_LONG_PRESS_MS);
  }

  async walkAway() {
    await this.pick("Quit");
    await this.answer(/Yes/);
  }

  /** Answers the host's question, and waits for the reply. */
  async answer(label) {
    await this.untilAsked(() => this.press(this.dialog.getByRole("button", { name: label })));
    await this.settle();
  }

  /**
   * Plays any hall or story to its end, whatever its seed. Questions get each of their options in
   * turn, so that no menu is a trap. A hall is walked straight down.
   */
  async playOut(atEachTurn) {
    const options = this.page.locator(".controls .options button:enabled");
    for (let turn = 0; !(await this.isOver()); turn++) {
      assert.ok(turn < MOST_TURNS, "the game goes round in circles");
      await atEachTurn?.(turn);
      const kind = await this.page.locator(".controls").getAttribute("data-prompt");
      if (kind === "hall") await this.play(options.first());
      else if (kind === "ask") await this.type(String(turn % 10));
      else if (kind === "board") await this.walkAway();
      else await this.play(options.nth(turn % (await options.count())));
    }
  }
}
