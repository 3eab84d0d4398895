// Share: a project as a link, as one HTML file, or as a pack's zip.

import { encode } from "uqr";
import { buttonRow, openDialog } from "../page/dialog.js";
import { button, download, fill, form, html, sentence, svg, textBox } from "../page/elements.js";
import { showMoreSigns } from "../page/overflow.js";
import { isDeparture, Refused } from "../page/trouble.js";
import { count, lastDownload } from "./dialogs.js";
import { fetchOwn, useTool, withEngine } from "./engine.js";
import {
  bytesOf,
  isGameFile,
  isPicture,
  isSheet,
  isSound,
  isText,
  placeIn,
  textOf,
} from "./files.js";
import { linkTo, zipOf } from "./link.js";

/** @import { Child } from "../page/elements.js" */
/** @import { Project } from "./project.js" */
/** @import { Checked, Game, Sharing, Snapshot } from "./types.js" */
/** @import { Workshop } from "./workshop.js" */

/** How many characters of a link each can be trusted with. */
const LONGEST = { chat: 2000, qr: 2953, mail: 30_000, browser: 1_000_000 };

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
  const call = { call: "use", folder: project.folder, tool: "export", game, variant };
  const extras = { project, file: runtime, wantsFile: true };
  const { file = "" } = await withEngine((engine) => engine.call(call, extras));
  download(`${game.replace(":", "-")}.html`, file, "text/html");
}

const doubt = (/** @type {string} */ words) => html("p", { class: "doubt" }, words);

/**
 * @param {string} title
 * @param {...Child} contents
 */
const section = (title, ...contents) => html("section", {}, html("h3", {}, title), ...contents);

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
 * @param {number} length Its link's.
 */
function tooLong({ files }, length) {
  const isBulky = (/** @type {string} */ path) =>
    isSound(path) || (isPicture(path) && !isText(path));
  const cause = [...files.keys()].some(isBulky) ? " Photos and sounds take the most room." : "";
  if (length > LONGEST.browser)
    return doubt(`This game is too large for a link, so send the file below.${cause}`);
  const what =
    length > LONGEST.mail
      ? "chat apps, and perhaps for email. Send"
      : "some chat apps. Send it by email, or send";
  return (
    length > LONGEST.chat &&
    doubt(
      `At ${count(length, "character")}, this link is too long for ${what} the file below.${cause}`,
    )
  );
}

/**
 * @param {Snapshot} project
 * @param {() => void} onShared
 */
function linkPart(project, onShared) {
  const link = linkTo(zipOf(project));
  if (link.length > LONGEST.browser) return section("A link", tooLong(project, link.length));
  const box = textBox({ readonly: true, value: link, "aria-label": "The link", oncopy: onShared });
  box.addEventListener("focus", () => box.select());
  const copy = button("Copy", copyIt, { class: "button main" });
  function copyIt() {
    box.select();
    // `navigator.clipboard` is missing over plain HTTP.
    if (document.execCommand("copy")) copy.textContent = "Copied";
  }
  const tryIt = html("a", { class: "button", href: link, target: "_blank" }, "Try it");
  const isLocal = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
  return section(
    "A link",
    html("p", {}, "All the project's files are in it. After an edit, send a new one."),
    html("div", { class: "entry" }, box, copy, tryIt),
    isLocal && doubt("The studio is running on this computer, so the link opens only here."),
    tooLong(project, link.length),
    link.length <= LONGEST.qr &&
      html("details", { ontoggle: onShared }, html("summary", {}, "QR code"), qrCode(link)),
  );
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
    html("p", {}, "The studio opens this zip, and so does shelby mods install. ", since),
    button("Download the zip", () => [downloadZip(project), showSince()]),
  );
}

/**
 * A friend's saves go by the game's id and its author, so the author must be there from the first.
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
    const signed = text.replace(/^(?=(title|name):)|(?![^])/m, () => line);
    project.change([[path ?? "", bytesOf(signed)]]);
    onSigned();
  }
  const entry = form({ class: "entry" }, sign, box, html("button", { class: "button" }, "Sign it"));
  return html(
    "section",
    {},
    doubt("Sign it first. Adding a name later starts your friends' saves afresh."),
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
  /** @param {Checked} checked */
  function show({ errors, packs }) {
    const columns = packs.flatMap(({ sheets }) => sheets).flatMap(({ columns }) => columns);
    const unused = columns.flatMap(({ name, holds }) => (holds === "ignored" ? `“${name}”` : []));
    const words = `Check finds ${count(errors, "error")}, which your friend may meet. `;
    fill(
      verdict,
      errors === 0
        ? html("p", { class: "good" }, "Check finds no errors.")
        : html("p", { class: "error" }, words, button("See them", showCheck, { class: "plain" })),
      unused.length > 0 &&
        doubt(
          `The quiz has no use for ${unused.join(" or ")}, but the link and the zip hold that column too.`,
        ),
    );
  }
  useTool(project, { tool: "check" }, { signal }).then(show, (error) => {
    if (!isDeparture(error)) fill(verdict, sentence(error.message));
  });
  return verdict;
}

/** @param {Sharing} sharing */
function lossOf({ gone }) {
  const lost = gone.map(([kind, id]) => `the ${kind} “${id}”`).join(", ");
  const fix = `list each new id at the top of the game file, as in renamed: { ${gone[0]?.[1]}: new_id }`;
  return (
    gone.length > 0 &&
    doubt(`What you last shared had ${lost}. So that a friend's saves keep their place, ${fix}`)
  );
}

/** @param {Workshop} workshop */
export async function openShare({ project, live, showTab }) {
  const all = html(
    "div",
    { class: "sharing scrolls stack" },
    html("progress", { "aria-label": "Loading" }),
  );
  const { dialog, closed } = openDialog(`Share ${project.about.title}`, (close) => [
    all,
    buttonRow(button("Close", () => close())),
  ]);
  const stay = new AbortController();
  const { signal } = stay;
  closed.then(() => stay.abort());
  showMoreSigns(all);

  async function show() {
    const [outline, snapshot, game] = [await live.settle(), project.snapshot(), live.game()];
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
    /** @type {Sharing} */
    const sharing = await useTool(
      snapshot,
      { tool: "share", game: game.name, earlier },
      { signal },
    );
    const onShared = () => void project.note({ shared: sharing.ids });
    return fill(
      all,
      verdictOn(snapshot, signal, () => [dialog.close(), showTab("Check")]),
      !outline.author && authorPart(project, show),
      lossOf(sharing),
      [...snapshot.files.keys()].some(isSheet) &&
        doubt("The link and the file hold the answers, and send you no results."),
      linkPart(snapshot, onShared),
      filePart(snapshot, game, live.variant(), onShared),
      zipPart(project),
    );
  }
  await show();
}
