// Choosing a replay file from another program, and sending it to the server in parts.

import { button } from "./controls.js";
import { notify, request } from "./notices.js";

/** The bytes in a part. Even in base 64, that is well under the size limit of a message. */
const PART = 256 * 1024;

/** @param {string[] | "" | undefined} files A label, and the endings to offer. */
export function fileButton(files) {
  if (!files) return null;
  const [label, endings] = files;
  // iOS greys out files whose endings it doesn't know, so touch screens are offered every file.
  const accept = navigator.maxTouchPoints > 0 ? "" : endings;
  const onclick = () => {
    const input = Object.assign(document.createElement("input"), { type: "file", accept });
    input.onchange = () => input.files?.[0] && send(input.files[0]);
    input.click();
  };
  return button(label, "review", { onclick });
}

/** @param {File} file */
async function send(file) {
  const { name, size } = file;
  for (let start = 0; start === 0 || start < size; start += PART) {
    const bytes = await file
      .slice(start, start + PART)
      .arrayBuffer()
      .catch(() => null);
    if (!bytes) return notify(`${name} can't be read.`);
    const part = btoa(Array.from(new Uint8Array(bytes), (n) => String.fromCharCode(n)).join(""));
    if (!(await request({ type: "file", name, size, start, part }))) return;
  }
}
