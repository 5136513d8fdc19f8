// On the static site this takes the place of ../transport.js. The session is in a worker.

import { byId, h, render } from "../dom.js";
import { Channel } from "./channel.js";
import { keepForOffline, readyToStart } from "./offline.js";
import { SavedFile } from "./storage.js";

/** @import {Receiver} from "../transport.js" */

const THEME = "solvecade theme";
/** The milliseconds for which the first game has the network to itself. */
const HEAD_START = 3000;

/** @type {Channel | null} */
let channel = null;
/** @type {Receiver} */
let receiver;

/** @param {Receiver} given */
export async function connect(given) {
  receiver = given;
  await readyToStart;
  showTheMenuEarly();
  const file = new SavedFile(showStorageTrouble, giveWay);
  const own = new Channel({
    siteUrl: new URL(".", location.href).href,
    saved: file.open(),
    onsave: (bytes) => file.save(bytes),
    onprogress: (fraction) =>
      document.querySelector("#loading progress")?.setAttribute("value", `${fraction}`),
  });
  channel = own;
  own.onmessage = ({ data }) => channel && receiver.onText(data);
  own.onclose = ({ reason }) => stop("Something went wrong", reason, "Try again");
  own.onopen = () => {
    byId("loading").hidden = true;
    receiver.onOpen();
    const keep = () => keepForOffline(() => receiver.onNotice("Solvecade now works offline."));
    setTimeout(keep, HEAD_START);
    addEventListener("online", keep);
  };
}

export function isOpen() {
  return channel?.readyState === WebSocket.OPEN;
}

/** @param {string} text */
export function post(text) {
  channel?.send(text);
}

/** A worker can't be lost as a connection can. If it is slow to reply, it is busy. */
export function reconnect() {}

/** The build has put the menu in the page. Its links change the address, and the session starts
 * at whatever the address is by then. */
function showTheMenuEarly() {
  const root = document.documentElement;
  try {
    root.dataset.theme = localStorage.getItem(THEME) ?? root.dataset.theme;
    const rememberTheTheme = () => localStorage.setItem(THEME, `${root.dataset.theme}`);
    addEventListener("pagehide", rememberTheTheme);
  } catch {} // Storage is refused, which `SavedFile` reports.
  if (location.hash.length > 1) return;
  const menu = JSON.parse(byId("menu").textContent);
  menu.changes.push([["preferences", "theme"], root.dataset.theme]);
  receiver.onText(JSON.stringify(menu));
  addEventListener("hashchange", () => {
    byId("loading").children[0].textContent = "That will open in a moment…";
  });
}

/** @param {string} words */
function showStorageTrouble(words) {
  const warning = byId("warning");
  if (warning.dataset.words !== words) warning.textContent = warning.dataset.words = words;
  warning.onclick = () => warning.replaceChildren();
}

/** One tab plays at a time. This one takes over again as soon as the player comes back to it. */
function giveWay() {
  stop("Solvecade is open in another tab", "Your games are saved, and go on there.", "Play here");
  document.addEventListener("visibilitychange", () => document.hidden || location.reload());
}

/** @param {string} heading @param {string} words @param {string} label */
function stop(heading, words, label) {
  if (!channel) return;
  channel.onclose = null;
  channel.close();
  channel = null;
  byId("loading").hidden = true;
  receiver.onRefusal();
  const main = /** @type {Element} */ (byId("screen").firstElementChild);
  const reload = h("button.button.primary", { onclick: () => location.reload() }, label);
  render(main, main.firstElementChild, h("h1", {}, heading), h("p.muted", {}, words), reload);
  main.querySelector("button")?.focus();
}
