// Where keys and clicks go, and getting about with only a keyboard.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { demoOn, frames, launch, ready, visit } from "./book.js";

const browser = await launch();
after(() => browser.close());
const BOXES = "01-aabb.html";

test("a demo that follows the mouse takes the keys, and shows that it has them", () =>
  visit(browser, BOXES, {}, async (page) => {
    const demo = demoOn(page, "01-aabb");
    await page.mouse.move(...(await demo.at(120, 180)));
    await demo.says(/gap of 100/);
    await page.keyboard.press("ArrowRight");
    await demo.says(/gap of 99/);
    assert.deepEqual(await page.locator(".demo-keys:visible").allTextContents(), ["All keys go here. Esc leaves"]);
    assert.ok(page.url().endsWith(BOXES));
  }));

test("keys go to the figure in view, not to the opener that was clicked earlier", () =>
  visit(browser, BOXES, {}, async (page) => {
    await demoOn(page, "01-aabb").world.click();
    await page.mouse.move(1350, 5);
    const demo = demoOn(page, "01-touching");
    await demo.at(0, 0);
    await page.keyboard.press("ArrowLeft");
    await demo.says(/gap of 1\./);
  }));

test("a jump up the page, as to a key's demo, leaves no menu bar across the window", () =>
  visit(browser, BOXES, { viewport: { width: 1000, height: 800 } }, async (page) => {
    for (const place of [2000, 3000, 2600]) {
      await page.evaluate((place) => scrollTo(0, place), place);
      await frames(page, 3);
    }
    assert.ok((await page.locator("#mdbook-menu-bar").boundingBox()).y <= 0);
  }));

test("a demo that is only in view leaves scrolling, Tab and the search to the page", () =>
  visit(browser, BOXES, {}, async (page) => {
    const demo = demoOn(page, "01-aabb");
    await page.keyboard.press("ArrowDown");
    await page.waitForFunction(() => scrollY > 0);
    await page.keyboard.press("s");
    await page.getByRole("searchbox").pressSequentially("hp");
    assert.equal((await demo.status()).hidden, false);
    await demo.world.click();
    await page.keyboard.press("Tab");
    assert.equal(await page.evaluate(() => document.activeElement.tagName), "BUTTON");
    await page.mouse.wheel(0, 300);
    await page.waitForFunction(() => scrollY > 200);
  }));

test("a key that the text names goes to its demo, but does not catch a reader who is scrolling or has left", () =>
  visit(browser, "10-paint-maze.html", {}, async (page) => {
    const demo = demoOn(page, "10-paint-maze");
    const hasFocus = () => demo.world.evaluate((world) => world === document.activeElement);
    const back = () => page.getByText("How few shots").evaluate((words) => words.scrollIntoView({ block: "center" }));
    await back();
    await demo.element.getByText(/Down, Space.* go here/).waitFor();
    await page.keyboard.press("Space");
    assert.ok(await hasFocus());
    await page.keyboard.press("Escape");
    const before = await page.evaluate(() => scrollY);
    await page.keyboard.press("ArrowDown");
    await page.waitForFunction((before) => scrollY > before, before);

    await page.reload();
    await ready(page);
    await page.evaluate(() => {
      scrollTo(0, 2500);
      performance.now = () => 1e9;
    });
    await page.keyboard.press("ArrowUp");
    await back();
    await page.keyboard.press("ArrowUp");
    assert.ok(!(await hasFocus()));
  }));

test("only a shape that a click would put down is said to be carried", async () => {
  for (const [name, carrying] of [["01-aabb", true], ["10-paint-maze", false]]) {
    await visit(browser, `${name}.html`, {}, async (page) => {
      const demo = demoOn(page, name);
      await page.mouse.move(...(await demo.at(300, 100)), { steps: 3 });
      await frames(page, 5);
      assert.equal((await demo.status()).carrying, carrying, name);
    });
  }
});

test("the first click on a figure only wakes it, and a passing mouse puts things back", () =>
  visit(browser, BOXES, {}, async (page) => {
    const demo = demoOn(page, "01-touching");
    const [x, y] = await demo.at(500, 400);
    await page.mouse.click(x, y);
    await page.mouse.move(x + 3, y - 2);
    await demo.says(/just touch/);
    await page.mouse.move(x + 100, y + 70);
    await demo.says(/^Apart/);
    await page.mouse.move(1350, y);
    await demo.says(/just touch/);
    await page.mouse.click(x + 100, y + 70);
    await frames(page, 3);
    await page.mouse.move(1350, y, { steps: 8 });
    await demo.says(/^Apart/);
  }));

test("a puzzle's banner comes when it is broken, and goes with Reset or a hidden verdict", () =>
  visit(browser, BOXES, {}, async (page) => {
    const demo = demoOn(page, "01-puzzle");
    const banner = demo.element.locator(".demo-solved");
    await demo.drag([180, 90], [415, 250]);
    await banner.filter({ hasText: "plus sign" }).waitFor();
    for (const [label, shows] of [["Hide verdict", false], ["Hide verdict", true], ["Reset", false]]) {
      await demo.button(label).click();
      await frames(page, 3);
      assert.equal((await banner.textContent()) !== "", shows, label);
    }
  }));

test("an on-screen arrow stays down when its press takes the focus away, as in Safari", () =>
  visit(browser, BOXES, {}, async (page) => {
    const demo = demoOn(page, "01-aabb");
    await demo.world.focus();
    await demo.button("Right").hover();
    await page.mouse.down();
    await page.evaluate(() => document.activeElement.blur());
    await demo.element.locator(".demo-words", { hasText: /Overlap|right of/ }).waitFor();
  }));

test("one Tab and Enter reach the first demo, whose label is true of its start", () =>
  visit(browser, BOXES, {}, async (page) => {
    for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
    const [label, words] = await page.evaluate(() => {
      const [first] = document.activeElement.getAttribute("aria-describedby").split(" ");
      return [document.activeElement.ariaLabel, document.getElementById(first).textContent];
    });
    assert.equal(label, "Live demo of lesson 01 Boxes");
    assert.match(words, /gap of 100/);
  }));
