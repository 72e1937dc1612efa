// What the page adds round a demo: buttons, access, search and stills.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import axe from "axe-core";
import { PHONE, chapters, demoOn, frames, launch, serve, visit } from "./book.js";

const browser = await launch();
after(() => browser.close());
const BOXES = "01-aabb.html";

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
    await page.waitForFunction(() => document.fullscreenElement?.matches(".demo-stage"));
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

test("the search finds tunnelling under all three of its names", () =>
  visit(browser, "index.html", {}, async (page) => {
    await page.keyboard.press("s");
    for (const word of ["tunnelling", "tunneling", "clipping"]) {
      await page.getByRole("searchbox").fill("");
      await page.getByRole("searchbox").pressSequentially(word);
      await page.locator(`a[href*="04-tunnelling.html?highlight=${word}"]`).first().waitFor();
    }
  }));

test("the search finds the words that people use for their troubles", () =>
  visit(browser, "index.html", {}, async (page) => {
    await page.keyboard.press("s");
    const words = "jitter vibrate shaking lag snag disappears rectangle raycast SAT CCD penetration quadtree stuck";
    for (const word of words.split(" ")) {
      await page.getByRole("searchbox").fill("");
      await page.getByRole("searchbox").pressSequentially(word);
      await page.locator(`a[href*="?highlight=${word}"]`).first().waitFor();
    }
  }));

test("the search puts a symptom's own cure among its first three answers", () =>
  visit(browser, "index.html", {}, async (page) => {
    await page.keyboard.press("s");
    for (const [words, heading] of [
      ["falls through floor", "things-fall-through-the-floor"],
      ["player sticks to walls", "the-player-sticks-to-walls"],
      ["things are sucked together", "things-are-sucked-together"],
    ]) {
      await page.getByRole("searchbox").fill("");
      await page.getByRole("searchbox").pressSequentially(words);
      await page.locator(`#mdbook-searchresults li:nth-child(-n+3) a[href*="${words.split(" ").at(-1)}#${heading}"]`).waitFor();
    }
  }));

test("axe finds nothing serious in either theme, and nothing spills at 390 px", async () => {
  for (const name of [...chapters, "index.html", "teaching/worksheets.html"]) {
    await visit(browser, name, { ...PHONE, colorScheme: "light" }, async (page) => {
      await page.locator("details").evaluateAll((all) => all.forEach((one) => (one.open = true)));
      await page.evaluate(axe.source);
      // A theme changes only the colours.
      for (const [colorScheme, theme, rules] of [["light", "light", {}], ["dark", "navy", { runOnly: ["color-contrast", "link-in-text-block"] }]]) {
        await page.emulateMedia({ colorScheme });
        await page.locator(`html.${theme}`).waitFor();
        // Preloading would have axe itself fetch the style sheets, which file:// forbids.
        const check = async (rules) => {
          const options = { preload: false, resultTypes: ["violations"], ...rules };
          return (await window.axe.run("main > details, .demo, .sheet, .sheet-form", options)).violations;
        };
        const serious = (await page.evaluate(check, rules)).filter(({ impact }) => ["serious", "critical"].includes(impact));
        assert.deepEqual(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), [], `${name}, ${theme}`);
      }
      const spill = await page.locator("main").evaluate((main) => main.scrollWidth - main.clientWidth);
      assert.ok(spill <= 1, `${name} spills by ${spill}`);
    });
  }
});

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
  const { server, base } = await serve();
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
