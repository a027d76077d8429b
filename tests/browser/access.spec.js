import axe from "axe-core";
import { CORRECT, EMPTY, NEEDS_A_CHAIN, ONE_WRONG, PUZZLE, SEVERAL_WRONG, padded } from "./support/boards.js";
import { expect, test } from "./support/checker.js";
import { STYLES, picture } from "./support/pictures.js";
import { serve } from "./support/server.js";

const PHONE = { width: 320, height: 640 };
// The last is a 1280x720 window at 200% zoom.
const WINDOWS = [{ width: 1280, height: 720 }, { width: 390, height: 664 }, PHONE, { width: 700, height: 900 }, { width: 640, height: 300 }, { width: 640, height: 360 }];
const FONTS = ["DejaVu Sans", "Liberation Sans Narrow"];

const overflowsSideways = (element) => element.scrollWidth > element.clientWidth;

for (const colorScheme of ["light", "dark"]) {
  for (const viewport of [WINDOWS[0], PHONE]) {
    test.describe(() => {
      test.use({ colorScheme, viewport });

      test(`axe finds nothing in ${colorScheme} at ${viewport.width} px`, async ({ checker, page }) => {
        await checker.open(`?board=${SEVERAL_WRONG}&givens=${padded("534")}`);
        await page.evaluate(axe.source);
        const states = {
          "mistakes": () => {},
          "clues": () => checker.click("Find my mistake"),
          "verdict": () => checker.click("The clues are right"),
          "where": () => checker.click("Show where"),
          "digits": () => checker.click("Show digits"),
          "applied": () => checker.click("Apply", "Am I on track?"),
          "list": () => checker.paste([ONE_WRONG, PUZZLE, CORRECT.slice(1), CORRECT].join("\n")).then(() => checker.list.waitFor()),
          "table": () => checker.paste(`Name,Answer\nAda,${CORRECT}\nBo,${CORRECT.slice(1)}`).then(() => checker.click("Correct")),
          "hint": () => checker.click("New board").then(() => checker.paste(`?givens=${NEEDS_A_CHAIN}&marks=1324`)).then(() => checker.click("Am I on track?", "Hint", "Show why")),
          "share": () => checker.click("Share"),
          "unshared": () => checker.click("Close"),
          "picture": async () => {
            await page.locator("#gallery").setInputFiles(await picture(page, { ...STYLES.paper, board: PUZZLE, overprints: { 0: "689", 10: "389" } }));
            await checker.button("Adjust corners").waitFor();
          },
          "corners": () => checker.click("Adjust corners"),
          "empty": () => checker.click("Close", "New board"),
          "menu": () => checker.click("More"),
          "recent": () => checker.click("More", "Recent"),
          "export": () => checker.click("Close", "Export"),
          "refusal": () => checker.click("Close", "Import", "Import").then(() => checker.alert.waitFor()),
        };
        for (const [name, reach] of Object.entries(states)) {
          await reach();
          await checker.idle();
          const { violations } = await page.evaluate(() => window.axe.run());
          expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`), name).toEqual([]);
          expect(await page.locator("html").evaluate(overflowsSideways), name).toBe(false);
        }
      });
    });
  }
}

for (const [viewport, font] of WINDOWS.flatMap((viewport) => FONTS.map((font) => [viewport, font]))) {
  test(`the longest report fits at ${viewport.width}x${viewport.height} in ${font}, and shifts nothing`, async ({ checker, page }) => {
    await page.addInitScript((font) => addEventListener("DOMContentLoaded", () => (document.body.style.fontFamily = `"${font}", sans-serif`)), font);
    await page.setViewportSize(viewport);
    await checker.open(`?board=${EMPTY}`);
    const places = async () => Promise.all([page.getByRole("grid"), checker.button("Copy link"), checker.button("5"), checker.button("Erase")].map((part) => part.boundingBox()));
    const before = await places();
    await checker.open("?strict=1");
    await expect(checker.report).toContainText("(7, 7)");
    expect(await places()).toEqual(before);
    expect(await checker.report.locator("span").evaluateAll((squares) => squares.map((square) => new Set([...square.getClientRects()].map(({ top }) => top)).size))).toEqual(Array(9).fill(1));
    expect(await checker.report.evaluate((report) => report.scrollHeight - report.clientHeight)).toBeLessThanOrEqual(0);
    expect(await page.locator("html").evaluate(overflowsSideways)).toBe(false);
    for (const part of [page.getByRole("grid"), checker.report, checker.button("Erase"), checker.button("Undo"), checker.button("Find my mistake")]) await expect(part).toBeInViewport({ ratio: 1 });
    await checker.open(`?board=${SEVERAL_WRONG}`);
    await checker.click("Find my mistake", "Show where", "Show digits");
    for (const part of [page.getByRole("grid"), checker.diagnosis, checker.button("Apply")]) await expect(part).toBeInViewport({ ratio: 1 });
  });
}

for (const viewport of WINDOWS) {
  test(`the placeholder stands where the grid will at ${viewport.width}x${viewport.height}`, async ({ checker, page, site }) => {
    await page.setViewportSize(viewport);
    await checker.open();
    const grid = await page.getByRole("grid").boundingBox();
    await expect(page.locator("#placeholder")).toHaveCount(0);
    // A program that never starts, at an address that no service worker has.
    const waiting = await serve();
    waiting.files = new Map([...site.files].map(([name, content]) => [name, /^page.*js$/.test(name) ? "export default () => new Promise(() => {});" : content]));
    const other = await page.context().newPage();
    await other.setViewportSize(viewport);
    await other.goto(waiting.url);
    expect(await other.locator("#placeholder").boundingBox()).toEqual(grid);
    waiting.close();
  });
}

for (const [viewport, fontSize] of [[PHONE, "100%"], [WINDOWS[1], "100%"], [WINDOWS[1], "200%"], [WINDOWS[5], "100%"]]) {
  test(`messages land in view beside any card, at ${viewport.width} px and ${fontSize}`, async ({ checker, page }) => {
    await page.setViewportSize(viewport);
    const cards = [
      () => checker.open(`?board=${ONE_WRONG}&doubts=719`),
      () => checker.open(`?board=${SEVERAL_WRONG}&step=where`),
      () => checker.open().then(() => checker.drop("many.txt", `${CORRECT}\n`, 60)).then(() => checker.list.waitFor()),
    ];
    for (const open of cards) {
      await open();
      await page.evaluate((size) => (document.documentElement.style.fontSize = size), fontSize);
      await checker.click("Copy link");
      await checker.expectInView(checker.status.filter({ hasText: "copied" }));
      await checker.drop("notes.txt", "nothing");
      await checker.expectInView(checker.alert);
    }
  });
}

test("the grid is one tab stop, and the keyboard reaches everything with a visible focus", async ({ checker, page }) => {
  await checker.open(`?board=${ONE_WRONG}`);
  const tabTo = async (name, key = "Tab") => {
    for (let presses = 0; presses < 40; presses += 1) {
      await checker.press(key);
      const focused = await page.evaluate(() => [document.activeElement.textContent, document.activeElement.role, getComputedStyle(document.activeElement).outlineStyle]);
      expect(focused.slice(1)).toEqual([null, "solid"]);
      if (focused[0] === name) return;
    }
    throw new Error(`Tab does not reach ${name}`);
  };
  await checker.press("ArrowDown");
  await expect(checker.cell(2, 1)).toBeFocused();
  await checker.press("Tab", "Shift+Tab");
  await expect(checker.cell(2, 1)).toBeFocused();
  await tabTo("Find my mistake");
  await checker.press("Enter");
  await expect(checker.button("Show where")).toBeFocused();
  await checker.press("Enter", "Space", "Enter");
  await checker.expectReport("OK!");
  await expect(checker.cell(7, 1)).toBeFocused();
  await tabTo("Import", "Shift+Tab");
  await checker.press("Enter");
  await expect(page.getByRole("textbox")).toBeFocused();
  await checker.type("12");
  await checker.press("Escape");
  await expect(checker.cell(7, 1)).toBeFocused();
  await checker.expectBoard(CORRECT);

  await tabTo("More", "Shift+Tab");
  await checker.press("Enter", "Shift+Tab");
  await expect(checker.button("More")).toHaveAttribute("aria-expanded", "false");
});

test("a screen reader that moves the focus moves the cursor", async ({ checker }) => {
  await checker.open();
  await checker.cell(2, 1).focus();
  await checker.type("4");
  await checker.expectBoard("0000000004");
});

test("highlights are borders, which survive forced colours and print @chromium", async ({ checker, page }) => {
  await checker.open(`?board=${ONE_WRONG}`);
  for (const media of [{ forcedColors: "active" }, { forcedColors: "none", media: "print" }]) {
    await page.emulateMedia(media);
    const borders = await page.locator(".board .bad, .repeated").evaluateAll((marks) => marks.map((mark) => getComputedStyle(mark, "::before")).map((style) => `${style.borderTopWidth} ${style.borderTopStyle}`));
    expect(borders).toEqual(["2px solid", "4px double", "2px solid", "2px solid", "2px dashed", "2px dashed", "2px solid"]);
  }
});

test("printing gives one page with the board and its report @chromium", async ({ checker, page }) => {
  await checker.open();
  await checker.drop("many.txt", `${SEVERAL_WRONG}\n`, 100);
  await checker.list.waitFor();
  await page.emulateMedia({ media: "print" });
  await expect(checker.report).toBeVisible();
  await expect(page.getByRole("button")).toHaveCount(0);
  for (const landscape of [false, true]) expect((await page.pdf({ format: "A4", landscape })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
});

test("nothing is animated", async ({ checker, page }) => {
  await checker.open(`?board=${ONE_WRONG}`);
  const moves = (element) => [getComputedStyle(element)].some((style) => style.animationName !== "none" || style.transitionDuration !== "0s");
  expect(await page.evaluate(`[...document.querySelectorAll("*")].some(${moves})`)).toBe(false);
});

test("text at 200% is cut off nowhere", async ({ checker, page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await checker.open(`?board=${SEVERAL_WRONG}`);
  await page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
  const cutOff = () => [...document.querySelectorAll("html, h1, #report, button")].filter((part) => part.scrollWidth > part.clientWidth + 1).map((part) => part.textContent.slice(0, 30));
  expect(await page.evaluate(cutOff)).toEqual([]);
  await checker.click("Find my mistake", "Show where");
  expect(await page.evaluate(cutOff)).toEqual([]);
});
