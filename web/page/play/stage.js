// The picture that stays above the text, or beside it.

import { illustration } from "../app.js";
import { fill, html } from "../elements.js";

/** @import { Image } from "../types.js" */

export function makeStage() {
  const element = html("div", { class: "stage" });
  /** @type {string | undefined} */
  let shown;

  return {
    element,

    /** @param {Image} [picture] */
    show(picture) {
      if (picture?.url === shown) return;
      shown = picture?.url;
      // The picture is drawn twice. A blurred copy behind it fills the rest of the stage.
      fill(element, ...(picture ? [{ url: picture.url }, picture].map(illustration) : []));
    },
  };
}
