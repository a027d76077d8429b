import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { CORRECT, ONE_WRONG, OTHER_SOLUTION, PUZZLE } from "./support/boards.js";
import { expect, test } from "./support/checker.js";
import { npy, zip } from "./support/files.js";

const COURSE = { "Ada/answer.txt": CORRECT, "Bo/answer.txt": OTHER_SOLUTION, "Cy/answer.txt": "Sorry", "puzzle.txt": PUZZLE };
const VERDICTS = [/^Ada.* OK: 51 of 51/, /^Bo.* Bad/, /^Cy.* No answer/, /The puzzle/];

test.beforeEach(({ checker }) => checker.open());

test("a course's zip gives each pupil's folder a verdict", async ({ checker }) => {
  await checker.dropFiles(zip("course.zip", COURSE));
  await expect(checker.list.getByRole("listitem")).toHaveText(VERDICTS);
});

test("a dropped folder is the files in it @chromium", async ({ checker, page, context }, { outputDir }) => {
  for (const [path, text] of Object.entries(COURSE)) {
    mkdirSync(dirname(`${outputDir}/course/${path}`), { recursive: true });
    writeFileSync(`${outputDir}/course/${path}`, text);
  }
  const session = await context.newCDPSession(page);
  const data = { items: [], files: [`${outputDir}/course`], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) await session.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
  await expect(checker.list.getByRole("listitem")).toHaveText(VERDICTS);
});

test("a run's arrays are summed up, with the worst first", async ({ checker, page }) => {
  const predictions = [CORRECT, ONE_WRONG, CORRECT, OTHER_SOLUTION];
  await checker.dropFiles(zip("run.npz", { "puzzles.npy": npy(Array(4).fill(PUZZLE)), "predictions.npy": npy(predictions) }));
  await expect(checker.list).toContainText("50% of the boards");
  await page.getByLabel("Worst first").check();
  await expect(checker.list.getByRole("listitem")).toHaveText([/38 of 51/, /50 of 51/, /51 of 51/, /51 of 51/]);
});

test("a table that was copied from a web page keeps its empty cells", async ({ checker }) => {
  const rows = PUZZLE.match(/.{9}/g).map((row) => `<tr>${[...row].map((digit) => `<td>${digit.replace("0", "&nbsp;")}</td>`).join("")}</tr>`);
  await checker.paste(PUZZLE.replaceAll("0", ""), `<table>${rows.join("")}</table>`);
  await checker.expectBoard(PUZZLE);
});
