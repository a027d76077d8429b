// Draws screenshots in many styles into a folder, with their labels, for the picture benchmark.
// Usage: node benches/draw-pictures.js FOLDER

import { chromium } from "@playwright/test";
import { mkdirSync, writeFileSync } from "node:fs";
import { CORRECT, HARD, ONE_WRONG, PUZZLE } from "../tests/browser/support/boards.js";
import { CHROMIUM } from "../tests/browser/support/browsers.js";
import { STYLES, marksFor, marksText, picture } from "../tests/browser/support/pictures.js";

const HALF_DONE = [...PUZZLE].map((clue, index) => (index % 5 < 2 ? ONE_WRONG[index] : clue)).join("");
const GAMES = [{ board: HARD, givens: HARD, marks: marksFor(HARD) }, { board: HALF_DONE, givens: PUZZLE, marks: marksFor(HALF_DONE), type: "image/jpeg" }, { board: ONE_WRONG, givens: PUZZLE }];
// As a chat program passes a screenshot on.
const FORWARDED = { longSide: 1000, type: "image/jpeg" };

const folder = process.argv[2];
const browser = await chromium.launch(CHROMIUM);
const page = await browser.newPage();
const labels = [];

/** @type {(set: string, name: string, options: object, label: object) => Promise<void>} */
async function save(set, name, options, label) {
  const file = `${set}/${name}-${labels.length}.${options.type ? "jpg" : "png"}`;
  mkdirSync(`${folder}/${set}`, { recursive: true });
  writeFileSync(`${folder}/${file}`, (await picture(page, options)).buffer);
  labels.push({ file, board: "", ...label, marks: label.marks && marksText(label.marks) });
}

for (const [name, style] of Object.entries(STYLES)) {
  for (const game of style.keypad ? GAMES : []) {
    await save("screenshots", name, { ...style, ...game }, game);
    await save("forwarded", name, { ...style, ...game, ...FORWARDED }, game);
  }
  for (const size of [4, 6, 16]) await save("other-sizes", name, { ...style, board: size === 16 ? CORRECT : PUZZLE, size }, {});
}
writeFileSync(`${folder}/labels.json`, JSON.stringify(labels));
await browser.close();
