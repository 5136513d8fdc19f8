// Starts Pyodide with the arcade's Python, in a browser's worker.
// scripts/build_site.py writes the files that it loads.

/**
 * @typedef {object} Page
 * @property {string} siteUrl
 * @property {Uint8Array | null} saved The file of saved games.
 * @property {() => string} take The page's next message, or "" if none is waiting.
 * @property {(text: string, saved: Uint8Array | null) => void} post An update, and the file if that
 *   has changed.
 * @property {(cause: string) => void} fail The session can't go on.
 */

const FOLDER = new URL("../../python/", import.meta.url).href;
const ROOT = "/arcade";
const SAVED = "/saved/solvecade.db";
/** The deepest search on the widest board needs more than Python's own stack. */
const KERNELS_STACK_BYTES = 32 << 20;
const IO_ERROR = 29;

/** @param {(fraction: number) => void} onProgress
 * @returns {Promise<any>} Pyodide, ready to import `solvecade`. */
export async function startPython(onProgress) {
  const sizes = fetch(`${FOLDER}files.json`).then((response) => checked(response).json());
  const failure = watchDownloads(async (bytes) => onProgress(bytes / (await sizes).first));
  // Pyodide would free the Python objects that JavaScript has dropped. WebKit runs that even while
  // Python is waiting for a file, which breaks it. Nothing here drops such objects as it goes.
  FinalizationRegistry.prototype.register = () => {};
  const env = { PYTHONPATH: ROOT, SOLVECADE_HOME: "/saved" };
  const loading = Promise.all([
    import(`${FOLDER}pyodide.mjs`).then(({ loadPyodide }) =>
      loadPyodide({ indexURL: FOLDER, stdLibURL: `${FOLDER}stdlib.pack`, env }),
    ),
    fetch(`${FOLDER}arcade.pack`).then((response) => response.arrayBuffer()),
    sizes,
  ]);
  const [pyodide, arcade, listing] = await Promise.race([loading, failure]);
  let start = 0;
  for (const [name, size] of Object.entries(listing.arcade)) {
    pyodide.FS.writeFile(withItsFolder(pyodide.FS, name), new Uint8Array(arcade, start, size));
    start += size;
  }
  for (const [name, size] of Object.entries(listing.later)) addOnDemand(pyodide.FS, name, size);
  pyodide.runPython(`
    import sys
    sys.path_importer_cache.pop("${ROOT}", None)  # The folder was missing when Python started.
    from solvecade.worker import on_demand
    on_demand.install()
  `);
  // The build has renamed each kernel's stack pointer to this.
  const top = (pyodide._module._malloc(KERNELS_STACK_BYTES) + KERNELS_STACK_BYTES) & ~15;
  const pointer = new WebAssembly.Global({ value: "i32", mutable: true }, top);
  pyodide._module.mergeLibSymbols({ __kernels_stack: pointer });
  return pyodide;
}

/** @param {any} pyodide @param {Page} page
 * @returns {() => number | undefined} `Host.take_a_turn`, of worker/host.py. */
export function startHost(pyodide, { siteUrl, saved, take, post, fail }) {
  const { FS } = pyodide;
  FS.mkdirTree("/saved");
  if (saved) FS.writeFile(SAVED, saved);
  let posted = versionOfSaved(FS);
  const postWithFile = (/** @type {string} */ text) => {
    const version = versionOfSaved(FS);
    post(text, version && version !== posted ? FS.readFile(SAVED) : null);
    posted = version;
  };
  const { Host } = pyodide.pyimport("solvecade.worker.host");
  return Host(SAVED, siteUrl, take, postWithFile, fail).take_a_turn;
}

/** SQLite counts its commits in the file's header. A file that was repaired is another node.
 * @param {any} FS */
function versionOfSaved(FS) {
  const node = FS.analyzePath(SAVED).object;
  return node?.usedBytes ? `${node.id} ${node.contents.subarray(24, 28)}` : "";
}

/** Pyodide fetches its own files, and tells neither how far it is nor that one has failed. So this
 * takes the place of `fetch`. It also unpacks the files that the build has packed.
 * @param {(bytes: number) => void} onLoaded @returns {Promise<never>} It rejects on a failure. */
function watchDownloads(onLoaded) {
  const plainFetch = fetch.bind(self);
  let loaded = 0;
  /** @type {Transformer<Uint8Array, Uint8Array<ArrayBuffer>>} */
  const counter = {
    transform(part, output) {
      loaded += part.length;
      onLoaded(loaded);
      output.enqueue(/** @type {Uint8Array<ArrayBuffer>} */ (part));
    },
  };
  const download = async (/** @type {URL | RequestInfo} */ url) => {
    const body = checked(await plainFetch(url)).body?.pipeThrough(new TransformStream(counter));
    const unpacked =
      `${url}`.endsWith(".pack") && body?.pipeThrough(new DecompressionStream("gzip"));
    return new Response(unpacked || body, { headers: { "Content-Type": "application/wasm" } });
  };
  return new Promise((_, reject) => {
    self.fetch = (url) => {
      const response = download(url);
      response.catch(reject);
      return response;
    };
  });
}

/** @param {Response} response */
function checked(response) {
  if (!response.ok) throw new Error(`${response.url.split("/").at(-1)} is missing`);
  return response;
}

/** @param {any} FS @param {string} name */
function withItsFolder(FS, name) {
  const path = `${ROOT}/${name}`;
  FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  return path;
}

/** A file whose content is fetched when it is first read. If that fails, the next read tries again.
 * @param {any} FS @param {string} name @param {number} size */
function addOnDemand(FS, name, size) {
  /** @type {Uint8Array | undefined} */
  let content;
  const get = () => {
    try {
      content ??= fetchNow(`${FOLDER}later/${name}`);
      return content;
    } catch {
      throw new FS.ErrnoError(IO_ERROR);
    }
  };
  Object.defineProperty(FS.create(withItsFolder(FS, name)), "contents", { get }).usedBytes = size;
}

/** Python opens files in the middle of its work, and can't wait for a promise there.
 * @param {string} url */
function fetchNow(url) {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  request.responseType = "arraybuffer";
  request.send();
  if (request.status !== 200) throw new Error(`${url} is missing`);
  return new Uint8Array(request.response);
}
