// The Share dialog: a project as a link, as one HTML file, or as a pack's zip. The zip holds every
// file as it is now. So does the link, but for what a quiz ignores in its sheets. The HTML file holds
// only what is played.

import { buttonRow, openDialog } from "../page/dialog.js";
import { button, download, fill, form, html, sentence, textBox } from "../page/elements.js";
import { showMoreSigns } from "../page/overflow.js";
import { isDeparture, Refused } from "../page/trouble.js";
import { count, lastDownload, section, warning } from "./dialogs.js";
import { fetchOwn, useTool } from "./engine.js";
import { bytesOf, isGameFile, isSheet, placeIn, textOf } from "./files.js";
import { zipOf } from "./link.js";
import { linkPart } from "./share_link.js";

/** @import { Project } from "./project.js" */
/** @import { Checked, Game, Sharing, Snapshot } from "./types.js" */
/** @import { ProjectScreen } from "./project_screen.js" */

/** @param {Project} project */
export function downloadZip(project) {
  const { folder, edited } = project.about;
  download(`${folder}.zip`, zipOf(project.snapshot()), "application/zip");
  project.note({ downloaded: edited, downloadedAt: Date.now() });
}

/**
 * @param {Snapshot} project
 * @param {string} game
 * @param {string} [variant]
 */
async function downloadPage(project, game, variant) {
  const runtime = new Uint8Array(await (await fetchOwn("runtime.zip")).arrayBuffer());
  const extras = { file: runtime, wantsFile: true };
  const { file = "" } = await useTool(project, { tool: "export", game, variant }, {}, extras);
  download(`${game.replace(":", "-")}.html`, file, "text/html");
}

/**
 * @param {Snapshot} project
 * @param {Game} game
 * @param {string | undefined} variant The one that is chosen under Play.
 * @param {() => void} onShared
 */
function filePart(project, game, variant, onShared) {
  const only = html("input", { type: "checkbox" });
  const title = game.variants.find(({ id }) => id === variant)?.title;
  const objection = html("p", { class: "objection", role: "alert" });
  const get = button("Download the file", async () => {
    try {
      [get.disabled, objection.textContent] = [true, ""];
      await downloadPage(project, game.name, only.checked ? variant : undefined);
      onShared();
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      objection.textContent = sentence(error.message);
    } finally {
      get.disabled = false;
    }
  });
  return section(
    "One file",
    html(
      "p",
      {},
      "It plays on a computer with no network. For a short link that a phone opens, upload it to itch.io or any web host.",
    ),
    title !== undefined &&
      html("label", { class: "tick" }, only, `Offer only “${title}”, which a link can't do`),
    get,
    objection,
  );
}

/** @param {Project} project */
function zipPart(project) {
  const since = html("span");
  const showSince = () => (since.textContent = `${lastDownload(project.about)}.`);
  showSince();
  return section(
    "The project, to keep",
    html(
      "p",
      {},
      "It has every file, whole. The studio opens it, and so does shelby mods install. ",
      since,
    ),
    button("Download the zip", () => [downloadZip(project), showSince()]),
  );
}

/**
 * Asks for the author's name. A friend's saves are kept under the game's id and its author, so the
 * name must be there before the game is first shared.
 * @param {Project} project
 * @param {() => void} onSigned
 */
function authorPart(project, onSigned) {
  const { files } = project.snapshot();
  const paths = [...files.keys()];
  const path = paths.find(isGameFile) ?? paths.find((it) => /^pack\.ya?ml$/i.test(it));
  if (!path || paths.some(isSheet)) return undefined;
  const box = textBox({ "aria-label": "Your name", placeholder: "Your name", required: true });
  function sign() {
    const text = `${textOf(files.get(path ?? "")).trimEnd()}\n`;
    const line = `author: ${JSON.stringify(box.value.trim())}\n`;
    // It goes above the title, or else at the end.
    const signed = text.replace(/^(?=(title|name):)|(?![^])/m, () => line);
    project.change([[path ?? "", bytesOf(signed)]]);
    onSigned();
  }
  const entry = form({ class: "entry" }, sign, box, html("button", { class: "button" }, "Sign it"));
  return html(
    "section",
    {},
    warning("Sign it first. Adding a name later starts your friends' saves afresh."),
    entry,
  );
}

/**
 * Runs Check, and gives its verdict once it has one.
 * @param {Snapshot} project
 * @param {AbortSignal} signal
 * @param {() => void} showCheck
 */
function verdictOn(project, signal, showCheck) {
  const verdict = html("div", { class: "advice", role: "status" });
  fill(
    verdict,
    html("p", {}, html("progress", { "aria-label": "Checking" }), " Checking the game…"),
  );
  /** @param {{ reply: Checked }} answer */
  function show({ reply: { errors } }) {
    const words = `Check finds ${count(errors, "error")}, which your friend may meet. `;
    fill(
      verdict,
      errors === 0
        ? html("p", { class: "good" }, "Check finds no errors.")
        : html("p", { class: "error" }, words, button("See them", showCheck, { class: "plain" })),
    );
  }
  useTool(project, { tool: "check" }, { signal }).then(show, (error) => {
    if (!isDeparture(error)) fill(verdict, sentence(error.message));
  });
  return verdict;
}

/**
 * Warns of ids that the last shared version had, and this one lacks.
 * @param {Sharing} sharing
 */
function lostIdsWarning({ gone }) {
  const lost = gone.map(([kind, id]) => `the ${kind} “${id}”`).join(", ");
  const fix = `list each new id at the top of the game file, as in renamed: { ${gone[0]?.[1]}: new_id }`;
  return (
    gone.length > 0 &&
    warning(`What you last shared had ${lost}. So that a friend's saves keep their place, ${fix}`)
  );
}

/**
 * @param {Snapshot} project
 * @param {Snapshot["files"]} sheets These replace the project's own. An empty one is left out.
 */
function withSheets(project, sheets) {
  const files = [...project.files, ...sheets].filter(([path]) => sheets.get(path)?.length !== 0);
  return { ...project, files: new Map(files) };
}

/** @param {ProjectScreen} screen */
export async function openShare({ project, playPane, showTab }) {
  const all = html(
    "div",
    { class: "sharing scrolls stack" },
    html("progress", { "aria-label": "Loading" }),
  );
  const { dialog, closed } = openDialog(`Share ${project.about.title}`, (close) => [
    all,
    buttonRow(button("Close", () => close())),
  ]);
  const whileOpen = new AbortController();
  const { signal } = whileOpen;
  closed.then(() => whileOpen.abort());
  showMoreSigns(all);

  async function show() {
    const [outline, snapshot, game] = [
      await playPane.settle(),
      project.snapshot(),
      playPane.game(),
    ];
    if (outline.games.length === 0 || !game) {
      const { words } = placeIn(
        outline.errors[0] ?? "there is nothing to play yet",
        snapshot.files.keys(),
      );
      const why = html(
        "p",
        { class: "error" },
        `There is no link or file until the game starts: ${words}`,
      );
      return fill(all, why, zipPart(project));
    }
    const earlier = project.about.shared ?? "";
    const tool = { tool: "share", game: game.name, earlier };
    /** @type {{ reply: Sharing, made: Snapshot["files"] }} */
    const { reply: sharing, made: sheets } = await useTool(snapshot, tool, { signal });
    const onShared = () => void project.note({ shared: sharing.ids });
    return fill(
      all,
      verdictOn(snapshot, signal, () => [dialog.close(), showTab("Check")]),
      !outline.author && authorPart(project, show),
      lostIdsWarning(sharing),
      [...snapshot.files.keys()].some(isSheet) &&
        warning("The link and the file hold the answers, and send you no results."),
      linkPart(withSheets(snapshot, sheets), onShared),
      filePart(snapshot, game, playPane.variant(), onShared),
      zipPart(project),
    );
  }
  await show();
}
