// Starts the page, says so if it fails, and sets it up to work offline.

const READERS = ["picture", "files"];
/** By then the page has loaded all that it needs itself. */
const IDLE_MS = 1500;

/** @returns {void} */
function showFailure() {
  const failure = document.getElementById("failure");
  failure?.setAttribute("role", "alert");
  failure?.removeAttribute("hidden");
  document.querySelector(".page:has(#placeholder)")?.remove();
}

/**
 * The built files have hashes in their names, and Trunk writes those into preload links.
 * @param {string} ending
 * @returns {string}
 */
function builtFile(ending) {
  const link = document.querySelector(`link[href$="${ending}"]`);
  return link instanceof HTMLLinkElement ? link.href : "";
}

/** @type {KeyboardEvent[]} */
const typedEarly = [];

/**
 * Keeps what is typed at the placeholder.
 * @param {KeyboardEvent} press
 * @returns {void}
 */
function keepKey(press) {
  const isTyping = /^([\p{Nd}. cCpP]|Backspace|Delete|Arrow\w+|Home|End)$/u.test(press.key) || press.code.startsWith("Digit");
  if (!isTyping || (press.repeat && !press.key.startsWith("Arrow")) || press.ctrlKey || press.metaKey || press.altKey) return;
  press.preventDefault();
  typedEarly.push(press);
}

/** @returns {Promise<void>} */
async function start() {
  addEventListener("keydown", keepKey);
  try {
    const bindings = await import(builtFile(".js"));
    await bindings.default({ module_or_path: builtFile(".wasm") });
  } finally {
    removeEventListener("keydown", keepKey);
  }
  if (typedEarly.some(({ key }) => !/^(Arrow|Home|End)/.test(key))) dispatchEvent(new Event("typed-early"));
  for (const { key, code } of typedEarly) dispatchEvent(new KeyboardEvent("keydown", { key, code }));
}

/**
 * Hands over the files that the service worker took from the system's share sheet.
 * @returns {Promise<void>}
 */
async function takeSharedFiles() {
  const cacheName = `shared ${new URL(".", location.href)}`;
  const form = await (await caches.match("share", { cacheName }))?.formData();
  await caches.delete(cacheName);
  dispatchEvent(new CustomEvent("shared-files", { detail: form?.getAll("files") ?? [] }));
}

/** @returns {void} */
function workOffline() {
  // The page works without a service worker.
  navigator.serviceWorker?.register("service-worker.js").catch(() => undefined);
  // The browser reads the manifest again, now with the share target that the service worker adds.
  navigator.serviceWorker?.addEventListener("controllerchange", () => {
    document.querySelector("link[rel=manifest]")?.setAttribute("href", "manifest.json?shares");
  });
  const { connection } = /** @type {{ connection?: { saveData?: boolean } }} */ (navigator);
  if (connection?.saveData) return;
  // Safari has no requestIdleCallback.
  setTimeout(() => READERS.forEach(keepReader), IDLE_MS);
}

/**
 * A reader may have been fetched before a service worker, or this release's, was there to store it.
 * @param {string} reader
 * @returns {void}
 */
function keepReader(reader) {
  const ask = () => navigator.serviceWorker.controller?.postMessage(reader);
  navigator.serviceWorker?.addEventListener("controllerchange", ask);
  if (navigator.serviceWorker) ask();
}

for (const reader of READERS) addEventListener(`${reader}-worker-started`, () => keepReader(reader), { once: true });

// A Rust panic arrives as a RuntimeError.
addEventListener("error", (event) => {
  if (event.error instanceof WebAssembly.RuntimeError) showFailure();
});
addEventListener("unhandledrejection", (event) => {
  if (event.reason instanceof WebAssembly.RuntimeError) showFailure();
});

const hasSharedFiles = location.search === "?shared";

// Once the board is drawn. Also after a failure, because a newer release may mend it.
start()
  .then(() => (hasSharedFiles ? takeSharedFiles() : undefined))
  .catch(showFailure)
  .then(() => setTimeout(workOffline, 150));
