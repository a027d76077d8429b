import { CORRECT, ONE_WRONG, ONE_WRONG_REPORT } from "./support/boards.js";
import { expect, test } from "./support/checker.js";
import { siteFiles } from "./support/server.js";

/** The built site as another release: new file names, a new title and a new version. */
function release(number) {
  const rename = (text) => text.replace(/page-[0-9a-f]+/g, `page-${String(number).repeat(16)}`);
  const files = new Map();
  for (const [name, content] of siteFiles()) {
    const isRewritten = name === "index.html" || name === "service-worker.js";
    const rewritten = () => rename(String(content)).replace("<title>", `<title>${number} `).replace('"version":"', `"version":"${number}`);
    files.set(rename(name), isRewritten ? rewritten() : content);
  }
  return files;
}

/** Looks for a new service worker, and gives how it ends: "activated" or "redundant". */
const update = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const found = new Promise((found) => (registration.onupdatefound = () => found(registration.installing)));
    registration.update();
    const worker = await found;
    while (!["activated", "redundant"].includes(worker.state)) await new Promise((changed) => (worker.onstatechange = changed));
    return worker.state;
  });

async function install(checker) {
  await checker.open();
  await expect.poll(() => checker.page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
}

// Browsers log their own failed look for an update.
test.use({ allowedErrors: /ServiceWorker|fetching the script|Request failed|another release/i });

test("after one visit any link opens with no network", async ({ checker, site }) => {
  await install(checker);
  site.isDown = true;
  await checker.open(`?board=${ONE_WRONG}`);
  await checker.expectReport(ONE_WRONG_REPORT);
  await checker.open(`index.html?board=${CORRECT}`);
  await checker.expectReport("OK!");
});

test("the manifest's icons are there, in their stated sizes", async ({ checker, page }) => {
  await checker.open();
  const icons = await page.evaluate(async () => {
    const manifest = await (await fetch(document.querySelector("link[rel=manifest]").href)).json();
    const measure = async ({ src, sizes }) => [sizes, (await createImageBitmap(await (await fetch(src)).blob())).width];
    return Object.fromEntries(await Promise.all(manifest.icons.map(measure)));
  });
  expect(icons).toEqual({ "192x192": 192, "512x512": 512 });
});

test("a new release replaces the old one, and keeps the board", async ({ checker, page, site }) => {
  await install(checker);
  await checker.type("123");
  for (const number of [2, 3]) {
    site.files = release(number);
    expect(await update(page)).toBe("activated");
  }
  site.isDown = true;
  await checker.open();
  await expect(page).toHaveTitle("3 Sudoku Checker");
  await checker.expectBoard("123");
  expect(await page.evaluate(() => caches.keys())).toHaveLength(2);
});

const INTERRUPTIONS = {
  "a missing file": (files) => files.delete([...files.keys()].find((name) => name.endsWith(".wasm"))),
  "the old page": (files) => files.set("index.html", siteFiles().get("index.html")),
};

for (const [fault, interrupt] of Object.entries(INTERRUPTIONS)) {
  test(`an update with ${fault} leaves the old release working`, async ({ checker, page, site }) => {
    await install(checker);
    site.files = release(2);
    interrupt(site.files);
    expect(await update(page)).toBe("redundant");
    for (const isDown of [false, true]) {
      site.isDown = isDown;
      await checker.open(`?board=${CORRECT}`);
      await expect(page).toHaveTitle("Sudoku Checker");
      await checker.expectReport("OK!");
    }
  });
}
