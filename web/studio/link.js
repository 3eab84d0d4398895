// A link is SITE/play/# and then a pack's zip in URL-safe Base64. No server is sent what follows #.

import { strFromU8, strToU8, zipSync } from "fflate";
import { Refused } from "../page/trouble.js";

/** @import { Snapshot } from "./types.js" */

/** The studio opens a copy of the pack that follows this in its address. */
export const COPY = "#copy/";

/**
 * The pack as `mods pack` lays it out. The same files give the same zip, and so the same link.
 * @param {Snapshot} project
 */
export function zipOf({ folder, files }) {
  const paths = [...files.keys()].sort();
  const entries = paths.map((path) => [`${folder}/${path}`, files.get(path)]);
  const zip = zipSync(Object.fromEntries(entries), { level: 9, mtime: new Date(2000, 0, 1) });
  return /** @type {Uint8Array<ArrayBuffer>} */ (zip);
}

/** @param {Uint8Array} zip */
export function linkTo(zip) {
  const base64 = btoa(strFromU8(zip, true)).replaceAll("+", "-").replaceAll("/", "_");
  return `${new URL("../play/", location.href)}#${base64.replaceAll("=", "")}`;
}

/** @param {string} base64 A mail program may have broken it into lines, or added a full stop. */
export function zipIn(base64) {
  const digits = base64.replace(/%[\dA-F]{2}|[^\w-]/gi, "");
  if (digits.length % 4 === 1 || !digits.startsWith("UEs"))
    throw new Refused("it holds no game, or has been cut short");
  const bytes = strToU8(atob(digits.replaceAll("-", "+").replaceAll("_", "/")), true);
  return /** @type {Uint8Array<ArrayBuffer>} */ (bytes);
}
