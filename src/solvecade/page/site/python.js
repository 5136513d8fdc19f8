// Starts Pyodide with the arcade's Python, in a browser's worker.
// scripts/build_site.py writes the files that it loads.

/**
 * @typedef {object} Source Where the files in the site's folder `python/` come from.
 * @property {string} folder Its address, which ends with a slash.
 * @property {(name: string) => Promise<Uint8Array>} read
 * @property {(name: string) => Uint8Array} readNow For files that Python opens in mid-search.
 *
 * @typedef {object} Page
 * @property {string} siteUrl
 * @property {Uint8Array | null} saved The file of saved games.
 * @property {() => string} take The page's next message, or "" if none is waiting.
 * @property {(text: string, saved: Uint8Array | null) => void} post An update, and the file if that
 *   has changed.
 * @property {(cause: string) => void} fail The session can't go on.
 */

const ROOT = "/arcade";
const SAVED = "/saved/solvecade.db";
/** The deepest search on the widest board needs more than Python's own stack. */
const KERNELS_STACK_BYTES = 32 << 20;
const IO_ERROR = 29;

/** @param {Source} source @returns {Promise<any>} Pyodide, ready to import `solvecade`. */
export async function startPython({ folder, read, readNow }) {
  const [pyodide, archive, sizes] = await Promise.all([
    import(`${folder}pyodide.mjs`).then(({ loadPyodide }) =>
      loadPyodide({ indexURL: folder, env: { PYTHONPATH: ROOT, SOLVECADE_HOME: "/saved" } }),
    ),
    read("arcade.zip"),
    read("files.json").then((bytes) => JSON.parse(new TextDecoder().decode(bytes))),
  ]);
  pyodide.FS.writeFile("/arcade.zip", archive);
  pyodide.runPython(`
    import importlib, zipfile
    zipfile.ZipFile("/arcade.zip").extractall("${ROOT}")
    importlib.invalidate_caches()
    from solvecade.worker import numpy_on_demand
    numpy_on_demand.install()
  `);
  for (const [name, size] of Object.entries(sizes.later)) {
    addOnDemand(pyodide.FS, `${ROOT}/${name}`, size, () => readNow(`later/${name}`));
  }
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
  const host = Host(SAVED, siteUrl, take, postWithFile, fail);
  return () => host.take_a_turn();
}

/** SQLite counts its commits in the file's header. A file that was repaired is another node.
 * @param {any} FS */
function versionOfSaved(FS) {
  const node = FS.analyzePath(SAVED).object;
  return node?.usedBytes ? `${node.id} ${node.contents.subarray(24, 28)}` : "";
}

/** A file whose content is fetched when it is first read. If that fails, the next read tries again.
 * @param {any} FS @param {string} path @param {number} size @param {() => Uint8Array} fetchIt */
function addOnDemand(FS, path, size, fetchIt) {
  FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  /** @type {Uint8Array | undefined} */
  let content;
  const get = () => {
    try {
      content ??= fetchIt();
      return content;
    } catch {
      throw new FS.ErrnoError(IO_ERROR);
    }
  };
  Object.defineProperty(FS.create(path), "contents", { get }).usedBytes = size;
}
