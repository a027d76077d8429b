// Starts a worker. scripts/lib/finish-site.sh puts this after the worker's bindings,
// and fills in the name of its wasm.

/* global wasm_bindgen */

// The page takes an object for a failure, with its cause.
wasm_bindgen({ module_or_path: "WASM_NAME" }).catch((error) => postMessage({ message: String(error) }));
addEventListener("unhandledrejection", (event) => postMessage({ message: String(event.reason) }));

// It is held for life. The page waits for it, and so learns when the browser ends this worker.
navigator.locks?.request(`sudoku-checker ${Math.random()}`, (lock) => new Promise(() => postMessage(lock?.name)));
