// Choosing a file and sending it to the session in parts, and saving one that the session made.

import { notify, request } from "./notices.js";
import { isAPicture, thumbnailOf } from "./pictures.js";
import { latest } from "./session.js";

/** The bytes in a part. Even in base 64, that is well under the size limit of a message. */
const PART = 256 * 1024;

/** @param {string} endings The file endings to offer, with commas between them. */
export function chooseFile(endings) {
  // iOS greys out files whose endings it doesn't know, so touch screens are offered every file.
  const accept = navigator.maxTouchPoints > 0 ? "" : endings;
  const input = Object.assign(document.createElement("input"), { type: "file", accept });
  input.onchange = () => input.files?.[0] && send(input.files[0]);
  input.click();
}

/** Have the session make a file, and save it. @param {string} command */
export async function saveFile(command) {
  if (!(await request({ type: "Press", name: command }))) return;
  const { name, content } = latest.download;
  const bytes = Uint8Array.from(atob(content), (letter) => letter.charCodeAt(0));
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {File} chosen */
async function send(chosen) {
  const file = isAPicture(chosen) ? await thumbnailOf(chosen) : chosen;
  if (typeof file === "string") return notify(file);
  const { name, size } = file;
  for (let start = 0; start === 0 || start < size; start += PART) {
    const bytes = await file
      .slice(start, start + PART)
      .arrayBuffer()
      .catch(() => null);
    if (!bytes) return notify(`${name} can't be read.`);
    const part = btoa(Array.from(new Uint8Array(bytes), (n) => String.fromCharCode(n)).join(""));
    if (!(await request({ type: "FilePart", name, size, start, part }))) return;
  }
}
