// Python in the page, from file://.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import axe from "axe-core";
import { PHONE, built, chapters, launch, visit } from "./book.js";
import { exercises, openExercise, solution } from "./pupil.js";

const browser = await launch();
after(() => browser.close());
const BOXES = "01-aabb.html";
const boxesWith = (body) => `def boxes_overlap(a, b):\n    ${body}\n`;

test("every exercise is in a chapter, where its starter fails and its solution passes", async () => {
  const seen = [];
  for (const chapter of chapters) {
    const html = readFileSync(join(built, chapter), "utf8");
    const here = exercises.filter((name) => html.includes(`id="exercise-${name}"`));
    if (!here.length) continue;
    await visit(browser, chapter, {}, async (page) => {
      for (const name of here) {
        const exercise = await openExercise(page, name);
        assert.match(await exercise.check(), /Not yet\. (This looks like|Line \d+: ZeroDivision)/, name);
        assert.match(await exercise.check(solution(name)), /It passes/, name);
        await exercise.says("right here");
        seen.push(name);
      }
    });
  }
  assert.deepEqual(seen.sort(), exercises);
});

test("a pupil with only a keyboard mends an exercise, and finds it there after a reload", async () => {
  await visit(browser, BOXES, {}, async (page) => {
    assert.equal(await page.locator("iframe").count(), 0, "Python is not loaded yet");
    const { editor, element, check, button } = await openExercise(page, "01-boxes");
    assert.match(await check(), /one axis only.*Read Two shadows/s);
    assert.match(await element.getByRole("link", { name: "Two shadows" }).getAttribute("href"), /01-aabb.html#two-shadows$/);
    await button("Hint").press("Enter");
    assert.match(await element.locator(".exercise-hints").innerText(), /straight above/);
    await editor.content.press("Control+End");
    await page.keyboard.press("ArrowLeft");
    await page.keyboard.type(" and a.min.y <= b.max.y and b.min.y <= a.max.y");
    await page.keyboard.press("Control+Enter");
    await element.getByText("It passes").waitFor();
    await page.keyboard.press("Escape");
    await page.keyboard.press("Tab");
    assert.equal(await page.evaluate(() => document.activeElement.textContent), "Check");
    await page.reload();
    await element.getByText("✓ passed").waitFor();
    assert.match(await (await openExercise(page, "01-boxes")).editor.value(), /b\.min\.y <= a\.max\.y\n$/);
  });
});

test("the pupil's function runs the picture, by mouse and by keys", async () => {
  await visit(browser, BOXES, {}, async (page) => {
    const { element, check, says, editor } = await openExercise(page, "01-boxes");
    await check();
    await says("Your answer: True ✗ wrong here");
    const handle = (name) => element.getByRole("button", { name: new RegExp(`^${name}, at`) });
    await handle("b").evaluate((it) => it.scrollIntoView({ block: "center" }));
    const [from, to] = [await handle("a").boundingBox(), await handle("b").boundingBox()];
    await page.mouse.move(from.x + 14, from.y + 14);
    await page.mouse.down();
    await page.mouse.move(to.x + 14, to.y + 14, { steps: 4 });
    await page.mouse.up();
    await says("Right answer: True");
    await says("Your answer: True ✓ right here");
    for (let times = 0; times < 3; times++) await handle("a").press("ArrowRight");
    await says("Your answer: False ✓ right here");
    assert.ok(page.url().endsWith(BOXES));
    await editor.fill(boxesWith("print('<img src=x>', a.min); return True"));
    await says("Your answer: True ✗ wrong here");
    assert.match(await element.locator(".bench-printed").innerText(), /<img src=x> \[1.5, /);
  });
});

test("runaway code gets a message with its line, and the page and the text survive", async () => {
  await visit(browser, BOXES, {}, async (page) => {
    const { editor, check, element } = await openExercise(page, "01-boxes");
    for (const [body, expected] of [
      ["x = 0\n    while x >= 0: x += 1", /Line 3: It did not finish/],
      ["while True:\n        print('<b>hello</b>')", /Line 3: It printed too much/],
      ["return a.middle", /Line 2: AttributeError: 'Rect' object has no attribute 'middle'/],
      ["raise ValueError('<b>oh</b>')", /Line 2: ValueError: <b>oh<\/b>/],
      ["return boxes_overlap(b, a)", /Line [12]: RecursionError/],
      ["if a\n        return True", /Line 2: SyntaxError: expected ':'/],
      ["if a = b:\n        return True", /Line 2: .*Maybe you meant '=='/],
      ["x = (1,\n    y = 2\n    return x", /Line 2: .*'\(' was never closed/],
      ["import time\n    time.sleep(1)", /Line 3: .*take out sleep/],
      ["more = []\n    while True: more.append([0] * 10**6)", /Line 3: .*too much memory/],
      ["return sum(1 for i in range(10**9)) > 0", /Line 2: It did not finish/],
      ["import itertools\n    return sum(itertools.count())", /It did not finish/],
    ]) {
      assert.match(await check(boxesWith(body)), expected);
      assert.equal(await editor.value(), boxesWith(body));
    }
    assert.equal(await element.locator("b", { hasText: /hello|oh/ }).count(), 0);
    assert.match(await check(solution("01-boxes")), /It passes/);
  });
});

test("an open exercise fits a phone, and axe finds nothing serious in it", async () => {
  for (const colorScheme of ["light", "dark"]) {
    await visit(browser, "04-tunnelling.html", { ...PHONE, colorScheme }, async (page) => {
      await (await openExercise(page, "04-substeps")).check();
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => window.axe.run(".exercise, .hand-in", { preload: false }));
      const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
      assert.deepEqual(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), []);
      assert.ok(await page.locator("main").evaluate((main) => main.scrollWidth <= main.clientWidth + 1));
    });
  }
});
