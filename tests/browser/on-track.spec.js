import { CORRECT, EMPTY, NEEDS_A_CHAIN, ONE_WRONG, PUZZLE, padded, randomDigits } from "./support/boards.js";
import { expect, test } from "./support/checker.js";

// The 1 in row 1, column 3 repeats nothing, and should be a 4.
const ASTRAY = `531${PUZZLE.slice(3)}`;
const gridMarkup = (page) => page.getByRole("grid").innerHTML();

test("each step shows one thing more, and Apply is one undo step", async ({ checker, page }) => {
  await checker.open(`?board=${ASTRAY}&givens=${PUZZLE}`);
  await expect(checker.report).toContainText("No repeats");
  await expect(checker.diagnosis).toBeEmpty();
  const untouched = await gridMarkup(page);

  await checker.diagnose();
  await expect(checker.diagnosis).toHaveText("Not on track: 1 digit must change.");
  expect(await gridMarkup(page)).toBe(untouched);

  await checker.click("Show where");
  await expect(checker.diagnosis).toHaveText("Not on track: 1 digit must change. row 1, column 3");
  await expect(page.getByRole("gridcell", { name: "must change" })).toHaveAccessibleName("1, row 1, column 3, must change");

  await checker.click("Show digits");
  await expect(checker.diagnosis).toHaveText("Not on track: 1 digit must change. row 1, column 3 should hold 4");
  await checker.expectBoard(ASTRAY);
  expect(await checker.cell(1, 3).evaluate((cell) => getComputedStyle(cell, "::after").content)).toMatch(/"4"|attr/);
  await expect(page.getByRole("gridcell", { name: "should hold" })).toHaveCount(1);

  await checker.click("Apply");
  await checker.expectBoard(`534${PUZZLE.slice(3)}`);
  await expect(checker.diagnosis).toBeEmpty();
  await checker.click("Undo");
  await checker.expectBoard(ASTRAY);
});

test("a double click or a held key takes one step, and two clicks take two", async ({ checker, page }) => {
  await checker.open(`?board=${ASTRAY}&givens=${PUZZLE}`);
  await checker.diagnose();
  await checker.doubleClick("Show where");
  await expect(checker.diagnosis).not.toContainText("should hold");
  await checker.doubleClick("Show digits");
  await expect(checker.diagnosis).toContainText("should hold");
  await checker.expectBoard(ASTRAY);
  await checker.diagnose();
  await checker.button("Show where").focus();
  for (let repeat = 0; repeat < 4; repeat += 1) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await expect(checker.button("Show digits")).toBeFocused();
  await checker.click("Show digits", "Apply");
  await expect(checker.cell(1, 3)).toHaveAccessibleName("4, row 1, column 3, changed");
});

test("a miscopied clue is named first, and corrected in place", async ({ checker }) => {
  const slip = (digits) => digits.replace("7", "2");
  await checker.open(`?board=${slip(CORRECT.slice(0, 45) + PUZZLE.slice(45))}&givens=${slip(PUZZLE)}`);
  await checker.diagnose();
  await expect(checker.diagnosis).toHaveText(/^A clue may be miscopied/);
  await checker.click("Show clue");
  await expect(checker.diagnosis).toContainText("row 1, column 5");
  await checker.type("7");
  await checker.expectQuery(`?board=${CORRECT.slice(0, 45) + PUZZLE.slice(45)}&givens=${PUZZLE}`);
});

test("pencil marks that leave out their digit are counted, and then named", async ({ checker }) => {
  await checker.open(`?givens=${PUZZLE}&marks=1312-1426`);
  await checker.diagnose();
  await expect(checker.diagnosis).toHaveText(/^On track.*the pencil marks of 1 cell leave out/);
  await checker.click("Show where");
  await expect(checker.diagnosis).toContainText("row 1, column 3");
});

test("a hint gives its technique, its reason and its digit, each only when asked", async ({ checker, page }) => {
  await checker.open(`?givens=${NEEDS_A_CHAIN}`);
  await checker.click("Am I on track?", "Hint");
  await expect(checker.diagnosis.getByRole("heading")).toContainText("look at");
  await expect(checker.diagnosis).not.toContainText(", column");
  await expect(page.locator(".drawing g")).toHaveCount(0);
  await checker.click("Show why");
  await expect(page.locator(".drawing .removed").first()).toBeVisible();
  await checker.click("Next step");
  await expect(checker.diagnosis).not.toContainText("must be");
  await checker.click("Show digit");
  await expect(checker.diagnosis).toContainText("must be");
  const [, row, column, digit] = (await checker.diagnosis.innerText()).match(/row (\d), column (\d) must be (\d)/);
  await checker.click("Apply", "Next hint");
  await expect(checker.cell(Number(row), Number(column))).toHaveText(digit);
  await expect(checker.diagnosis).toContainText("look at");
});

test("a step is shared as a text with its link, and as a picture @chromium", async ({ checker, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await checker.open(`?givens=${NEEDS_A_CHAIN}&step=why1`);
  await checker.click("Share", "Copy text");
  await expect.poll(() => checker.clipboard()).toMatch(/r\dc\d[^]*&step=why1$/);
  await checker.click("Share", "Copy picture");
  const width = async () => (await createImageBitmap(await (await navigator.clipboard.read())[0].getType("image/png"))).width;
  await expect(async () => expect(await page.evaluate(width)).toBeGreaterThan(1000)).toPass();
});

for (const viewport of [{ width: 1280, height: 720 }, { width: 390, height: 664 }]) {
  test(`tapping on where Next step stood never shows the digit, at ${viewport.width} px`, async ({ checker, page }) => {
    await page.setViewportSize(viewport);
    await checker.open(`?givens=${NEEDS_A_CHAIN}`);
    await checker.click("Fill marks", "Am I on track?", "Hint", "Show why");
    await expect(page.locator("[data-mark]").first()).toBeVisible();
    const { x, y, width, height } = await checker.button("Next step").boundingBox();
    for (let taps = 0; taps < 30; taps += 1) await page.mouse.click(x + width / 2, y + height / 2);
    await expect(checker.diagnosis).toContainText(/type it\./i);
    await checker.expectInView(page.getByRole("grid"), checker.button("5"), checker.button("Answer"), checker.button("Show digit"));
  });
}

test("a copied link opens at the very step", async ({ checker, page }) => {
  await checker.open(`?board=${ASTRAY}&givens=${PUZZLE}`);
  await checker.click("Am I on track?", "Show where", "Copy link");
  await expect(checker.status).toContainText("opens at this step");
  await page.goto(await checker.clipboard());
  await expect(checker.diagnosis).toHaveText("Not on track: 1 digit must change. row 1, column 3");
  await checker.reload();
  await expect(checker.diagnosis).toContainText("row 1, column 3");
});

test("a doubtful cell makes no row bad, and its card offers the other reading", async ({ checker, page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await checker.open(`?board=${ONE_WRONG}&doubts=719-990&strict=1`);
  await checker.expectReport("2 cells to confirm.");
  await checker.expectInView(page.getByRole("grid"), checker.button("Yes"), checker.button("Erase"), checker.button("Accept all"));
  await checker.click("No, 9");
  await checker.expectQuery(`?board=${CORRECT}&doubts=990&strict=1`);
  await checker.click("Accept all");
  await checker.expectReport("OK!");
});

test("a board on track shows no digit, and any edit clears the answer", async ({ checker }) => {
  for (const [board, words] of [[PUZZLE, "exactly one solution"], [EMPTY, "more than one solution, over 1,000"], [CORRECT, "complete"]]) {
    await checker.open(`?board=${board}`);
    await checker.diagnose();
    await expect(checker.diagnosis).toHaveText(new RegExp(`^On track\\D*${words}\\D*$`));
    await checker.expectBoard(board);
    await checker.type(" ");
    await expect(checker.diagnosis).toBeEmpty();
  }
});

test("a tie is told, and a marked clue settles it", async ({ checker }) => {
  await checker.open(`?board=${padded("55")}`);
  await checker.click("Find my mistake", "Show where");
  await expect(checker.diagnosis).toContainText(/more than one way to fix[^]*No clue is marked/);
  await checker.cell(1, 1).click();
  await checker.press("c");
  await checker.click("Find my mistake", "The clues are right", "Show where", "Show digits");
  await expect(checker.diagnosis).toHaveText(/row 1, column 2 should hold \d \(several digits would do\) This holds only if the clues are right/);
});

test("locked clues are kept, passed over, saved and unlocked", async ({ checker }) => {
  await checker.open();
  await checker.type("55");
  await checker.click("Lock clues");
  await expect(checker.cell(1, 3)).toBeFocused();
  await checker.press("Home", "1", "Delete", "2", "3");
  await checker.expectQuery(`?board=${padded("553")}&givens=${padded("55")}`);
  await checker.open();
  await checker.diagnose();
  await expect(checker.diagnosis).toContainText("The clues have no solution");
  await checker.click("Unlock clues");
  await checker.expectQuery(`?board=${padded("553")}`);
});

test("hopeless boards get an honest answer", async ({ checker }) => {
  await checker.open(`?board=${"5".repeat(81)}`);
  await checker.diagnose();
  await expect(checker.diagnosis).toContainText("Not on track: 72 digits must change.");
  await checker.open(`?board=${randomDigits(7)}`);
  await checker.diagnose();
  await expect(checker.diagnosis).toContainText(/^Not on track: at least \d\d digits must change\./);
  await expect(checker.button("Show where")).toHaveCount(0);
});

for (const way of ["an edit", "Cancel"]) {
  test(`${way} ends a search that waits for the worker, and no stale answer follows`, async ({ checker, page }) => {
    await page.addInitScript(() => {
      const [post, held] = [Worker.prototype.postMessage, []];
      Worker.prototype.postMessage = function (message) {
        held.push(() => post.call(this, message));
      };
      window.release = () => ((Worker.prototype.postMessage = post), held.forEach((send) => send()));
    });
    await checker.open(`?board=${ONE_WRONG}`);
    await checker.diagnose();
    await expect(page.getByRole("progressbar", { name: "Searching" })).toBeVisible();
    await (way === "Cancel" ? checker.button("Cancel").click() : checker.type("0"));
    await page.evaluate(() => window.release());
    // The worker answers in turn, so the search has been answered once this has.
    await checker.drop("notes.txt", "nothing");
    await expect(checker.alert).toContainText("notes.txt");
    await expect(page.locator("progress, #diagnosis h2")).toHaveCount(0);
  });
}

test("a cell and the solution are two taps away, and only Apply writes them", async ({ checker, page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await checker.open(`?givens=${PUZZLE}`);
  await checker.cell(1, 3).click();
  await checker.click("More", "Show this cell");
  await expect(checker.diagnosis).toContainText("row 1, column 3 must be 4");
  await checker.click("More", "Show solution");
  await expect(checker.diagnosis).toContainText("51 missing digits");
  await checker.expectInView(page.getByRole("grid"), checker.button("Apply"), checker.button("9"));
  await expect(checker.report).toContainText("51 cells are empty");
  await checker.click("Apply");
  await checker.expectBoard(CORRECT);
});

test("Help fits a phone, and typing goes on after it", async ({ checker, page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await checker.open();
  await checker.click("Help");
  await checker.expectInView(checker.dialog.getByText("Square", { exact: true }), checker.dialog.getByText("Stuck?"));
  await checker.press("Escape", "5");
  await checker.expectBoard("5");
});

test("a digit typed before the browser reports a dialog closed is kept", async ({ checker, page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await checker.open();
  await page.evaluate(() => addEventListener("close", (event) => event.stopPropagation(), true));
  await checker.click("Help");
  await checker.press("Escape", "5");
  await checker.expectBoard("5");
  await checker.click("Help", "Close");
  await checker.press("3");
  await checker.expectBoard("53");
});

test("cancelling a file picker leaves its dialog open", async ({ checker }) => {
  await checker.open();
  await checker.click("Import");
  await checker.dialog.locator("input[type=file]").first().dispatchEvent("cancel");
  await expect(checker.dialog).toBeVisible();
});
