// The book's instructions, followed from a fresh page. For one page: PAGE=03 npm run prose

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch, visit } from "./book.js";
import { keysOf, pagesWithDemos, readProse } from "./prose.js";
import { Reader, stopTheClock } from "./reader.js";

const browser = await launch();
after(() => browser.close());
const pages = pagesWithDemos();
assert.ok(pages.length > 0, "no page with a demo has that name");

/** Returns a line for each step that fails. `height` is how far down the window the words are. */
async function follow(name, trials, height) {
  const failures = [];
  await visit(browser, name, { before: stopTheClock, viewport: { width: 1280, height: 800 } }, async (page) => {
    const address = page.url();
    for (const trial of trials) {
      const { demo, line, steps } = trial;
      const reader = new Reader(page, demo);
      await reader.arrive(trial, height);
      for (const step of steps) {
        const failure = await reader.follow(step).catch((error) => error.message);
        assert.equal(page.url(), address, `line ${line}: ${step}: the page has turned`);
        if (failure) failures.push(`line ${line}: ${step}: ${failure}`);
      }
    }
  });
  return failures;
}

const startsWithKey = ({ steps }) => keysOf(steps.find((step) => !step.startsWith("expect")) ?? "").length > 0;

for (const { name, demos, trials, faults } of pages) {
  test(`${name}: every instruction has a trial that does what it says, beside its demo`, () => {
    assert.ok(faults.length === 0, faults.join("\n"));
  });
  if (trials.length === 0) continue;
  test(`${name}: its ${trials.length} trials give what the text promises`, async () => {
    const all = trials.map((trial, place) => ({ ...trial, place })).filter(({ demo }) => demos.includes(demo));
    // Only a key can go astray. The mouse is on the picture, wherever the words were.
    const keyed = all.filter(({ demo }) => all.some((it) => it.demo === demo && startsWithKey(it)));
    const failures = [];
    for (const [height, chosen] of [[0.5, all], [0.2, keyed], [0.8, keyed]]) {
      if (chosen.length === 0 || failures.length > 0) continue;
      failures.push(...(await follow(name.replace(/md$/, "html"), chosen, height)).map((text) => `at ${100 * height}%, ${text}`));
    }
    assert.ok(failures.length === 0, failures.join("\n"));
  });
}

if (!process.env.PAGE) {
  test("an instruction with no trial, or far from its demo, is found", () => {
    const faults = (text) => readProse(`![A](demos/01-a.png)\n\n![B](demos/01-b.png)\n\n${text}`).faults;
    const steps = { "Press V.": "press V", "It stops. Now drag the tip.": "drag 0,0 to 1,1", "1. Look.\n2. Look, then\n   tap Left.": "press Left" };
    for (const [text, step] of Object.entries(steps)) {
      assert.match(faults(text).join(), /has no <!-- try/, text);
      assert.deepEqual(faults(`${text}\n\n<!-- try 01-b: ${step}; expect "a; b" -->`), []);
      assert.match(faults(`${text}\n\n<!-- try 01-b: click 1,1; ${step}; expect "a" -->`).join(), /do not ask for "click/);
    }
    assert.deepEqual(faults("A click is a point. The walls hold.\n\n```\nPress V.\n```"), []);
    assert.match(faults('<!-- try 01-a: expect "x" -->').join(), /not the demo just above/);
    assert.match(faults('Press V.\n\n<!-- try 01-b: press M; expect "x" -->').join(), /not ask for "press M".*no step presses V/);
    assert.match(faults("<!-- try 01-b: press V -->").join(), /expects nothing/);
  });

  test("each kind of step works, and a broken promise is reported", async () => {
    const steps = [
      ...["press Left x3", 'expect "gap of 3."', "hold Right 0.1", 'expect "gap of 2."'],
      ...["drag 3,5 to 1,5", 'expect "gap of 4."', "move 0,5", 'expect "gap of 5."'],
      ...["click 15,5", 'expect "OVERLAP"', "set b.x = 17", "wait 1", 'expect "gap of 7."'],
      ...["press Up", 'expect not "OVERLAP"', 'expect "gap of 99"', "jump"],
    ];
    const failures = await follow("01-aabb.html", [{ demo: "01-touching", line: 1, place: 2, words: "", steps }], 0.5);
    assert.deepEqual(failures.map((text) => text.split(": ")[1]), steps.slice(-2), failures.join("\n"));
  });
}
