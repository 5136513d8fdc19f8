// Copying the board as an image.

import { ask } from "./dialogs.js";
import { h } from "./dom.js";
import { notify } from "./notices.js";

const LOOKS = [
  ...["color", "fill", "fill-rule", "stroke", "stroke-width", "stroke-linecap", "opacity"],
  ...["font-family", "font-size", "font-weight", "text-anchor", "dominant-baseline"],
];
const LONGER_SIDE = 840;

/** A program that can paste only text gets `text` instead.
 * @param {SVGSVGElement} drawing @param {string} text */
export async function copyImage(drawing, text) {
  const canvas = painted(drawing);
  const png = canvas.then((own) => new Promise((done) => own.toBlob(done)));
  const plain = new Blob([text], { type: "text/plain" });
  try {
    await navigator.clipboard.write([new ClipboardItem({ "image/png": png, "text/plain": plain })]);
    notify("Copied.");
  } catch {
    const image = h("img.snapshot", { src: (await canvas).toDataURL(), alt: "The board" });
    ask({ heading: "Copy this", words: "Press and hold it, or right-click it." }, "", image);
  }
}

/** An image can't see the page's styles or symbols, so it gets its own.
 * @param {SVGSVGElement} drawing */
async function painted(drawing) {
  const copy = /** @type {SVGSVGElement} */ (drawing.cloneNode(true));
  const copies = copy.querySelectorAll("*");
  drawing.querySelectorAll("*").forEach((part, n) => {
    const style = getComputedStyle(part);
    for (const name of LOOKS) copies[n].setAttribute(name, style.getPropertyValue(name));
  });
  copy.append(...[...document.querySelectorAll("symbol")].map((own) => own.cloneNode(true)));
  const { width, height } = drawing.viewBox.baseVal;
  const [canvas, image] = [document.createElement("canvas"), new Image()];
  const scale = LONGER_SIDE / Math.max(width, height);
  [canvas.width, canvas.height] = [width * scale, height * scale];
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
  await image.decode();
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas;
}
