// A phone, by touch.

import { CORRECT, ONE_WRONG, PUZZLE } from "./support/boards.js";
import { expect, test } from "./support/checker.js";
import { STYLES, picture } from "./support/pictures.js";

test.use({ viewport: { width: 390, height: 664 }, hasTouch: true });

async function tap(checker, ...names) {
  for (const name of names) {
    await checker.idle();
    await checker.button(name).tap();
  }
}

const OVERLAYS = [["More"], ["More", "Recent"], ["More", "Import"], ["More", "Export"], ["More", "Share"], ["Adjust corners"], ["Picture"]];

test("all that opens over the page closes by touch and by Escape, and typing goes on @chromium", async ({ checker, page }) => {
  await checker.open();
  await checker.dropFiles(await picture(page, { ...STYLES.paper, board: PUZZLE, overprints: { 0: "689", 10: "389" } }));
  const cover = page.locator("dialog[open], .menu:visible, .straightened:visible");
  for (const way of ["touch", "Escape"]) {
    for (const names of OVERLAYS) {
      await tap(checker, ...names);
      await expect(cover).toHaveCount(1);
      if (names[0] === "Picture") expect(await cover.boundingBox()).toEqual(await page.getByRole("grid").boundingBox());
      await (way === "Escape" ? checker.press("Escape") : tap(checker, /^(More|Picture)$/.test(names.at(-1)) ? names[0] : "Close"));
      await expect(cover).toHaveCount(0);
      await expect(checker.cursor).toBeVisible();
    }
  }
  await checker.drop("class.txt", `${CORRECT}\n`, 2);
  for (const name of ["Add", "Choose the puzzle"]) {
    await tap(checker, name, "Close");
    await expect(cover).toHaveCount(0);
  }
});

// The second is 390x664 at 150%.
for (const viewport of [{ width: 320, height: 454 }, { width: 260, height: 443 }]) {
  test(`a message moves no key at ${viewport.width}x${viewport.height}, and Yes is whole @chromium`, async ({ checker, page }) => {
    await page.setViewportSize(viewport);
    await checker.open(`?givens=${PUZZLE}`);
    await checker.button("9").scrollIntoViewIfNeeded();
    const key = await checker.button("9").boundingBox();
    await tap(checker, "9");
    await checker.expectInView(checker.status.filter({ hasText: "is a clue" }));
    expect(await checker.button("9").boundingBox()).toEqual(key);

    await checker.open(`?board=${ONE_WRONG}&doubts=719`);
    const yes = await checker.button("Yes").boundingBox();
    expect(yes.x + yes.width).toBeLessThan(viewport.width);
  });
}

test("at 320x568 a picture's question and the keypad are in view together @chromium", async ({ checker, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await checker.open();
  await checker.dropFiles(await picture(page, { ...STYLES.paper, board: PUZZLE, overprints: { 0: "689" } }));
  await checker.expectInView(page.getByRole("grid"), page.getByRole("region", { name: "Review of the picture" }), checker.button("Erase"));
});

for (const height of [664, 560]) {
  test(`a message moves no key under a picture's card, ${height} px high @chromium`, async ({ checker, page }) => {
    await page.setViewportSize({ width: 390, height });
    await checker.open();
    await checker.dropFiles(await picture(page, { ...STYLES.paper, board: PUZZLE }));
    await checker.expectBoard(PUZZLE);
    await checker.button("9").scrollIntoViewIfNeeded();
    const key = await checker.button("9").boundingBox();
    await tap(checker, "Erase");
    await checker.expectInView(checker.status.filter({ hasText: "is a clue" }));
    expect(await checker.button("9").boundingBox()).toEqual(key);
  });
}

// A tap is lost if what is under the finger is replaced before it lifts.
test("a picture and a hint's drawing replace no key and no cell @chromium", async ({ checker, page }) => {
  await checker.open();
  const targets = [await checker.button("9").elementHandle(), await checker.cells.first().elementHandle()];
  await checker.dropFiles(await picture(page, { ...STYLES.paper, board: PUZZLE }));
  await expect(checker.button("Picture")).toBeVisible();
  await tap(checker, "Am I on track?", "Hint", "Show why");
  await expect(page.locator(".board > svg")).toBeVisible();
  expect(await page.evaluate((all) => all.map((each) => each.isConnected), targets)).toEqual([true, true]);
});
