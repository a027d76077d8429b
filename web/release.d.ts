/** The release that a service worker belongs to. */
declare const RELEASE: {
  /** Changes whenever any file does. */
  version: string;
  /** Every file's name and hash, as in a request's `integrity`. */
  hashes: Record<string, string>;
  /** False in a development build, which asks the server first. */
  cacheFirst: boolean;
};

/** Loads and starts a worker's wasm. */
declare function wasm_bindgen(options: { module_or_path: string }): Promise<unknown>;
