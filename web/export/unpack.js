// From cells of Base64 to the bytes that were gzipped.

/** @param {ResponseInit} [init] */
export function makeUnpacker(init) {
  const { readable, writable } = new DecompressionStream("gzip");
  const writer = writable.getWriter();
  // Whoever reads the response hears of any damage.
  const ignore = () => {};
  return {
    response: new Response(readable, init),
    end: () => void writer.close().catch(ignore),

    /** @param {string} base64 */
    add(base64) {
      const text = atob(base64);
      const bytes = new Uint8Array(text.length);
      for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
      writer.write(bytes).catch(ignore);
    },
  };
}
