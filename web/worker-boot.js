// Starts the picture reader. scripts/lib/finish-site.sh puts this after the reader's bindings.

/* global wasm_bindgen */

// The page takes an empty message for a failure to start, and an error for a panic.
wasm_bindgen({ module_or_path: location.href.replace(/\.js$/, "_bg.wasm") }).catch(() => postMessage({}));
addEventListener("unhandledrejection", () => postMessage({}));
