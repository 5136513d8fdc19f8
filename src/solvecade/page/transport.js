// Carries text to and from the session, over a WebSocket that reconnects by itself.
// No other file knows that there is a server.

/**
 * @typedef {object} Receiver
 * @property {() => void} onOpen A new session has begun.
 * @property {(text: string) => void} onText
 * @property {() => void} onClose The connection is lost, and its session with it.
 * @property {(words: string) => void} onTrouble The words are empty once the connection is back.
 * @property {(words: string) => void} onNotice
 * @property {() => void} onRefusal This browser is not let in.
 */

/** Unlike a cookie, what is stored under this key is sent to no other port or path. */
const TOKEN_KEY = `solvecade token ${new URL(".", location.href).pathname}`;

const code = location.pathname.endsWith("/join") && new URL(location.href).searchParams.get("code");
const query = code === false ? "" : `?code=${encodeURIComponent(code ?? "")}`;
const token = takeToken();

/** @type {WebSocket | null} */
let socket = null;
/** @type {Receiver} */
let receiver;
let [failures, retry, isRefused] = [0, 0, false];

/** An owner who opens their own invitation is sent to their side of it. @param {Receiver} given */
export async function connect(given) {
  receiver = given;
  if (code && token && (await admissionStatus("")) === 204) {
    return location.replace(`./#friend/${code}`);
  }
  open();
  const openIfClosed = () => socket || document.hidden || isRefused || open();
  addEventListener("online", openIfClosed);
  addEventListener("pageshow", openIfClosed);
  document.addEventListener("visibilitychange", openIfClosed);
  addEventListener("pagehide", () => reconnect());
}

export function isOpen() {
  return socket?.readyState === WebSocket.OPEN;
}

/** @param {string} text */
export function post(text) {
  socket?.send(text);
}

/** Give up on the socket, and open another soon. @param {CloseEvent} [event] */
export function reconnect(event) {
  if (!socket) return;
  socket.onopen = socket.onmessage = socket.onclose = null;
  socket.close();
  socket = null;
  const reason = event?.reason;
  receiver.onClose();
  if (reason || failures) receiver.onTrouble(reason || "Reconnecting…");
  if (failures++ % 3 === 0) stopIfRefused();
  retry = setTimeout(open, reason ? 2000 : Math.min(2000, 100 * failures ** 2));
}

function open() {
  clearTimeout(retry);
  const url = new URL(`socket${query}`, location.href);
  url.protocol = url.protocol.replace("http", "ws");
  const own = new WebSocket(url, token && !query ? ["solvecade", token] : ["solvecade"]);
  socket = own;
  socket.onopen = receiver.onOpen;
  socket.onclose = reconnect;
  socket.onmessage = ({ data }) => {
    failures = 0;
    receiver.onTrouble("");
    receiver.onText(data);
  };
  setTimeout(() => own.readyState === WebSocket.CONNECTING && reconnect(), 5000);
}

async function stopIfRefused() {
  if ((await admissionStatus(query)) !== 403) return;
  reconnect();
  clearTimeout(retry);
  isRefused = true;
  receiver.onTrouble("");
  receiver.onRefusal();
}

/** 204 if a socket would be let in, and 403 if not. A proxy's own answer doesn't count.
 * @param {string} query */
async function admissionStatus(query) {
  const headers = { "Solvecade-Token": token };
  const answer = await fetch(`admission${query}`, { headers }).catch(() => null);
  return answer?.headers.has("Content-Security-Policy") ? answer.status : null;
}

/** The owner's link brings the token. It is stored, and taken out of the address bar. */
function takeToken() {
  const given = document.querySelector("meta[name=token]")?.getAttribute("content") ?? "";
  if (!query) history.replaceState(history.state, "", location.pathname + location.hash);
  try {
    if (given) localStorage.setItem(TOKEN_KEY, given);
    return localStorage.getItem(TOKEN_KEY) ?? "";
  } catch {
    return given; // Storage is blocked, so a reload will need the link again.
  }
}
