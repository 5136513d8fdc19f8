// Messages that show for a while, and what is said to a screen reader.

import { byId } from "./dom.js";
import { send } from "./link.js";
import { play } from "./sound.js";

/** @import {Message} from "./link.js" */

const MOST_KEPT = 20;

let timer = 0;

/** @param {string} words */
export function notify(words) {
  const notice = byId("notice");
  notice.textContent = words;
  notice.onclick = () => notice.replaceChildren();
  clearTimeout(timer);
  timer = setTimeout(() => notice.replaceChildren(), 2500 + 55 * words.length);
}

/** @param {string} words */
export function showTrouble(words) {
  if (byId("connection").textContent !== words) byId("connection").textContent = words;
}

/** @param {string} words */
export function announce(words) {
  const log = byId("announcements");
  log.append(Object.assign(document.createElement("p"), { textContent: words }));
  if (log.childElementCount > MOST_KEPT) log.firstElementChild?.remove();
}

/** Send a message, and show any refusal. It says whether the message was taken.
 * @param {Message} message */
export async function request(message) {
  const refusal = await send(message);
  if (refusal && refusal.kind !== "idle") {
    notify(refusal.words);
    play("refuse");
  }
  return !refusal;
}
