// Questions, pasting and copying. A page that is not on HTTPS may not use the clipboard itself.

import { byId, h, render } from "./dom.js";
import { send } from "./link.js";
import { notify } from "./notices.js";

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
    h("p.muted", { id: "detail" }, words),
    field,
    h("div.pair", {}, answer(deed ? "Cancel" : "Close", ""), deed && answer(deed, "yes")),
  );
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((done) => {
    dialog.onclose = () => done(dialog.returnValue === "yes");
  });
}

/** What can't be read stays to be put right. @param {string} heading */
export async function askToPaste(heading) {
  let words = "Moves, a diagram, a link or a game's id. It opens in the game that it is for.";
  for (let text = ""; await ask({ heading, words }, "Open", textArea(text)); ) {
    text = byId("dialog").querySelector("textarea")?.value ?? "";
    words = (await send({ type: "paste", text }))?.words ?? "";
    if (!words) return;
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
