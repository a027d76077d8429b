import { CORRECT, ONE_WRONG, ONE_WRONG_REPORT, PUZZLE, padded } from "./support/boards.js";
import { expect, test } from "./support/checker.js";
import { STYLES, marksFor, marksText, picture } from "./support/pictures.js";

const SCREENSHOT = { ...STYLES.dark, board: ONE_WRONG, givens: PUZZLE };

const choose = (page, file) => page.locator("#gallery").setInputFiles(file);

function hand(page, type, { name, mimeType, buffer }, text = "") {
  const send = ([type, name, mimeType, base64, text]) => {
    const data = new DataTransfer();
    data.items.add(new File([Uint8Array.from(atob(base64), (sign) => sign.charCodeAt(0))], name, { type: mimeType }));
    if (text) data.setData("text/plain", text);
    const event = new Event(type, { bubbles: true, cancelable: true });
    document.body.dispatchEvent(Object.assign(event, { clipboardData: data, dataTransfer: data }));
  };
  return page.evaluate(send, [type, name, mimeType, buffer.toString("base64"), text]);
}

test.beforeEach(({ checker }) => checker.open(`?board=${padded("9")}`));

test("a screenshot is read with its clues, and its wrong digit survives", async ({ checker, page, site }) => {
  expect(site.requested.join()).not.toContain("picture-");
  await choose(page, await picture(page, SCREENSHOT));
  await checker.expectReport(ONE_WRONG_REPORT);
  await checker.expectQuery(`?board=${ONE_WRONG}&givens=${PUZZLE}`);
  await checker.click("Undo");
  await checker.expectBoard("9");
});

for (const style of ["phone", "frameless", "dashes"]) {
  test(`a scaled-down JPEG of an app in the ${style} style keeps its clues apart, and gives its pencil marks`, async ({ checker, page }) => {
    const board = CORRECT.slice(0, 36) + PUZZLE.slice(36);
    const marks = marksFor(board);
    await checker.dropFiles(await picture(page, { ...STYLES[style], board, givens: PUZZLE, marks, longSide: 1400, type: "image/jpeg" }));
    await checker.expectQuery(`?board=${board}&givens=${PUZZLE}&marks=${marksText(marks)}`);
    await expect(checker.cell(9, 2)).toHaveAccessibleName(`empty, row 9, column 2, pencil marks ${marks[73].join(" ")}`);
  });
}

test("Photo opens the picker, and a sideways photo is read upright @chromium", async ({ checker, page }) => {
  const [picker] = await Promise.all([page.waitForEvent("filechooser"), checker.click("Photo")]);
  await picker.setFiles(await picture(page, { ...STYLES.sideways, board: PUZZLE, type: "image/jpeg" }));
  await checker.expectQuery(`?board=${PUZZLE}&givens=${PUZZLE}`);
});

test("a picture can be dropped or pasted, and pasted text with a board wins", async ({ checker, page }) => {
  const file = await picture(page, { ...STYLES.phone, board: PUZZLE, marks: marksFor(PUZZLE) });
  await hand(page, "drop", file);
  await checker.expectBoard(PUZZLE);
  await hand(page, "paste", file, CORRECT);
  await checker.expectBoard(CORRECT);
  await hand(page, "paste", file, "a caption");
  await checker.expectBoard(PUZZLE);
});

test("doubtful cells are asked about in turn, and outlast a reload with their picture", async ({ checker, page }) => {
  const doubtful = page.getByRole("gridcell", { name: "doubtful" });
  await choose(page, await picture(page, { ...STYLES.paper, board: PUZZLE, overprints: { 0: "689", 1: "582", 40: "17", 80: "34", 62: "25", 10: "389" } }));
  await expect(page.getByRole("img", { name: "The cell in the picture" })).toBeVisible();
  const count = await doubtful.count();
  expect(count).toBeGreaterThan(2);
  await expect(checker.cursor).toHaveAccessibleName(/doubtful/);
  await checker.doubleClick("Yes");
  await expect(doubtful).toHaveCount(count - 1);
  const asked = await checker.cursor.getAttribute("id");
  await checker.doubleClick("4");
  await expect(page.locator(`#${asked}`)).toHaveText("4");
  await checker.reload();
  await expect(doubtful).toHaveCount(count - 2);
  await expect(page.getByRole("img", { name: "The cell in the picture" })).toBeVisible();
  for (let left = count - 2; left > 0; left -= 1) await checker.click("Blank");
  await expect(checker.button("Yes")).toHaveCount(0);
});

test("without a grid the board stays, and Adjust corners places one by mouse and keyboard", async ({ checker, page }) => {
  const lineless = { ...STYLES.paper, width: 1000, height: 1000, side: 0.7, thin: "#0000", thick: "#0000", board: PUZZLE, turn: Math.PI / 2 };
  await choose(page, await picture(page, lineless));
  await expect(checker.alert).toContainText("no 9x9 grid was found");
  await checker.expectBoard("9");
  await checker.click("Adjust corners");
  // The grid stands 5% higher than the first guess.
  for (const corner of ["Top left", "Top right", "Bottom right"]) await checker.button(`${corner} corner`).press("Shift+ArrowUp");
  await page.getByRole("img", { name: "The picture" }).waitFor();
  const frame = await page.getByRole("img", { name: "The picture" }).boundingBox();
  await checker.button("Bottom left corner").hover();
  await page.mouse.down();
  await page.mouse.move(frame.x + 0.15 * frame.width, frame.y + 0.8 * frame.height, { steps: 3 });
  await page.mouse.up();
  await checker.click("Turn", "Read");
  await checker.expectBoard(PUZZLE);
});

test("Adjust corners works on the board's own picture, and keeps what was typed", async ({ checker, page }) => {
  await choose(page, await picture(page, { ...STYLES.paper, board: PUZZLE }));
  await checker.expectBoard(PUZZLE);
  await checker.type("004");
  await checker.dropFiles(await picture(page, { ...STYLES.desktop, board: PUZZLE, size: 6 }));
  await expect(checker.alert).toContainText("another size");
  await page.getByRole("region", { name: "Review" }).getByRole("button", { name: "Adjust corners" }).click();
  const { width, height } = await checker.dialog.getByRole("img").boundingBox();
  expect(width / height).toBeCloseTo(0.75, 1);
  await checker.click("Read");
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await checker.expectQuery(`?board=534${PUZZLE.slice(3)}&givens=${PUZZLE}`);
});

test("several pictures give one list, checked against the one that is the puzzle", async ({ checker, page }) => {
  const boards = { "puzzle.png": PUZZLE, "ada.png": CORRECT, "bo.png": ONE_WRONG, "cy.png": padded("") };
  const files = [];
  for (const [name, board] of Object.entries(boards)) files.push({ ...(await picture(page, { ...STYLES.small, board, givens: PUZZLE })), name });
  await checker.dropFiles(...files);
  await expect(checker.list.getByRole("listitem")).toHaveText([/puzzle.png The puzzle/, /ada.png OK/, /bo.png Bad/, /cy.png Unreadable.*no digits/]);
  await checker.click("Next", "Next");
  await checker.expectReport(ONE_WRONG_REPORT);
  await checker.dropFiles(...Array(40).fill(files[1]));
  await expect(page.getByRole("progressbar", { name: "of 40" })).toBeVisible();
  await checker.button("Cancel").click();
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await checker.expectBoard(ONE_WRONG);
  await expect(checker.list.getByRole("listitem")).toHaveCount(4);
});

test("a mark from a picture is shown from the picture before it is blamed", async ({ checker, page }) => {
  await choose(page, await picture(page, { ...STYLES.phone, board: PUZZLE, marks: { 2: [1, 2], 3: [2, 6] } }));
  await checker.expectQuery(`?board=${PUZZLE}&givens=${PUZZLE}&marks=1312-1426`);
  await checker.click("Am I on track?", "Show where");
  await expect(checker.diagnosis.getByRole("img", { name: "The cell in the picture" })).toHaveCount(1);
  await checker.click("Hint", "Show why");
  await checker.expectInView(checker.button("Show digit"), page.getByRole("img", { name: "The board in the picture" }));
  expect(await checker.diagnosis.evaluate((text) => text.scrollHeight - text.clientHeight)).toBe(0);
});

test("a picture from the system's share sheet is read @chromium", async ({ checker, page }) => {
  const { buffer } = await picture(page, SCREENSHOT);
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
  const address = await page.evaluate(async (bytes) => {
    const { action, params } = (await (await fetch("manifest.json")).json()).share_target;
    const body = new FormData();
    body.append(params.files[0].name, new File([new Uint8Array(bytes)], "shared.png", { type: "image/png" }));
    return (await fetch(action, { method: "POST", body })).url;
  }, [...buffer]);
  await page.goto(address);
  await checker.expectReport(ONE_WRONG_REPORT);
});

test("each refusal says what to do, and the board stays", async ({ checker, page }) => {
  const { buffer } = await picture(page, { ...STYLES.small, board: PUZZLE });
  const huge = Buffer.from(buffer);
  [16, 20].forEach((at) => huge.writeUInt32BE(11_000, at));
  const heic = Buffer.from("\0\0\0\x18ftypheic\0\0\0\0mif1heic", "latin1");
  const refusals = [
    ["cut.png", buffer.subarray(0, 30), "damaged"],
    ["huge.png", huge, "120 megapixels"],
    ["photo.heic", heic, /HEIC.*JPEG/],
    ["drawing.svg", Buffer.from("<svg></svg>"), /SVG.*JPEG/],
    ["paper.pdf", Buffer.from("%PDF-1.7"), /PDF.*screenshot/],
    ["sixteen.png", (await picture(page, { ...STYLES.phone, board: CORRECT, size: 16 })).buffer, "another size"],
    ["six.png", (await picture(page, { ...STYLES.paper, board: PUZZLE, size: 6 })).buffer, "another size"],
    ["sideways.png", (await picture(page, { ...STYLES.sideways, board: PUZZLE, size: 6 })).buffer, "another size"],
    ["blank.png", (await picture(page, { ...STYLES.paper, board: padded("") })).buffer, "no digits"],
  ];
  for (const [name, buffer, advice] of refusals) {
    await hand(page, "drop", { name, mimeType: "", buffer });
    await expect(checker.alert).toContainText(name);
    await expect(checker.alert).toContainText(advice);
  }
  await checker.drop("large.gif", "GIF89a6789", 5_300_000);
  await expect(checker.alert).toContainText("50 MB");
  await checker.expectBoard("9");
});

test.describe(() => {
  test.use({ allowedErrors: /fetch|load|network|ServiceWorker|ERR_/i });

  test("a failed download says so, and after one use the reader works offline", async ({ checker, page, site }) => {
    const file = await picture(page, SCREENSHOT);
    await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
    site.isDown = true;
    await choose(page, file);
    await expect(checker.alert).toContainText("could not be downloaded");
    site.isDown = false;
    await checker.click("Try again");
    await checker.expectBoard(ONE_WRONG);
    site.isDown = true;
    await checker.open(`?board=${CORRECT}`);
    await choose(page, file);
    await checker.expectBoard(ONE_WRONG);
  });
});
