// The settings, as a screen and as a dialog in play.

import { host } from "../app.js";
import { showDialog } from "../dialog.js";
import { html } from "../elements.js";
import { prefer, preferences } from "../preferences.js";
import { applyVolumes, playSample } from "../sound.js";
import { say } from "../words.js";
import { presentSheet } from "./frame.js";

/** @import { Card } from "../types.js" */

/** @param {"music" | "effects"} channel */
function slider(channel) {
  const value = preferences[channel];
  const shown = html("span", { "aria-hidden": "true" }, String(value));
  const input = html("input", { id: channel, type: "range", min: 0, max: 100, step: 5, value });
  input.addEventListener("input", () => {
    prefer({ [channel]: input.valueAsNumber });
    applyVolumes();
    shown.textContent = input.value;
  });
  input.addEventListener("change", () => playSample(channel));
  const label = html("label", { class: "label", for: channel }, say(`setting-${channel}`));
  return html("div", { class: "slider" }, label, input, shown);
}

/**
 * @param {string} legend
 * @param {"theme" | "speed"} name
 * @param {string[]} values
 */
function choice(legend, name, values) {
  const radios = values.map((value) => {
    const [checked, onchange] = [preferences[name] === value, () => prefer({ [name]: value })];
    const radio = html("input", { type: "radio", name, checked, onchange });
    return html("label", {}, radio, say(`page-${name}-${value}`));
  });
  return html("fieldset", {}, html("legend", { class: "label" }, legend), ...radios);
}

function controls() {
  return html(
    "div",
    { class: "settings stack" },
    slider("music"),
    slider("effects"),
    choice(say("page-theme"), "theme", ["auto", "light", "dark"]),
    choice(say("setting-speed"), "speed", ["instant", "normal", "slow"]),
    host.settings?.(),
  );
}

/** @param {Card} [game] The game whose lobby the player came from. */
export function showSettings(game) {
  presentSheet(game, say("command-settings"), html("div", { class: "card" }, controls()));
}

export function openSettings() {
  showDialog(say("command-settings"), controls());
}
