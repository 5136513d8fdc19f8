// Like a WebSocket to the server, but its other end is a session in a worker.
//
// A worker that is searching gets no events. So where the browser allows shared memory, messages
// go in a mailbox, which the search looks in. Otherwise they are answered between the
// steps of a job.

import { MESSAGE_BYTES } from "../limits.js";

/**
 * @typedef {object} Options
 * @property {string} siteUrl The address that links to games begin with.
 * @property {Promise<Uint8Array | null>} saved The file of saved games, if there is one.
 * @property {(file: Uint8Array) => Promise<unknown>} onsave Keeps the file, which has changed. The
 *   update that shows the change waits for this.
 * @property {(fraction: number) => void} onprogress
 */

export class Channel {
  /** @type {number} */
  readyState = WebSocket.CONNECTING;
  /** @type {(() => void) | null} */
  onopen = null;
  /** @type {((event: {data: string}) => void) | null} */
  onmessage = null;
  /** @type {((event: {reason: string}) => void) | null} */
  onclose = null;

  #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  #mailbox = self.SharedArrayBuffer
    ? new Int32Array(new SharedArrayBuffer(4 + MESSAGE_BYTES))
    : null;
  /** @type {string[]} The first has been sent, and the worker has yet to take it. */
  #unsent = [];
  #delivered = Promise.resolve();

  /** @param {Options} options */
  constructor({ siteUrl, saved, onsave, onprogress }) {
    this.#worker.onerror = ({ message }) => this.#fail(message || "its files couldn't be loaded");
    this.#worker.onmessage = ({ data }) => {
      if (data.type === "progress") onprogress(data.fraction);
      else if (data.type === "failed") this.#fail(data.cause);
      else if (data.type === "ready") {
        this.readyState = WebSocket.OPEN;
        this.onopen?.();
      } else if (data.type === "taken") {
        this.#unsent.shift();
        this.#sendTheFirst();
      } else {
        this.#inOrder(async () => data.saved && onsave(data.saved));
        this.#inOrder(() => this.onmessage?.({ data: data.text }));
      }
    };
    saved.then((file) =>
      this.#worker.postMessage({ siteUrl, saved: file, mailbox: this.#mailbox }),
    );
  }

  /** @param {string} text */
  send(text) {
    if (this.#unsent.push(text) === 1) this.#sendTheFirst();
  }

  close() {
    this.readyState = WebSocket.CLOSED;
    this.#worker.terminate();
  }

  #sendTheFirst() {
    if (!this.#unsent.length) return;
    const [text] = this.#unsent;
    if (this.#mailbox) {
      const bytes = new TextEncoder().encode(text);
      new Uint8Array(this.#mailbox.buffer, 4).set(bytes);
      Atomics.store(this.#mailbox, 0, bytes.length);
    }
    this.#worker.postMessage({ text: this.#mailbox ? "" : text }); // It wakes an idle worker.
  }

  /** @param {() => unknown} step */
  #inOrder(step) {
    this.#delivered = this.#delivered.then(step).then(() => {}, reportError);
  }

  /** @param {string} cause */
  #fail(cause) {
    if (this.readyState === WebSocket.CLOSED) return;
    this.close();
    this.onclose?.({ reason: `The arcade has stopped: ${cause}` });
  }
}
