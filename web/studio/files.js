// Tells a file's kind by its name, and finds the file and line that an engine's message is about.

/** @typedef {{ path: string, line: number }} Place */

const PICTURES = {
  svg: "svg+xml",
  png: "png",
  jpg: "jpeg",
  jpeg: "jpeg",
  webp: "webp",
  gif: "gif",
};

/** @param {string} path */
export const endingOf = (path) => path.slice(path.lastIndexOf(".") + 1).toLowerCase();

/** @param {string} path */
export const isText = (path) =>
  /(\.(lua|ya?ml|csv|tsv|txt|md|ftl|json|svg)|(^|\/)[^.]*)$/i.test(path);

/** @param {string} path */
export const isSound = (path) => /\.(mp3|wav|ogg)$/i.test(path);

/** @param {string} path */
export const isPicture = (path) => Object.hasOwn(PICTURES, endingOf(path));

/** @param {string} path */
export const isGameFile = (path) => /\.game\.ya?ml$/i.test(path);

/** @param {string} path */
export const isSheet = (path) => /\.quiz\.(csv|tsv|txt)$/i.test(path);

/** @param {string} text */
export const bytesOf = (text) => new TextEncoder().encode(text);

/** @param {Uint8Array} [bytes] */
export const textOf = (bytes) => new TextDecoder().decode(bytes);

/**
 * A `data:` URL has no origin, so a stranger's SVG can read no project.
 * @param {string} path
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @returns {Promise<string>}
 */
export function pictureUrl(path, bytes) {
  const kind = PICTURES[/** @type {keyof typeof PICTURES} */ (endingOf(path))];
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.readAsDataURL(new Blob([bytes], { type: `image/${kind}` }));
  });
}

/**
 * The file that its author most likely wants to see first.
 * @param {string[]} paths
 */
export function mainFile(paths) {
  const kinds = [
    /\.game\.ya?ml$/i,
    /\.quiz\./i,
    /\.hall\.ya?ml$/i,
    /^(hall|board)\.lua$/,
    /^[^/]*\.lua$/i,
    /./,
  ];
  return kinds.map((kind) => paths.find((path) => kind.test(path))).find(Boolean);
}

/**
 * The first `PATH:LINE` in a message that is in one of the files, and the words after it.
 * @param {string} message
 * @param {Iterable<string>} paths
 * @returns {{ place?: Place, words: string }}
 */
export function placeIn(message, paths) {
  const longestFirst = [...paths].sort((a, b) => b.length - a.length);
  for (const { index, 0: whole, 1: line } of message.matchAll(/:(\d+)(: |$)/gm)) {
    const before = message.slice(0, index);
    const isIt = (/** @type {string} */ path) =>
      before.endsWith(path) && /(^|[ /])$/.test(before.slice(0, -path.length));
    const path = longestFirst.find(isIt);
    if (path) return { place: { path, line: +line }, words: message.slice(index + whole.length) };
  }
  return { words: message };
}
