// Notices that show for a while, and announcements for a screen reader.

import { byId } from "./dom.js";
import { send } from "./session.js";
import { play } from "./sound.js";

/** @import {Message} from "./types.js" */

const MOST_ANNOUNCEMENTS = 20;

let timer = 0;

/** Answer what the player has just done. It replaces the last answer. @param {string} words */
export function notify(words) {
  const notice = byId("notice");
  notice.textContent = words;
  notice.onclick = () => notice.replaceChildren();
  clearTimeout(timer);
  timer = setTimeout(() => notice.replaceChildren(), timeToRead());
}

/** Show a notice from the session. It stays beside any others, even on another screen.
 * @param {string} words */
export function addNotice(words) {
  const notice = Object.assign(document.createElement("p"), { textContent: words });
  notice.onclick = () => notice.remove();
  byId("notices").append(notice);
  setTimeout(() => notice.remove(), timeToRead());
}

/** The milliseconds that it takes to read all the notices. */
function timeToRead() {
  return 2500 + 55 * `${byId("notices").textContent}`.trim().length;
}

/** @param {string} words */
export function showTrouble(words) {
  if (byId("connection").textContent !== words) byId("connection").textContent = words;
}

/** @param {string} words */
export function announce(words) {
  const log = byId("announcements");
  log.append(Object.assign(document.createElement("p"), { textContent: words }));
  if (log.childElementCount > MOST_ANNOUNCEMENTS) log.firstElementChild?.remove();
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
