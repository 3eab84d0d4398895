// The part of the Share dialog that gives a project as a link, and says if that is too long to send.

import { encode } from "uqr";
import { button, html, textBox } from "../page/elements.js";
import { qrCode } from "../page/qr_code.js";
import { IS_LOCAL } from "../page/routes.js";
import { count, section, warning } from "./dialogs.js";
import { isPicture, isSound, isText } from "./files.js";
import { linkTo, zipOf } from "./link.js";

/** @import { Snapshot } from "./types.js" */

/** The longest link, in characters, that each of these reliably carries. */
const LONGEST = { chat: 2000, qr: 2953, mail: 30_000, browser: 1_000_000 };

/**
 * @param {Snapshot} project
 * @param {number} length The length of its link.
 */
function lengthWarning({ files }, length) {
  const isBulky = (/** @type {string} */ path) =>
    isSound(path) || (isPicture(path) && !isText(path));
  const cause = [...files.keys()].some(isBulky) ? " Photos and sounds take the most room." : "";
  if (length > LONGEST.browser)
    return warning(`This game is too large for a link, so send the file below.${cause}`);
  const what =
    length > LONGEST.mail
      ? "chat apps, and perhaps for email. Send"
      : "some chat apps. Send it by email, or send";
  return (
    length > LONGEST.chat &&
    warning(
      `At ${count(length, "character")}, this link is too long for ${what} the file below.${cause}`,
    )
  );
}

/**
 * @param {Snapshot} project
 * @param {() => void} onShared
 */
export function linkPart(project, onShared) {
  const link = linkTo(zipOf(project));
  if (link.length > LONGEST.browser) return section("A link", lengthWarning(project, link.length));
  const box = textBox({ readonly: true, value: link, "aria-label": "The link", oncopy: onShared });
  box.addEventListener("focus", () => box.select());
  const copy = button("Copy", copyIt, { class: "button main" });
  function copyIt() {
    box.select();
    // `navigator.clipboard` is missing over plain HTTP.
    if (document.execCommand("copy")) copy.textContent = "Copied";
  }
  const tryIt = html("a", { class: "button", href: link, target: "_blank" }, "Try it");
  const code = () => qrCode(encode(link, { ecc: "L", border: 0 }).data, "The link as a QR code");
  return section(
    "A link",
    html("p", {}, "All the project's files are in it. After an edit, send a new one."),
    html("div", { class: "entry" }, box, copy, tryIt),
    IS_LOCAL && warning("The studio is running on this computer, so the link opens only here."),
    lengthWarning(project, link.length),
    link.length <= LONGEST.qr &&
      html("details", { ontoggle: onShared }, html("summary", {}, "QR code"), code()),
  );
}
