// What the page adds round a demo: buttons, editing, links, touch, access and stills.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { join } from "node:path";
import { after, test } from "node:test";
import axe from "axe-core";
import { built, chapters, demoOn, frames, launch, visit } from "./book.js";

const browser = await launch();
after(() => browser.close());
const BOXES = "01-aabb.html";
const PHONE = { viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true };

test("the buttons do what the keys do", () =>
  visit(browser, "04-tunnelling.html", {}, async (page) => {
    const demo = demoOn(page, "04-tunnelling");
    await demo.button("Tour").click();
    await demo.element.locator(".demo-caption", { hasText: "The usual method" }).waitFor();
    await demo.button("Pause").click();
    await demo.button("Reset").click();
    await demo.button("Right").click();
    assert.match((await demo.status()).words, /^From \(101, 220\)/);
    await demo.button("Back").click();
    assert.match((await demo.status()).words, /^From \(100, 220\)/);
    await demo.button("view: walk").click();
    await demo.button("view: step").click();
    await demo.button("speed up").click();
    assert.match((await demo.status()).words, /^At 6 m\/s/);
    await demo.button("Hide verdict").click();
    await demo.element.locator('[aria-pressed="true"]', { hasText: "Hide" }).waitFor();
    await demo.button("Full screen").click();
    await page.waitForFunction(() => document.fullscreenElement?.className === "demo-stage");
  }));

test("a demo takes keys only with the focus, and lets Tab and the wheel through", () =>
  visit(browser, BOXES, {}, async (page) => {
    const demo = demoOn(page, "01-aabb");
    await page.keyboard.press("h");
    assert.equal((await demo.status()).hidden, false);
    await demo.world.click();
    await page.keyboard.press("Tab");
    assert.equal(await page.evaluate(() => document.activeElement.textContent), "Tour");
    await page.mouse.wheel(0, 300);
    await page.waitForFunction(() => scrollY > 200);
  }));

test("a demo sleeps off screen, and nothing moves by itself under reduced motion", async () => {
  const glance = async (page) => {
    await frames(page, 20);
    return (await demoOn(page, "09-broad-phase").picture()).slice(-9999);
  };
  await visit(browser, "09-broad-phase.html", {}, async (page) => {
    assert.notEqual(await glance(page), await glance(page));
    await page.evaluate(() => scrollTo(0, 1e6));
    assert.equal(await glance(page), await glance(page));
  });
  await visit(browser, "09-broad-phase.html", { reducedMotion: "reduce" }, async (page) => {
    await demoOn(page, "09-broad-phase").world.hover();
    assert.equal(await glance(page), await glance(page));
  });
});

test("a finger moves a shape, and scrolls the page until the demo is tapped", () =>
  visit(browser, BOXES, PHONE, async (page) => {
    const demo = demoOn(page, "01-aabb");
    const touch = await page.context().newCDPSession(page);
    const swipe = async ([x, y], dy) => {
      await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
      for (let step = 1; step <= 8; step++) {
        const touchPoints = [{ x, y: y + (dy * step) / 8 }];
        await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints });
      }
      await frames(page, 20);
      await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      await frames(page, 20);
    };
    await swipe(await demo.at(320, 300), -80);
    assert.ok((await page.evaluate(() => scrollY)) > 20);
    assert.match((await demo.status()).words, /gap of 100/);
    await page.touchscreen.tap(...(await demo.at(320, 240)));
    await frames(page, 5);
    assert.match((await demo.status()).words, /^Overlap/);
    await swipe(await demo.at(320, 240), -100);
    assert.match((await demo.status()).words, /above/);
  }));

test("a puzzle says when it has been broken, and why", () =>
  visit(browser, BOXES, {}, async (page) => {
    const demo = demoOn(page, "01-puzzle");
    assert.equal(await demo.element.locator(".demo-solved").textContent(), "");
    await demo.drag([180, 90], [415, 250]);
    await demo.element.locator(".demo-solved", { hasText: "plus sign" }).waitFor();
  }));

test("a scene can be edited, downloaded, loaded and shared, and its text stays text", async () => {
  const caption = "<img src=x onerror=alert(1)> é";
  const scene = `a = { x = 20 }\ntour = [{ say = "${caption}", ticks = 600 }]\n`;
  let link;
  await visit(browser, BOXES, {}, async (page) => {
    const demo = demoOn(page, "01-small");
    const [text, message] = ["textarea", ".demo-message"].map((part) => demo.element.locator(part));
    await demo.element.locator("summary").click();
    await text.fill("a = { x = 30 }");
    await text.fill("\na = { widht = 5 }");
    const error = "01-small.toml, line 2: `a.widht` is not a known key; did you mean `width`?";
    assert.equal(await message.textContent(), error);
    assert.match((await demo.status()).words, /gap of 140/);

    const buffer = Buffer.from(`\uFEFF${scene}`, "utf16le");
    await demo.element.locator("[type=file]").setInputFiles({ name: "n.toml", mimeType: "", buffer });
    await message.filter({ hasText: /^$/ }).waitFor({ state: "attached" });
    const [download] = await Promise.all([page.waitForEvent("download"), demo.button("Download").click()]);
    assert.equal(await readFile(await download.path(), "utf8"), scene);
    await demo.button("Copy a link").click();
    link = await demo.element.getByLabel("Link to this scene").inputValue();
  });
  await visit(browser, link, {}, async (page) => {
    const demo = demoOn(page, "01-small");
    assert.match((await demo.status()).words, /gap of 150/);
    await demo.button("Tour").click();
    await demo.element.locator(".demo-caption", { hasText: caption }).waitFor();
    assert.equal(await demo.element.locator("img").count(), 0);
  });
  for (const [broken, why] of [
    [link.slice(0, -9), /damaged/],
    [`${link}%%%`, /damaged/],
    [link + "A".repeat(70000), /too long/],
    [link.replace("scene=1", "scene=2"), /newer/],
  ]) {
    await visit(browser, broken, {}, async (page) => {
      const demo = demoOn(page, "01-small");
      assert.match(await demo.element.locator(".demo-message").textContent(), why);
      assert.match((await demo.status()).words, /gap of 2\./);
    });
  }
});

test("a link in the first format still opens", () =>
  visit(browser, `${BOXES}#scene=1.01-aabb.d2b1c28e.YSA9IHsgeCA9IDIwIH0`, {}, async (page) => {
    assert.match((await demoOn(page, "01-aabb").status()).words, /gap of 150/);
  }));

test("worksheets come from a seed", () =>
  visit(browser, "teaching/worksheets.html", {}, async (page) => {
    await page.getByLabel("Lesson").selectOption("02");
    await page.getByLabel("First seed").fill("40");
    await page.getByLabel("Pupils").fill("3");
    await page.getByRole("button", { name: "Make the sheets" }).click();
    assert.equal(await page.locator(".sheet").count(), 6);
    assert.match(await page.locator(".sheet").last().textContent(), /Answers 02[^]*Seed 42/);
  }));

test("the search finds tunnelling under all three of its names", () =>
  visit(browser, "index.html", {}, async (page) => {
    await page.keyboard.press("s");
    for (const word of ["tunnelling", "tunneling", "clipping"]) {
      await page.getByRole("searchbox").fill("");
      await page.getByRole("searchbox").pressSequentially(word);
      await page.locator(`a[href*="04-tunnelling.html?highlight=${word}"]`).first().waitFor();
    }
  }));

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing serious, and nothing spills at 390 px, in the ${colorScheme} theme`, async () => {
    for (const name of [...chapters, "index.html", "teaching/worksheets.html"]) {
      await visit(browser, name, { ...PHONE, colorScheme }, async (page) => {
        await page.locator("details").evaluateAll((all) => all.forEach((one) => (one.open = true)));
        await page.evaluate(axe.source);
        const ours = "main > details, .demo, .sheet, .sheet-form";
        // Preloading would have axe itself fetch the style sheets, which file:// forbids.
        const check = (ours) => window.axe.run(ours, { preload: false });
        const { violations } = await page.evaluate(check, ours);
        const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
        assert.deepEqual(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), [], name);
        const spill = await page.locator("main").evaluate((main) => main.scrollWidth - main.clientWidth);
        assert.ok(spill <= 1, `${name} spills by ${spill}`);
      });
    }
  });
}

test("print, the print page and a browser without JavaScript show still figures", async () => {
  const stills = (page) => page.locator("main p:has(img)").first().isVisible();
  await visit(browser, BOXES, {}, async (page) => {
    assert.equal(await stills(page), false);
    await page.emulateMedia({ media: "print" });
    assert.ok((await stills(page)) && !(await page.locator(".demo").first().isVisible()));
  });
  for (const [name, javaScriptEnabled] of [[BOXES, false], ["print.html", true]]) {
    await visit(browser, name, { javaScriptEnabled, live: false }, async (page) => {
      assert.ok((await stills(page)) && (await page.locator(".demo").count()) === 0);
    });
  }
});

test("it works from a static host, under a sub-path", async () => {
  const types = { html: "text/html", css: "text/css", js: "text/javascript", svg: "image/svg+xml" };
  const server = createServer(async (request, response) => {
    const file = await readFile(join(built, request.url.replace("/school/maths/", ""))).catch(() => null);
    response.writeHead(file ? 200 : 404, { "content-type": types[request.url.split(".").pop()] ?? "" });
    response.end(file);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const base = `http://127.0.0.1:${server.address().port}/school/maths/`;
  try {
    await visit(browser, BOXES, { base }, async (page) => {
      const demo = demoOn(page, "01-aabb");
      await demo.drag([100, 100], [320, 240]);
      assert.match((await demo.status()).words, /^Overlap/);
    });
  } finally {
    server.close();
  }
});
