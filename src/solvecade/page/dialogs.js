// Questions, pasting and copying. A page that is not on HTTPS may not use the clipboard itself.

import { byId, h, render } from "./dom.js";
import { notify } from "./notices.js";
import { send } from "./session.js";

/** @import {Child} from "./dom.js" @import {Remark} from "./types.js" */

/** Show a dialog, and say whether the player went ahead. With no label, it can only be closed.
 * @param {Remark} question @param {string} goAhead @param {Child} [field]
 * @returns {Promise<boolean>} */
export function ask({ heading, words }, goAhead, field) {
  const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));
  const answer = (/** @type {string} */ label, /** @type {string} */ value) =>
    h("button.button", { class: value && "primary", onclick: () => dialog.close(value) }, label);
  dialog.replaceChildren();
  render(
    dialog,
    h("h2", { id: "question" }, heading),
    h("p.muted", { id: "detail" }, words),
    field,
    h("div.pair", {}, answer(goAhead ? "Cancel" : "Close", ""), goAhead && answer(goAhead, "yes")),
  );
  dialog.returnValue = "";
  if (dialog.open) dialog.querySelector("button")?.focus();
  else dialog.showModal();
  return new Promise((done) => {
    dialog.onclose = () => done(dialog.returnValue === "yes");
  });
}

/** Text that can't be read stays in the box, with the reason. @param {string} heading */
export async function askToPaste(heading) {
  let words = "Moves, a diagram, a link or a game's id. It opens in the game that it is for.";
  for (let text = ""; await ask({ heading, words }, "Open", textArea(text)); ) {
    text = byId("dialog").querySelector("textarea")?.value ?? "";
    words = (await send({ type: "Paste", text }))?.words ?? "";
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
