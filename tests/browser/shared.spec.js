// The cases with independent answers, through the page.

import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "./support/checker.js";

const FOLDER = new URL("../../../shared/cases/", import.meta.url);
const HEADINGS = { singles: /single/, locked: /Locked candidates/, subsets: /(Naked|Hidden) (pair|triple|quad)/, fish: /X-wing|Swordfish|Jellyfish/, chains: /chain/, harder: /Harder/ };
const cases = (name) => JSON.parse(readFileSync(new URL(`${name}.json`, FOLDER)));

test.skip(!existsSync(FOLDER) && !process.env.CI, "../shared is missing");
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
    expect((await checker.diagnosis.innerText()).match(/row (\d), column (\d)/).slice(1).map(Number)).toEqual(wrong ?? gap);
  }
});

test("a hint goes on from the solver's marks @chromium", async ({ checker }) => {
  for (const { needs, ...position } of cases("onward")) {
    await show(checker, position);
    await checker.click("Hint");
    await expect(checker.diagnosis.getByRole("heading"), position.name).toHaveText(HEADINGS[needs]);
  }
});

test("each pupil gets their verdict @chromium", async ({ checker }) => {
  for (const { name, text, verdicts } of cases("sheets")) {
    await checker.drop(name, text);
    await expect(checker.list.getByRole("heading")).toHaveText(name);
    const entries = await checker.list.getByRole("listitem").allTextContents();
    for (const [pupil, verdict] of Object.entries(verdicts)) expect(entries, name).toContainEqual(expect.stringMatching(`^${pupil} ${verdict}`));
  }
});
