// The page as a user meets it. A console error or a request to another origin fails any test.

import { test as base, expect } from "@playwright/test";
import { readFileSync } from "node:fs";
import { serve } from "./server.js";

export { expect };

const IN_MENU = /^(New board|Recent|Import|Export|Share|Am I on track\?|Find my mistake|Fill marks|Show solution|Show this cell|Help|(Unl|L)ock clues|\w+ cell|correct|one wrong digit|stuck halfway)$/;

export class Checker {
  constructor(page, site) {
    this.page = page;
    this.site = site;
    this.cells = page.getByRole("gridcell");
    this.cursor = page.locator("[role=gridcell]:focus");
    this.report = page.locator("#report");
    this.diagnosis = page.locator("#diagnosis");
    this.alert = page.getByRole("alert");
    this.status = page.getByRole("status");
    this.dialog = page.getByRole("dialog");
    this.list = page.getByRole("region", { name: "Imported boards" });
  }

  /** Firefox logs an error for a request that the service worker has in hand when its page goes. */
  loaded() {
    return this.page.evaluate(() => Promise.all(window.startingWorkers ?? []));
  }

  async open(query = "") {
    await this.loaded();

    await this.page.goto(this.site.url + query);
    await expect(this.cursor).toBeVisible();
  }

  async reload() {
    await this.loaded();

    await this.page.reload();
    await expect(this.cursor).toBeVisible();
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true }).last();
  }

  /** Until the worker has answered. */
  idle() {
    return this.page.locator("[data-waiting]").waitFor({ state: "detached" });
  }

  async click(...names) {
    for (const name of names) {
      await this.idle();
      if (IN_MENU.test(name) && (await this.button(name).count()) === 0) await this.button("More").click();
      await this.button(name).click();
    }
  }

  /** Playwright's double click reaches Firefox as two single ones, so there the page makes the second. */
  async doubleClick(name) {
    if (this.page.context().browser().browserType().name() === "chromium") return this.button(name).dblclick();
    const { x, y, width, height } = await this.button(name).boundingBox();
    await this.button(name).click();
    const clickAgain = (point) => document.elementFromPoint(...point).dispatchEvent(new MouseEvent("click", { detail: 2, bubbles: true, cancelable: true }));
    await this.page.evaluate(clickAgain, [x + width / 2, y + height / 2]);
  }

  /** By the button's name for this board. */
  async diagnose() {
    await this.click((await this.report.innerText()).startsWith("Bad") ? "Find my mistake" : "Am I on track?");
  }

  /** Drops files, each as `picture` gives one. */
  dropFiles(...files) {
    return this.page.evaluate(
      (files) => {
        const dataTransfer = new DataTransfer();
        for (const [name, type, base64] of files) dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (sign) => sign.charCodeAt(0))], name, { type }));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
      },
      files.map(({ name, mimeType, buffer }) => [name, mimeType, buffer.toString("base64")]),
    );
  }

  async expectInView(...parts) {
    for (const part of parts) await expect(part).toBeInViewport({ ratio: 0.99 });
  }

  /** The recent boards, newest first. The dialog stays open. */
  async recent() {
    await this.click("Recent");
    return this.dialog.getByRole("listitem");
  }

  async download(button) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.click(button)]);
    return readFileSync(await file.path(), "utf8");
  }

  cell(row, column) {
    return this.cells.nth(row * 9 + column - 10);
  }

  type(keys) {
    return this.page.keyboard.type(keys);
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async expectBoard(start) {
    const board = () => this.cells.evaluateAll((cells) => cells.map((cell) => (cell.children.length === 0 && cell.textContent) || "0").join(""));
    await expect.poll(board).toBe(start.padEnd(81, "0"));
  }

  expectReport(text) {
    return expect.poll(() => this.report.innerText()).toBe(text);
  }

  expectQuery(query) {
    return expect.poll(() => this.page.evaluate(() => location.search)).toBe(query);
  }

  /** Through the real clipboard. */
  async paste(text, html = "") {
    await this.page.evaluate(
      ([text, html]) => {
        const fill = (event) => {
          event.clipboardData.setData("text/plain", text);
          if (html) event.clipboardData.setData("text/html", html);
          event.preventDefault();
        };
        addEventListener("copy", fill, { once: true });
      },
      [text, html],
    );
    await this.press("ControlOrMeta+c", "ControlOrMeta+v");
  }

  /** Pastes into a text box of its own, which needs no permission. */
  async clipboard() {
    const box = await this.page.evaluateHandle(() => {
      const parent = document.querySelector("dialog[open]") ?? document.body;
      const box = parent.appendChild(document.createElement("textarea"));
      box.focus();
      return box;
    });
    await this.press("ControlOrMeta+v");
    return box.evaluate((box) => (box.remove(), box.value));
  }

  /** A file of the text, repeated. Gives whether the page kept the browser from opening it. */
  drop(name, text, times = 1) {
    return this.page.evaluate(
      ([name, text, times]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text.repeat(times)], name));
        const send = (type) => document.body.dispatchEvent(new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true }));
        return !send("dragover") && !send("drop");
      },
      [name, text, times],
    );
  }
}

/** Runs in the page. A worker's first message or error says that its files have loaded. */
function watchWorkers() {
  window.startingWorkers = [];
  window.Worker = class extends Worker {
    constructor(...parts) {
      super(...parts);
      window.startingWorkers.push(
        new Promise((started) => {
          this.addEventListener("message", ({ data }) => String(data).startsWith("sudoku-checker ") || started());
          this.addEventListener("error", () => started());
        }),
      );
    }
  };
}

export const test = base.extend({
  allowedErrors: [/$^/, { option: true }],

  // eslint-disable-next-line no-empty-pattern -- Playwright requires the pattern.
  site: async ({}, use) => {
    const site = await serve();
    await use(site);
    site.close();
  },

  checker: async ({ page, site, allowedErrors }, use) => {
    await page.addInitScript(watchWorkers);
    const faults = [];
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("pageerror", (error) => faults.push(String(error)));
    page.on("request", (request) => request.url().includes(new URL(site.url).origin) || faults.push(`left the origin: ${request.url()}`));
    await use(new Checker(page, site));
    expect(faults.filter((fault) =>  !allowedErrors.test(fault))).toEqual([]);
  },
});
