// The browser that the tests run in: Chromium, or with SHELBY_BROWSER=firefox the system's Firefox.
//
// Playwright drives that Firefox by WebDriver BiDi, with no fingers, media features, downloads, bodies
// of requests or way into a worker. So those are made here, partly of its inner parts, and its version
// is pinned: from 1.65 it sends a command that Firefox lacks.

import { once } from "node:events";
import { renameSync } from "node:fs";
import { basename, join } from "node:path";
import { firefox } from "playwright-core";
import { freshFolder, launchChromium, which } from "./programs.js";

export const IS_FIREFOX = process.env.SHELBY_BROWSER === "firefox";

const launched = new Map();
const sessions = new WeakMap();

/** Firefox has its media features by preferences, so each set of them takes a browser. */
function preferencesFor({ hasTouch, reducedMotion, colorScheme }) {
  const [COARSE, FINE_AND_HOVERING] = [1, 6];
  return {
    // Otherwise no click reaches another site's frame.
    "fission.webContentIsolationStrategy": 0,
    "ui.primaryPointerCapabilities": hasTouch ? COARSE : FINE_AND_HOVERING,
    "ui.allPointerCapabilities": hasTouch ? COARSE : FINE_AND_HOVERING,
    "dom.w3c_touch_events.enabled": Number(Boolean(hasTouch)),
    "ui.prefersReducedMotion": Number(reducedMotion === "reduce"),
    "layout.css.prefers-color-scheme.content-override": Number(colorScheme !== "dark"),
  };
}

function browserFor(options) {
  const firefoxUserPrefs = preferencesFor(options);
  const key = IS_FIREFOX ? JSON.stringify(firefoxUserPrefs) : "";
  const launch = () => {
    if (!IS_FIREFOX) return launchChromium();
    const executablePath = which("firefox-esr");
    return firefox.launch({ channel: "moz-firefox", executablePath, firefoxUserPrefs });
  };
  if (!launched.has(key)) launched.set(key, launch());
  return launched.get(key);
}

const innerPage = (page) => page._connection.toImpl(page).delegate;

function actInFirefox(page, actions, pointerType = "touch") {
  const { _session: session } = innerPage(page);
  const pointer = {
    type: "pointer",
    id: `own ${pointerType}`,
    parameters: { pointerType },
    actions,
  };
  return session.send("input.performActions", { context: session.sessionId, actions: [pointer] });
}

const moveTo = ({ x, y }) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y) });
const [DOWN, UP] = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));

export async function newContext(options) {
  const context = await (await browserFor(options)).newContext(options);
  if (!IS_FIREFOX) return context;
  context.on("page", (page) => {
    innerPage(page).rawTouchscreen.tap = (_progress, x, y) =>
      actInFirefox(page, [moveTo({ x, y }), DOWN, UP]);
  });
  await context.addInitScript(repeatBodiesInAHeader);
  return context;
}

function repeatBodiesInAHeader() {
  const { fetch } = window;
  window.fetch = (url, options) => {
    if (!options?.body) return fetch(url, options);
    const headers = { ...options.headers, "x-body": encodeURIComponent(options.body) };
    return fetch(url, { ...options, headers });
  };
}

/** What the page has posted in a request that a test has caught. */
export function bodyOf(route) {
  const request = route.request();
  return IS_FIREFOX ? decodeURIComponent(request.headers()["x-body"]) : request.postData();
}

/** Passes a caught request to the server, and gives the response. The page has not had that. */
export function forward(route) {
  return route.fetch({ postData: bodyOf(route) });
}

/** Sends a real touch, so that the browser decides what scrolls. */
export async function touch(page, type, point) {
  if (IS_FIREFOX) {
    const steps = { touchStart: [DOWN], touchMove: [], touchEnd: [UP] }[type];
    return actInFirefox(page, point ? [moveTo(point), ...steps] : steps);
  }
  await sendToChromium(page, "Input.dispatchTouchEvent", {
    type,
    touchPoints: point ? [point] : [],
  });
}

async function sendToChromium(page, command, parameters) {
  if (!sessions.has(page)) sessions.set(page, await page.context().newCDPSession(page));
  await sessions.get(page).send(command, parameters);
}

/** A double click or tap. Chromium takes each event's time, so they are as close on any machine. */
export async function pressTwice(page, point, isByFinger) {
  if (IS_FIREFOX)
    return actInFirefox(page, [moveTo(point), DOWN, UP, DOWN, UP], isByFinger ? "touch" : "mouse");
  const now = Date.now() / 1000;
  for (const [step, isDown] of [true, false, true, false].entries()) {
    const timestamp = now + step * 0.05;
    const finger = { type: isDown ? "touchStart" : "touchEnd", touchPoints: isDown ? [point] : [] };
    const mouse = {
      type: isDown ? "mousePressed" : "mouseReleased",
      button: "left",
      clickCount: 1,
    };
    await (isByFinger
      ? sendToChromium(page, "Input.dispatchTouchEvent", { ...finger, timestamp })
      : sendToChromium(page, "Input.dispatchMouseEvent", { ...mouse, ...point, timestamp }));
  }
}

/** Does `action`, and gives the path of the file that it downloads. */
export async function downloadBy(page, action) {
  const folder = freshFolder();
  if (IS_FIREFOX) {
    const signal = AbortSignal.timeout(60_000);
    const ended = once(innerPage(page)._session, "browsingContext.downloadEnd", { signal });
    const [[{ filepath }]] = await Promise.all([ended, action()]);
    renameSync(filepath, join(folder, basename(filepath)));
    return join(folder, basename(filepath));
  }
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  await download.saveAs(join(folder, download.suggestedFilename()));
  return join(folder, download.suggestedFilename());
}

/** Has each worker of an export run `meddle(argument)` before its own script. */
export function beforeEachWorker(page, meddle, argument) {
  return page.addInitScript(
    (code) => {
      const { createObjectURL } = URL;
      const type = "text/javascript";
      URL.createObjectURL = (blob) =>
        createObjectURL(blob.type === type ? new Blob([code, blob], { type }) : blob);
    },
    `"use strict"; (${meddle})(${JSON.stringify(argument)});`,
  );
}

export async function closeBrowsers() {
  for (const browser of launched.values()) await (await browser).close();
}
