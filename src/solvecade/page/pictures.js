// Decoding a picture in the browser, which turns it the way that its camera says. Only a thumbnail
// is sent to the session, as PPM.

import { LARGEST_FILE, MOST_PIXELS } from "./limits.js";

/** The pixels along the longer side. */
const THUMBNAIL = 400;

/** @param {File} file */
export function isAPicture({ name, type }) {
  return type.startsWith("image/") || /\.(png|jpe?g)$/i.test(name);
}

/** @param {File} file @returns {Promise<File | string>} The thumbnail, or why there is none. */
export async function thumbnailOf(file) {
  if (file.size > LARGEST_FILE) return "That file is past the limit of 50 MiB for a picture.";
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  await new Promise((resolve) => Object.assign(image, { onload: resolve, onerror: resolve }));
  URL.revokeObjectURL(image.src);
  const { naturalWidth: across, naturalHeight: down } = image;
  if (!across) return `${file.name} is damaged, or is not a PNG or a JPEG.`;
  if (across * down > MOST_PIXELS) return "That picture is past the limit of 80 million pixels.";
  const scale = Math.min(1, THUMBNAIL / Math.max(across, down));
  const [width, height] = [across, down].map((side) => Math.max(1, Math.round(side * scale)));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  Object.assign(pen, { fillStyle: "#fff", imageSmoothingQuality: "high" });
  pen.fillRect(0, 0, width, height);
  pen.drawImage(image, 0, 0, width, height);
  const pixels = pen.getImageData(0, 0, width, height).data.filter((_, n) => n % 4 < 3);
  const name = `${file.name.replace(/\.\w+$/, "")}.png`;
  return new File([`P6 ${width} ${height} 255\n`, pixels], name);
}
