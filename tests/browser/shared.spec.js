// The cases with independent answers, through the page.

import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "./support/checker.js";

const FOLDER = new URL("../../../shared/cases/", import.meta.url);
const HEADINGS = { singles: /single|last empty cell/, locked: /Locked candidates/, subsets: /(Naked|Hidden) (pair|triple|quad)/ };
const cases = (name) => JSON.parse(readFileSync(new URL(`${name}.json`, FOLDER)));

test.skip(!existsSync(FOLDER) , "../shared is missing");
test.slow();

/** By the fragment, which needs no new page load. */
async function show(checker, { board, givens, marks = "" }) {
  await checker.page.evaluate((fragment) => (location.hash = fragment), `board=${board}&givens=${givens}&marks=${marks}`);
  await expect(checker.diagnosis).toBeEmpty();
  await checker.expectBoard(board);
  await checker.diagnose();
}

test.beforeEach(({ checker }) => checker.open());

test("the wrong answer or the missing clue is blamed @chromium", async ({ checker }) => {
  for (const { wrong, gap, ...position } of cases("blame")) {
    await show(checker, position);
    await expect(checker.diagnosis).toHaveText(wrong ? "Not on track: 1 digit must change." : /^A clue may be miscopied/);
    await checker.click(wrong ? "Show where" : "Show clue");
    await expect(checker.cell(...(wrong ?? gap))).toBeFocused();
    await expect(checker.diagnosis).toContainText(", column");
    expect((await checker.diagnosis.innerText()).match(/row (\d), column (\d)/).slice(1).map(Number)).toEqual(wrong ?? gap);
  }
});

test("a hint goes on from the solver's marks @chromium", async ({ checker }) => {
  for (const { needs, ...position } of cases("onward")) {
    await show(checker, position);
    await checker.click("Hint");
    await expect(checker.diagnosis.getByRole("heading"), position.name).toHaveText(HEADINGS[needs] ?? /look at/);
  }
});

test("each pupil gets their verdict @chromium", async ({ checker }) => {
  for (const { name, text, file, verdicts } of [...cases("sheets"), ...cases("records")]) {
    await checker.dropFiles({ name, mimeType: "", buffer: file ? readFileSync(new URL(file.replace("cases/", ""), FOLDER)) : Buffer.from(text) });
    await expect(checker.list.getByRole("heading")).toHaveText(name);
    const entries = await checker.list.getByRole("listitem").allTextContents();
    for (const [pupil, expected] of Object.entries(verdicts)) {
      const own = entries.filter((entry) => [" ", ","].some((sign) => entry.startsWith(pupil + sign)));
      expect(own, name).toEqual([expected].flat().map((verdict) => expect.stringContaining(` ${verdict}`)));
    }
  }
});

