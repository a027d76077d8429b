// Starts a worker. scripts/lib/finish-site.sh puts this after the worker's bindings,
// and fills in the name of its wasm.

/* global wasm_bindgen */

// The page takes an empty message for a failure to start, and an error for a panic.
wasm_bindgen({ module_or_path: "WASM_NAME" }).catch(() => postMessage({}));
addEventListener("unhandledrejection", () => postMessage({}));
