// Starts the page, says so if it fails, and sets it up to work offline.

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

/** @returns {Promise<void>} */
async function start() {
  const bindings = await import(builtFile(".js"));
  await bindings.default({ module_or_path: builtFile(".wasm") });
}

/** @returns {void} */
function workOffline() {
  // The page works without a service worker.
  navigator.serviceWorker?.register("service-worker.js").catch(() => undefined);
}

/**
 * The picture reader may have been fetched before a service worker, or this release's, was there
 * to store it.
 * @returns {void}
 */
function keepReader() {
  const ask = () => navigator.serviceWorker.controller?.postMessage("keep the reader");
  navigator.serviceWorker?.addEventListener("controllerchange", ask);
  if (navigator.serviceWorker) ask();
}

addEventListener("picture-reader-started", keepReader, { once: true });

// A Rust panic arrives as a RuntimeError.
addEventListener("error", (event) => {
  if (event.error instanceof WebAssembly.RuntimeError) showFailure();
});
addEventListener("unhandledrejection", (event) => {
  if (event.reason instanceof WebAssembly.RuntimeError) showFailure();
});

// Once the board is drawn. Also after a failure, because a newer release may mend it.
start()
  .catch(showFailure)
  .then(() => setTimeout(workOffline, 150));
