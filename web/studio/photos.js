// Shrinks a photo that is past the engine's limit.

const MOST_BYTES = 2 << 20;
const LONGEST_SIDE = 1400;

/**
 * A copy with the same name, or the file itself if it needs none or is no photo.
 * @param {File} file
 */
export async function fitted(file) {
  const { name, type, size } = file;
  if (size <= MOST_BYTES || !/^image\/(png|jpeg|webp)$/.test(type)) return file;
  const photo = await createImageBitmap(file).catch(() => undefined);
  if (!photo) return file;
  for (
    let scale = Math.min(1, LONGEST_SIDE / Math.max(photo.width, photo.height));
    ;
    scale *= 0.7
  ) {
    const [width, height] = [photo.width, photo.height].map((side) => Math.ceil(side * scale));
    const canvas = new OffscreenCanvas(width, height);
    canvas.getContext("2d")?.drawImage(photo, 0, 0, width, height);
    const copy = await canvas.convertToBlob({ type, quality: 0.8 });
    if (copy.size <= MOST_BYTES) return new File([copy], name);
  }
}
