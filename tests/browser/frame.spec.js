import { readFileSync } from "node:fs";
import { expect, test } from "./support/checker.js";

const SNIPPET = /<iframe[^]*<\/iframe>/.exec(readFileSync(new URL("../../docs/hosting.md", import.meta.url), "utf8"))[0];

test("the manual's frame, below the fold, takes no focus and scrolls nothing until it is touched", async ({ checker, page, site }) => {
  const frame = SNIPPET.replace("https://example.org/sudoku/", site.url);
  site.files.set("host.html", `<!doctype html><link rel="icon" href="icon.svg"><input autofocus><div style="height: 2000px"></div>${frame}`);
  await page.goto(`${site.url}host.html`);
  const inside = page.frameLocator("iframe");
  await expect(inside.locator("#report")).toContainText("51 cells are empty");
  await checker.type("9");
  await expect(page.getByRole("textbox")).toHaveValue("9");
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await inside.getByRole("gridcell").nth(2).click();
  await checker.type("5");
  await expect(inside.locator("#report")).toContainText("Bad row(s): 1");
});
