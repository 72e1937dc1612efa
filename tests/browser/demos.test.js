// Every demo on every page, and that WebAssembly matches the native program.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { chapters, demoOn, launch, openers, root, visit } from "./book.js";

const browser = await launch();
const scratch = mkdtempSync(join(tmpdir(), "first-contact-"));
after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

for (const name of ["index.html", ...chapters]) {
  test(`${name}: every demo follows a drag and the keys`, () =>
    visit(browser, name, {}, async (page) => {
      const names = await page.evaluate(() => firstContact.demos.map((demo) => demo.name));
      assert.equal(names.length, await page.locator('main p:has(img[src*="demos/"])').count());
      for (const name of names) {
        const demo = demoOn(page, name);
        await demo.at(0, 0);
        const before = await demo.picture();
        await demo.drag([300, 290], [420, 400]);
        await page.keyboard.press("ArrowLeft");
        assert.notEqual(await demo.picture(), before, name);
        await page.keyboard.press("p");
        await page.keyboard.press("h");
        const { paused, words } = await demo.status();
        assert.ok(paused && words.startsWith("The verdict is hidden"), name);
      }
      assert.ok(page.url().endsWith(name), "the arrow key must not turn the page");
    }));
}

for (const chapter of openers) {
  const lesson = chapter.replace(".html", "");
  test(`${lesson}: the tour's trace and last frame are the same as natively`, () =>
    visit(browser, chapter, {}, async (page) => {
      const png = join(scratch, "last.png");
      const flags = ["run", "--quiet", "--", lesson, "--json", "--png", png];
      const trace = execFileSync("cargo", flags, { cwd: root, maxBuffer: 1e8, encoding: "utf8" });
      const [webTrace, differentBytes] = await page.evaluate(
        async ([lesson, png]) => {
          const native = new Image();
          native.src = `data:image/png;base64,${png}`;
          await native.decode();
          const context = new OffscreenCanvas(960, 540).getContext("2d");
          context.drawImage(native, 0, 0);
          const expected = context.getImageData(0, 0, 960, 540).data;

          const { engine } = firstContact;
          const id = engine.start(lesson, "");
          const tick = () => `${engine.ask("replayTick", { demo: id })}\n`;
          const trace = Array.from({ length: engine.status(id).tourTicks }, tick).join("");
          const { data } = engine.draw(id, 1, true).image;
          return [trace, expected.filter((byte, at) => byte !== data[at]).length];
        },
        [lesson, readFileSync(png, "base64")],
      );
      assert.ok(trace.length > 10000 && webTrace === trace, "the traces differ");
      assert.equal(differentBytes, 0);
    }));
}
