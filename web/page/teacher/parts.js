// How each part of the teacher's page looks. All that pupils have typed is set as text.

import { html } from "../elements.js";
import { qrCode } from "../qr_code.js";
import { say, sayDate, sayWord } from "../words.js";

/** @import { Child } from "../elements.js" */
/** @import { ClassView, Only, ResultRow } from "../types.js" */

const VARIANTS = ["all", "ten", "practice", "test"];

/** @param {string} id */
const variantWord = (id) => (VARIANTS.includes(id) ? sayWord(id) : id);

/** @param {ClassView} view */
export function invitation({ addresses: [address, ...others], qr }) {
  if (!address) return [html("p", {}, say("class-no-address"))];
  const words = html(
    "div",
    {},
    html("p", {}, say("class-join")),
    html("p", { class: "address" }, address),
    others.length > 0 &&
      html("p", {}, say("class-other-addresses", { addresses: others.join("  ") })),
  );
  const code = qr ? qrCode(qr, say("class-qr", { address })) : undefined;
  return [html("div", { class: "invitation" }, code, words)];
}

/** @param {ResultRow[]} rows */
export function tally(rows) {
  const count = (/** @type {ResultRow[]} */ some) => new Set(some.map(({ name }) => name)).size;
  const [joined, finished] = [count(rows), count(rows.filter((row) => row.finished))];
  return html("p", { class: "tally" }, say("class-joined", { joined, finished }));
}

/**
 * @param {string} label
 * @param {[string, string][]} options Each value with its words.
 * @param {string} chosen
 * @param {(value: string) => void} choose
 */
function menu(label, options, chosen, choose) {
  const all = options.map(([value, text]) =>
    html("option", { value, selected: value === chosen }, text),
  );
  const select = html("select", { onchange: () => choose(select.value) }, ...all);
  return html("label", {}, label, " ", select);
}

/**
 * @param {ClassView} view
 * @param {(wanted: { game: string, only?: Only }) => void} choose
 */
export function filters({ quiz, quizzes, only, variants, days }, choose) {
  /**
   * @param {"variant" | "day"} field
   * @param {string} label
   * @param {string[]} values
   * @param {(value: string) => string} inWords
   */
  const filter = (field, label, values, inWords) => {
    /** @type {[string, string][]} */
    const options = [
      ["", say("class-all")],
      ...values.map((it) => /** @type {[string, string]} */ ([it, inWords(it)])),
    ];
    const pick = (/** @type {string} */ value) =>
      choose({ game: quiz.name, only: { ...only, [field]: value || null } });
    return values.length > 1 && menu(label, options, only[field] ?? "", pick);
  };
  return [
    quizzes.length > 1 &&
      menu(
        say("class-quiz"),
        quizzes.map(({ name, title }) => [name, title]),
        quiz.name,
        (game) => choose({ game }),
      ),
    filter("variant", say("class-variant"), variants, variantWord),
    filter("day", say("class-day"), days, sayDate),
  ];
}

/**
 * @param {string} label
 * @param {string[]} headings
 * @param {Child[][]} rows
 */
function table(label, headings, rows) {
  const head = html("tr", {}, ...headings.map((heading) => html("th", {}, heading)));
  const body = html("tbody");
  for (const cells of rows) body.append(html("tr", {}, ...cells.map((it) => html("td", {}, it))));
  const traits = { class: "scrolling", tabindex: 0, role: "group", "aria-label": label };
  return html("div", traits, html("table", {}, html("thead", {}, head), body));
}

/** @param {string} text It may run from right to left, which must not reorder the text around it. */
const isolated = (text) => html("bdi", {}, text);

/**
 * @param {number} share
 * @param {string} words
 */
function bar(share, words) {
  return html(
    "span",
    { class: "bar" },
    html("progress", { value: share, "aria-hidden": "true" }),
    words,
  );
}

/** @param {ClassView} view */
export function pupils({ rows, problems }) {
  const warnings = problems.map((problem) => html("p", { role: "alert" }, problem));
  if (rows.length === 0) return [...warnings, html("p", {}, say("class-nobody"))];
  const headings = [
    say("class-name"),
    say("class-right"),
    say("class-progress"),
    say("class-attempt"),
    say("class-variant"),
    say("class-begun"),
  ];
  const cells = rows.map(({ name, attempt, variant, date, finished, right, asked, total }) => [
    isolated(name),
    html("b", {}, say("page-tally", { earned: right, total: finished ? asked : total })),
    bar(
      finished ? 1 : asked / total,
      finished ? say("class-finished") : say("page-tally", { earned: asked, total }),
    ),
    String(attempt),
    variantWord(variant),
    sayDate(date, "short"),
  ]);
  return [...warnings, table(say("class-pupils"), headings, cells)];
}

/** @param {ClassView} view */
export function questions({ questions: all }) {
  if (all.length === 0) return [html("p", {}, say("class-no-answers"))];
  const headings = [
    say("class-question"),
    say("class-share"),
    say("class-right"),
    say("class-wrong"),
  ];
  const cells = all.map(({ question, share, right, asked, wrong }) => [
    isolated(question),
    bar(share, say("class-percent", { percent: Math.round(100 * share) })),
    say("page-tally", { earned: right, total: asked }),
    html(
      "ul",
      {},
      ...wrong.map(({ given, count }) =>
        html(
          "li",
          {},
          isolated(given),
          " ",
          html("small", {}, say("class-times", { times: count })),
        ),
      ),
    ),
  ]);
  return [table(say("class-questions"), headings, cells)];
}
