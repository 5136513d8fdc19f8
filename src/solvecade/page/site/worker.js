// The worker that runs the arcade's Python. channel.js is the page's end of it.

import { startHost, startPython } from "./python.js";

/** @type {Int32Array | null} A message's length in bytes, or 0 for none, and then its bytes. */
let mailbox = null;
/** Without a mailbox, the message that was posted. */
let posted = "";
/** @type {() => number | undefined} */
let takeATurn;
let timer = 0;
let isInATurn = false;

/** It is exported so that tests can run their own Python here. */
export const python = startPython((fraction) => postMessage({ type: "progress", fraction }));
python.catch(fail);
addEventListener("error", ({ error }) => fail(error));

self.onmessage = async ({ data }) => {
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

/** Between turns, the event loop gets to bring in messages. WebKit also runs it in the middle of
 * one, while Python waits for a file. */
function turn() {
  if (isInATurn) return;
  clearTimeout(timer);
  isInATurn = true;
  const seconds = takeATurn();
  isInATurn = false;
  if (seconds !== undefined || posted) timer = setTimeout(turn, 1000 * (seconds ?? 0));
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
  console.error(error);
  const lines = String(error).trim().split("\n");
  const cause = lines.findLast((line) => /^[\w.]*Error\b/.test(line)) ?? lines.at(-1);
  postMessage({ type: "failed", cause });
}
