// The page's side of the service worker. It runs before the rest of the page has been fetched.

const FOLDER = new URL("../..", import.meta.url).pathname.split("/").at(-2);
const SCRIPT = new URL("service-worker.js", location.href).href;
const HAS_RELOADED = "solvecade has reloaded";
/** The milliseconds to wait for a service worker, before starting without it. */
const PATIENCE = 5000;

/** It resolves when this page may start, and never if the page has to be reloaded first.
 * A browser may have no service workers, or refuse them. The page then starts without one. */
export const readyToStart = becomeVisible()
  .then(reloadIfNeeded)
  .catch(() => {});

/** Have the rest of the site fetched. @param {() => void} onKept Called if any of it was missing. */
export async function keepForOffline(onKept) {
  const workers = navigator.serviceWorker;
  if (!workers) return;
  workers.onmessage = onKept;
  (await workers.ready).active?.postMessage(`keep ${FOLDER}`);
}

/** A tab that opens in the background must not take over from the one that is being played in. */
async function becomeVisible() {
  while (document.hidden) await nextEvent(document, "visibilitychange");
}

async function reloadIfNeeded() {
  if (sessionStorage.getItem(HAS_RELOADED)) return sessionStorage.removeItem(HAS_RELOADED);
  const timeout = new Promise((done) => setTimeout(done, PATIENCE, false));
  if (!(await Promise.race([startTheNewestWorker(), timeout]))) return;
  sessionStorage.setItem(HAS_RELOADED, "yes");
  location.reload();
  await new Promise(() => {});
}

/** It returns true if this page did not come from that worker. Only here does an update begin. */
async function startTheNewestWorker() {
  const workers = navigator.serviceWorker;
  if (workers.controller?.scriptURL !== SCRIPT) {
    const { active, installing, waiting } = await workers.register(SCRIPT);
    const first = active ?? installing ?? waiting;
    while (first && first.state !== "activated") await nextEvent(first, "statechange");
    return true;
  }
  const update = (await workers.getRegistration())?.waiting;
  if (!update) return false;
  update.postMessage("take over");
  await nextEvent(workers, "controllerchange");
  return true;
}

/** @param {EventTarget} target @param {string} type */
function nextEvent(target, type) {
  return new Promise((done) => target.addEventListener(type, done, { once: true }));
}
