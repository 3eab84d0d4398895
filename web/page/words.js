// The page's words, which are all in lang/en.ftl.

import catalogue from "./catalogue.js";

/**
 * @param {string} id A message with no plurals: the app says those itself.
 * @param {Record<string, string | number>} [values]
 */
export function say(id, values = {}) {
  return catalogue[id].replace(/\{\$(\w+)\}/g, (_, name) => String(values[name]));
}
