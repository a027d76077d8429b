// Starts the page, says so if it fails, and sets it up to work offline.

/** @returns {void} */
function showFailure() {
  const failure = document.getElementById("failure");
  failure?.setAttribute("role", "alert");
  failure?.removeAttribute("hidden");
  document.querySelector(".loading")?.remove();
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

// A Rust panic arrives as a RuntimeError.
addEventListener("error", (event) => {
  if (event.error instanceof WebAssembly.RuntimeError) showFailure();
});
addEventListener("unhandledrejection", (event) => {
  if (event.reason instanceof WebAssembly.RuntimeError) showFailure();
});

start()
  .catch(showFailure)
  // Also after a failure, because a newer release may mend it.
  .then(() => navigator.serviceWorker?.register("service-worker.js"))
  // The page works without one.
  .catch(() => undefined);
