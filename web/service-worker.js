// Keeps one whole release in a cache, so that the page opens with no network.

/* global RELEASE -- scripts/lib/finish-site.sh puts it first, and release.d.ts describes it. */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SHELL = worker.registration.scope;
// With the scope, because copies of the site may share an origin.
const PREFIX = `sudoku-checker ${SHELL} `;
const CACHE = PREFIX + RELEASE.version;

/**
 * Stores the release whole or not at all. If it fails, the old worker stays.
 * @returns {Promise<void>}
 */
async function install() {
  // Past the HTTP cache, which may hold files of an older release.
  const requests = [SHELL, ...RELEASE.files].map((file) => new Request(file, { cache: "reload" }));
  const cache = await caches.open(CACHE);
  await cache.addAll(requests);
  const shell = (await (await cache.match(SHELL))?.text()) ?? "";
  const hashedFiles = RELEASE.files.filter((file) => /-[0-9a-f]{8,}/.test(file));
  if (!hashedFiles.every((file) => shell.includes(file))) {
    await caches.delete(CACHE);
    throw new Error("The server's page belongs to another release.");
  }
  await worker.skipWaiting();
}

/**
 * Keeps the release before this one too: a page of it may still be loading its files.
 * @returns {Promise<void>}
 */
async function activate() {
  const older = [];
  for (const name of await caches.keys()) {
    if (!name.startsWith(PREFIX) || name === CACHE) continue;
    if (await caches.match(SHELL, { cacheName: name })) older.push(name);
    else await caches.delete(name);
  }
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function respond(request) {
  // Any board link is the same page.
  const [address] = request.url.split(/[?#]/);
  const file = address === `${SHELL}index.html` ? SHELL : address;
  const stored = (await caches.match(file, { cacheName: CACHE, ignoreVary: true })) ?? (await caches.match(file, { ignoreVary: true }));
  if (!stored) return fetch(request);
  return RELEASE.cacheFirst ? stored : fetch(file, { cache: "no-store" }).catch(() => stored);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(SHELL)) {
    event.respondWith(respond(event.request));
  }
});
