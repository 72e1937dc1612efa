// A school computer with Chromium or Firefox, and a pupil's hands on it.
// Playwright cannot drive an ordinary Firefox, so this uses Puppeteer for both.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import puppeteer from "puppeteer-core";
import { CHROMIUM, onPath } from "./book.js";
import { paste, textOf } from "./editor.js";
import { until } from "./webdriver.js";

export async function startBrowser(kind) {
  const folder = mkdtempSync(join(tmpdir(), "first-contact-"));
  const downloadBehavior = { policy: "allow", downloadPath: folder };
  const extraPrefsFirefox = {
    // Firefox's own default, which its automation switches off. It keeps each file's storage apart.
    "security.fileuri.strict_origin_policy": true,
    "browser.download.folderList": 2,
    "browser.download.dir": folder,
    "browser.download.alwaysOpenPanel": false,
  };
  const options = {
    Chromium: { ...CHROMIUM, args: [...CHROMIUM.args] },
    Firefox: { browser: "firefox", executablePath: onPath("firefox"), extraPrefsFirefox },
  };
  const browser = await puppeteer.launch({ ...options[kind], defaultViewport: { width: 1280, height: 900 } });
  return {
    /** Runs a test on a computer that has stored nothing. It gets a function that opens a tab, and fails on any error but the `expected`. */
    async onComputer(base, test, expected = /^$/) {
      const context = await browser.createBrowserContext(kind === "Chromium" ? { downloadBehavior } : {});
      const faults = [];
      try {
        await test(async (name) => {
          const page = await context.newPage();
          page.on("pageerror", (error) => faults.push(String(error)));
          page.on("dialog", (dialog) => dialog.accept());
          const tab = new Tab(page, base, folder);
          await tab.go(name);
          return tab;
        });
        assert.deepEqual(faults.filter((fault) => !expected.test(fault)), []);
      } finally {
        await context.close();
      }
    },
    async stop() {
      await browser.close();
      rmSync(folder, { recursive: true });
    },
  };
}

class Tab {
  constructor(page, base, folder) {
    Object.assign(this, { page, base, folder });
  }

  go(name) {
    return this.page.goto(this.base + name);
  }

  /** Waits until the words in an element match. */
  shows(selector, pattern) {
    return until(`${selector} shows ${pattern}`, async () => !assert.match(await this.page.$eval(selector, (it) => it.innerText), pattern));
  }

  async click(selector) {
    await this.page.bringToFront();
    const found = await this.page.waitForSelector(selector, { visible: true });
    // Clear of the bar at the top.
    await found.evaluate((it) => it.scrollIntoView({ block: "center" }));
    await found.click();
  }

  press(label, within = '*[@class="hand-in"]') {
    return this.click(`xpath///${within}//button[.="${label}"]`);
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.down(key);
    for (const key of keys.reverse()) await this.page.keyboard.up(key);
  }

  async typeName(name) {
    await this.click(".hand-in input[type=text]");
    await this.keys("Control", "a");
    await this.page.keyboard.type(name);
    await this.keys("Enter");
  }

  async startAs(name) {
    await this.typeName(name);
    await this.shows(".hand-in", new RegExp(`Working as ${name}`));
  }

  async open(name) {
    const [at, tab] = [`#exercise-${name}`, this];
    await this.page.waitForSelector(`${at} .exercise-state`);
    await this.click(`${at} summary b`);
    await this.page.waitForSelector(`${at} .cm-content`);
    const text = () => this.page.$eval(`${at} .cm-content`, textOf);
    const press = (label) => this.press(label, `*[@id="exercise-${name}"]`);
    return {
      text,
      press,
      holds: (wanted) => until(`${name} holds its text`, async () => !assert.equal(await text(), wanted)),
      async toEnd() {
        await tab.click(`${at} .cm-line`);
        await tab.keys("Control", "End");
      },
      async paste(source) {
        await this.toEnd();
        await tab.keys("Control", "a");
        await tab.page.$eval(`${at} .cm-content`, paste, source);
        await this.holds(source);
      },
      async pass(source) {
        await this.paste(source);
        await press("Check");
        await tab.stateIs(name, /✓ passed/);
      },
    };
  }

  stateIs(name, pattern) {
    return this.shows(`#exercise-${name} .exercise-state`, pattern);
  }

  /** The file that an action saves. */
  async saved(action = () => this.press("Download my work")) {
    for (const name of readdirSync(this.folder)) rmSync(join(this.folder, name));
    await action();
    return until("a file is saved", async () => {
      const [name, ...parts] = readdirSync(this.folder);
      const text = readFileSync(join(this.folder, name), "utf8");
      return /\.(py|csv)$/.test(name) && !parts.length && text && { name, text };
    });
  }

  async load({ name, text }) {
    writeFileSync(join(this.folder, name), text);
    await (await this.page.waitForSelector(".hand-in input[type=file]")).uploadFile(join(this.folder, name));
  }
}
