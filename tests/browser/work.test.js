// A teacher's work is never lost: edits, files, links and worksheets.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import { chapters, demoOn, frames, launch, ready, visit } from "./book.js";

const browser = await launch();
after(() => browser.close());
const BOXES = "01-aabb.html";

/** Both were made by the first release. This one holds the scene `a = { x = 20 }`. */
const FIRST_FORMAT = "#scene=1.01-aabb.d2b1c28e.YSA9IHsgeCA9IDIwIH0";
const ROUND_CORNER =
  "#scene=1.07-circle.9bbc167b.IyBBIGNpcmNsZSBtZWV0cyBhIGNvcm5lci4KdmlldyA9IFsiY2lyY2xlIl0KY2lyY2xlID0geyB4ID0gMCwgeSA9IDAsIHJhZGl1cyA9IDUgfQptb3Rpb24gPSBbMjAsIDBdCm9ic3RhY2xlID0geyB4ID0gMTQsIHkgPSAzLCB3aWR0aCA9IDgsIGhlaWdodCA9IDYgfQpjYW1lcmEgPSB7IGNvcm5lciA9IFstNywgLThdLCB6b29tID0gMTggfQp0b3VyID0gW10K";

async function go(page, how, ...where) {
  await page[how](...where);
  await ready(page);
}

async function isOnScreen(locator) {
  const [box, { height }] = [await locator.boundingBox(), locator.page().viewportSize()];
  return box.y >= 0 && box.y + box.height <= height;
}

test("a scene can be edited, downloaded, loaded and shared, and its text stays text", async () => {
  const caption = "<img src=x onerror=alert(1)> é";
  const scene = `a = { x = 20 }\ntour = [{ say = "${caption}", ticks = 600 }]\n`;
  let link;
  await visit(browser, BOXES, {}, async (page) => {
    const demo = demoOn(page, "01-small");
    const [text, message] = [demo.text, demo.message];
    await demo.element.locator("summary").click();
    await text.fill("a = { x = 30 }");
    await text.fill("\na = { widht = 5 }");
    const error = "Line 2: `a.widht` is not a known key; did you mean `width`?";
    assert.equal(await message.textContent(), error);
    assert.match((await demo.status()).words, /gap of 140/);

    const buffer = Buffer.from(`\uFEFF${scene}`, "utf16le");
    await demo.element.locator("[type=file]").setInputFiles({ name: "n.toml", mimeType: "", buffer });
    await message.filter({ hasText: "This is n.toml" }).waitFor();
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
    [link.replace("scene=2", "scene=3"), /newer/],
  ]) {
    await visit(browser, broken, {}, async (page) => {
      const demo = demoOn(page, "01-small");
      assert.match(await demo.news.textContent(), why);
      assert.match((await demo.status()).words, /gap of 2\./);
    });
  }
});

test("edits outlast a reload and Back, and the way to the original can be undone", () =>
  visit(browser, BOXES, {}, async (page) => {
    const [opener, figure] = [demoOn(page, "01-aabb"), demoOn(page, "01-small")];
    await opener.edit("a.x = 30");
    await figure.edit("a.x = 40");
    await go(page, "reload");
    await go(page, "goto", page.url().replace(BOXES, "02-circle.html"));
    await go(page, "goBack");
    await opener.says(/gap of 140/);
    await figure.says(/gap of 130/);
    assert.match(await figure.news.textContent(), /your own version/);
    await figure.edit();
    assert.equal(await figure.text.value(), "a.x = 40");
    await figure.button("Back to the original").click();
    await go(page, "reload");
    await figure.says(/gap of 2\./);
    await figure.edit();
    await figure.button("Undo").click();
    await figure.says(/gap of 130/);
  }));

test("typing can be undone and redone by key, and its error shows beside the text", () =>
  visit(browser, BOXES, { viewport: { width: 1366, height: 650 } }, async (page) => {
    const demo = demoOn(page, "01-aabb");
    await demo.edit("b.x = 300");
    await page.keyboard.type("\n  a.x = .5\n");
    assert.equal(await demo.text.value(), "b.x = 300\n  a.x = .5\n  ");
    assert.match(await demo.message.textContent(), /^Line 2: a number needs a digit before/);
    assert.ok(await isOnScreen(demo.message));
    assert.equal(await demo.element.locator(".code-fault").textContent(), "  a.x = .5");
    while ((await demo.text.value()).includes("\n  ")) await page.keyboard.press("Control+z");
    assert.match(await demo.text.value(), /^b.x = 300/);
    await page.keyboard.press("Control+Shift+Z");
    assert.match(await demo.text.value(), /^b.x = 300\n {2}/);
  }));

test("an edit leaves a switch as the reader has turned it", () =>
  visit(browser, "02-circle.html", {}, async (page) => {
    const demo = demoOn(page, "02-circle");
    await demo.button("view: distance").click();
    await demo.button("view: squared").waitFor();
    await demo.edit("b.radius = 10");
    assert.equal((await demo.status()).controls[0].value, "squared");
    await demo.edit('view = "push"');
    assert.equal((await demo.status()).controls[0].value, "push");
  }));

test("where storage is refused or damaged, the editor carries on", async () => {
  const refuse = () => {
    const setItem = Storage.prototype.setItem;
    localStorage.setItem("first-contact:1:scene:01-aabb", '{"text": 5, "earlier": 1}');
    Storage.prototype.setItem = function (key, value) {
      if (key.startsWith("first-contact")) throw new DOMException("full", "QuotaExceededError");
      setItem.call(this, key, value);
    };
  };
  await visit(browser, BOXES, { before: refuse }, async (page) => {
    const demo = demoOn(page, "01-aabb");
    await demo.edit("a.x = 30");
    await demo.says(/gap of 140/);
    assert.match(await demo.element.locator(".code-note").textContent(), /will not keep/);
  });
});

test("two tabs on one scene lose neither's text", () =>
  visit(browser, BOXES, {}, async (page) => {
    const other = await page.context().newPage();
    await go(other, "goto", page.url());
    await demoOn(other, "01-aabb").edit("a.x = 30");
    await other.close();
    const demo = demoOn(page, "01-aabb");
    await page.waitForFunction(() => firstContact.demos[0].editor.running === "a.x = 30");
    await demo.edit("a.x = 40");
    await demo.button("Undo").click();
    assert.equal(await demo.text.value(), "a.x = 30");
  }));

test("a link or a file never costs the reader their own text", () =>
  visit(browser, BOXES, { viewport: { width: 1366, height: 650 } }, async (page) => {
    const [demo, address] = [demoOn(page, "01-aabb"), page.url()];
    await demo.edit("a.x = 30");
    const file = { name: "02.toml", mimeType: "", buffer: Buffer.from("a.radius = 5") };
    await demo.element.locator("[type=file]").setInputFiles(file);
    await demo.message.filter({ hasText: "another lesson" }).waitFor();
    await page.goto(address + FIRST_FORMAT.slice(0, -3));
    await demo.news.filter({ hasText: "damaged" }).waitFor();
    assert.ok(await isOnScreen(demo.news));
    assert.equal(await demo.text.value(), "a.x = 30");

    // This one holds `a.widht = 5`.
    await page.goto(`${address}#scene=1.01-aabb.c44bf2a2.YS53aWRodCA9IDU`);
    await demo.message.filter({ hasText: "Line 1: `a.widht`" }).waitFor();
    assert.equal(await demo.text.value(), "a.widht = 5");
    await page.goto(address + FIRST_FORMAT);
    await go(page, "reload");
    await demo.says(/gap of 150/);
    await demo.edit("a.x = 50");
    await page.locator("main h2 a").first().click();
    await page.goBack();
    await go(page, "reload");
    await demo.says(/gap of 120/);
    await demo.edit();
    for (const text of ["a = { x = 20 }", "a.x = 30"]) {
      await demo.button("Undo").click();
      assert.equal(await demo.text.value(), text);
    }
  }));

test("Back to a link's own address does not undo an edit of its scene", () =>
  visit(browser, BOXES + FIRST_FORMAT, {}, async (page) => {
    const demo = demoOn(page, "01-aabb");
    await page.locator("main h2 a").first().click();
    await demo.edit("a.x = 50");
    await page.goBack();
    await demo.says(/gap of 120/);
    await page.goto(page.url() + FIRST_FORMAT);
    await demo.says(/gap of 150/);
  }));

test("a link that the first release made for lesson 07 finds its demo", () =>
  visit(browser, `07-swept-shapes.html${ROUND_CORNER}`, { live: false }, async (page) => {
    const demo = demoOn(page, "07-circle");
    await demo.news.filter({ hasText: "came from a link" }).waitFor();
    await demo.edit();
    assert.equal(await demo.text.value(), Buffer.from(ROUND_CORNER.split(".")[3], "base64url").toString());
  }));

test("a link in the first format opens, even encoded or from a page that its demo has left", async () => {
  for (const address of [BOXES + FIRST_FORMAT, BOXES + FIRST_FORMAT.replace("=", "%3D"), `02-circle.html${FIRST_FORMAT}`, BOXES + FIRST_FORMAT.replace("aabb", "gone")]) {
    await visit(browser, address, { live: false }, async (page) => {
      const demo = demoOn(page, "01-aabb");
      await demo.news.filter({ hasText: "came from a link" }).waitFor();
      await page.mouse.move(...(await demo.at(500, 400)));
      await demo.says(/gap of 150/);
    });
  }
});

test("a link holds a dragged shape and a hidden verdict, and copying it moves nothing", async () => {
  let link, picture;
  await visit(browser, BOXES, {}, async (page) => {
    const demo = demoOn(page, "01-aabb");
    await demo.drag([100, 100], [333, 111]);
    await page.mouse.move(...(await demo.at(333, 500)), { steps: 20 });
    await demo.says(/above b, with a gap of 29/);
    await demo.button("Hide verdict").click();
    picture = await demo.picture();
    link = await demo.link();
    await page.keyboard.press("ArrowRight");
    assert.ok(page.url().endsWith(BOXES));
    assert.ok(picture === (await demo.picture()));
  });
  await visit(browser, link, {}, async (page) => {
    const demo = demoOn(page, "01-aabb");
    assert.ok(picture === (await demo.picture()));
    await demo.edit();
    assert.match(await demo.text.value(), /^# Lesson 01[^]*x = 283/);
  });
});

for (const name of chapters) {
  test(`${name}: every demo's link opens on what was seen, before and after a drag`, () =>
    visit(browser, name, { reducedMotion: "reduce" }, async (page) => {
      const faults = await page.evaluate(() => {
        const faults = [];
        for (const demo of firstContact.demos) {
          const { engine, id, editor } = demo;
          const tick = () => engine.call.advance(id, 1 / 60);
          const skip = () => {
            while (demo.ticksToSkip > 0) demo.skip();
          };
          const look = (whole) => {
            const { words, controls } = engine.status(id);
            return JSON.stringify([whole && words, controls.map(({ value }) => value)]);
          };
          const compare = (when, whole) => {
            const seen = look(whole);
            editor.openLink({ demo: demo.name, hash: "", ...demo.asSeen(editor.running) });
            skip();
            const problem = editor.box.message.textContent;
            if (problem || look(whole) !== seen) faults.push(`${demo.name} ${when}: ${problem} ${seen} opens as ${look(whole)}`);
          };
          skip();
          compare("untouched", true);
          // A game or a race is not held mid-flight: only its settings are.
          engine.call.press(id, "R".charCodeAt(0), false);
          let isStill = !tick();
          for (const [x, y, down] of [[300, 200, true], [340, 120, true], [340, 120, false]]) {
            engine.call.mouse(id, x, y, down);
            tick();
          }
          isStill &&= !tick();
          compare("dragged", isStill);
        }
        return faults;
      });
      assert.ok(faults.length === 0, faults.join("\n"));
    }));
}

test("worksheets come from a seed, print by themselves, and outlast Back", () =>
  visit(browser, "teaching/worksheets.html", { before: () => (window.print = () => (window.prints = (window.prints ?? 0) + 1)) }, async (page) => {
    await page.getByLabel("Lesson").selectOption("02");
    await page.getByLabel("First seed").fill("40");
    await page.getByLabel("Pupils").fill("3");
    await page.getByRole("button", { name: "Make the sheets" }).click();
    await page.getByRole("button", { name: "Print", exact: true }).click();
    await page.locator('a[href$="print.html"]').click();
    assert.equal(await page.evaluate(() => window.prints), 2);
    await page.goto(new URL("technician.html", page.url()).href);
    await go(page, "goBack");
    await frames(page, 2);
    assert.equal(await page.getByLabel("Pupils").inputValue(), "3");
    assert.equal(await page.locator(".sheet").count(), 6);
    assert.match(await page.locator(".sheet").last().textContent(), /Answers 02[^]*Seed 42/);
    for (const [hash, hasText, count] of [["1.13.7.2", "Answers 13", 4], ["1.0.7.1", "Answers 05", 10]]) {
      await page.goto(new URL(`#sheets=${hash}`, page.url()).href);
      await page.locator(".sheet", { hasText }).first().waitFor();
      assert.equal(await page.locator(".sheet").count(), count);
    }
  }));
