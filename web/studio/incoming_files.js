// Reads the files that are dropped on the page or picked, and passes them to the screen in view.

import { html } from "../page/elements.js";
import { Refused } from "../page/trouble.js";
import { askWhich } from "./dialogs.js";
import { newFiles, withEngine } from "./engine.js";
import { fitted } from "./photos.js";

/** @import { Engine } from "../engine/calls.js" */
/** @import { NewFiles } from "./types.js" */

/** The engine's limit. A larger file is not even read. */
const MOST_BYTES = 32 << 20;

/**
 * @param {Engine} engine
 * @param {File} given
 * @param {boolean} mayBeData
 */
async function read(engine, given, mayBeData) {
  if (given.size > MOST_BYTES) throw new Refused("it is past the limit of 32 MB");
  if (/\.html?$/i.test(given.name))
    throw new Refused(
      "a page is only for playing; to go on writing, open the project's zip or its link",
    );
  const file = await fitted(given);
  const buffer = await file.arrayBuffer().catch(() => {
    throw new Refused("it can't be read; if it is a folder, zip it first");
  });
  const [call, bytes] = [{ call: "unpack", name: file.name, mayBeData }, new Uint8Array(buffer)];
  const found = await newFiles(engine, call, bytes);
  if (file !== given) found.notes.push(`${given.name} is kept at a screen's size.`);
  if (found.tabs.length === 0) return found;
  const tab = await askWhich(`Which tab of ${given.name} has the questions?`, found.tabs);
  if (!tab) throw new Refused("no tab was chosen");
  return newFiles(engine, { ...call, tab }, bytes);
}

/**
 * What each file holds. If one can't be read, none is taken.
 * @param {File[]} files
 * @param {boolean} mayBeData Whether a sheet may be for a script to read, rather than a quiz.
 */
export function unpack(files, mayBeData) {
  return withEngine(async (engine) => {
    /** @type {NewFiles[]} */
    const all = [];
    for (const given of files) {
      try {
        all.push(await read(engine, given, mayBeData));
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
        throw new Refused(`Nothing is taken from “${given.name}”: ${error.message}.`);
      }
    }
    if (all.length > 1 && all.some(({ isWhole }) => isWhole))
      throw new Refused("A zip is a whole project, so open it by itself.");
    return all;
  });
}

/** @type {(files: File[]) => void} */
let taker = () => {};

/** @param {(files: File[]) => unknown} take Is given the files that are dropped from now on. */
export function takeFiles(take) {
  taker = take;
}

/** @param {Window} target */
export function listenForDrops(target) {
  const hasFiles = (/** @type {DragEvent} */ event) => event.dataTransfer?.types.includes("Files");
  target.addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  // The editor would paste the file's text.
  target.addEventListener(
    "drop",
    (event) => {
      if (!hasFiles(event)) return;
      event.preventDefault();
      event.stopPropagation();
      taker([...(event.dataTransfer?.files ?? [])]);
    },
    { capture: true },
  );
}

export function pickFiles() {
  const picker = html("input", { type: "file", multiple: true });
  picker.addEventListener("change", () => picker.files?.length && taker([...picker.files]));
  picker.click();
}
