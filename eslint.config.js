import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist/", "**/target/"] },
  js.configs.recommended,
  { files: ["web/boot.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  { files: ["web/service-worker.js"], languageOptions: { sourceType: "script", globals: globals.serviceworker } },
  { files: ["web/worker-boot.js"], languageOptions: { sourceType: "script", globals: globals.worker } },
  // These run in Node, and hand functions to the page.
  { files: ["tests/**", "benches/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
