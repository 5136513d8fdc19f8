// Keeps the saved file in IndexedDB, in parts, so that a move writes only those that it changed.
//
// Each save has a new stamp, and goes ahead only if the stored stamp is the one that this tab last
// saw. So a tab can never write over what another has saved.

/** Each copy of the site on an origin has a file of its own. */
const NAME = `solvecade ${new URL(".", location.href).pathname}`;
const PART_BYTES = 32 * 1024;

const REFUSED = "This browser won't let Solvecade save.";
const FULL = "This browser's storage is full.";
const OVERTAKEN = "Another tab is saving your games, so this one can't.";
const ADVICE = "You can play on, but export your history before you close this tab.";

export class SavedFile {
  /** @type {string | undefined} */
  #stamp;
  /** @type {Uint8Array[]} What is stored under that stamp. */
  #parts = [];
  #isInTrouble = false;
  #hasAskedToPersist = false;
  #onTrouble;
  #onTakenOver;

  /** @param {(words: string) => void} onTrouble The words are empty once saving works again.
   * @param {() => void} onTakenOver Another tab has the file now, with all that was done here. */
  constructor(onTrouble, onTakenOver) {
    this.#onTrouble = onTrouble;
    this.#onTakenOver = onTakenOver;
  }

  /** Take the file over from any other tab. @returns {Promise<Uint8Array | null>} */
  async open() {
    await takeTheLock(() => this.#giveWay());
    try {
      const [stamp, parts] = await transact("readonly", (store) => [
        store.get("stamp"),
        store.getAll(partsFrom(0)),
      ]);
      const file = new Uint8Array(await new Blob(parts.result).arrayBuffer());
      [this.#stamp, this.#parts] = [stamp.result, parts.result];
      return file.length ? file : null;
    } catch {
      this.#report(REFUSED);
      return null;
    }
  }

  /** @param {Uint8Array} file */
  async save(file) {
    const stamp = crypto.getRandomValues(new Uint32Array(4)).join();
    const parts = Array.from({ length: Math.ceil(file.length / PART_BYTES) }, (_, number) =>
      file.subarray(number * PART_BYTES, (number + 1) * PART_BYTES),
    );
    try {
      const stored = await transact("readwrite", (store) => {
        const request = store.get("stamp");
        request.onsuccess = () => {
          if (!this.#mayWriteOver(request.result)) return;
          writeChanges(store, request.result ? this.#parts : [], parts);
          store.put(stamp, "stamp");
        };
        return request;
      });
      if (!this.#mayWriteOver(stored.result)) return this.#giveWay();
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      return this.#report(isFull ? FULL : REFUSED);
    }
    [this.#stamp, this.#parts] = [stamp, parts];
    if (this.#isInTrouble) this.#onTrouble("");
    this.#isInTrouble = false;
    this.#askToPersist();
  }

  /** There is no stamp at first, or once the site's data has been cleared.
   * @param {string | undefined} stamp */
  #mayWriteOver(stamp) {
    return stamp === undefined || stamp === this.#stamp;
  }

  /** A tab with moves that it couldn't save plays on, so that they can still be exported. */
  #giveWay() {
    if (this.#isInTrouble) this.#report(OVERTAKEN);
    else this.#onTakenOver();
  }

  /** Firefox asks the player, so this waits until they have done something. */
  #askToPersist() {
    if (this.#hasAskedToPersist || navigator.userActivation?.hasBeenActive === false) return;
    this.#hasAskedToPersist = true;
    navigator.storage?.persist?.().catch(() => {});
  }

  /** @param {string} cause */
  #report(cause) {
    this.#isInTrouble = true;
    this.#onTrouble(`${cause} ${ADVICE}`);
  }
}

/** The lock only tells a tab at once that another has come. Where a browser has no locks, or
 * refuses them, a tab learns of that when it next saves. @param {() => void} onLost */
function takeTheLock(onLost) {
  return new Promise((goOn) => {
    if (!navigator.locks) return goOn(null);
    navigator.locks
      .request(NAME, { steal: true }, () => new Promise(() => goOn(null)))
      .catch((error) => (error.name === "AbortError" ? onLost() : goOn(null)));
  });
}

/** @param {IDBObjectStore} store @param {Uint8Array[]} before @param {Uint8Array[]} after */
function writeChanges(store, before, after) {
  for (const [number, part] of after.entries()) {
    // A view is stored with the whole of its buffer, so this stores a copy.
    if (!before[number] || !areEqual(before[number], part)) store.put(part.slice(), number);
  }
  store.delete(partsFrom(after.length));
}

/** SQLite's file is a whole number of pages, so it can be compared four bytes at a time.
 * @param {Uint8Array[]} parts */
function areEqual(...parts) {
  const [a, b] = parts.map((part) => new Int32Array(part.buffer, part.byteOffset, part.length / 4));
  let index = 0;
  while (index < a.length && a[index] === b[index]) index++;
  return index === a.length && index === b.length;
}

/** @param {number} number */
function partsFrom(number) {
  return IDBKeyRange.bound(number, Infinity);
}

/** What `work` returns, once its transaction is complete. Each transaction has a connection of its
 * own, as a browser may close one that is left open.
 * @template T
 * @param {IDBTransactionMode} mode @param {(store: IDBObjectStore) => T} work
 * @returns {Promise<T>} */
async function transact(mode, work) {
  /** @type {IDBDatabase} */
  const database = await new Promise((resolve, reject) => {
    const opening = indexedDB.open(NAME);
    opening.onupgradeneeded = () => opening.result.createObjectStore("file");
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error);
  });
  return new Promise((resolve, reject) => {
    const transaction = database.transaction("file", mode);
    const requests = work(transaction.objectStore("file"));
    transaction.oncomplete = () => resolve(requests);
    transaction.onabort = () => reject(transaction.error);
  }).finally(() => database.close());
}
