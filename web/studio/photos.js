// Makes a photo fit to be shared: within the engine's limit, and without a camera's notes of where
// and when it was taken.

const MOST_BYTES = 2 << 20;
const LONGEST_SIDE = 1400;

/**
 * The whole file is searched, since a WebP has its notes after the picture, and a PNG may too.
 * @param {File} file
 */
async function hasCameraNotes(file) {
  return /Exif\0\0|eXIf|EXIF|exif:GPS/.test(await file.text());
}

/**
 * A copy with the same name, or the file itself if it needs none or is no photo.
 * @param {File} file
 */
export async function fitted(file) {
  const { name, type, size } = file;
  if (!/^image\/(png|jpeg|webp)$/.test(type)) return file;
  if (size <= MOST_BYTES && !(await hasCameraNotes(file))) return file;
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
