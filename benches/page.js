// Measures the built page in headless Chromium. docs/figures.md describes each measure.

import { chromium } from "@playwright/test";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gunzipSync, gzipSync } from "node:zlib";
import { CORRECT, EMPTY, HARD, ONE_WRONG, PUZZLE, asGrid, randomDigits } from "../tests/browser/support/boards.js";
import { CHROMIUM } from "../tests/browser/support/browsers.js";
import { npy, zip } from "../tests/browser/support/files.js";
import { STYLES, marksFor, picture } from "../tests/browser/support/pictures.js";
import { serve, siteFiles } from "../tests/browser/support/server.js";

// Of 336 boards with random mistakes, the one whose search steps took longest.
const COSTLY = "534638912532195346148362511859732924926852796796914856611557284187419635945866183";

// These headers give the page a clock finer than 0.1 ms.
const site = await serve({ "cross-origin-opener-policy": "same-origin", "cross-origin-embedder-policy": "require-corp" });
const plainSite = await serve();
const zippingSite = await serve({ "content-encoding": "gzip", "cache-control": "max-age=600" });
const browser = await chromium.launch(CHROMIUM);

/** @type {(values: number[]) => number} */
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
/** @type {(time: number) => string} */
const ms = (time) => `${time.toFixed(time < 10 ? 2 : 0)} ms`;
/** @type {(bytes: number) => string} */
const mb = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;

/** Runs in the page before its own scripts. */
function instrument() {
  const probe = (window.probe = { longestTask: 0 });
  addEventListener("keydown", () => probe.onKey?.(), true);
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (...inputs) => {
    const result = await instantiate(...inputs);
    probe.memory = Object.values(result.instance.exports).find((item) => item instanceof WebAssembly.Memory);
    return result;
  };
  new PerformanceObserver((tasks) => {
    for (const task of tasks.getEntries()) probe.longestTask = Math.max(probe.longestTask, task.duration);
  }).observe({ type: "longtask" });
  probe.whenShown = (selector) =>
    new Promise((shown) => {
      const observer = new MutationObserver(() => {
        if (!document.querySelector(selector)) return;
        observer.disconnect();
        shown(performance.now());
      });
      observer.observe(document, { attributeFilter: ["data-waiting"], characterData: true, childList: true, subtree: true });
    });
  probe.listed = probe.whenShown(".summary");
  probe.time = async (act) => {
    const [answered, start] = [probe.whenShown(".page:not([data-waiting])"), performance.now()];
    act();
    const time = (await answered) - start;
    // Yew may finish drawing in a later task.
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    return time;
  };
  probe.timeClick = (label) => {
    const button = [...document.querySelectorAll("button")].find((button) => button.textContent === label);
    return button ? probe.time(() => button.click()) : null;
  };
  probe.drawn = probe.whenShown("[role=gridcell]").then((built) => new Promise((drawn) => requestAnimationFrame(() => drawn({ built, frame: performance.now() }))));
}

/**
 * Measures in a new browser profile, with nothing cached.
 * @template Result
 * @param {string} address
 * @param {(page: import("@playwright/test").Page) => Promise<Result>} measure
 * @returns {Promise<Result>}
 */
async function onPage(address, measure) {
  const page = await browser.newPage();
  // The new tab's own start is not the page's.
  await page.waitForTimeout(300);
  await page.addInitScript(instrument);
  await page.goto(address);
  await page.evaluate(() => window.probe.drawn);
  // The page's start, and its copy for offline use, belong to no other measure.
  await page.evaluate(() => navigator.serviceWorker.ready);
  await page.waitForTimeout(200);
  await page.evaluate(() => (window.probe.longestTask = 0));
  return measure(page).finally(() => page.close());
}

/** @type {(task: number) => string} */
const blocking = (task) => (task ? `longest task ${ms(task)}` : "no task over 50 ms");

/**
 * Takes turns between this build and the baseline, so that both meet the same machine.
 * @param {{ files: Map<string, Buffer> }} server
 * @param {string[]} names
 * @param {number} rounds
 * @param {() => Promise<number[][]>} measure The times of one round, for each name.
 * @returns {Promise<void>}
 */
async function compare(server, names, rounds, measure) {
  const packed = (files) => (server === zippingSite ? new Map([...files].map(([name, content]) => [name, gzipSync(content)])) : files);
  const builds = [siteFiles(), ...(process.env.BASELINE ? [siteFiles(process.env.BASELINE)] : [])].map((files) => ({ files: packed(files), rounds: [] }));
  for (let round = 0; round < rounds; round += 1) {
    for (const build of builds) {
      server.files = build.files;
      build.rounds.push(await measure());
    }
  }
  server.files = builds[0].files;
  for (const [index, name] of names.entries()) {
    const [own, baseline] = builds.map((build) => median(build.rounds.flatMap((times) => times[index])));
    console.log(`${name}: ${ms(own)}${baseline ? `, ${(own / baseline).toFixed(2)} times the baseline's ${ms(baseline)}` : ""}`);
  }
}

/** @returns {Promise<void>} */
const keyPress = () =>
  compare(site, ["key press to updated DOM", "key press to the focus on the next cell, with layout"], 3, () =>
    onPage(site.url, async (page) => {
      await page.evaluate(() => {
        let pressed = 0;
        window.times = [[], []];
        const note = (times) => () => times.push(performance.now() - pressed);
        addEventListener("focusin", note(window.times[1]));
        const anyChange = { attributes: true, characterData: true, childList: true, subtree: true };
        new MutationObserver(note(window.times[0])).observe(document.body, anyChange);
        window.probe.onKey = () => (pressed = performance.now());
      });
      await page.keyboard.type(CORRECT.slice(0, 40) + randomDigits(1, 41), { delay: 30 });
      return page.evaluate(() => window.times);
    }),
  );

/** @returns {Promise<void>} */
const navigation = () =>
  compare(plainSite, ["navigation to the board in the DOM", "navigation to the frame that draws it"], 21, async () => {
    const { built, frame } = await onPage(`${plainSite.url}?board=${CORRECT}`, (page) => page.evaluate(() => window.probe.drawn));
    return [[built], [frame]];
  });

/**
 * As a phone meets it: 1.6 Mbit/s, 150 ms of latency and a quarter of the processor.
 * @returns {Promise<void>}
 */
const slowLoad = () =>
  compare(zippingSite, ["slow load to a grid in view", "slow load to a board that works"], 7, async () => {
    const page = await browser.newPage();
    const session = await page.context().newCDPSession(page);
    await session.send("Network.enable");
    await session.send("Network.emulateNetworkConditions", { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 94_000 });
    await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await page.waitForTimeout(300);
    await page.addInitScript(instrument);
    await page.goto(`${zippingSite.url}?board=${CORRECT}`, { waitUntil: "commit" });
    const { frame } = await page.evaluate(() => window.probe.drawn);
    const paint = await page.evaluate(() => performance.getEntriesByName("first-contentful-paint")[0]?.startTime);
    const hasPlaceholder = String(gunzipSync(zippingSite.files.get("index.html"))).includes('id="placeholder"');
    await page.close();
    return [[hasPlaceholder ? (paint ?? frame) : frame], [frame]];
  });

/** @type {(query: string) => Promise<{ time: number, task: number, text: string }>} */
const diagnose = (query) =>
  onPage(site.url + query, (page) =>
    page.evaluate(async () => {
      const answered = window.probe.whenShown("#diagnosis h2");
      const start = performance.now();
      document.querySelector(".next .primary").click();
      const time = (await answered) - start;
      await new Promise((later) => setTimeout(later, 20));
      return { time, task: window.probe.longestTask, text: document.querySelector("#diagnosis h2").textContent };
    }),
  );

async function diagnoses() {
  for (const [name, board] of [["one digit", `1${EMPTY.slice(1)}`], ["81 fives", "5".repeat(81)], ["81 random digits", randomDigits(7)], ["the costliest board found", COSTLY]]) {
    const { time, task, text } = await diagnose(`?board=${board}`);
    console.log(`diagnosis of ${name}: ${ms(time)}, ${blocking(task)} (${text})`);
  }
  for (const [set, name, isWanted] of [["fixes", "1 to 8 changes", ({ fewest }) => fewest > 0 && fewest <= 8], ["miscopies", "a miscopied clue or none", () => true]]) {
    const file = new URL(`../../shared/cases/${set}.json`, import.meta.url);
    if (!existsSync(file)) return console.log("skipped: ../shared is missing");
    const times = [];
    for (const { board, givens } of JSON.parse(readFileSync(file)).filter(isWanted)) times.push((await diagnose(`?board=${board}&givens=${givens}`)).time);
    console.log(`diagnosis of the ${times.length} cases with ${name}: median ${ms(median(times))}, slowest ${ms(Math.max(...times))}`);
  }
}

async function imports() {
  for (const [name, board] of [["lines", `${CORRECT}\n`], ["grids", `${asGrid(CORRECT, " ")}\n\n`], ["records", `12/4/26 10:02;ada@example.org;Ada;${PUZZLE};${CORRECT}\n`]]) {
    for (const count of [5000, 50000]) {
      const { time, task } = await onPage(site.url, (page) =>
        page.evaluate(async ([board, count]) => {
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(new File([board.repeat(count)], "boards.txt"));
          await new Promise((later) => setTimeout(later, 200));
          window.probe.longestTask = 0;
          const listed = window.probe.whenShown(".summary");
          const start = performance.now();
          document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
          const time = (await listed) - start;
          await new Promise((later) => setTimeout(later, 100));
          return { time, task: window.probe.longestTask };
        }, [board, count]),
      );
      console.log(`import of ${count} ${name}: ${ms(time)}, ${blocking(task)}`);
    }
  }
}

/** @type {(page: import("@playwright/test").Page, label: string) => Promise<number>} */
const timeClick = (page, label) => page.evaluate((label) => window.probe.timeClick(label), label);

/**
 * At every position on the way through each set's first puzzles, and at one where no step helps.
 * @returns {Promise<void>}
 */
async function hints() {
  for (const [set, count] of [["exchange-diabolical", 20], ["top95", 20]]) {
    const file = new URL(`../../shared/puzzles/${set}.txt`, import.meta.url);
    if (!existsSync(file)) return console.log("skipped: ../shared is missing");
    const puzzles = readFileSync(file, "utf8").match(/[0-9.]{81}/g).slice(0, count);
    const times = await onPage(site.url, (page) =>
      page.evaluate(async (puzzles) => {
        const times = [];
        for (const puzzle of puzzles) {
          await new Promise((shown) => ((location.hash = `givens=${puzzle}`), addEventListener("hashchange", () => setTimeout(shown, 100), { once: true })));
          await window.probe.timeClick("Am I on track?");
          for (let time = await window.probe.timeClick("Hint"); time !== null; time = await window.probe.timeClick("Next hint")) {
            times.push(time);
            for (const label of ["Show why", "Show digit", "Apply"]) await window.probe.timeClick(label);
          }
          if (!document.body.textContent.includes("The board is complete")) throw new Error(`the hints stopped short in ${puzzle}`);
        }
        return times.sort((a, b) => a - b);
      }, puzzles),
    );
    console.log(`${times.length} hints in ${set}: median ${ms(median(times))}, 99 in 100 within ${ms(times[Math.floor(0.99 * times.length)])}, slowest ${ms(times.at(-1))}`);
  }
  await onPage(`${site.url}?board=${HARD}`, async (page) => {
    await timeClick(page, "Am I on track?");
    console.log(`a hint where no step helps: ${ms(await timeClick(page, "Hint"))}`);
  });
}

/** @returns {Promise<void>} */
const keptList = () =>
  onPage(site.url, async (page) => {
    const drop = (count, text) =>
      page.evaluate(([count, text]) => {
        const dataTransfer = new DataTransfer();
        for (let number = 0; number < count; number += 1) dataTransfer.items.add(new File([text], `${number}.txt`));
        return window.probe.time(() => document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true })));
      }, [count, text]);
    console.log(`500 text files: ${ms(await drop(500, asGrid(CORRECT, " ")))}`);
    await drop(1, `Name;Puzzle;Answer\n${`Ada;${PUZZLE};${CORRECT}\n`.repeat(50_000)}`);
    await page.waitForTimeout(500);
    await page.reload();
    await page.locator(".summary").waitFor();
    console.log(`a stored list of 50000, from the reload: ${ms(await page.evaluate(() => window.probe.listed))}`);
    await timeClick(page, "Correct");
    await page.getByRole("textbox").fill(ONE_WRONG);
    await page.evaluate(() => (window.probe.longestTask = 0));
    console.log(`a correction in it: ${ms(await timeClick(page, "Check it"))}, ${blocking(await page.evaluate(() => window.probe.longestTask))}`);
  });

/** @returns {Promise<void>} */
const replacedList = () =>
  onPage(site.url, async (page) => {
    const rows = Array.from({ length: 50_000 }, (_, number) => `Pupil ${number};${PUZZLE};${CORRECT}\n`);
    const file = { name: "class.csv", mimeType: "text/csv", buffer: Buffer.from(`Name;Puzzle;Answer\n${rows.join("")}`) };
    for (const name of ["Import", "Add"]) {
      await page.getByRole("button", { name, exact: true }).first().click();
      await page.getByLabel("Or open files").setInputFiles(file);
      await page.getByText(name === "Add" ? "Replace the earlier ones" : "50000 boards").first().waitFor();
    }
    await page.waitForTimeout(500);
    for (const label of ["Replace the earlier ones", "Remove"]) console.log(`${label}, in a list of 50000: ${ms(await timeClick(page, label))}`);
  });

/** @returns {Promise<void>} */
const arrays = () =>
  onPage(site.url, async (page) => {
    const [puzzles, predictions] = [PUZZLE, ONE_WRONG].map((board) => npy(Array(10_000).fill(board)));
    const start = performance.now();
    await page.locator("#gallery").setInputFiles(zip("run.npz", { "puzzles.npy": puzzles, "predictions.npy": predictions }));
    await page.getByText("10000 boards").first().waitFor();
    console.log(`an .npz of 10000 pairs, with its reader's start: ${ms(performance.now() - start)}`);
  });

/** @returns {Promise<void>} */
async function answers() {
  for (const label of ["Show this cell", "Show solution"]) {
    await onPage(`${site.url}?givens=${HARD}`, async (page) => {
      await page.keyboard.press("ArrowRight");
      await page.getByRole("button", { name: "More" }).click();
      console.log(`${label}, of a hardest puzzle: ${ms(await timeClick(page, label))}`);
    });
  }
  const counts = [];
  for (const clue of [...HARD.matchAll(/[1-9]/g)]) counts.push((await diagnose(`?board=${[...HARD].with(clue.index, "0").join("")}`)).time);
  console.log(`the count of its solutions without any one clue: median ${ms(median(counts))}, slowest ${ms(Math.max(...counts))}`);
}

/** @returns {Promise<void>} */
const verdicts = () =>
  onPage(site.url, async (page) => {
    await page.getByRole("button", { name: "Import" }).first().click();
    await page.getByLabel("Or open files").setInputFiles({ name: "boards.txt", mimeType: "text/plain", buffer: Buffer.from(`${CORRECT}\n`.repeat(200_000)) });
    await page.locator(".summary").waitFor();
    await page.waitForTimeout(200);
    await page.evaluate(() => (window.probe.longestTask = 0));
    const start = performance.now();
    await Promise.all([page.waitForEvent("download"), timeClick(page, "Download")]);
    console.log(`the CSV of 200000 boards: ${ms(performance.now() - start)}, ${blocking(await page.evaluate(() => window.probe.longestTask))}`);
  });

const PHOTO = { ...STYLES.tilted, width: 3000, height: 4000, board: ONE_WRONG, givens: PUZZLE, type: "image/jpeg" };

/**
 * As a real file, because handing over its bytes would itself be a long task.
 * @param {object} options
 * @returns {Promise<string>}
 */
async function drawnFile(options) {
  const { name, buffer } = await onPage(site.url, (page) => picture(page, options));
  const path = fileURLToPath(new URL(`../target/${name}`, import.meta.url));
  writeFileSync(path, buffer);
  return path;
}

/** @returns {Promise<void>} */
const photo = () => timePicture("a 12-megapixel photo", PHOTO);
/** @returns {Promise<void>} */
const screenshot = () => timePicture("a phone's screenshot full of marks", { ...STYLES.phone, board: HARD, marks: marksFor(HARD) });

/**
 * The memory of all the browser's processes, with what they share counted once. Linux only.
 * @param {import("@playwright/test").CDPSession} session
 * @returns {Promise<number>}
 */
async function browserMemory(session) {
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const files = processInfo.map(({ id }) => `/proc/${id}/smaps_rollup`).filter(existsSync);
  return files.reduce((sum, file) => sum + 1024 * Number(readFileSync(file, "utf8").match(/^Pss: +(\d+)/m)?.[1] ?? 0), 0);
}

/** @returns {Promise<void>} */
async function manyPhotos() {
  const [path, session] = [await drawnFile(PHOTO), await browser.newBrowserCDPSession()];
  await onPage(site.url, async (page) => {
    const [before, start] = [await browserMemory(session), performance.now()];
    await page.locator("#gallery").setInputFiles(Array(40).fill(path));
    let peak = 0;
    while (!(await page.locator(".summary").count())) {
      peak = Math.max(peak, await browserMemory(session));
      await page.waitForTimeout(150);
    }
    console.log(`40 such photos: ${ms(performance.now() - start)}, and at most ${mb(peak - before)} more than the empty page`);
  });
}

/**
 * @param {string} name
 * @param {object} options
 * @returns {Promise<void>}
 */
async function timePicture(name, options) {
  const path = await drawnFile(options);
  const visits = [];
  for (let visit = 0; visit < 5; visit += 1) {
    await onPage(site.url, async (page) => {
      const times = [];
      while (times.length < 2) {
        await page.evaluate(() => {
          const chosen = new Promise((done) => addEventListener("change", () => done(performance.now()), { capture: true, once: true }));
          window.took = chosen.then(async (start) => (await window.probe.whenShown(".review")) - start);
          addEventListener("change", () => (window.probe.longestTask = 0), { capture: true, once: true });
        });
        await page.locator("#gallery").setInputFiles(path);
        times.push(await page.evaluate(() => window.took));
        await page.keyboard.press("Control+z");
      }
      visits.push([...times, await page.evaluate(() => window.probe.longestTask)]);
    });
  }
  const [first, second] = [0, 1].map((index) => median(visits.map((times) => times[index])));
  console.log(`${name}: ${ms(first)} with the reader's download, then ${ms(second)}, ${blocking(Math.max(...visits.map((times) => times[2])))}`);
}

async function memory() {
  await onPage(site.url, async (page) => {
    const session = await page.context().newCDPSession(page);
    for (let edits = 2500; edits <= 10000; edits += 2500) {
      const wasm = await page.evaluate(async (digits) => {
        const press = (key, ctrlKey) => document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, ctrlKey, bubbles: true }));
        for (const [index, digit] of [...digits].entries()) {
          press(digit);
          await (index % 80 ? null : new Promise((later) => setTimeout(later)).then(() => press("Home", true)));
        }
        return window.probe.memory.buffer.byteLength;
      }, randomDigits(edits, 2500));
      await session.send("HeapProfiler.collectGarbage");
      const { usedSize } = await session.send("Runtime.getHeapUsage");
      console.log(`memory after ${edits} edits: wasm ${mb(wasm)}, JavaScript ${mb(usedSize)}`);
    }
  });
}

const wanted = process.argv.slice(2);
for (const measure of [keyPress, navigation, slowLoad, diagnoses, hints, answers, imports, keptList, replacedList, arrays, verdicts, photo, screenshot, manyPhotos, memory]) {
  if (wanted.length === 0 || wanted.includes(measure.name)) await measure();
}
await browser.close();
site.close();
plainSite.close();
zippingSite.close();
