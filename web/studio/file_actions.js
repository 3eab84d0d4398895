// Making, renaming and deleting a project's files, and going back to an earlier version of one.

import { isSure, openDialog, buttonRow } from "../page/dialog.js";
import { button, html } from "../page/elements.js";
import { Refused } from "../page/trouble.js";
import { askText, count, offerUndo, when } from "./dialogs.js";
import { bytesOf, isPicture, isSound, isText, textOf } from "./files.js";

/** @import { Project } from "./project.js" */

/** Names that some system can't install. src/packs/zipped/names.rs has the rules. */
const UNFIT_NAME =
  /^(\.|~\$|(con|prn|aux|nul|com\d|lpt\d)(\.|$)|$)|[<>:"|?*\\\p{Cc}]|[. ~]$|\.(bak|orig|swp|lock)$/iu;
const LONGEST_PATH = 150;

/**
 * @param {Project} project
 * @param {string} question
 * @param {string} [former] The file's name until now.
 */
function askPath(project, question, former) {
  /** @param {string} typed */
  async function accept(typed) {
    // A file's ending says what it is, so one that is left off is kept.
    const ending = former?.match(/(\.(game|hall|quiz))?\.\w+$/i)?.[0] ?? "";
    const path = /\.[a-z]\w{1,3}$/i.test(typed) ? typed : typed + ending;
    const others = [...project.snapshot().files.keys()].filter((it) => it !== former);
    const [own, ...rest] = [path, ...others].map((it) => `${it.normalize().toLowerCase()}/`);
    if (rest.some((other) => other.startsWith(own) || own.startsWith(other)))
      throw new Refused("the project has a file or a folder of that name");
    if (
      path.split("/").some((name) => UNFIT_NAME.test(name)) ||
      bytesOf(path).length > LONGEST_PATH
    )
      throw new Refused("some computers can't have that name; keep to letters, digits, _ and -");
    if (former === undefined && (!isText(path) || !path.includes(".")))
      throw new Refused("end its name in .game.yaml, .hall.yaml, .quiz.csv, .lua or .txt");
    return path;
  }
  return askText(question, { given: former, accept });
}

/**
 * Gives the new file's path, if one is made.
 * @param {Project} project
 */
export async function createFile(project) {
  const path = await askPath(project, "What is the file called? A / puts it in a folder.");
  if (path) project.change([[path, bytesOf("")]]);
  return path || undefined;
}

/**
 * The new contents of each file that mentions a picture or a sound which is being renamed.
 * @param {Project} project
 * @param {string} former
 * @param {string} path
 * @returns {[string, Uint8Array<ArrayBuffer>][]}
 */
function withNewName(project, former, path) {
  const whole = new RegExp(
    `(?<![\\p{L}\\p{N}_/.-])${former.replace(/[$(-+.?[-^{-}]/g, "\\$&")}(?!\\w)`,
    "giu",
  );
  const texts = [...project.snapshot().files].filter(([it]) => isText(it) && !isPicture(it));
  return texts.flatMap(([it, bytes]) => {
    const text = textOf(bytes).replace(whole, () => path);
    return text === textOf(bytes) ? [] : [[it, bytesOf(text)]];
  });
}

/**
 * Gives the file's new path, if it has one.
 * @param {Project} project
 * @param {string} former
 */
export async function renameFile(project, former) {
  const path = await askPath(project, `What is ${former} to be called?`, former);
  const bytes = project.snapshot().files.get(former);
  if (!path || path === former || !bytes) return undefined;
  const named = isPicture(former) || isSound(former) ? withNewName(project, former, path) : [];
  project.change([[path, bytes], [former, undefined], ...named], {
    renamed: { from: former, to: path },
  });
  return path;
}

/**
 * @param {Project} project
 * @param {string} path
 * @param {(path: string) => void} open
 */
export async function deleteFile(project, path, open) {
  if (!(await isSure(`Delete ${path}?`, "Delete"))) return;
  const bytes = project.snapshot().files.get(path);
  project.change([[path, undefined]]);
  offerUndo(`${path} is deleted.`, () => [project.change([[path, bytes]]), open(path)]);
}

/**
 * @param {Project} project
 * @param {string} path
 * @param {(path: string) => void} open
 */
export function showHistory(project, path, open) {
  const all = project.versionsOf(path);
  openDialog(all[0].bytes ? `The history of ${path}` : `${path} is deleted`, (close) => {
    const rows = all.flatMap(({ time, bytes }, at) => {
      if (!bytes) return [];
      const restore = () => [project.change([[path, bytes]]), close(), open(path)];
      const size = isText(path)
        ? count(textOf(bytes).trimEnd().split("\n").length, "line")
        : count(bytes.length, "byte");
      const words = `${when(time, "medium")} · ${size}${at === 0 ? " · as it is now" : ""}`;
      const text = isText(path) && html("pre", { class: "typed" }, textOf(bytes));
      const details = html("details", {}, html("summary", {}, words), text);
      return html("li", {}, details, at > 0 && button("Restore", restore));
    });
    const list = html("ul", { class: "history scrolls" }, ...rows);
    return [list, buttonRow(button("Close", () => close()))];
  });
}
