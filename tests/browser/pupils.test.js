// Whose work is whose, and that none is lost: in Chromium and Firefox, from a folder and from a host.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { built, serve } from "./book.js";
import { startBrowser } from "./computer.js";
import { textOf } from "./editor.js";
import { solution } from "./pupil.js";
import { until } from "./webdriver.js";

const [BOXES, CIRCLES] = ["01-aabb.html", "02-circle.html"];
const { server, base: host } = await serve();
after(() => server.close());

/** A hand-in as the first release wrote it. */
const handIn = (name, work) => ({
  name: `${name} - exercises.py`,
  text: `# First Contact hand-in, version 1\n# Name: ${name}\n` +
    Object.entries(work).map(([exercise, source]) => `\n# ==== ${exercise}.py ====\n${source}`).join(""),
});

const TESTS = {
  async "a newcomer gets the starters, and the first pupil's work waits for them"(newTab) {
    const tab = await newTab(BOXES);
    await tab.startAs("Pupil A");
    const boxes = await tab.open("01-boxes");
    const starter = await boxes.text();
    await boxes.pass(solution("01-boxes"));
    await tab.press("Change pupil");
    await tab.typeName("pupil  a");
    await tab.shows(".hand-in", /Pupil A already has work here/);
    await tab.startAs("Pupil B");
    await boxes.holds(starter);
    await tab.stateIs("01-boxes", /^$/);
    await boxes.press("Undo");
    await boxes.holds(starter);
    await boxes.paste("# mine\n");
    assert.deepEqual(await tab.saved(), handIn("Pupil B", { "01-boxes": "# mine\n" }));
    await tab.page.close();

    const next = await newTab(`${BOXES}#exercise-01-boxes`);
    await next.shows("#exercise-01-boxes", /Who is working\?/);
    assert.equal(await next.page.$(".exercise .cm-content"), null);
    await next.press("Pupil A");
    await next.stateIs("01-boxes", /✓ passed/);
    assert.deepEqual(await next.saved(), handIn("Pupil A", { "01-boxes": solution("01-boxes") }));
  },

  async "tabs and chapters agree, and a download holds the newest of everything"(newTab) {
    const first = await newTab(BOXES);
    await first.startAs("Pupil A");
    const stale = await first.open("01-boxes");
    await stale.paste("# old\n");
    const second = await newTab(BOXES);
    await (await second.open("01-boxes")).paste("# new\n");
    await second.go(CIRCLES);
    await (await second.open("02-overlap")).paste("# 💥 circles\n");
    await stale.holds("# new\n");
    await stale.toEnd();
    await first.page.keyboard.type("x");
    await second.shows(".hand-in", /not downloaded/);
    assert.deepEqual(await second.saved(), handIn("Pupil A", { "01-boxes": "# new\nx\n", "02-overlap": "# 💥 circles\n" }));
    await first.shows(".hand-in", /^(?![^]*not downloaded)/);
    await second.press("Change pupil");
    await second.startAs("Pupil B");
    await first.shows("#exercise-01-boxes", /Working as Pupil B[^]*def boxes_overlap/);
  },

  async "an answer that passed outlasts edits, reloads, undos and a change of computer"(newTab) {
    const tab = await newTab(BOXES);
    await tab.startAs("Pupil A");
    let boxes = await tab.open("01-boxes");
    await boxes.pass(solution("01-boxes"));
    await boxes.toEnd();
    for (let words = 0; words < 10; words++) await tab.keys("Control", "Backspace");
    await tab.stateIs("01-boxes", /changed since it passed/);
    await tab.page.reload();
    boxes = await tab.open("01-boxes");
    for (let undos = 0; undos < 10 && (await boxes.text()) !== solution("01-boxes"); undos++) await boxes.press("Undo");
    await tab.stateIs("01-boxes", /✓ passed/);
    await boxes.press("Undo");
    await boxes.toEnd();
    await tab.page.keyboard.type("x");

    const file = await tab.saved(() => tab.press("Take my work off this computer"));
    await tab.press("Remove it");
    await tab.shows(".hand-in", /It is removed/);
    await tab.go("work.html");
    assert.doesNotMatch(await tab.page.evaluate(() => JSON.stringify({ ...localStorage })), /Pupil A|boxes/);
    await tab.go(BOXES);
    await tab.load(file);
    boxes = await tab.open("01-boxes");
    assert.match(await boxes.text(), /\nx\n$/);
    await boxes.press("Back to my answer that passed");
    await boxes.holds(solution("01-boxes"));
    await tab.stateIs("01-boxes", /✓ passed/);
  },

  async "a file opens its own pupil's work, with its passes, and is never mixed with another's"(newTab) {
    const tab = await newTab(BOXES);
    await tab.startAs("Pupil A");
    const camera = await tab.open("01-camera");
    await camera.paste("# A's\n");
    await tab.load({ name: "other.py", text: "print(1)" });
    await tab.shows(".hand-in", /Nothing has changed/);
    const theirs = handIn("Zoë B", { "01-boxes": solution("01-boxes"), "01-intervals": "oops\n", "02-overlap": solution("02-overlap") });
    await tab.load({ ...theirs, text: `\uFEFF${theirs.text.replaceAll("\n", "\r\n")}` });
    await tab.shows(".hand-in", /Working as Zoë B(?![^]*not downloaded)/);
    await tab.go(CIRCLES);
    await tab.stateIs("02-overlap", /✓ passed/);
    await tab.go(BOXES);
    await tab.stateIs("01-boxes", /✓ passed/);
    await tab.stateIs("01-intervals", /started/);
    assert.deepEqual(await tab.saved(), theirs);

    const namesake = handIn("Pupil A", { "01-boxes": "# from home\n" });
    await tab.load(namesake);
    await tab.press("No, keep them apart");
    await tab.shows(".hand-in", /Working as Pupil A 2/);
    assert.deepEqual(await tab.saved(), handIn("Pupil A 2", { "01-boxes": "# from home\n" }));
    await tab.load(handIn("Pupil A", { "01-boxes": "# from home\n", "01-camera": "# newer\n" }));
    await tab.press("Yes, put them together");
    await tab.shows(".hand-in", /In 01-camera, Undo brings back/);
    await (await tab.open("01-camera")).press("Undo");
    assert.deepEqual(await tab.saved(), handIn("Pupil A", { "01-boxes": "# from home\n", "01-camera": "# A's\n" }));
  },

  async "work and scenes that the first release stored open whole"(newTab) {
    const stored = {
      [CIRCLES]: { "exercise:02-overlap": { text: "# circles\n", earlier: [] } },
      [BOXES]: {
        pupil: "Pupil A",
        "exercise:01-boxes": { text: solution("01-boxes"), earlier: ["# first try\n"] },
        "passed:01-boxes": solution("01-boxes"),
        "exercise:01-camera": { earlier: ["# given up\n"] },
        "scene:01-aabb": { text: "a.x = 30", earlier: ["a.x = 40"] },
      },
    };
    // A chapter moves what it finds as it opens, so both are open before either is filled.
    const tabs = [await newTab(CIRCLES), await newTab(BOXES)];
    for (const tab of tabs) await tab.shows(".hand-in", /Who is working/);
    for (const [at, values] of Object.values(stored).entries()) {
      await tabs[at].page.evaluate((values) => {
        for (const [key, value] of Object.entries(values)) localStorage.setItem(`first-contact:1:${key}`, JSON.stringify(value));
      }, values);
    }
    const tab = await newTab("work.html");
    await tab.page.evaluate(() => localStorage.removeItem("first-contact:2:pages-searched"));
    await tab.go(BOXES);

    await tab.press("Pupil A");
    await tab.stateIs("01-boxes", /✓ passed/);
    assert.deepEqual(await tab.saved(), handIn("Pupil A", { "01-boxes": solution("01-boxes"), "02-overlap": "# circles\n" }));
    for (const [name, earlier] of [["01-boxes", "# first try\n"], ["01-camera", "# given up\n"]]) {
      const exercise = await tab.open(name);
      await exercise.press("Undo");
      await exercise.holds(earlier);
    }
    const demo = '[data-demo="01-aabb"]';
    await tab.click(`${demo} summary`);
    assert.equal(await tab.page.$eval(`${demo} .cm-content`, textOf), "a.x = 30");
    await tab.press("Undo", '*[@data-demo="01-aabb"]');
    assert.equal(await tab.page.$eval(`${demo} .cm-content`, textOf), "a.x = 40");
    await tab.go(CIRCLES);
    await tab.press("Change pupil");
    await tab.shows(".hand-in .who", /carry on as\s*Pupil A\s*$/);
  },

  async "earlier work with no name gets one before it is handed in"(newTab) {
    const tab = await newTab(BOXES);
    await tab.shows(".hand-in", /Who is working/);
    await tab.page.evaluate(() => localStorage.setItem("first-contact:1:exercise:01-boxes", '{"text":"# mine\\n","earlier":[]}'));
    await tab.page.reload();
    await tab.press("Someone with no name yet");
    await tab.press("Download my work");
    assert.deepEqual(await tab.saved(() => tab.typeName("Pupil A")), handIn("Pupil A", { "01-boxes": "# mine\n" }));
  },

  async "when the storage is full, the page says so and the download is whole"(newTab) {
    const tab = await newTab(BOXES);
    await tab.startAs("Pupil A");
    const filler = await newTab("work.html");
    await filler.page.evaluate(() => {
      for (let size = 1 << 22; size >= 1; size >>= 1) {
        try {
          localStorage.setItem(`filler ${size}`, "x".repeat(size));
        } catch {
          // A smaller piece may still fit.
        }
      }
    });
    const text = `# ${"long ".repeat(200)}answer\n`;
    await (await tab.open("01-boxes")).paste(text);
    await tab.shows("#exercise-01-boxes", /will not keep your work/);
    assert.deepEqual(await tab.saved(), handIn("Pupil A", { "01-boxes": text }));
    await until("the warning goes", async () => !(await tab.page.$eval(".hand-in", (it) => it.innerText)).includes("will not keep"));
  },
};

for (const kind of ["Chromium", "Firefox"]) {
  describe(kind, () => {
    let browser;
    before(async () => (browser = await startBrowser(kind)));
    after(() => browser.stop());
    for (const [name, run] of Object.entries(TESTS)) {
      test(`${kind}, from a folder: ${name}`, () => browser.onComputer(`${pathToFileURL(built)}/`, run));
      // A host changes only how tabs hear of each other, and where earlier work is found.
      if (/tabs|first release/.test(name)) test(`${kind}, from a host: ${name}`, () => browser.onComputer(host, run));
    }
  });
}
