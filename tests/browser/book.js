// Opens the built book in Chromium. Any console error or network request fails the test.

import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { delimiter, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { editorIn } from "./editor.js";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const built = join(root, "target/book");

/** The lessons' pages that have demos. */
export const chapters = readdirSync(built).filter((name) => /^\d\d-.*\.html$/.test(name) && readFileSync(join(built, name), "utf8").includes('src="demos/'));

/** The chapters that open a lesson, and are named after it. */
export const openers = chapters.filter((name) => existsSync(join(root, "lessons", name.replace(".html", ""))));
export const PHONE = { viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true };

/** Serves the built book under a sub-path, as a school's host might. */
export async function serve() {
  const types = { html: "text/html", css: "text/css", js: "text/javascript", svg: "image/svg+xml" };
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://127.0.0.1").pathname;
    const file = await readFile(join(built, path.replace("/school/maths/", ""))).catch(() => null);
    response.writeHead(file ? 200 : 404, { "content-type": types[path.split(".").pop()] ?? "" });
    response.end(file);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const base = `http://127.0.0.1:${server.address().port}/school/maths/`;
  return { server, base };
}

export const onPath = (program) => process.env.PATH.split(delimiter).map((folder) => join(folder, program)).find(existsSync);

/** Each window would spend a second on loading its address bar. This replaces Playwright's own list, so it repeats what we need of that. */
const UNWANTED = [
  ...["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "AimEnabled", "LensOverlay", "MediaRouter", "PaintHolding"],
  ...["AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose", "HttpsUpgrades"],
  ...["NetworkTimeServiceQuerying", "OptimizationHints", "PreconnectToSearch"],
];
export const CHROMIUM = { executablePath: process.env.CHROMIUM ?? onPath("chromium"), args: ["--no-sandbox", `--disable-features=${UNWANTED}`] };

export function launch() {
  return chromium.launch(CHROMIUM);
}

export async function visit(browser, name, options, test) {
  const { base = `${pathToFileURL(built)}/`, live = true, before, ...settings } = options;
  const context = await browser.newContext({ viewport: { width: 1360, height: 900 }, ...settings });
  if (before) await context.addInitScript(before);
  const page = await context.newPage();
  const faults = [];
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => {
    const url = request.url();
    if (!url.startsWith(base) && !/^(data|blob):/.test(url)) faults.push(`request for ${url}`);
  });
  try {
    await page.goto(name.includes("://") ? name : base + name);
    if (live) await ready(page);
    await test(page);
    assert.deepEqual(faults, []);
  } finally {
    await context.close();
  }
}

export function ready(page) {
  return page.waitForFunction(() => "firstContact" in window, null, { polling: 20 });
}

export function demoOn(page, name) {
  const element = page.locator(`.demo[data-demo="${name}"]`).first();
  const world = element.locator("canvas").first();
  const status = () =>
    page.evaluate((name) => {
      const demo = firstContact.demos.find((demo) => demo.name === name);
      return demo.engine.status(demo.id);
    }, name);
  return {
    element,
    world,
    status,
    text: editorIn(element),
    message: element.locator(".code-message"),
    news: element.locator(".demo-message"),
    button: (label) => element.getByRole("button", { name: label, exact: true }),
    picture: async () => {
      await frames(page, 3);
      return world.evaluate((canvas) => canvas.toDataURL());
    },
    // Where a point of the 640 by 480 picture is on the screen.
    async at(x, y) {
      await world.evaluate((canvas) => canvas.scrollIntoView({ block: "center" }));
      const box = await world.boundingBox();
      return [box.x + (x * box.width) / 640, box.y + (y * box.height) / 480];
    },
    async edit(scene) {
      if (!(await this.text.content.isVisible())) await element.locator("summary").click();
      if (scene !== undefined) await this.text.fill(scene);
    },
    async link() {
      await this.edit();
      await this.button("Copy a link").click();
      return element.getByLabel("Link to this scene").inputValue();
    },
    async says(pattern) {
      await frames(page, 4);
      assert.match((await status()).words, pattern);
    },
    async drag(from, to) {
      await page.mouse.move(...(await this.at(...from)));
      await page.mouse.down();
      await frames(page, 3);
      await page.mouse.move(...(await this.at(...to)), { steps: 2 });
      await frames(page, 3);
      await page.mouse.up();
    },
  };
}

export function frames(page, count) {
  return page.evaluate(async (count) => {
    while (count--) await new Promise(requestAnimationFrame);
  }, count);
}
