// The connection to the server. One message is out at a time, and it reconnects by itself.

/** @import {Fields, Refusal, Update} from "./types.js" */

/**
 * @typedef {{type: string, [field: string]: unknown}} Message
 * @typedef {{message: Message, done: (refusal?: Refusal) => void, isResent?: boolean}} Errand
 * @typedef {object} Listener
 * @property {(update: Update) => void} hear
 * @property {() => Message} where The message that leads to the page's own place.
 * @property {(words: string) => void} trouble It is empty once the connection is back.
 */

const BEAT = 2000;
const PATIENCE = { usual: 5000, slow: 60_000 };
const TOO_BIG = 1009;

/** @type {Refusal} */
const DROPPED = { words: "", kind: "idle" };
/** @type {Refusal} */
const OFFLINE = { words: "There is no connection to the server just now.", kind: "wrong" };

/** @type {Errand[]} The first is out. */
let errands = [];
/** @type {WebSocket | null} */
let socket = null;
/** @type {Listener} */
let listener;
let lastId = 0;
let sentAt = 0;
let failures = 0;
let retry = 0;

/** What the server last said is on the screen. */
export let fields = /** @type {Fields} */ ({});

/** @param {Listener} given */
export function connect(given) {
  listener = given;
  dial();
  setInterval(beat, BEAT);
  addEventListener("online", wake);
  addEventListener("pageshow", wake);
  addEventListener("pagehide", () => socket && hangUp());
  document.addEventListener("visibilitychange", wake);
}

/** @param {Message} message @returns {Promise<Refusal | undefined>} */
export function send(message) {
  if (socket?.readyState !== WebSocket.OPEN) return Promise.resolve(OFFLINE);
  return new Promise((done) => errands.push({ message, done }) === 1 && dispatch());
}

/** @param {string} type */
export function isWaitingFor(type) {
  return errands.some((errand) => errand.message.type === type);
}

function dispatch() {
  if (!errands.length) return;
  const { message } = errands[0];
  if (message.type === "act") message.at ??= fields.at;
  sentAt = performance.now();
  socket?.send(JSON.stringify({ ...message, id: ++lastId }));
}

function dial() {
  const url = new URL(`socket${location.search}`, location.href);
  url.protocol = url.protocol.replace("http", "ws");
  clearTimeout(retry);
  sentAt = performance.now();
  socket = new WebSocket(url);
  socket.onopen = () => {
    errands.unshift(...[listener.where(), look()].map((message) => ({ message, done() {} })));
    dispatch();
  };
  socket.onmessage = (event) => hear(JSON.parse(event.data));
  socket.onclose = hangUp;
}

/** @param {Update} update */
function hear(update) {
  failures = 0;
  listener.trouble("");
  fields = /** @type {Fields} */ ({ ...(update.arrival ? {} : fields), ...update.fields });
  const errand = "reply" in update ? errands.shift() : undefined;
  if (update.arrival) {
    // What is waiting was meant for the last place.
    drop(({ message, isResent }, n) => isForAPlace(message) && !isResent && (!!errand || n > 0));
  }
  if (errand) dispatch();
  if (!isWaitingFor("go")) listener.hear(update);
  errand?.done(errand.isResent && update.refusal?.kind === "late" ? undefined : update.refusal);
}

/** @param {Message} message */
function isForAPlace(message) {
  return message.type !== "go" && message.type !== "look";
}

/** @param {(errand: Errand, index: number) => boolean} isDropped */
function drop(isDropped) {
  const dropped = errands.filter(isDropped);
  errands = errands.filter((errand) => !dropped.includes(errand));
  for (const errand of dropped) errand.done(DROPPED);
}

/** An action that was out is sent again. Its stamp sees to it that it is taken at most once.
 * @param {CloseEvent} [event] */
function hangUp(event) {
  if (socket) socket.onopen = socket.onmessage = socket.onclose = null;
  socket?.close();
  socket = null;
  const reason = event?.code === TOO_BIG ? "" : event?.reason;
  if (event?.code === TOO_BIG) {
    errands.shift()?.done({ words: "That is past the limit of a message's size.", kind: "wrong" });
  }
  const out = errands.find(({ message }) => message.at);
  drop((errand) => errand !== out);
  if (out) out.isResent = true;
  if (reason || failures) listener.trouble(reason || "Reconnecting…");
  if (failures++ % 3 === 1) reloadIfShutOut();
  retry = setTimeout(dial, reason ? 2000 : Math.min(2000, 100 * failures ** 2));
}

/** A socket can't tell why it was refused, but the page can. */
async function reloadIfShutOut() {
  const answer = await fetch(location.href, { method: "HEAD" }).catch(() => null);
  const isOurs = answer?.headers.has("Content-Security-Policy");
  if (isOurs && (answer?.status === 403 || answer?.status === 404)) location.reload();
}

/** A connection that a sleeping phone has lost may never close by itself. */
function beat() {
  const isOpen = socket?.readyState === WebSocket.OPEN;
  const out = isOpen && errands[0]?.message;
  const patience = out && out.type !== "look" && !out.at ? PATIENCE.slow : PATIENCE.usual;
  if (isOpen && !errands.length) send(look());
  else if (socket && performance.now() - sentAt > patience) hangUp();
}

function wake() {
  if (socket) send(look());
  else if (!document.hidden) dial();
}

function look() {
  return { type: "look", is_seen: !document.hidden };
}
