import { CORRECT, ONE_WRONG, ONE_WRONG_REPORT, padded } from "./support/boards.js";
import { expect, test } from "./support/checker.js";

test("markup in a link, a paste or a file name shows as text", async ({ checker, page }) => {
  await checker.open(`?board=${padded("<b>")}`);
  await expect(checker.alert).toContainText("holds <");
  await checker.paste(`<b>5</b>,2,3,4,5,6,7,8,9\n${"1,2,3,4,5,6,7,8,9\n".repeat(8)}`);
  await expect(checker.alert).toContainText("holds <b>5</b>");
  await checker.drop("<img src=x onerror=alert(1)>.txt", "nothing");
  await expect(checker.alert).toContainText("<img src=x onerror=alert(1)>.txt");
  await expect(page.locator("b, img")).toHaveCount(0);
});

test.describe(() => {
  test.use({ allowedErrors: /Content.Security.Policy/i });

  test("the policy blocks inline scripts and eval", async ({ checker, page }) => {
    await checker.open();
    const policy = await page.locator("meta[http-equiv=Content-Security-Policy]").getAttribute("content");
    expect(policy).toMatch(/^default-src 'none'/);
    expect(policy).not.toMatch(/'unsafe-|https?:|\*/);
    const blocked = await page.evaluate(async () => {
      const violations = [];
      const both = new Promise((done) => addEventListener("securitypolicyviolation", (event) => violations.push(event.blockedURI) === 2 && done()));
      document.body.append(Object.assign(document.createElement("script"), { textContent: "window.ran = true" }));
      setTimeout("window.ran = true");
      await both;
      return [violations.sort(), Boolean(window.ran)];
    });
    expect(blocked).toEqual([["eval", "inline"], false]);
  });
});

test.describe(() => {
  test.use({ allowedErrors: /404|RuntimeError|unreachable|MIME|module/i });

  for (const ending of [".wasm", ".js"]) {
    test(`the page says so if its ${ending} file fails to load`, async ({ checker, page, site }) => {
      site.files.delete([...site.files.keys()].find((name) => name.startsWith("page") && name.endsWith(ending)));
      await page.goto(`${site.url}?board=${padded("5")}`);
      await expect(checker.alert).toContainText("could not load");
      await expect(page.getByText("Loading")).toHaveCount(0);
      await checker.expectQuery(`?board=${padded("5")}`);
    });
  }

  test("the page says so after a panic, and the address has the last edit", async ({ checker, page }) => {
    await checker.open();
    await checker.type("12");
    // Yew panics when the browser refuses an attribute.
    await page.evaluate(() => {
      Element.prototype.setAttribute = function (name, value) {
        if (name === "aria-label") throw new Error("refused");
        this.setAttributeNS(null, name, value);
      };
      console.error = () => {};
    });
    await checker.type("3");
    await expect(checker.alert).toContainText("has stopped");
    await checker.expectQuery(`?board=${padded("123")}`);
  });
});

test.describe(() => {
  test.use({ javaScriptEnabled: false });

  test("without scripts the page says that it needs them @chromium", async ({ page, site }) => {
    await page.goto(site.url);
    await expect(page.locator("noscript p")).toBeVisible();
    await expect(page.locator(".loading")).toBeHidden();
  });
});

test("the page carries on where service workers are refused", async ({ checker, page }) => {
  await page.addInitScript(() => {
    (navigator.serviceWorker ?? {}).register = () => Promise.reject((window.refusal = new Error("blocked")));
  });
  await checker.open();
  await expect.poll(() => page.evaluate(() => "refusal" in window)).toBe(true);
  await checker.type("5");
  await checker.expectBoard("5");
  await expect(checker.alert).toHaveCount(0);
});

test("with its database blocked, a list works and says that it is not saved", async ({ checker, page, site }) => {
  const worker = [...site.files.keys()].find((name) => /^main.*js$/.test(name));
  await page.addInitScript(() => ((navigator.serviceWorker ?? {}).register = () => Promise.resolve()));
  site.files.set(worker, `IDBFactory.prototype.open = () => { throw new Error("blocked"); };${site.files.get(worker)}`);
  await checker.open();
  await checker.paste([CORRECT, ONE_WRONG].join("\n"));
  await expect(checker.alert).toContainText("not saved");
  await checker.click("Next");
  await checker.expectReport(ONE_WRONG_REPORT);
});

test.describe(() => {
  test.use({ allowedErrors: /404|fetch|load|ServiceWorker/i });
  test("if the worker cannot load, the board works, and a paste says so and can be tried again", async ({ checker, site }) => {
    const [name, worker] = [...site.files].find(([name]) => /^main.*wasm$/.test(name));
    site.files.delete(name);
    await checker.open();
    await checker.type("12");
    await checker.paste(CORRECT);
    await expect(checker.alert).toContainText("could not be downloaded");
    await checker.expectBoard("12");
    site.files.set(name, worker);
    await checker.click("Try again");
    await checker.expectReport("OK!");
  });
});

test("digits typed at the placeholder are kept", async ({ checker, page, site }) => {
  const [name, bindings] = [...site.files].find(([name]) => /^page.*js$/.test(name));
  site.files.set(name, `await new Promise((go) => (window.go = go));${bindings}`);
  await page.goto(site.url, { waitUntil: "commit" });
  await page.waitForFunction(() => window.go);
  await checker.type("5304");
  await page.evaluate(() => window.go());
  await checker.type("7");
  await checker.expectBoard("53047");
});
