import { CORRECT, EMPTY, HARD, ONE_WRONG, ONE_WRONG_REPORT, PUZZLE, asGrid, padded } from "./support/boards.js";
import { expect, test } from "./support/checker.js";

const OTHER_SOLUTION = CORRECT.replace(/[12]/g, (digit) => 3 - digit);

test.beforeEach(({ checker }) => checker.open());

test("many boards are summed up, narrowed and chosen", async ({ checker, site }) => {
  const lines = Array(501).fill(CORRECT);
  Object.assign(lines, { 5: PUZZLE, 11: CORRECT.slice(1), 300: ONE_WRONG, 400: ONE_WRONG });
  await checker.paste(lines.join("\n"));
  await expect(checker.list).toContainText("500 boards: 497 OK, 2 bad, 1 unfinished");
  await checker.expectBoard(CORRECT);
  await checker.click("Show later");
  await expect(checker.list.getByRole("listitem").first()).toHaveText("line 51 OK");
  await checker.click("To look at 4");
  await expect(checker.list.getByRole("listitem")).toHaveText([/^line 6 Unfinished/, /line 12: 80 cells, not 81/, /^line 301 Bad/, /^line 401 Bad/]);
  await checker.list.getByRole("button", { name: "line 301" }).click();
  await checker.expectReport(ONE_WRONG_REPORT);
  const verdicts = (await checker.download("Download verdicts as CSV")).trim().split("\r\n");
  expect([verdicts.length, verdicts[2]]).toEqual([502, `2,OK,,"OK!","${site.url}?board=${CORRECT}","",,,`]);
});

test("a class is checked by name against its puzzle, and stepped through on a phone", async ({ checker, page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  const answers = { "The puzzle": PUZZLE, Xavier: CORRECT, "10. Jon": OTHER_SOLUTION, "Jo Cage": CORRECT.slice(0, 18) };
  await checker.drop("class.txt", Object.entries(answers).map(([name, digits]) => `${name}\n${asGrid(digits, " ")}\n`).join("\n"));
  await expect(checker.list).toContainText("2 boards: 1 OK, 1 bad, 0 unfinished");
  await expect(checker.list.getByRole("listitem")).toHaveText([/The puzzle/, "Xavier OK", /10. Jon.*changes 5 clues/, /Jo Cage Unreadable.*2 rows/]);
  await checker.click("Next", "Next");
  await expect(page.getByRole("gridcell", { name: "changes a clue" })).toHaveCount(5);
  await page.evaluate(() => scrollTo(0, 0));
  for (const part of [page.getByRole("grid"), checker.button("Next")]) await expect(part).toBeInViewport({ ratio: 1 });
  await page.getByLabel("Checked against the puzzle on line 2").uncheck();
  await expect(checker.list).toContainText("3 boards: 2 OK, 0 bad, 1 unfinished");
});

test("50,000 boards draw one page of the list", async ({ checker }) => {
  await checker.drop("many.txt", `${CORRECT}\n`, 50_000);
  await expect(checker.list).toContainText("50000 boards: 50000 OK, 0 bad, 0 unfinished");
  await expect(checker.list.getByRole("listitem")).toHaveCount(50);
});

test("a solution that changes a clue of its own line is bad", async ({ checker }) => {
  await checker.paste(`${padded("1")},${CORRECT}\n${PUZZLE},${CORRECT}`);
  await expect(checker.list.getByRole("listitem")).toHaveText([/Unfinished/, /Bad: no repeats, but changes 1 clue/, /Unfinished/, /OK/]);
});

test("a file of puzzles is summed up as puzzles, and the sound ones download", async ({ checker }) => {
  await checker.paste([PUZZLE, EMPTY, padded("123456780000000009"), PUZZLE, HARD].join("\n"));
  await expect(checker.list).toContainText("5 puzzles: 3 with one solution, 1 with none, 1 with several, 1 duplicate");
  await expect(checker.list.getByRole("listitem")).toHaveText([/30 clues.*singles/, /more than one solution/, /no solution/, /Duplicate of line 1/, /harder/]);
  expect(await checker.download("Download sound puzzles")).toBe(`${PUZZLE}\n${HARD}\n`);
});

test("counting shows progress, lets typing through, and can be cancelled", async ({ checker, page }) => {
  // Each is as hard as the first, and none a duplicate, so that the count outlasts the test.
  const relabelled = (number) => {
    const left = [..."123456789"];
    const labels = [9, 8, 7, 6, 5, 4, 3, 2, 1].map((choices) => {
      const [label] = left.splice(number % choices, 1);
      number = Math.floor(number / choices);
      return label;
    });
    return HARD.replace(/[1-9]/g, (digit) => labels[digit - 1]);
  };
  await checker.drop("hard.txt", Array.from({ length: 60_000 }, (_, number) => relabelled(number)).join("\n"));
  await expect(page.getByRole("progressbar", { name: "Counting" })).toBeVisible();
  await checker.type("3");
  await expect(checker.cell(1, 1)).toHaveText("3");
  await checker.click("Cancel");
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await expect(checker.list).toContainText("not yet counted");
});
