import { readFileSync } from "node:fs";
import { CORRECT, ONE_WRONG, ONE_WRONG_REPORT, PUZZLE, padded, randomDigits } from "./support/boards.js";
import { Checker, expect, test } from "./support/checker.js";

const stored = (page) => page.evaluate(() => Object.values(localStorage).join("\n"));

test("a copied link opens in a fresh browser", async ({ checker, browser, site }) => {
  await checker.open();
  await checker.click("one wrong digit", "Copy link");
  await expect(checker.status).toHaveText("Link copied.");
  const link = await checker.clipboard();
  expect(link).toBe(`${site.url}?board=${ONE_WRONG}`);
  const fresh = new Checker(await browser.newPage(), site);
  await fresh.page.goto(link);
  await fresh.expectReport(ONE_WRONG_REPORT);
  await fresh.page.close();
});

test("without a clipboard the link is shown and selected", async ({ checker, page, site }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await checker.open(`?givens=${PUZZLE}&utm=chat`);
  await checker.click("Copy link");
  const box = page.getByLabel("Text to copy");
  await expect(box).toBeFocused();
  expect(await box.evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd))).toBe(`${site.url}?board=${PUZZLE}&givens=${PUZZLE}`);
});

test("the address is right after 300 quick edits, with no new history entry", async ({ checker, page }) => {
  await checker.open();
  const entries = await page.evaluate(() => history.length);
  const boards = [1, 2, 3, 4].map((seed) => randomDigits(seed, 75));
  for (const digits of boards) {
    await checker.press("Control+Home");
    await checker.type(digits);
  }
  await checker.expectQuery(`?board=${padded(boards[3])}`);
  expect(await page.evaluate(() => history.length)).toBe(entries);
});

test("a refused change of address is tried again", async ({ checker, page }) => {
  await checker.open();
  await page.evaluate(() => {
    history.replaceState = () => {
      delete history.replaceState;
      throw new DOMException("Too many calls", "SecurityError");
    };
  });
  await checker.type("5");
  await checker.expectQuery(`?board=${padded("5")}`);
});

test("a reload straight after typing loses nothing", async ({ checker }) => {
  await checker.open();
  await checker.type("123456");
  await checker.reload();
  await checker.expectBoard("123456");
});

test("a bad link says why, and shows the last board", async ({ checker }) => {
  await checker.open();
  await checker.type("9");
  await checker.open(`?board=${PUZZLE.slice(1)}`);
  await expect(checker.alert).toContainText("80 cells, not 81");
  await checker.expectBoard("9");
  await checker.open(`?board=${PUZZLE}&givens=${CORRECT}`);
  await expect(checker.alert).toContainText("disagree");
  await checker.type("8");
  await expect(checker.alert).toHaveCount(0);
});

test("opening a link overwrites nothing, and editing it keeps the old board in reach", async ({ checker }) => {
  await checker.open();
  await checker.type("12");
  await checker.open(`?board=${CORRECT}`);
  await checker.expectBoard(CORRECT);
  await checker.open();
  await checker.expectBoard("12");
  await checker.open(`?board=${CORRECT}`);
  await checker.type("1");
  await checker.open();
  await checker.click("Undo", "Undo");
  await checker.expectBoard("12");
});

test("the first released saved board opens whole", async ({ checker, page }) => {
  await checker.open();
  const fixture = readFileSync(new URL("../fixtures/saved-version-1.txt", import.meta.url), "utf8").trimEnd();
  await page.evaluate((fixture) => localStorage.setItem("sudoku-checker", fixture), fixture);
  await checker.open();
  await checker.expectQuery(`?board=${padded("534")}&givens=${padded("53")}&strict=1`);
  await checker.click("Redo");
  await checker.expectBoard("9");
});

test("a damaged saved board says so, and is not thrown away", async ({ checker, page }) => {
  await checker.open();
  await page.evaluate(() => localStorage.setItem("sudoku-checker", "precious 123"));
  await checker.open();
  await expect(checker.alert).toContainText("damaged");
  await checker.type("5");
  await expect.poll(() => stored(page)).toContain(padded("5"));
  expect(await stored(page)).toContain("precious 123");
});

test("a second tab does not wipe out the first one's board", async ({ checker, context, page, site }) => {
  await checker.open();
  const second = new Checker(await context.newPage(), site);
  await second.open();
  await second.type("77");
  await expect.poll(() => stored(page)).toContain(padded("77"));
  await page.bringToFront();
  await checker.type("1");
  await expect.poll(() => stored(page)).toContain(padded("1"));
  expect(await stored(page)).toContain(padded("77"));
});

for (const state of ["blocked", "full"]) {
  test(`the page works when storage is ${state}`, async ({ checker, page }) => {
    await page.addInitScript((state) => {
      const refuse = () => {
        throw new DOMException(state);
      };
      if (state === "full") Storage.prototype.setItem = refuse;
      else for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get: refuse });
    }, state);
    await checker.open();
    await checker.type("55");
    await checker.expectQuery(`?board=${padded("55")}`);
    await checker.reload();
    await checker.expectBoard("55");
  });
}
