// `npm run measure [pages|scenes|checks] [LESSON]` prints the book's times as tables.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { built, chapters, demoOn, frames, launch, openers, ready, visit } from "./book.js";
import { editorIn } from "./editor.js";
import { heavy } from "./heavy.js";
import { exercises, solution } from "./pupil.js";

const [part, lesson = ""] = process.argv.slice(2);
const browser = await launch();
const row = (...cells) => console.log(`| ${cells.map((cell) => cell.toFixed?.(0) ?? cell).join(" | ")} |`);
const readyAt = (page) => page.evaluate(() => performance.getEntriesByName("demo-ready")[0].startTime);

async function frameRate(page, count) {
  const start = performance.now();
  await frames(page, count);
  return (1000 * count) / (performance.now() - start);
}

/** How soon each chapter's first demo is ready, and its frame rate while its tour plays. */
async function pages() {
  row("Chapter", "Ready in a new window, ms", "From the welcome's link, ms", "Frames a second");
  for (const chapter of openers.filter((name) => name.startsWith(lesson))) {
    let cold;
    await visit(browser, chapter, {}, async (page) => (cold = await readyAt(page)));
    await visit(browser, "index.html", {}, async (page) => {
      await frames(page, 60);
      await page.locator(`main a[href="${chapter}"]`).first().click();
      await page.waitForURL(`**/${chapter}`);
      await ready(page);
      await demoOn(page, chapter.replace(".html", "")).button("Tour").click();
      row(chapter, cold, await readyAt(page), await frameRate(page, 240));
    });
  }
}

/** The frame rate of the heaviest scenes, while the mouse is held down and an arrow key too. */
async function scenes() {
  row("Lesson", "Scene", "Frames a second", "Work in a frame, ms");
  for (const [number, name, scene] of heavy.filter(([number]) => number.startsWith(lesson))) {
    const chapter = openers.find((name) => name.startsWith(number));
    await visit(browser, chapter, {}, async (page) => {
      const demo = demoOn(page, chapter.replace(".html", ""));
      await demo.edit(scene);
      await frames(page, 60);
      const { error } = await demo.status();
      if (error) return row(number, name, error);
      await page.mouse.move(...(await demo.at(500, 240)));
      await page.mouse.down();
      await page.keyboard.down("ArrowRight");
      await page.evaluate(() => {
        const [first] = firstContact.demos;
        const frame = first.frame.bind(first);
        first.times = [];
        first.frame = (now) => {
          const start = performance.now();
          first.dirty = true;
          frame(now);
          first.times.push(performance.now() - start);
        };
      });
      const rate = await frameRate(page, 120);
      const times = await page.evaluate(() => firstContact.demos[0].times.sort((a, b) => a - b));
      row(number, name, rate, times[times.length >> 1].toFixed(1));
    });
  }
}

const chapterOf = (name) => chapters.find((it) => readFileSync(join(built, it), "utf8").includes(`id="exercise-${name}"`));

/** Runs in the page: from a click on one element until another has these words. */
async function timeFrom(exercise, [clicked, watched, words]) {
  const start = performance.now();
  exercise.querySelector(clicked).click();
  while (!exercise.querySelector(watched)?.textContent.match(words)) await new Promise((resume) => setTimeout(resume, 10));
  return performance.now() - start;
}

/** From opening an exercise in a new window to Python's first answer, and from Check to the verdict. */
async function checks() {
  row("Exercise", "Ready, ms", "Check the starter, ms", "Check the solution, ms");
  for (const name of exercises.filter((name) => name.startsWith(lesson))) {
    await visit(browser, chapterOf(name), {}, async (page) => {
      const element = page.locator(`#exercise-${name}`);
      await page.locator(".hand-in").getByLabel("Your full name").fill("Pupil A");
      await page.keyboard.press("Enter");
      await frames(page, 30);
      const ready = await element.evaluate(timeFrom, ["summary", "figcaption span", "."]);
      const check = (words) => element.evaluate(timeFrom, [".exercise-check", ".exercise-verdict", words]);
      const wrong = await check("Not yet");
      await editorIn(element).fill(solution(name));
      await frames(page, 60);
      row(name, ready, wrong, await check("It passes"));
    });
  }
}

// The first page also pays for starting the browser, so it is not counted.
await visit(browser, "index.html", {}, () => {});
for (const measure of [pages, scenes, checks]) if (!part || part === measure.name) await measure();
await browser.close();
