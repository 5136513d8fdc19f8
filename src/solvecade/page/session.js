// The page's end of its session: it sends one message at a time, and keeps the latest screen.
// server/wire.py describes the messages and the updates.

import { MESSAGE_BYTES } from "./limits.js";
import { connect, isOpen, post, reconnect } from "./transport.js";

/** @import {Message, Refusal, Screen, Update} from "./types.js" */
/**
 * @typedef {object} PendingMessage
 * @property {Message} message
 * @property {(refusal?: Refusal) => void} resolve
 * @property {boolean} [isResent]
 *
 * @typedef {object} Listener
 * @property {(arrival: Arrival) => void} onScreen
 * @property {(words: string) => void} onNotice
 * @property {(words: string) => void} onTrouble
 * @property {() => void} onRefusal
 * @property {() => Message} goHere The message that leads to the address in the address bar.
 *
 * @typedef {"asked" | "sent" | null} Arrival Whether the page has come to another screen: one
 *   that it asked for with `Go`, or one that the session has sent it to.
 */

/** The milliseconds to wait for a reply. A message that may load a screen gets longer. */
const TIMEOUT = { usual: 5000, loading: 60_000 };

/** @type {Refusal} */
const DROPPED = { words: "", kind: "idle" };
/** @type {Refusal} */
const OFFLINE = { words: "There is no connection to the server just now.", kind: "wrong" };
/** @type {Refusal} */
const LOST = { words: "The connection to the server was lost before it answered.", kind: "wrong" };
/** @type {Refusal} */
const TOO_BIG = { words: "That is past the limit of a message's size.", kind: "wrong" };

/** @type {PendingMessage[]} The first has been sent, and is waiting for its reply. */
let queue = [];
/** @type {Listener} */
let listener;
let [lastId, sentAt, heartbeats] = [0, 0, 0];
/** @type {PendingMessage["resolve"]} */
let onFirstReply;
const firstReply = new Promise((resolve) => {
  onFirstReply = resolve;
});

/** The latest screen. A part that hasn't changed is the same object as it was before. */
export let latest = /** @type {Screen} */ ({});

/** @param {Listener} given */
export function startSession(given) {
  listener = given;
  connect({ ...given, onOpen, onText, onClose });
  setInterval(heartbeat, 1000);
  document.addEventListener("visibilitychange", () => send(visibility()));
}

/** @param {Message} message @returns {Promise<Refusal | undefined>} */
export function send(message) {
  // The static site shows its menu before it has a session. What is pasted there waits for one.
  if (!lastId && message.type === "Paste") return firstReply.then(() => send(message));
  if (!isOpen()) return Promise.resolve(OFFLINE);
  return new Promise((resolve) => {
    queue.push({ message, resolve });
    if (queue.length === 1) sendTheFirst();
  });
}

/** @param {string} type */
export function isWaitingFor(type) {
  return queue.some(({ message }) => message.type === type);
}

function sendTheFirst() {
  if (!queue.length) return;
  const { message } = queue[0];
  if (message.type === "Press") message.stamp ??= latest.stamp;
  const text = JSON.stringify({ ...message, id: ++lastId });
  if (new Blob([text]).size > MESSAGE_BYTES) {
    queue.shift()?.resolve(TOO_BIG);
    sendTheFirst();
  } else {
    sentAt = performance.now();
    post(text);
  }
}

/** A hidden page says so first, or it would start a game's clock by coming back to it. */
function onOpen() {
  const first = document.hidden ? [visibility(), listener.goHere()] : [listener.goHere()];
  queue.unshift(...first.map((message) => ({ message, resolve: onFirstReply })));
  sendTheFirst();
}

/** @param {string} text */
function onText(text) {
  /** @type {Update} */
  const update = JSON.parse(text);
  const visit = latest.location?.visit;
  for (const [path, value] of update.changes) latest = withValue(latest, path, value);
  const answered = "reply" in update ? queue.shift() : undefined;
  const wasAsked = answered?.message.type === "Go";
  const hasArrived = wasAsked || latest.location.visit !== visit;
  if (hasArrived) {
    const isUnsent = (/** @type {number} */ index) => !!answered || index > 0;
    // What is pasted as a connection opens waits behind its `Go`, and is for any screen.
    const isKept = (/** @type {Message} */ { type }) => wasAsked && type === "Paste";
    drop((each, index) => isForOneScreen(each) && isUnsent(index) && !isKept(each.message));
  }
  if (answered) sendTheFirst();
  if ((hasArrived || update.changes.length) && !isWaitingFor("Go")) {
    listener.onScreen(hasArrived ? (wasAsked ? "asked" : "sent") : null);
  }
  update.notices.forEach(listener.onNotice);
  const wasTakenBefore = answered?.isResent && update.refusal?.kind === "late";
  answered?.resolve(wasTakenBefore ? undefined : update.refusal);
}

/** A move that was under way will be sent again. Its stamp ensures that it is made at most once. */
function onClose() {
  const move = queue.find(({ message }) => message.stamp);
  drop((pending) => pending !== move, LOST);
  if (move) move.isResent = true;
}

/** A copy of `whole` with another value at the end of a path.
 * @param {any} whole @param {(string | number)[]} path @param {unknown} value @returns {any} */
function withValue(whole, [key, ...rest], value) {
  if (key === undefined) return value;
  const copy = Array.isArray(whole) ? [...whole] : { ...whole };
  return Object.assign(copy, { [key]: withValue(whole[key], rest, value) });
}

/** @param {PendingMessage} pending */
function isForOneScreen({ message, isResent }) {
  return !(isResent || message.type === "Go" || message.type === "Visible");
}

/** @param {(pending: PendingMessage, index: number) => boolean} isDropped */
function drop(isDropped, refusal = DROPPED) {
  const dropped = queue.filter(isDropped);
  queue = queue.filter((pending) => !dropped.includes(pending));
  for (const pending of dropped) pending.resolve(refusal);
}

/** Show that the page is still there: every second in a timed game, and otherwise every two.
 * A connection that a sleeping phone has lost may never close by itself, so replies are timed. */
function heartbeat() {
  if (!isOpen()) return;
  const message = queue[0]?.message;
  if (message) {
    const timeout = message.type === "Visible" || message.stamp ? TIMEOUT.usual : TIMEOUT.loading;
    if (performance.now() - sentAt > timeout) reconnect();
  } else if (latest.view?.clock?.limit || ++heartbeats % 2 === 0) send(visibility());
}

function visibility() {
  return { type: "Visible", is_visible: !document.hidden };
}
