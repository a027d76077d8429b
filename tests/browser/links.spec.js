import { CORRECT, ONE_WRONG, ONE_WRONG_REPORT, PUZZLE, padded, randomDigits } from "./support/boards.js";
import { Checker, expect, test } from "./support/checker.js";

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
  await checker.type("7");
  await checker.expectBoard("1234567");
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

test("81 digits alone in the query or the fragment are the board", async ({ checker, page }) => {
  await checker.open(`?${PUZZLE}`);
  await checker.expectQuery(`?board=${PUZZLE}`);
  await checker.open(`#${CORRECT}`);
  await checker.expectReport("OK!");
  await page.evaluate((digits) => (location.hash = digits), ONE_WRONG);
  await checker.expectReport(ONE_WRONG_REPORT);
});

test("Back between two fragment links shows each board under its own address", async ({ checker, page }) => {
  await checker.open();
  for (const start of ["1", "2"]) {
    await page.evaluate((board) => (location.hash = `board=${board}`), padded(start));
    await checker.expectQuery(`?board=${padded(start)}`);
  }
  await page.evaluate(() => history.back());
  await checker.expectBoard("1");
  await checker.expectQuery(`?board=${padded("1")}`);
});
