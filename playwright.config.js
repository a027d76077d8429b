import { defineConfig } from "@playwright/test";
import { availableParallelism } from "node:os";
import { CHROMIUM, FIREFOX } from "./tests/browser/support/browsers.js";

const { channel, ...firefoxLaunch } = FIREFOX;

export default defineConfig({
  testDir: "tests/browser",
  outputDir: "target/browser-tests",
  forbidOnly: true,
  fullyParallel: true,
  workers: availableParallelism(),
  // Side by side, a browser can be starved. A test that needs its second try is listed as flaky.
  retries: 1,
  reporter: "dot",
  timeout: 90_000,
  expect: { timeout: 15_000 },
  use: { viewport: { width: 1280, height: 720 } },
  projects: [
    { name: "chromium", use: { browserName: "chromium", launchOptions: CHROMIUM } },
    {
      name: "firefox",
      use: { browserName: "firefox", channel, launchOptions: firefoxLaunch },
      // These need a way to drive the browser that Playwright has only for Chromium.
      grepInvert: /@chromium/,
      // These try the same WebAssembly on many cases, which no engine changes.
      testIgnore: ["shared.spec.js"],
    },
  ],
});
