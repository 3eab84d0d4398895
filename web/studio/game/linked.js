// Plays the pack that is in the address of the page around this frame. It opens no project.

import { keepingSettings, keepSaves, showUnsaved } from "../../engine/keeping.js";
import { mediaOf } from "../../engine/media.js";
import { storeAt } from "../../engine/storage.js";
import { buttonRow, openDialog } from "../../page/dialog.js";
import { button, byId, fill, html } from "../../page/elements.js";
import { begin } from "../../page/main.js";
import { Refused } from "../../page/trouble.js";
import { say, speak } from "../../page/words.js";
import { fetchOwn, loadParts, newFiles, studioEngine } from "../engine.js";
import { COPY, zipIn } from "../link.js";
import { cardsOf } from "./cards.js";

/** @import { Outline, Snapshot } from "../types.js" */

const base64 = parent.location.hash.slice(1);
/** @type {Snapshot | undefined} */
let pack;
const engine = studioEngine(loadParts, { mayBeSilent: () => false, project: () => pack });

/** Players' saves depend on this never changing. */
const keyOf = (/** @type {string} */ checksum) => `shelby-link/${checksum}`;

const copyLink = () =>
  html("a", { href: `./${COPY}${base64}`, target: "_top" }, say("link-open-copy"));

async function wantsSaves() {
  const { closed } = openDialog(say("link-copy-saves"), (close) => [
    buttonRow(
      button(say("link-afresh"), () => close()),
      button(say("link-copy"), () => close("yes"), { class: "button main", autofocus: true }),
    ),
  ]);
  return (await closed) === "yes";
}

/**
 * When a link is first opened, offers to copy the saves of the last link with the same id and author.
 * @param {Outline} outline
 * @param {string} checksum
 */
async function offerEarlierSaves({ id, author }, checksum) {
  const name = `link/${id}/${(author ?? "").normalize("NFKC").toLowerCase().trim()}`;
  /** @type {string[]} The checksums of those links, the latest first. */
  const opened = JSON.parse(localStorage.getItem(name) ?? "[]");
  const own = storeAt(keyOf(checksum));
  for (const other of opened.includes(checksum) || (await own.files()).size > 0 ? [] : opened) {
    const files = await storeAt(keyOf(other)).files();
    if (files.size === 0) continue;
    if (await wantsSaves()) await own.commit(files);
    break;
  }
  localStorage.setItem(name, JSON.stringify([...new Set([checksum, ...opened])]));
}

async function start() {
  const unpack = { call: "unpack", name: "link.zip", mayBeData: true };
  const { id: folder, files, checksum } = await newFiles(engine, unpack, zipIn(base64));
  const project = { folder, files };
  /** @type {Outline} */
  const outline = (await engine.call({ call: "edit", folder }, { project })).reply;
  if (outline.games.length === 0) {
    document.body.append(html("footer", { class: "copy" }, copyLink()));
    throw new Refused(outline.errors[0] ?? "it has no game");
  }
  pack = project;
  const cards = await cardsOf(engine, outline.games);
  speak(cards[0].language);
  // Where storage is barred there are no saves to offer.
  await offerEarlierSaves(outline, checksum).catch(() => {});

  const [key, store] = [keyOf(checksum), storeAt(keyOf(checksum))];
  const licences = async () => (await fetchOwn("licences.txt")).text();
  keepSaves({ engine, keys: Object.fromEntries(cards.map(({ name }) => [name, key])), licences });
  byId("screen").after(html("footer", { class: "copy" }, copyLink()));
  begin({
    games: async () => cards,
    async send(request) {
      const { reply } = await engine.callAtHome(store, { call: "ask", request });
      showUnsaved(store.isFailing());
      return reply;
    },
    media: mediaOf(engine),
    settings: keepingSettings,
  });
}

parent.addEventListener("hashchange", () => parent.location.reload());
new MutationObserver(() => (parent.document.title = document.title)).observe(document.head, {
  childList: true,
  subtree: true,
});
focus();
// This message is in English, since a link's language is not known until its pack has been read.
start().catch((error) => {
  if (!(error instanceof Refused)) throw error;
  const words = [
    html("h1", {}, "This link can't be played"),
    html("p", {}, "A chat app may have cut it short. Ask for it again, or for the game as a file."),
    html("p", { class: "typed" }, error.message),
  ];
  fill(byId("screen"), html("div", { class: "chalkboard slate stack" }, ...words));
});
