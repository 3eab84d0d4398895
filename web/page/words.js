// The page's words, in the language of the game in view. lang/en.ftl lists them.

import catalogue from "./catalogue.js";

/** The key of the language that is spoken. */
export let language = catalogue.usual;

/** @param {string} [key] A game's language. Outside any game it is left out. */
export function speak(key = catalogue.usual) {
  language = key in catalogue.languages ? key : catalogue.usual;
  const { lang, dir } = catalogue.languages[language];
  Object.assign(document.documentElement, { lang, dir });
}

/**
 * @param {string} id A message with no plurals: the app says those itself.
 * @param {Record<string, string | number>} [values]
 */
export function say(id, values = {}) {
  const message = catalogue.languages[language].messages[id];
  return message.replace(/\{\$(\w+)\}/g, (_, name) => String(values[name]));
}

/** @param {string} english One of the host's words to type. */
export function sayWord(english) {
  return say(`word-${english}`).split(",")[0];
}

/** @param {{ message?: string, why?: string }} refusal The body of a server's refusal. */
export function sayRefusal({ message, why = "" }) {
  return message && say(message, { why });
}

/**
 * @param {number | string} time In milliseconds, or as "2030-01-31" or "2030-01-31 09:30".
 * @param {"short"} [timeStyle] Whether to give the time of day too.
 */
export function sayDate(time, timeStyle) {
  // A day alone would be taken for midnight at Greenwich.
  const date = new Date(
    typeof time === "string" ? `${time} 00:00`.slice(0, 16).replace(" ", "T") : time,
  );
  const { lang } = catalogue.languages[language];
  // A language is written differently in each country, and the browser knows its user's.
  const locales = [...navigator.languages.filter((it) => it.startsWith(`${lang}-`)), lang];
  return Number.isNaN(date.getTime())
    ? String(time)
    : date.toLocaleString(locales, { dateStyle: "medium", timeStyle });
}

speak();
