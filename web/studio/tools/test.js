// Test: the pack's specs, as `shelby test` runs them.

import { button, html } from "../../page/elements.js";
import { located } from "./panel.js";

/** @import { Tested } from "../types.js" */

const SIGNS = { passed: "✓", failed: "✗", pending: "…" };

/** @type {import("./panel.js").Tool} */
export const test = {
  name: "Test",
  doing: "Running the tests",

  /** @param {Tested} tested */
  draw({ passed, failed, pending, tests }, screen) {
    if (tests.length === 0) {
      const manual = html(
        "a",
        { href: "manual/docs/testing.html", target: "manual" },
        "How to write one",
      );
      const words = "A test is Lua, in a file such as tests/story_spec.lua. Check needs none. ";
      return [html("h2", {}, "There are no tests"), html("p", {}, words, manual)];
    }
    const failedFirst = tests.toSorted(
      (a, b) => +(b.status === "failed") - +(a.status === "failed"),
    );
    const rows = failedFirst.map(({ name, file, line, status, failure, output }) => {
      const isOwn = screen.project.snapshot().files.has(file);
      const open = () => isOwn && screen.showPlace({ path: file, line: line ?? 1 });
      return html(
        "li",
        { class: `finding ${failure ? "error" : status}` },
        button(`${SIGNS[status]} ${name}`, open, {
          class: "plain name",
          "aria-label": `${name}: ${status}`,
        }),
        ...(failure ? located(`${failure.at}: ${failure.message}`, screen) : []),
        output.length > 0 && html("pre", { class: "typed" }, output.join("\n")),
      );
    });
    const verdict = `${passed} passed, ${failed} failed${pending > 0 ? `, ${pending} pending` : ""}`;
    return [html("h2", { class: failed > 0 ? "error" : "good" }, verdict), html("ul", {}, ...rows)];
  },
};
