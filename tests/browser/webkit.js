// The main paths in WebKit, over WebDriver. Run it with scripts/test-engines webkit.

import { expect } from "@playwright/test";
import { spawn } from "node:child_process";
import { createServer } from "node:net";
import { after, test } from "node:test";
import { CORRECT, ONE_WRONG, ONE_WRONG_REPORT, PUZZLE, padded, randomDigits } from "./support/boards.js";
import { STYLES, drawingScript } from "./support/pictures.js";
import { serve } from "./support/server.js";

const PATIENCE = { timeout: 30_000 };
const [HOME, UP, ENTER] = ["\ue011", "\ue013", "\ue007"];

async function freePort() {
  const server = createServer();
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const { port } = server.address();
  await new Promise((closed) => server.close(closed));
  return port;
}

const site = await serve();
const port = await freePort();
const driver = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });
process.on("exit", () => driver.kill());

async function command(method, path, body) {
  const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
  return value;
}

await expect(() => command("GET", "/status")).toPass(PATIENCE);
const session = `/session/${(await command("POST", "/session", { capabilities: {} })).sessionId}`;
after(async () => {
  await command("DELETE", session);
  driver.kill();
  site.close();
});

const evaluate = (expression) => command("POST", `${session}/execute/sync`, { script: `return ${expression}`, args: [] });
const eventually = (expression) => expect.poll(() => evaluate(expression), PATIENCE);
const textOf = (selector) => eventually(`document.querySelector("${selector}")?.innerText`);

function type(keys) {
  const actions = [...keys].flatMap((value) => [{ type: "keyDown", value }, { type: "keyUp", value }]);
  return command("POST", `${session}/actions`, { actions: [{ type: "key", id: "keyboard", actions }] });
}

async function open(query) {
  await command("POST", `${session}/url`, { url: site.url + query });
  await eventually("document.activeElement.role").toBe("gridcell");
}

test("typing a wrong board and fixing it", async () => {
  await open(`?board=${padded("")}`);
  await type(ONE_WRONG);
  await textOf("#report").toBe(ONE_WRONG_REPORT);
  await type(`${HOME}${UP}${UP}9`);
  await textOf("#report").toBe("OK!");
  await eventually("location.search").toBe(`?board=${CORRECT}`);
});

test("a link opens, and a bad one says why", async () => {
  await open(`?board=${ONE_WRONG}&givens=${PUZZLE}.`);
  await textOf("#report").toBe(ONE_WRONG_REPORT);
  await open(`?board=${PUZZLE.slice(1)}`);
  await textOf("[role=alert]").toContain("80 cells, not 81");
});

test("the diagnosis finds the wrong digit", async () => {
  await open(`?board=${ONE_WRONG}`);
  await evaluate("document.querySelector('.next button').focus()");
  await type(ENTER);
  await textOf("#diagnosis").toContain("Not on track: 1 digit must change.");
});

test("the address is right after 300 quick edits", async () => {
  await open(`?board=${padded("")}`);
  const boards = [1, 2, 3, 4].map((seed) => randomDigits(seed, 75));
  await type(boards.join(HOME + UP.repeat(8)));
  await eventually("location.search").toBe(`?board=${padded(boards[3])}`);
  await eventually("document.getElementById('failure').hidden").toBe(true);
});

test("a dropped picture is read", async () => {
  await open(`?board=${padded("")}`);
  const bytes = `Uint8Array.from(atob(${drawingScript({ ...STYLES.phone, board: ONE_WRONG, givens: PUZZLE })}), (sign) => sign.charCodeAt(0))`;
  await evaluate(`((data) => {
    data.items.add(new File([${bytes}], "board.png", { type: "image/png" }));
    return document.body.dispatchEvent(new DragEvent("drop", { dataTransfer: data, bubbles: true }));
  })(new DataTransfer())`);
  await eventually("location.search").toBe(`?board=${ONE_WRONG}&givens=${PUZZLE}`);
});
