/**
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {ResponseInit} [init]
 */
export function gunzip(bytes, init) {
  const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream, init);
}
