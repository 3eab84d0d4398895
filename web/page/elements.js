// Builds elements. A string always becomes text, never markup.

/** @typedef {Record<string, string | number | boolean | undefined | ((event: any) => void)>} Traits */
/** @typedef {Node | string | false | undefined} Child */
/** @typedef {keyof typeof ICONS} Icon */

const ICONS = {
  back: "M15 5l-7 7 7 7",
  send: "M19 6v7H6m4-4-4 4 4 4",
  close: "M6 6l12 12M18 6 6 18",
  menu: "M4 6h16M4 12h16M4 18h16",
  bag: "M5 8h14l1 12H4zm4 3V7a3 3 0 0 1 6 0v4",
  undo: "M9 14 4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3",
  redo: "m15 14 5-5-5-5m5 5H10a6 6 0 0 0 0 12h3",
  restart: "M4 4v5h5M4.6 9A8 8 0 1 1 4 13",
  hint: "M9 18h6m-5 3h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
  next: "M6 5l9 7-9 7zm12 0v14",
  fit: "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
  off: "M8 7h8a5 5 0 0 1 0 10H8A5 5 0 0 1 8 7zm0 4a1 1 0 1 0 0 2 1 1 0 0 0 0-2z",
  on: "M8 7h8a5 5 0 0 1 0 10H8A5 5 0 0 1 8 7zm8 4a1 1 0 1 0 0 2 1 1 0 0 0 0-2z",
  settings: "M4 7h9m4 0h3M4 17h3m4 0h9M15 4v6M9 14v6",
  person: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM4 21c0-4 3.5-6 8-6s8 2 8 6",
  lock: "M6 11h12v9H6zm3 0V8a3 3 0 0 1 6 0v3",
  star: "m12 3 2.8 5.9 6.2.8-4.6 4.4 1.2 6.4-5.6-3.1-5.6 3.1 1.2-6.4L3 9.7l6.2-.8z",
};

/**
 * @template {Element} E
 * @param {E} element
 * @param {Traits} traits Attributes, and listeners such as `onclick`.
 * @param {Child[]} children
 */
function build(element, traits, children) {
  for (const [name, value] of Object.entries(traits)) {
    if (typeof value === "function") element.addEventListener(name.slice("on".length), value);
    else if (typeof value === "boolean") element.toggleAttribute(name, value);
    else if (value !== undefined) element.setAttribute(name, String(value));
  }
  return fill(element, ...children);
}

/**
 * Replaces what an element holds. `condition && child` leaves a child out.
 * @template {Element} E
 * @param {E} element
 * @param {...Child} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.filter((child) => child !== false && child !== undefined));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Traits} traits
 * @param {...Child} children
 */
export function html(tag, traits = {}, ...children) {
  return build(document.createElement(tag), traits, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Traits} traits
 * @param {...Child} children
 */
export function svg(tag, traits = {}, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), traits, children);
}

/** @param {string} id The id of an element in index.html. */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {Traits} traits
 */
export function button(label, onclick, traits = {}) {
  return html("button", { type: "button", class: "button", onclick, ...traits }, label);
}

/**
 * @param {Traits} traits
 * @param {() => unknown} submit Called in place of the browser's own submission, for its one button that has no `type`.
 * @param {...Child} children
 */
export function form(traits, submit, ...children) {
  const element = html("form", traits, ...children);
  element.addEventListener("submit", (event) => event.preventDefault());
  // A sandboxed frame fires no `submit`. Enter in a text box clicks the form's button.
  element.addEventListener("click", (event) => {
    if (!(event.target instanceof Element && event.target.closest("button:not([type])"))) return;
    event.preventDefault();
    if (element.reportValidity()) submit();
  });
  return element;
}

/** @param {Traits} traits */
export function textBox(traits) {
  const asTyped = {
    autocomplete: "off",
    autocapitalize: "off",
    autocorrect: "off",
    spellcheck: "false",
  };
  return html("input", { type: "text", dir: "auto", ...asTyped, ...traits });
}

/** @param {Icon} name */
export function icon(name) {
  const traits = { class: "icon", "data-name": name, viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", traits, svg("path", { d: ICONS[name] }));
}

/** @param {string} text Blank lines part its paragraphs. */
export function prose(text) {
  return html("div", { class: "prose" }, ...text.split(/\n{2,}/).map((p) => html("p", {}, p)));
}

/** @param {string} text The host's refusals begin in lower case, as at a terminal. */
export function sentence(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * Has the browser save a file.
 * @param {string} name
 * @param {BlobPart} contents
 * @param {string} type
 */
export function download(name, contents, type) {
  const href = URL.createObjectURL(new Blob([contents], { type }));
  html("a", { href, download: name }).click();
}
