// Decodes and unzips the text that an export's page holds its parts in.

import { decode } from "@alttiri/base85";

/**
 * Undoes `as_text` of src/lab/export/page.rs.
 * @param {string} text
 */
export function bytesOf(text) {
  return /** @type {Uint8Array<ArrayBuffer>} */ (decode(text.replaceAll("~", "<"), "z85"));
}

/** @param {ResponseInit} [init] */
export function makeUnpacker(init) {
  const { readable, writable } = new DecompressionStream("gzip");
  const writer = writable.getWriter();
  // Whoever reads the response hears of any damage.
  const ignore = () => {};
  return {
    response: new Response(readable, init),
    end: () => void writer.close().catch(ignore),

    /** @param {Uint8Array<ArrayBuffer>} bytes */
    add: (bytes) => void writer.write(bytes).catch(ignore),
  };
}
