import { readFileSync } from "node:fs";
import { CORRECT, EMPTY, HARD, ONE_WRONG, ONE_WRONG_REPORT, PUZZLE, asGrid, padded } from "./support/boards.js";
import { expect, test } from "./support/checker.js";

async function pick(checker, name, buffer) {
  await checker.click("Import");
  await checker.page.getByLabel("Or open a file").setInputFiles({ name, mimeType: "text/plain", buffer });
}

async function download(checker, button) {
  const [file] = await Promise.all([checker.page.waitForEvent("download"), checker.click(button)]);
  return readFileSync(await file.path(), "utf8");
}

test.beforeEach(({ checker }) => checker.open(`?board=${padded("9")}`));

test("a paste says what it read, and can be undone", async ({ checker }) => {
  await checker.paste(`Puzzle 7\n${asGrid(PUZZLE, " ")}`);
  await checker.expectBoard(PUZZLE);
  await expect(checker.status).toHaveText("Read 1 grid of 81 cells. Skipped the text on line 1.");
  await checker.press("ControlOrMeta+z", "ArrowRight");
  await checker.paste("4\n");
  await checker.expectBoard("94");
});

test("a pasted link brings its clues, and the next import replaces them", async ({ checker }) => {
  await checker.paste(`https://example.org/?board=${CORRECT}&givens=${PUZZLE}.`);
  await checker.expectQuery(`?board=${CORRECT}&givens=${PUZZLE}`);
  await checker.paste(CORRECT);
  await checker.expectQuery(`?board=${CORRECT}`);
});

test("a spreadsheet's HTML restores the edges that its text leaves out", async ({ checker }) => {
  const board = `${"0".repeat(40)}7${"0".repeat(40)}`;
  const table = (digits) => `<table>${digits.replace(/.{9}/g, "<tr>$&</tr>").replace(/\d/g, "<td>$&</td>").replaceAll("0", "<br>")}</table>`;
  await checker.paste("7\n", table(board));
  await checker.expectBoard(board);
  const inner = padded("00000000012000003");
  await checker.paste("1\t2\t\t\t\t\t\t3\n", table(inner));
  await checker.expectBoard(inner);
});

test("a dropped file is read, and does not replace the page", async ({ checker }) => {
  expect(await checker.drop("board.csv", asGrid(ONE_WRONG, ","))).toBe(true);
  await checker.expectReport(ONE_WRONG_REPORT);
});

test("the file picker reads UTF-16", async ({ checker }) => {
  await pick(checker, "board.txt", Buffer.from(`\ufeff${asGrid(PUZZLE, "\t")}`, "utf16le"));
  await checker.expectBoard(PUZZLE);
  await expect(checker.dialog).toHaveCount(0);
});

test("a refusal names the place, and keeps the board and the text", async ({ checker, page }) => {
  const text = asGrid(CORRECT, ",").replace("7,6,1", "7,10,1");
  await checker.paste(text);
  await expect(checker.alert).toContainText("row 4, column 5 holds 10");
  await checker.expectBoard("9");
  await checker.click("Import");
  await expect(page.getByRole("textbox")).toHaveValue(text);
  await page.getByRole("textbox").fill(text.slice(18));
  await checker.click("Import");
  await expect(checker.dialog.getByRole("alert")).toContainText("8 rows, not 9");
  await checker.press("Escape");
  await checker.click("Import");
  await expect(page.getByRole("textbox")).toHaveValue(text.slice(18));
  await page.getByRole("textbox").fill(asGrid(CORRECT, ","));
  await checker.click("Import");
  await checker.expectReport("OK!");
  await expect(checker.cell(1, 1)).toBeFocused();
});

test("no paste or file replaces what was typed into the dialog", async ({ checker, page }) => {
  await checker.click("Import");
  await page.getByRole("textbox").fill("5 3 4");
  await checker.drop("notes.txt", "nothing");
  await expect(checker.alert).toContainText("notes.txt");
  await checker.drop("board.txt", CORRECT);
  await checker.expectReport("OK!");
  await checker.click("Import");
  await expect(page.getByRole("textbox")).toHaveValue("5 3 4");
});

test("a workbook is refused with advice, and a huge file unread", async ({ checker, page }) => {
  await checker.drop("boards.xlsx", "PK\x03\x04");
  await expect(checker.alert).toContainText(/boards.xlsx.*copy them/);
  await page.evaluate(() => (Blob.prototype.arrayBuffer = null));
  await checker.drop("huge.txt", `${PUZZLE}\n`, 210_000);
  await expect(checker.alert).toContainText("16 MB");
  await checker.expectBoard("9");
});

test("many boards are summed up, narrowed and chosen", async ({ checker, page }) => {
  const lines = Array(501).fill(CORRECT);
  Object.assign(lines, { 0: PUZZLE, 11: CORRECT.slice(1), 300: ONE_WRONG, 400: ONE_WRONG });
  await checker.paste(lines.join("\n"));
  await expect(checker.list).toContainText("500 boards: 497 OK, 2 bad, 1 unfinished");
  await expect(checker.list).toContainText("line 12: 80 cells, not 81");
  await checker.expectBoard(PUZZLE);
  await checker.click("Next");
  await expect(checker.list).toContainText("51–100 of 501");
  await page.getByLabel("Show only the bad ones").check();
  await expect(checker.list.getByRole("listitem")).toHaveText(["line 12: 80 cells, not 81", "line 301: bad", "line 401: bad"]);
  await checker.click("line 301: bad");
  await checker.expectReport(ONE_WRONG_REPORT);
  const verdicts = (await download(checker, "Download verdicts as CSV")).trim().split("\r\n");
  expect([verdicts.length, verdicts[2]]).toEqual([502, `2,OK,,"OK!",?board=${CORRECT}`]);
});

test("50,000 boards draw one page of the list", async ({ checker }) => {
  await checker.drop("many.txt", `${CORRECT}\n`, 50_000);
  await expect(checker.list).toContainText("50000 boards: 50000 OK, 0 bad, 0 unfinished");
  await expect(checker.list.getByRole("listitem")).toHaveCount(50);
});

test("a solution that changes a clue is flagged", async ({ checker }) => {
  await checker.paste(`${PUZZLE},${CORRECT}\n1${PUZZLE.slice(1)},${CORRECT}`);
  await expect(checker.list.getByRole("listitem").last()).toHaveText("line 2: OK, but changes 1 clue, in row 1, column 1");
});

test("solutions are counted only when asked", async ({ checker }) => {
  await checker.paste([PUZZLE, EMPTY, padded("123456780000000009")].join("\n"));
  await expect(checker.list.getByRole("listitem")).toHaveText([/unfinished$/, /unfinished$/, /unfinished$/]);
  await checker.click("Count solutions of the unfinished");
  await expect(checker.list.getByRole("listitem")).toHaveText([/exactly one solution/, /more than one solution/, /no solution/]);
});

test("counting shows progress, lets typing through, and can be cancelled", async ({ checker, page }) => {
  await checker.drop("hard.txt", `${HARD}\n`, 100_000);
  await checker.click("Count solutions of the unfinished");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await checker.type("3");
  await checker.expectBoard(`3${HARD.slice(1)}`);
  await checker.click("Cancel");
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await expect(checker.list).toContainText("not yet counted");
});

test("every export reads back, copied or downloaded", async ({ checker }) => {
  for (const format of ["Line", "Printout", "CSV", "Nested list"]) {
    await checker.open(`?board=${PUZZLE}`);
    await checker.click("Export", `Copy ${format}`);
    await expect(checker.status).toHaveText("Copied.");
    const text = await download(checker, `Download ${format}`);
    expect(await checker.clipboard()).toBe(text);
    await checker.click("Close", "Clear");
    await checker.drop("export.txt", text);
    await checker.expectBoard(PUZZLE);
  }
});

test("the report can be copied", async ({ checker }) => {
  await checker.click("one wrong digit", "Export", "Copy Report");
  await expect(checker.status).toHaveText("Copied.");
  expect(await checker.clipboard()).toBe(ONE_WRONG_REPORT);
});
