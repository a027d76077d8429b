import { createHash } from "node:crypto";
import { CORRECT, ONE_WRONG, ONE_WRONG_REPORT, PUZZLE } from "./support/boards.js";
import { expect, test } from "./support/checker.js";
import { zip } from "./support/files.js";
import { STYLES, picture } from "./support/pictures.js";
import { siteFiles } from "./support/server.js";

const hashOf = (content) => `sha256-${createHash("sha256").update(content).digest("base64")}`;

/** The built site as another release: new file names, a new title and a new version. */
function release(number) {
  const rename = (text) => text.replace(/(page|main|files|picture)-[0-9a-f]{12,}/g, `$1-${String(number).repeat(16)}`);
  const files = new Map();
  let worker = rename(String(siteFiles().get("service-worker.js"))).replace('"version":"', `"version":"${number}`);
  for (const [name, before] of siteFiles()) {
    const after = /\.(js|html)$/.test(name) ? rename(String(before)).replace("<title>", `<title>${number} `) : before;
    worker = worker.replace(hashOf(before), hashOf(after));
    files.set(rename(name), after);
  }
  return files.set("service-worker.js", worker);
}

const wasmOf = (files) => [...files.keys()].find((name) => /^page.*wasm$/.test(name));

/**
 * Puts the files on the host, and waits until a new service worker ends in this state. The browser
 * also looks for one by itself, before or after the change: so this listens first, and asks again and
 * again. It does not navigate: under Playwright, Chromium can hang on a navigation that meets the takeover.
 */
async function publish({ page, site }, files, state) {
  const found = await page.evaluateHandle(async () => {
    const registration = await navigator.serviceWorker.ready;
    const found = [registration.installing];
    registration.onupdatefound = () => found.push(registration.installing);
    return found;
  });
  Object.assign(site, { files, isDown: false });
  await expect(async () => {
    const hasEnded = await found.evaluate(async (found, state) => {
      if (found.some((worker) => worker?.state === state)) return true;
      await (await navigator.serviceWorker.ready).update();
      return false;
    }, state);
    expect(hasEnded, `a new service worker is ${state}`).toBe(true);
  }).toPass();
}

async function install(checker) {
  await checker.open();
  await expect.poll(() => checker.page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
}

/** Then a reader is stored only once it is used. */
const saveData = (page) => page.addInitScript(() => Object.defineProperty(navigator, "connection", { value: { saveData: true } }));

async function expectStored({ page, site }, reader) {
  const isStored = async (name) => Boolean(await caches.match(name));
  for (const name of site.files.keys()) if (name.startsWith(reader)) await expect.poll(() => page.evaluate(isStored, name)).toBe(true);
}

// Browsers log their own failed look for an update.
test.use({ allowedErrors: /ServiceWorker|fetching the script|Request failed|another release|404|Failed to load|NetworkError/i });

test("after one visit any link opens with no network", async ({ checker, site }) => {
  await install(checker);
  site.isDown = true;
  await checker.open(`?board=${ONE_WRONG}`);
  await checker.expectReport(ONE_WRONG_REPORT);
  await checker.diagnose();
  await expect(checker.diagnosis).toContainText("1 digit must change");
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
  for (const number of [2, 3]) await publish(checker, release(number), "activated");
  site.isDown = true;
  await checker.open();
  await expect(page).toHaveTitle("3 Sudoku Checker");
  await checker.expectBoard("123");
  expect(await page.evaluate(() => caches.keys())).toHaveLength(2);
});

const INTERRUPTIONS = {
  "a missing file": (files) => files.delete(wasmOf(files)),
  "half a wasm file": (files) => files.set(wasmOf(files), files.get(wasmOf(files)).subarray(0, 100_000)),
  "HTML for the wasm file": (files) => files.set(wasmOf(files), files.get("index.html")),
  "the old page": (files) => files.set("index.html", siteFiles().get("index.html")),
};

for (const [fault, interrupt] of Object.entries(INTERRUPTIONS)) {
  test(`an update with ${fault} leaves the old release working, until the host is mended`, async ({ checker, page, site }) => {
    await install(checker);
    const broken = release(2);
    interrupt(broken);
    await publish(checker, broken, "redundant");
    for (const isDown of [false, true]) {
      site.isDown = isDown;
      await checker.open(`?board=${CORRECT}`);
      await expect(page).toHaveTitle("Sudoku Checker");
      await checker.expectReport("OK!");
    }
    await publish(checker, release(2), "activated");
    await checker.open(`?board=${CORRECT}`);
    await expect(page).toHaveTitle("2 Sudoku Checker");
    await checker.expectReport("OK!");
  });
}

test("a host that redirects to index.html works on every visit, and offline", async ({ checker, site }) => {
  site.redirectsToIndex = true;
  await install(checker);
  for (const isDown of [false, true]) {
    site.isDown = isDown;
    await checker.open(`?board=${CORRECT}`);
    await checker.expectReport("OK!");
  }
});

test("a cached file that has gone bad is fetched again", async ({ checker, page }) => {
  await install(checker);
  await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    for (const request of await cache.keys()) await cache.put(request, new Response("half"));
  });
  await checker.open(`?board=${CORRECT}`);
  await checker.expectReport("OK!");
});

test("the licence notices name what is in the wasm files, offline too", async ({ checker, page, site }) => {
  await install(checker);
  site.isDown = true;
  await checker.click("More");
  await page.getByRole("link", { name: "Licences" }).click();
  await expect(page.locator("body")).toContainText(/creativecommons.org\/licenses\/by\/4.0[^]*package_name: yew[^]*package_name: rten/);
});

test("a first visit downloads the program once @chromium", async ({ checker, site }) => {
  await install(checker);
  expect(site.requested.filter((path) => /page-.*wasm$/.test(path))).toHaveLength(1);
});

test("a tab whose reader has gone from the host asks for a reload, and keeps its board", async ({ checker, page, site }) => {
  await saveData(page);
  await install(checker);
  await checker.type("12");
  site.files = release(2);
  await checker.dropFiles(await picture(page, { ...STYLES.small, board: PUZZLE }));
  await expect(checker.alert).toContainText("reload");
  await expect(checker.button("Reload")).toBeVisible();
  await checker.expectBoard("12");
});

test("a reader that was used before the service worker came works offline", async ({ checker, page, site }) => {
  const serviceWorker = site.files.get("service-worker.js");
  site.files.delete("service-worker.js");
  await saveData(page);
  await checker.open();
  const file = await picture(page, { ...STYLES.small, board: PUZZLE });
  await checker.dropFiles(file);
  await checker.expectBoard(PUZZLE);
  site.files.set("service-worker.js", serviceWorker);
  await page.evaluate(() => void navigator.serviceWorker.register("service-worker.js"));
  await expectStored(checker, "picture-");
  site.isDown = true;
  await checker.open(`?board=${CORRECT}`);
  await checker.dropFiles(file);
  await checker.expectBoard(PUZZLE);
});

test("after one visit a first picture and a first zip are read with no network", async ({ checker, page, site }) => {
  await install(checker);
  for (const reader of ["picture-", "files-"]) await expectStored(checker, reader);
  site.isDown = true;
  await checker.open();
  await checker.dropFiles(await picture(page, { ...STYLES.small, board: PUZZLE }));
  await checker.expectBoard(PUZZLE);
  await checker.dropFiles(zip("class.zip", { "a.txt": CORRECT, "b.txt": ONE_WRONG }));
  await expect(checker.list).toContainText("2 boards: 1 OK, 1 bad");
});

test("only the service worker offers the page to the share sheet", async ({ checker, page, site }) => {
  expect(JSON.parse(site.files.get("manifest.json"))).not.toHaveProperty("share_target");
  await install(checker);
  const manifest = () => page.evaluate(async () => (await fetch(document.querySelector("link[rel=manifest]").href)).json());
  await expect.poll(manifest).toHaveProperty("share_target");
});
