// Questions, pasting and copying. A page that is not on HTTPS may not use the clipboard itself.

import { byId, h, render } from "./dom.js";
import { notify, request } from "./notices.js";

/** @import {Child} from "./dom.js" @import {Remark} from "./types.js" */

/** It says whether the deed was chosen.
 * @param {Remark} question @param {string} deed @param {Child} [field]
 * @returns {Promise<boolean>} */
export function ask({ heading, words }, deed, field) {
  const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));
  const answer = (/** @type {string} */ label, /** @type {string} */ value) =>
    h("button.button", { class: value && "primary", onclick: () => dialog.close(value) }, label);
  dialog.replaceChildren();
  render(
    dialog,
    h("h2", { id: "question" }, heading),
    h("p.muted", {}, words),
    field,
    h("div.pair", {}, answer(deed ? "Cancel" : "Close", ""), deed && answer(deed, "yes")),
  );
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((done) => {
    dialog.onclose = () => done(dialog.returnValue === "yes");
  });
}

/** @param {string} heading */
export async function askToPaste(heading) {
  const words = "Moves, a diagram, a link or a game's id. It opens in the game that it is for.";
  if (await ask({ heading, words }, "Open", textArea(""))) {
    request({ type: "paste", text: byId("dialog").querySelector("textarea")?.value });
  }
}

/** @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    notify("Copied.");
  } catch {
    ask({ heading: "Copy this", words: "It is selected." }, "", textArea(text));
    byId("dialog").querySelector("textarea")?.select();
  }
}

/** @param {string} value */
function textArea(value) {
  return h("textarea", { value, rows: 6, spellcheck: "false", "aria-labelledby": "question" });
}
