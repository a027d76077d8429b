// How to start each browser. scripts/lib/test-tools.sh finds them, and sets these variables.

export const CHROMIUM = {
  executablePath: process.env.CHROMIUM || undefined,
  // Chromium's sandbox does not run as root.
  chromiumSandbox: process.getuid?.() !== 0,
  // Playwright would hide the limit on address changes that users' browsers have.
  ignoreDefaultArgs: ["--disable-ipc-flooding-protection"],
};

export const FIREFOX = { channel: "moz-firefox", executablePath: process.env.FIREFOX || undefined };
