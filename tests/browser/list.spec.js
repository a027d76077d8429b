import { readFileSync } from "node:fs";
import { CORRECT, EMPTY, HARD, ONE_WRONG, ONE_WRONG_REPORT, OTHER_SOLUTION, PUZZLE, asGrid, padded } from "./support/boards.js";
import { Checker, expect, test } from "./support/checker.js";

test.beforeEach(({ checker }) => checker.open());

test("many boards are summed up, narrowed and chosen", async ({ checker, site }) => {
  const lines = Array(501).fill(CORRECT);
  Object.assign(lines, { 5: CORRECT.replace("5", "0"), 11: CORRECT.slice(1), 300: ONE_WRONG, 400: ONE_WRONG });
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
  expect([verdicts.length, verdicts[2]]).toEqual([502, `2,OK,,"OK!","${site.url}?board=${CORRECT}","",,,,,`]);
});

test("a class is checked by name against its puzzle, and stepped through on a phone", async ({ checker, page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  const answers = { "The puzzle": PUZZLE, Xavier: CORRECT, "10. Jon": OTHER_SOLUTION, "Jo Cage": CORRECT.slice(0, 18) };
  await checker.drop("class.txt", Object.entries(answers).map(([name, digits]) => `${name}\n${asGrid(digits, " ")}\n`).join("\n"));
  await expect(checker.list).toContainText("2 boards: 1 OK, 1 bad, 0 unfinished");
  await expect(checker.list.getByRole("listitem")).toHaveText([/The puzzle/, "Xavier OK: 51 of 51 right", /10. Jon.*changes 5 clues/, /Jo Cage Unreadable.*2 rows/]);
  await checker.click("Next", "Next");
  await expect(page.getByRole("gridcell", { name: "changes a clue" })).toHaveCount(5);
  await page.evaluate(() => scrollTo(0, 0));
  for (const part of [page.getByRole("grid"), checker.button("Next")]) await expect(part).toBeInViewport({ ratio: 1 });
  await expect(checker.report).not.toHaveText("OK!");
  await checker.expectInView(page.getByText("10. Jon").first());
  await checker.click("Choose the puzzle", "No puzzle");
  await expect(checker.list).toContainText("Checked against nothing");
  await expect(checker.list).toContainText("3 boards: 2 OK, 0 bad, 1 unfinished");
});

for (const viewport of [{ width: 1280, height: 720 }, { width: 390, height: 664 }]) {
  test(`a teacher changes the puzzle and the names, corrects an entry and downloads, at ${viewport.width} px`, async ({ checker, page }) => {
    await page.setViewportSize(viewport);
    const answers = { Ada: CORRECT, Bo: OTHER_SOLUTION, Cy: CORRECT.replace("8", "B"), Di: "" };
    await checker.paste(["Email;Name;Answer", ...Object.entries(answers).map(([name, digits]) => `${name}@example.org;${name};${digits}`)].join("\n"));
    const entries = checker.list.getByRole("listitem");
    await expect(entries).toHaveText([/^Ada OK/, /^Bo OK/, /^Cy Unreadable, line 4/, "Di No answer"]);
    await checker.click("Choose the puzzle");
    await page.getByRole("textbox").fill(PUZZLE);
    await checker.click("Use");
    await checker.click("Correct");
    await expect(page.getByRole("textbox")).toBeFocused();
    await checker.expectInView(page.getByRole("textbox"), checker.button("Check it"));
    await checker.press("8", "Enter");
    await checker.expectBoard(CORRECT);
    await page.getByText("Names: Name").click();
    await page.getByRole("combobox", { name: /^Email/ }).selectOption("Names");
    await page.getByRole("combobox", { name: /^Name/ }).selectOption("Not used");
    await expect(entries).toHaveText([/^Ada@example.org OK: 51 of 51 right/, /^Bo@example.org Bad/, /^Cy@example.org OK/, "Di@example.org No answer"]);
    const rows = (await checker.download("Download verdicts as CSV")).trim().split("\r\n").slice(1);
    expect(rows.map((row) => row.split(",")[1])).toEqual(["OK", "bad", "OK", "no answer"]);
  });
}

test("a second paste is not checked against the first, and Undo moves the list along", async ({ checker }) => {
  await checker.paste([PUZZLE, CORRECT, CORRECT].join("\n"));
  await checker.click("Next");
  await checker.paste([OTHER_SOLUTION, ONE_WRONG].join("\n"));
  await expect(checker.list).toContainText("2 boards: 1 OK, 1 bad");
  await checker.click("Next", "Undo");
  await checker.expectBoard(OTHER_SOLUTION);
  await expect(checker.list.locator("[aria-current]")).toHaveText("line 1 OK");
});

test("two downloads at once are both whole", async ({ checker, page }) => {
  await checker.drop("many.txt", `${CORRECT}\n`, 20_000);
  await checker.list.waitFor();
  await checker.click("Export");
  const files = [];
  page.on("download", (file) => files.push(file));
  await page.evaluate(() => ["Verdicts", "Line"].forEach((name) => document.querySelector(`[aria-label="Download ${name}"]`).click()));
  await expect.poll(() => files.length).toBe(2);
  const [line, verdicts] = await Promise.all(files.toSorted((a, b) => a.suggestedFilename().localeCompare(b.suggestedFilename())).map(async (file) => readFileSync(await file.path(), "utf8")));
  expect([line.trim(), verdicts.split("\r\n").length]).toEqual([CORRECT, 20_002]);
});

test("50,000 boards draw one page of the list", async ({ checker }) => {
  await checker.drop("many.txt", `${CORRECT}\n`, 50_000);
  await expect(checker.list).toContainText("50000 boards: 50000 OK, 0 bad, 0 unfinished");
  await expect(checker.list.getByRole("listitem")).toHaveCount(50);
});

test("a solution that changes a clue of its own line is bad", async ({ checker }) => {
  await checker.paste(`${padded("1")},${CORRECT}\n${PUZZLE},${CORRECT}`);
  await expect(checker.list.getByRole("listitem")).toHaveText([/Bad: no repeats, but changes 1 clue/, /OK/]);
  await checker.click("Count solutions");
  await expect(checker.list).toContainText("2 puzzles: 1 with one solution");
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

for (const viewport of [{ width: 1280, height: 720 }, { width: 390, height: 664 }]) {
  test(`a class in text files is added to, scored, kept for another sitting and deleted, at ${viewport.width} px`, async ({ checker, page }) => {
    await page.setViewportSize(viewport);
    const file = (name, digits) => ({ name, mimeType: "text/plain", buffer: Buffer.from(asGrid(digits, " ")) });
    const entries = checker.list.getByRole("listitem");
    await checker.click("Import");
    await page.getByLabel("Or open files").setInputFiles([file("ada.txt", CORRECT), file("bo.txt", OTHER_SOLUTION), file("puzzle.txt", PUZZLE)]);
    await checker.click("Add");
    await page.getByRole("textbox").fill(`Cy,${ONE_WRONG}`);
    await checker.click("Add");
    const lines = [/^ada.txt OK: 51 of 51 right/, /^bo.txt Bad: 38 of 51 right/, /^puzzle.txt The puzzle/, /^Cy Bad: 50 of 51 right/];
    await expect(entries).toHaveText(lines);
    await entries.getByRole("button", { name: "bo.txt" }).click();

    await checker.click("Show wrong cells");
    await expect(page.getByRole("gridcell", { name: "must change" })).toHaveCount(18);

    await checker.click("Close the list", "Undo", "New board");
    await checker.open();
    await (await checker.recent()).filter({ hasText: "3 files" }).getByRole("button").first().click();
    await expect(entries).toHaveText(lines);
    await (await checker.recent()).filter({ hasText: "3 files" }).getByRole("button", { name: "Delete" }).click();
    await checker.click("Close");
    await checker.reload();
    await expect((await checker.recent()).filter({ hasText: /3 files|\.txt/ })).toHaveCount(0);
  });
}

test("quick clicks on Next each count", async ({ checker }) => {
  await checker.paste(Array(9).fill(CORRECT).join("\n"));
  await checker.button("Next").click({ clickCount: 4 });
  await expect(checker.list.locator("[aria-current]")).toContainText("line 5");
});

test("a second tab follows the changes to a list", async ({ checker, context, site }) => {
  await checker.paste(`Ada,${CORRECT}\nBo,${ONE_WRONG}\nCy,${CORRECT}`);
  await expect(checker.list).toContainText("3 boards");
  await checker.idle();
  const second = new Checker(await context.newPage(), site);
  await second.open();
  await (await second.recent()).filter({ hasText: "3 boards" }).getByRole("button").first().click();
  await second.click("Remove");
  await expect(checker.list.getByRole("listitem")).toHaveText([/^Bo Bad/, /^Cy OK/]);
  await second.click("Undo");
  await expect(checker.list.getByRole("listitem")).toHaveCount(3);
});
