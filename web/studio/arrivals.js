// Files that are dropped on the page, or picked.

import { html } from "../page/elements.js";
import { Refused } from "../page/trouble.js";
import { newFiles, withEngine } from "./engine.js";

/** @import { NewFiles } from "./types.js" */

/** These two are the engine's limits. */
const [MOST_BYTES, PICTURE_BYTES] = [32 << 20, 2 << 20];
const LONGEST_SIDE = 1400;

/**
 * A photo that is past the limit, made small enough. Any other file is as it was.
 * @param {File} file
 */
async function fitted(file) {
  if (file.size <= PICTURE_BYTES || !/^image\/(png|jpeg|webp)$/.test(file.type)) return file;
  const photo = await createImageBitmap(file).catch(() => undefined);
  if (!photo) return file;
  const scale = Math.min(1, LONGEST_SIDE / Math.max(photo.width, photo.height));
  const canvas = new OffscreenCanvas(
    Math.ceil(photo.width * scale),
    Math.ceil(photo.height * scale),
  );
  const brush = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
  brush.fillStyle = "white";
  brush.fillRect(0, 0, canvas.width, canvas.height);
  brush.drawImage(photo, 0, 0, canvas.width, canvas.height);
  const small = await canvas.convertToBlob({ type: "image/jpeg", quality: 0.8 });
  return new File([small], file.name.replace(/(\.\w+)?$/, ".jpg"));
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
        if (given.size > MOST_BYTES) throw new Refused("it is past the limit of 32 MB");
        const file = await fitted(given);
        const bytes = await file.arrayBuffer().catch(() => {
          throw new Refused("it can't be read; if it is a folder, zip it first");
        });
        const call = { call: "unpack", name: file.name, mayBeData };
        const read = await newFiles(engine, call, new Uint8Array(bytes));
        if (file !== given)
          read.notes.push(`${given.name} was past 2 MB, so this is a smaller copy.`);
        all.push(read);
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
        throw new Refused(`Nothing is taken from “${given.name}”: ${error.message}.`);
      }
    }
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
