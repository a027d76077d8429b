// Keeps one whole release in a cache, so that the page opens with no network. A file goes into the
// cache, and comes out of it, only if it matches its hash.

/* global RELEASE -- scripts/lib/finish-site.sh puts it first, and release.d.ts describes it. */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
const PAGE = "index.html";
// With the scope, because copies of the site may share an origin.
const PREFIX = `sudoku-checker ${SCOPE} `;
const CACHE = PREFIX + RELEASE.version;
const MANIFEST = "manifest.json";
// Only this worker declares it. Without one, the share sheet would post the picture to the host.
const SHARE_TARGET = {
  action: "share",
  method: "POST",
  enctype: "multipart/form-data",
  params: { files: [{ name: "files", accept: ["image/*"] }] },
};

/**
 * Which of the readers that load on first use the file belongs to, if any.
 * @type {(file: string) => string | undefined}
 */
const readerOf = (file) => /^(picture|files)-/.exec(file)?.[1];

/** @type {(file: string) => string} */
const addressOf = (file) => (file === PAGE ? SCOPE : SCOPE + file);

/**
 * A fresh response with the same body, if that has the file's hash. It is fresh because one that
 * came through a redirect cannot answer a navigation.
 * @param {string} file
 * @param {Response | undefined} response
 * @returns {Promise<Response | undefined>}
 */
async function verified(file, response) {
  if (!response?.ok) return undefined;
  const body = await response.arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  const isSound = RELEASE.hashes[file] === `sha256-${btoa(String.fromCharCode(...digest))}`;
  const headers = new Headers(response.headers);
  for (const name of ["content-encoding", "content-length", "vary"]) headers.delete(name);
  return isSound ? new Response(body, { headers }) : undefined;
}

/**
 * Fetches the file and stores it. The HTTP cache has what the page has just loaded, but may also
 * hold an older or a broken one.
 * @param {string} file
 * @returns {Promise<Response>}
 */
async function download(file) {
  /** @type {(cache: RequestCache) => Promise<Response | undefined>} */
  const from = async (cache) => verified(file, await fetch(addressOf(file), { cache }));
  const response = (await from("force-cache").catch(() => undefined)) ?? (await from("reload"));
  if (!response) throw new Error(`The server's ${file} is damaged, or belongs to another release.`);
  await (await caches.open(CACHE)).put(addressOf(file), response.clone());
  return response;
}

/** @returns {Promise<string[]>} */
async function olderCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
}

/**
 * Stores the release whole or not at all. If it fails, the old worker stays. A reader
 * is part of it only if the release before had that stored.
 * @returns {Promise<void>}
 */
async function install() {
  const stored = await Promise.all((await olderCaches()).map(async (name) => (await caches.open(name)).keys()));
  const used = stored.flat().map((request) => readerOf(request.url.slice(SCOPE.length)));
  const files = Object.keys(RELEASE.hashes).filter((file) => !readerOf(file) || used.includes(readerOf(file)));
  // The page comes last, so a cache with the page in it is whole.
  await Promise.all(files.filter((file) => file !== PAGE).map(download));
  await download(PAGE);
  await worker.skipWaiting();
}

/**
 * @param {unknown} reader
 * @returns {Promise<void>}
 */
async function keepReader(reader) {
  for (const file of Object.keys(RELEASE.hashes).filter((file) => readerOf(file) === reader)) {
    if (!(await caches.match(addressOf(file), { cacheName: CACHE }))) await download(file);
  }
}

/**
 * Keeps the release before this one too: a page of it may still be loading its files.
 * @returns {Promise<void>}
 */
async function activate() {
  const whole = [];
  for (const name of await olderCaches()) {
    if (await caches.match(SCOPE, { cacheName: name })) whole.push(name);
    else await caches.delete(name);
  }
  await Promise.all(whole.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function respond(request) {
  // Any board link is the same page.
  const file = request.url.split(/[?#]/)[0].slice(SCOPE.length) || PAGE;
  if (!(file in RELEASE.hashes)) return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
  const stored = await verified(file, await caches.match(addressOf(file), { cacheName: CACHE }));
  if (!stored) return download(file).catch(() => fetch(request));
  return RELEASE.cacheFirst ? stored : fetch(request, { cache: "no-store" }).catch(() => stored);
}

/**
 * @param {Response} manifest
 * @returns {Promise<Response>}
 */
async function withShareTarget(manifest) {
  return new Response(JSON.stringify({ ...(await manifest.json()), share_target: SHARE_TARGET }), { headers: { "content-type": "application/json" } });
}

/**
 * Keeps what the system's share sheet sends until `boot.js` takes it. It never reaches the server.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function takeShared(request) {
  await (await caches.open(`shared ${SCOPE}`)).put("share", new Response(await request.formData()));
  return Response.redirect(`${SCOPE}?shared`, 303);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
// If that fails, the next visit that uses it tries again.
worker.addEventListener("message", (event) => event.waitUntil(keepReader(event.data).catch(() => undefined)));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(SCOPE)) {
    const response = respond(event.request);
    event.respondWith(event.request.url.split("?")[0] === SCOPE + MANIFEST ? response.then(withShareTarget) : response);
  } else if (event.request.url === `${SCOPE}share`) {
    event.respondWith(takeShared(event.request));
  }
});
