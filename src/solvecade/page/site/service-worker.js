// Serves one version of the site with no network. The build puts `SITE` in front of this text.
// Each version has a folder of its own, so a page can never be given a file of another.

/** @type {{folder: string, files: string[]}} */
const { folder, files } = Reflect.get(self, "SITE");
/** @type {any} TypeScript can't have a service worker's types beside a page's. */
const worker = self;

const HOME = new URL(".", location.href).href;
/** It is cached last, so a cache that has it is complete. */
const PAGE = `${HOME}${folder}/index.html`;
/** Other sites, and other copies of this one, may share the origin. */
const PREFIX = `solvecade ${HOME} `;
const CACHE = PREFIX + folder;

// The first version starts at once. An update takes over only when all of it has been fetched.
worker.oninstall = (/** @type {any} */ event) => {
  if (worker.registration.active) event.waitUntil(cacheEverything());
};

worker.onmessage = (/** @type {any} */ event) => {
  if (event.data === "take over") worker.skipWaiting();
  if (event.data === `keep ${folder}`) event.waitUntil(keepOnlyThisVersion(event.source));
};

worker.onfetch = (/** @type {any} */ event) => {
  const { origin, pathname } = new URL(event.request.url);
  const url = origin + pathname;
  if (url === HOME || url === `${HOME}index.html`) {
    const cached = caches.match(PAGE, { ignoreVary: true }).catch(() => undefined);
    event.respondWith(cached.then((page) => page ?? fetch(event.request)).then(isolated));
  } else if (url.startsWith(HOME) && event.request.mode !== "navigate") {
    event.respondWith(fileAt(url, event).then(isolated));
  }
};

/** @param {string} url @param {any} event */
async function fileAt(url, event) {
  const cached = await caches.match(url, { ignoreVary: true }).catch(() => undefined);
  if (cached) return cached;
  const response = await fetch(event.request);
  if (response.status === 200 && files.includes(url.slice(HOME.length))) {
    const copy = response.clone();
    event.waitUntil(caches.open(CACHE).then((cache) => cache.put(url, copy)));
  }
  return response;
}

/** With these headers a page may share memory with its worker, and so interrupt a search.
 * @param {Response} response */
function isolated(response) {
  if (!response.ok) return response;
  const headers = new Headers(response.headers);
  headers.set("Cross-Origin-Opener-Policy", "same-origin");
  headers.set("Cross-Origin-Embedder-Policy", "require-corp");
  return new Response(response.body, { status: response.status, headers });
}

/** It returns whether anything had to be fetched. */
async function cacheEverything() {
  const cache = await caches.open(CACHE);
  const cached = new Set((await cache.keys()).map((request) => request.url));
  const missing = [...files.map((name) => HOME + name), PAGE].filter((url) => !cached.has(url));
  for (const url of missing) await cache.add(new Request(url, { priority: "low" }));
  return missing.length > 0;
}

/** A cache that was made after this one is an update's, and stays. @param {MessagePort} page */
async function keepOnlyThisVersion(page) {
  if (await cacheEverything()) page.postMessage("kept");
  const names = await caches.keys();
  for (const older of names.slice(0, names.indexOf(CACHE))) {
    if (older.startsWith(PREFIX)) await caches.delete(older);
  }
}
