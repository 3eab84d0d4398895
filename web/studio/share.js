// Share: a project as a link, as one HTML file, or as a pack's zip.

import { encode } from "uqr";
import { buttonRow, openDialog } from "../page/dialog.js";
import { button, download, fill, html, sentence, svg, textBox } from "../page/elements.js";
import { showMoreSigns } from "../page/overflow.js";
import { isDeparture, Refused } from "../page/trouble.js";
import { count, lastDownload } from "./dialogs.js";
import { fetchOwn, useTool, withEngine } from "./engine.js";
import { isPicture, isSheet, isSound, placeIn } from "./files.js";
import { linkTo, zipOf } from "./link.js";

/** @import { Child } from "../page/elements.js" */
/** @import { Project } from "./project.js" */
/** @import { Checked, Sharing, Snapshot } from "./types.js" */
/** @import { Workshop } from "./workshop.js" */

/** In characters: the most that every chat app takes, that a QR code holds, and that browsers open. */
const LONGEST = { chat: 2000, qr: 2953, browser: 1_000_000 };

/** @param {Project} project */
export function downloadZip(project) {
  const { folder, edited } = project.about;
  download(`${folder}.zip`, zipOf(project.snapshot()), "application/zip");
  project.note({ downloaded: edited, downloadedAt: Date.now() });
}

/**
 * @param {Snapshot} project
 * @param {string} game
 */
async function downloadPage(project, game) {
  const runtime = new Uint8Array(await (await fetchOwn("runtime.zip")).arrayBuffer());
  const call = { call: "use", folder: project.folder, tool: "export", game };
  const extras = { project, file: runtime, wantsFile: true };
  const { file = "" } = await withEngine((engine) => engine.call(call, extras));
  download(`${game.replace(":", "-")}.html`, file, "text/html");
}

/** @param {string} link */
function qrCode(link) {
  const { size, data } = encode(link, { ecc: "L", border: 4 });
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  const traits = {
    class: "qr",
    viewBox: `0 0 ${size} ${size}`,
    role: "img",
    "aria-label": "The link as a QR code",
  };
  return svg("svg", traits, svg("path", { d: squares.join("") }));
}

/**
 * @param {Snapshot} project
 * @param {() => void} onCopy
 * @returns {Child[]}
 */
function linkPart(project, onCopy) {
  const link = linkTo(zipOf(project));
  const doubt = (/** @type {string} */ words) => html("p", { class: "doubt" }, words);
  const hasMedia = [...project.files.keys()].some(
    (path) => isSound(path) || (isPicture(path) && !/svg$/i.test(path)),
  );
  const cause = hasMedia ? " Photos and sounds take the most room." : "";
  if (link.length > LONGEST.browser)
    return [doubt(`This game is too large for a link, so send the file below.${cause}`)];

  const box = textBox({
    readonly: true,
    value: link,
    "aria-label": "The link",
    onfocus: () => box.select(),
    oncopy: onCopy,
  });
  const copy = button(
    "Copy",
    () => {
      box.select();
      // `navigator.clipboard` is missing over plain HTTP.
      if (document.execCommand("copy")) copy.textContent = "Copied";
    },
    { class: "button main" },
  );
  const tryIt = html("a", { class: "button", href: link, target: "_blank" }, "Try it");
  const isLocal = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
  return [
    html("div", { class: "entry" }, box, copy, tryIt),
    isLocal &&
      doubt(
        "The studio is running on this computer, so the link opens only here. Send a friend the file.",
      ),
    link.length > LONGEST.chat &&
      doubt(
        `At ${count(link.length, "character")}, this link is too long for some chat apps, which cut it short. Send it by email, or send the file below.${cause}`,
      ),
    link.length <= LONGEST.qr && html("details", {}, html("summary", {}, "QR code"), qrCode(link)),
  ];
}

/**
 * Runs Check, and says what a friend would run into. Gives the ids that their saves may hold.
 * @param {Workshop} workshop
 * @param {string} game
 * @param {{ verdict: HTMLElement, status: HTMLElement }} places Where Check's result goes, and the rest.
 * @param {{ signal: AbortSignal, close: () => void }} dialog
 */
function advise({ project, showTab }, game, { verdict, status }, { signal, close }) {
  const [snapshot, earlier] = [project.snapshot(), project.about.shared ?? ""];
  fill(verdict, html("progress", { "aria-label": "Checking" }), " Checking the game…");
  const fail = (/** @type {Error} */ error) =>
    void (isDeparture(error) || fill(verdict, sentence(error.message)));
  const showCheck = () => [close(), showTab("Check")];
  useTool(snapshot, { tool: "check" }, { signal }).then((/** @type {Checked} */ { errors }) => {
    verdict.className = errors > 0 ? "error" : "good";
    if (errors === 0) fill(verdict, "Check finds no errors.");
    else
      fill(
        verdict,
        `Check finds ${count(errors, "error")}, which your friend may meet. `,
        button("See them", showCheck, { class: "plain" }),
      );
  }, fail);
  return useTool(snapshot, { tool: "share", game, earlier }, { signal }).then(
    (/** @type {Sharing} */ { ids, gone, doubts }) => {
      const lost = gone.map(([kind, id]) => `the ${kind} “${id}”`).join(", ");
      const renamed =
        gone.length > 0 &&
        `What you last shared had ${lost}. So that a friend's saves keep their place, list each new id at the top of the game file, as in renamed: { ${gone[0][1]}: new_id }`;
      for (const words of [renamed, ...doubts])
        if (words) status.append(html("p", { class: "doubt" }, `${sentence(words)}.`));
      return ids;
    },
    fail,
  );
}

/** @param {Workshop} workshop */
export async function openShare(workshop) {
  const { project, live } = workshop;
  const [verdict, status] = [html("p", { role: "status" }), html("div", { class: "advice" })];
  const [ways, since] = [
    html("div", { class: "stack" }, html("progress", { "aria-label": "Loading" })),
    html("span"),
  ];
  const section = (/** @type {string} */ title, /** @type {Child[]} */ ...contents) =>
    html("section", {}, html("h3", {}, title), ...contents);
  const showSince = () => (since.textContent = `${lastDownload(project.about)}.`);
  const zipPart = section(
    "The project, to keep",
    html("p", {}, "All its files. The studio opens it, and so does shelby mods install. ", since),
    button("Download the zip", () => [downloadZip(project), showSince()]),
  );
  showSince();
  const all = html("div", { class: "sharing scrolls stack" }, verdict, ways, status, zipPart);
  showMoreSigns(all);
  const { dialog, closed } = openDialog(`Share ${project.about.title}`, (close) => [
    all,
    buttonRow(button("Close", () => close())),
  ]);
  const stay = new AbortController();
  closed.then(() => stay.abort());

  const [outline, snapshot] = [await live.settle(), project.snapshot()];
  const game = live.game()?.name;
  if (outline.games.length === 0 || !game) {
    const { words } = placeIn(
      outline.errors[0] ?? "there is nothing to play yet",
      snapshot.files.keys(),
    );
    return void fill(
      ways,
      html("p", { class: "error" }, `There is no link or file until the game starts: ${words}`),
    );
  }
  const ids = advise(
    workshop,
    game,
    { verdict, status },
    { signal: stay.signal, close: () => dialog.close() },
  );
  const noteShared = () => ids.then((shared) => void (shared && project.note({ shared })));
  const objection = html("p", { class: "objection", role: "alert" });
  const getPage = button("Download the file", async () => {
    try {
      [getPage.disabled, objection.textContent] = [true, ""];
      await downloadPage(snapshot, game);
      noteShared();
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      objection.textContent = sentence(error.message);
    } finally {
      getPage.disabled = false;
    }
  });
  const isQuiz = [...snapshot.files.keys()].some(isSheet);
  fill(
    ways,
    isQuiz &&
      html(
        "p",
        { class: "doubt" },
        "The link and the file hold the answers, and send you no results.",
      ),
    section(
      "A link",
      html("p", {}, "The whole game is in it. After an edit, send a new one."),
      ...linkPart(snapshot, noteShared),
    ),
    section(
      "One file",
      html(
        "p",
        {},
        "It plays on a computer with no network. For a short link that a phone opens, upload it to itch.io or any web host.",
      ),
      getPage,
      objection,
    ),
  );
}
