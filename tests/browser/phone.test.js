// Fingers and small screens.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { PHONE, chapters, demoOn, frames, launch, visit } from "./book.js";

const browser = await launch();
after(() => browser.close());
const BOXES = "01-aabb.html";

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

test("a first touch that is held is a held button", () =>
  visit(browser, "10-paint-maze.html", PHONE, async (page) => {
    const demo = demoOn(page, "10-paint-maze");
    const [x, y] = await demo.at(600, 100);
    const touch = await page.context().newCDPSession(page);
    await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
    await page.waitForFunction(() => firstContact.demos[0].pointer.down);
    await frames(page, 5);
    const fired = await demo.picture();
    await frames(page, 40);
    assert.notEqual(await demo.picture(), fired, "the player has not walked");
  }));

test("after a tap on a button, a finger on the picture plays and does not scroll", () =>
  visit(browser, "03-pong-mixed.html", PHONE, async (page) => {
    const demo = demoOn(page, "03-pong-mixed");
    assert.match(await demo.element.locator(".demo-caption").textContent(), /^A finger or the arrow buttons/);
    await demo.button("Reset").tap();
    const [x, y] = await demo.at(100, 400);
    const before = await page.evaluate(() => scrollY);
    const touch = await page.context().newCDPSession(page);
    for (let step = 0; step <= 8; step++) {
      await touch.send("Input.dispatchTouchEvent", { type: step ? "touchMove" : "touchStart", touchPoints: [{ x, y: y - 15 * step }] });
    }
    await frames(page, 10);
    assert.deepEqual(await page.evaluate(() => [scrollY, firstContact.demos[0].pointer.down]), [before, true]);
  }));

test("the pad's buttons are large and apart, with running far from jumping", () =>
  visit(browser, BOXES, PHONE, async (page) => {
    const boxes = [];
    for (const name of ["Left", "Right", "Up", "Down", "Space"]) boxes.push(await demoOn(page, "01-aabb").button(name).boundingBox());
    const gaps = boxes.slice(1).map((box, at) => box.x - boxes[at].x - boxes[at].width);
    assert.ok(boxes.every((box) => box.width >= 44 && box.height >= 44), JSON.stringify(boxes));
    assert.ok(gaps.every((gap) => gap >= 8) && gaps[1] >= 30, String(gaps));
  }));

test("at 390 px at most two rows of buttons part a picture from its numbers, and its letters are 11 px", async () => {
  for (const name of chapters) {
    await visit(browser, name, { ...PHONE, deviceScaleFactor: 3 }, async (page) => {
      const measure = ({ name, world, panel, smallestText }) => ({
        name,
        height: panel.getBoundingClientRect().top - world.getBoundingClientRect().bottom,
        // A letter of this font is 0.6 of its size wide.
        font: (smallestText * world.clientWidth) / 640 / 0.6,
      });
      for (const demo of await page.evaluate(`firstContact.demos.map(${measure})`)) {
        assert.ok(demo.height < 110 && demo.font >= 11, JSON.stringify(demo));
      }
    });
  }
});

test("full screen makes the picture larger, and keeps its buttons on the screen", async () => {
  for (const [width, height] of [[390, 800], [800, 390], [1366, 650], [1280, 800], [1024, 768]]) {
    const options = { ...(Math.min(width, height) < 500 ? PHONE : {}), viewport: { width, height } };
    await visit(browser, BOXES, options, async (page) => {
      const demo = demoOn(page, "01-aabb");
      const before = await demo.world.boundingBox();
      await demo.button("Full screen").click();
      await frames(page, 5);
      const [after, way] = [await demo.world.boundingBox(), await demo.button("Full screen").boundingBox()];
      const fits = [after, way].every((box) => box.y >= 0 && box.y + box.height <= height + 1);
      assert.ok(after.width > before.width && fits, JSON.stringify({ width, before, after, way }));
    });
  }
});
