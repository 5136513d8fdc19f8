// The worker that runs the arcade's Python. channel.js is the page's end of it.

import { startHost, startPython } from "./python.js";

const folder = new URL("../../python/", import.meta.url).href;

/** @type {Int32Array | null} A message's length in bytes, or 0 for none, and then its bytes. */
let mailbox = null;
/** Without a mailbox, the message that was posted. */
let posted = "";
/** @type {() => number | undefined} */
let takeATurn;
let timer = 0;

reportProgress();
/** It is exported so that tests can run their own Python here. */
export const python = startPython({ folder, read, readNow });
python.catch(fail);
addEventListener("error", ({ error }) => fail(error));

onmessage = async ({ data }) => {
  if ("text" in data) {
    posted = data.text;
    return turn();
  }
  mailbox = data.mailbox;
  try {
    const { siteUrl, saved } = data;
    takeATurn = startHost(await python, { siteUrl, saved, take, post, fail });
    postMessage({ type: "ready" });
  } catch (error) {
    fail(error);
  }
};

/** Between turns, the event loop gets to bring in messages. */
function turn() {
  clearTimeout(timer);
  const seconds = takeATurn();
  if (seconds !== undefined) timer = setTimeout(turn, 1000 * seconds);
}

function take() {
  let text = posted;
  posted = "";
  const length = mailbox && Atomics.exchange(mailbox, 0, 0);
  if (mailbox && length) {
    text = new TextDecoder().decode(new Uint8Array(mailbox.buffer, 4, length).slice());
  }
  if (text) postMessage({ type: "taken" });
  return text;
}

/** @param {string} text @param {Uint8Array | null} saved */
function post(text, saved) {
  postMessage({ type: "update", text, saved }, { transfer: saved ? [saved.buffer] : [] });
}

/** @param {unknown} error */
function fail(error) {
  postMessage({ type: "failed", cause: String(error).trim().split("\n").at(-1) });
}

/** Pyodide fetches its own files, and tells neither how far it is nor that one has failed. */
function reportProgress() {
  const plainFetch = fetch.bind(self);
  const sizes = plainFetch(`${folder}files.json`).then((response) => response.json());
  let loaded = 0;
  const count = async (/** @type {Response} */ response) => {
    if (!response.ok || !response.body) throw new Error(`${response.url} is missing`);
    const [reader, total] = [response.body.getReader(), (await sizes).first];
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      loaded += part.value.length;
      postMessage({ type: "progress", fraction: Math.min(1, loaded / total) });
    }
  };
  self.fetch = (...request) => {
    const response = plainFetch(...request);
    response.then((given) => count(given.clone())).catch(fail);
    return response;
  };
}

/** @param {string} name */
async function read(name) {
  const response = await fetch(folder + name);
  return new Uint8Array(await response.arrayBuffer());
}

/** @param {string} name */
function readNow(name) {
  const request = new XMLHttpRequest();
  request.open("GET", folder + name, false);
  request.responseType = "arraybuffer";
  request.send();
  if (request.status !== 200) throw new Error(`${name} is missing`);
  return new Uint8Array(request.response);
}
