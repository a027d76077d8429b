import { readFileSync } from "node:fs";
import { CORRECT, PUZZLE, padded, randomDigits } from "./support/boards.js";
import { Checker, expect, test } from "./support/checker.js";

async function newTab({ page, site }, query = "") {
  const tab = new Checker(await page.context().newPage(), site);
  await tab.open(query);
  return tab;
}

const choose = (item) => item.getByRole("button").first().click();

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
  await checker.click("Undo", "Undo", "Undo", "Undo");
  await checker.expectBoard("");
});

test("a damaged saved board says so, and is not thrown away", async ({ checker, page }) => {
  await checker.open();
  await page.evaluate(() => localStorage.setItem("sudoku-checker", "precious 123"));
  await checker.open();
  await expect(checker.alert).toContainText("damaged");
  await checker.type("5");
  await checker.open();
  await checker.expectBoard("5");
  expect(await page.evaluate(() => localStorage.getItem("sudoku-checker"))).toBe("precious 123");
});

test("three tabs are closed, and each board is still there with its cursor", async ({ checker }) => {
  const tabs = [await newTab(checker), await newTab(checker), await newTab(checker)];
  for (const [index, tab] of tabs.entries()) {
    await tab.page.bringToFront();
    await tab.type(String(index + 1).padEnd(index + 1, "9"));
    await tab.expectQuery(`?board=${padded(String(index + 1).padEnd(index + 1, "9"))}`);
  }
  for (const tab of tabs) await tab.page.close();
  await checker.open();
  const boards = await checker.recent();
  await expect(boards).toHaveText([/Just now 3 of 81/, /2 of 81/, /1 of 81/]);
  await choose(boards.nth(1));
  await checker.type("5");
  await checker.expectBoard("295");
});

test("a friend's link, edited 200 times, leaves the user's own board", async ({ checker }) => {
  await checker.open();
  await checker.type("12");
  await checker.open(`?board=${CORRECT}`);
  for (const seed of [1, 2, 3]) {
    await checker.press("Control+Home");
    await checker.type(randomDigits(seed, 75));
  }
  await choose((await checker.recent()).last());
  await checker.expectBoard("12");
});

test("after a reload, Undo never reaches another tab's board", async ({ checker, page }) => {
  await checker.open();
  const other = await newTab(checker);
  await other.type("77");
  await page.bringToFront();
  await checker.type("1");
  await checker.reload();
  await checker.press("ControlOrMeta+z", "ControlOrMeta+z", "ControlOrMeta+z");
  await checker.expectBoard("");
  await expect(checker.button("Undo")).toBeDisabled();
});

test("an earlier address offers the later board, and a deleted one can be restored", async ({ checker }) => {
  await checker.open();
  await checker.type("1");
  await checker.open(`?givens=${PUZZLE}`);
  await checker.type("534");
  await checker.open(`?givens=${PUZZLE}`);
  await checker.expectBoard(PUZZLE);
  await checker.click("Open the later one");
  await checker.expectBoard(`534${PUZZLE.slice(3)}`);
  const boards = await checker.recent();
  await expect(boards).toHaveCount(2);
  await checker.click("Delete");
  await expect(boards).toHaveCount(1);
  await checker.expectInView(checker.button("Restore the deleted board"));
  await checker.click("Restore the deleted board");
  await expect(boards).toHaveCount(2);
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
    await expect(checker.alert).toContainText("could not be saved");
    await checker.expectQuery(`?board=${padded("55")}`);
    await checker.reload();
    await checker.expectBoard("55");
  });
}

test("a second tab that undoes and types leaves the first one's board", async ({ checker }) => {
  const first = await newTab(checker);
  await first.type("534678");
  await first.reload();
  const second = await newTab(checker);
  await second.press("ControlOrMeta+z", "ControlOrMeta+z", "ControlOrMeta+z", "9");
  await second.expectQuery(`?board=${padded("5349")}`);
  await first.type("2");
  await first.expectQuery(`?board=${padded("5346782")}`);
  await expect(first.button("Open the later one")).toBeVisible();
  for (const tab of [first, second]) await tab.page.close();
  await checker.open();
  await checker.expectBoard("5346782");
  await choose((await checker.recent()).last());
  await checker.expectBoard("5349");
});

test("an example that was undone is not what the next visit opens", async ({ checker }) => {
  await checker.open();
  await checker.type("12");
  await checker.click("correct");
  await checker.expectQuery(`?board=${CORRECT}`);
  await checker.click("Undo");
  await checker.expectQuery(`?board=${padded("12")}`);
  await (await newTab(checker)).expectBoard("12");
});

test("a save that failed is tried again, and the alert goes", async ({ checker, page }) => {
  await checker.open();
  const setItem = await page.evaluateHandle(() => Storage.prototype.setItem);
  await page.evaluate(() => (Storage.prototype.setItem = null));
  await checker.type("55");
  await expect(checker.alert).toContainText("could not be saved");
  await setItem.evaluate((setItem) => void (Storage.prototype.setItem = setItem));
  await expect(checker.alert).toHaveCount(0);
  await (await newTab(checker)).expectBoard("55");
});

test("a friend's strict rule does not pass to the next board", async ({ checker }) => {
  await checker.open(`?board=${PUZZLE}&strict=1`);
  await checker.click("New board");
  await checker.type("5");
  await checker.expectQuery(`?board=${padded("5")}`);
});
