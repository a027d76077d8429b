// For scripts/test-install: the page that scripts/run serves works, and is never stale.
// Usage: node served-clone.js ADDRESS CLONE

import { chromium, expect } from "@playwright/test";
import { readFileSync, writeFileSync } from "node:fs";
import { CORRECT } from "./support/boards.js";
import { CHROMIUM } from "./support/browsers.js";

const [address, clone] = process.argv.slice(2);
const browser = await chromium.launch(CHROMIUM);
const page = await browser.newPage();
await page.goto(`${address}?board=${CORRECT}`);
await expect(page.locator("#report")).toHaveText("OK!", { timeout: 30_000 });
await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state), { timeout: 30_000 }).toBe("activated");

const source = `${clone}/index.html`;
writeFileSync(source, readFileSync(source, "utf8").replace("<title>", "<title>Edited "));
const served = () => fetch(address).then((response) => response.text(), String);
await expect.poll(served, { timeout: 900_000 }).toContain("<title>Edited");
await page.reload();
expect(await page.title()).toBe("Edited Sudoku Checker");
await browser.close();
