// Map: the picture that `shelby map` draws. A scene in it opens its text, or starts play there.

import { button, download, fill, html } from "../../page/elements.js";
import { placeIn } from "../files.js";

/** @import { Mapped } from "../types.js" */

/** @type {import("./panel.js").Tool} */
export const map = {
  name: "Map",
  doing: "Exploring",
  needsGame: true,

  /** @param {Mapped} mapped */
  draw({ svg, stops }, { project, playPane, showPlace, showTab }) {
    const picture = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
    const chosen = html("span", { class: "chosen-scene" }, "Pick a scene.");
    const chart = html("div", { class: "chart fitted" });
    // The picture's styles are for its own elements alone.
    const sheet = html(
      "style",
      {},
      `[role] { cursor: pointer } [aria-pressed="true"] rect { stroke: #25529f; stroke-width: 4px }
      :host(.fitted) svg { max-width: 100%; height: auto } svg { display: block; margin: auto }`,
    );
    chart.attachShadow({ mode: "open" }).append(sheet, picture);

    const boxes = [...picture.querySelectorAll("[data-stop]")];
    for (const box of boxes) {
      const { id, name, at } = stops[Number(box.getAttribute("data-stop"))];
      if (!id) continue;
      const { place } = placeIn(at ?? "", project.snapshot().files.keys());
      const pick = () => {
        boxes.forEach((it) => it.hasAttribute("role") && (it.ariaPressed = String(it === box)));
        const play = () => [showTab("Play"), playPane.start({ scene: id })];
        const open = place && button("Open its text", () => showPlace(place));
        fill(chosen, html("strong", {}, name), open, button("Play from here", play));
      };
      box.setAttribute("role", "button");
      box.setAttribute("tabindex", "0");
      box.addEventListener("click", pick);
      box.addEventListener(
        "keydown",
        (event) => /^(Enter| )$/.test(/** @type {KeyboardEvent} */ (event).key) && pick(),
      );
      box.addEventListener("dblclick", () => place && showPlace(place));
    }
    const zoom = button("", () => fit(!chart.matches(".fitted")), { class: "plain" });
    function fit(/** @type {boolean} */ isFitted) {
      zoom.textContent = chart.classList.toggle("fitted", isFitted) ? "Zoom in" : "Zoom out";
      const middle = boxes.find((it) => it.ariaPressed === "true") ?? boxes[0];
      middle?.scrollIntoView({ block: "center", inline: "center" });
    }
    // A wide map would be too small to read if it were fitted.
    requestAnimationFrame(() =>
      fit(Number(picture.getAttribute("width")) < 1.5 * chart.clientWidth),
    );
    const save = button(
      "Download",
      () => download(`${project.about.folder}-map.svg`, svg, "image/svg+xml"),
      { class: "plain" },
    );
    return [html("div", { class: "bar" }, chosen, zoom, save), chart];
  },
};
