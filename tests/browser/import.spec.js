import { CORRECT, ONE_WRONG, ONE_WRONG_REPORT, OTHER_SOLUTION, PUZZLE, asGrid, padded } from "./support/boards.js";
import { expect, test } from "./support/checker.js";

async function pick(checker, name, buffer) {
  await checker.click("Import");
  await checker.page.getByLabel("Or open files").setInputFiles({ name, mimeType: "text/plain", buffer });
}

test.beforeEach(({ checker }) => checker.open(`?board=${padded("9")}`));

test("a paste says what it read, and can be undone", async ({ checker }) => {
  await checker.paste(`Puzzle 7\n${asGrid(PUZZLE, " ")}`);
  await checker.expectBoard(PUZZLE);
  await expect(checker.status).toHaveText("Read 1 grid of 81 cells.");
  await checker.press("ControlOrMeta+z", "ArrowRight");
  await checker.paste("4\n");
  await checker.expectBoard("94");
});

test("a pasted link brings its clues, and an import that does not keep them replaces them", async ({ checker }) => {
  await checker.paste(`https://example.org/?board=${CORRECT}&givens=${PUZZLE}.`);
  await checker.expectQuery(`?board=${CORRECT}&givens=${PUZZLE}`);
  await checker.paste(OTHER_SOLUTION);
  await checker.expectQuery(`?board=${OTHER_SOLUTION}`);
});

test("a spreadsheet's HTML restores the edges that its text leaves out", async ({ checker }) => {
  const board = `${"0".repeat(40)}7${"0".repeat(40)}`;
  const table = (digits) => `<style>td{color:red}</style><table style="width:1px">${digits.replace(/.{9}/g, "<tr>$&</tr>").replace(/\d/g, "<td>$&</td>").replaceAll("0", "<br>")}</table>`;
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
  expect(await page.getByRole("textbox").evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd))).toBe("10");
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

test("a damaged workbook and a huge file are refused with their causes", async ({ checker }) => {
  await checker.drop("boards.xlsx", "PK\x03\x04");
  await expect(checker.alert).toContainText(/boards.xlsx.*workbook/);
  await checker.drop("huge.txt", `${PUZZLE}\n`, 210_000);
  await expect(checker.alert).toContainText("16 MB");
  await checker.expectBoard("9");
});

test("every export reads back, copied or downloaded", async ({ checker }) => {
  for (const format of ["Line", "Printout", "CSV", "Nested list"]) {
    await checker.open(`?board=${PUZZLE}`);
    await checker.click("Export", `Copy ${format}`);
    await expect(checker.status).toHaveText("Copied.");
    const text = await checker.download(`Download ${format}`);
    expect(await checker.clipboard()).toBe(text);
    await checker.click("Close", "New board");
    await checker.drop("export.txt", text);
    await checker.expectBoard(PUZZLE);
  }
});

test("the file picker reads Windows-1252", async ({ checker }) => {
  await pick(checker, "class.csv", Buffer.from(`Zo\xeb;${CORRECT}\n\x8aime;${ONE_WRONG}`, "latin1"));
  await expect(checker.list.getByRole("listitem")).toHaveText([/^Zoë OK/, /^Šime Bad/]);
});

test("the report can be copied", async ({ checker }) => {
  await checker.click("one wrong digit", "Export", "Copy Report");
  await expect(checker.status).toHaveText("Copied.");
  expect(await checker.clipboard()).toBe(ONE_WRONG_REPORT);
});
