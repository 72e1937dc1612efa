// A demo, the editor, a link and an exercise, in Firefox and in WebKitGTK: npm run smoke
// It needs Xvfb, and geckodriver and WebKitWebDriver on the PATH.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { serve } from "./book.js";
import { textOf } from "./editor.js";
import { drive, until } from "./webdriver.js";

const BROWSERS = [
  ["Firefox", "geckodriver", { "moz:firefoxOptions": { args: ["-width=1360", "-height=900"] } }],
  ["WebKit", "WebKitWebDriver", {}],
];
const [LEFT, ENTER, CTRL_END] = ["\uE012", "\uE006", "\uE009\uE010"];
const DEMO = '//div[@data-demo="01-touching"]';
const EXERCISE = '//details[@id="exercise-01-intervals"]';

const { server, base } = await serve();
after(() => server.close());

for (const [name, program, capabilities] of BROWSERS) {
  test(`${name}: a demo, the editor, a link and an exercise`, (context) =>
    drive(program, capabilities, async (browser) => {
      context.diagnostic(`${name} ${browser.version}`);
      const read = (part) => browser.run((part) => {
        const found = document.querySelector(`[data-demo="01-touching"] ${part}`);
        return found.value ?? found.textContent;
      }, part);
      const scene = () => browser.run(() => firstContact.demos.find(({ name }) => name === "01-touching").editor.box.text);
      const says = (pattern) => until(pattern, async () => !assert.match(await read(".demo-words"), pattern));

      await browser.open(`${base}01-aabb.html`);
      await says(/just touch/);
      await browser.click(`${DEMO}//canvas`);
      await browser.press(LEFT);
      await says(/gap of 1\./);
      await browser.hold(`${DEMO}//button[@aria-label="Right"]`, () => says(/no gap on either|right of/));

      await browser.click(`${DEMO}//summary`);
      await browser.type(`${DEMO}//*[@role="textbox"]`, `${ENTER}oops =`);
      await until("the error shows", async () => /^Line \d+: there is nothing/.test(await read(".code-message")));
      await browser.reload();
      await until("the edit is kept", async () => (await scene()).includes("oops ="));
      await browser.click(`${DEMO}//button[.="Back to the original"]`);

      await browser.drag(`${DEMO}//canvas`, 0, -140);
      await browser.press(LEFT);
      await says(/no gap on either/);
      await browser.click(`${DEMO}//button[.="Copy a link"]`);
      const [link, seen] = [await read("input[readonly]"), await scene()];
      await browser.open(`${base}index.html`);
      await browser.open(link);
      await says(/no gap on either/);
      assert.notEqual(await scene(), seen);
      assert.match(await read(".demo-message"), /came from a link/);

      const verdict = () => browser.run(() => document.querySelector(".exercise-verdict").textContent);
      await browser.click(`${EXERCISE}/summary`);
      await browser.type(`${EXERCISE}//input`, `Pupil A${ENTER}`);
      await until("Python loads", () => browser.run(() => document.querySelector(".exercise-check") !== null));
      await browser.click(`${EXERCISE}//button[.="Check"]`);
      await until("the starter fails", async () => !assert.match(await verdict(), /Not yet/));
      // A second function of the same name takes the starter's place.
      const answer = `${ENTER}def intervals_overlap(a, b, c, d):${ENTER}return a <= d and c <= b`;
      for (const keys of [CTRL_END, answer]) await browser.type(`${EXERCISE}//*[@role="textbox"]`, keys);
      assert.match(await browser.run(`() => (${textOf})(document.activeElement)`), /d\):\n {4}return a/);
      await browser.click(`${EXERCISE}//button[.="Check"]`);
      await until("the answer passes", async () => !assert.match(await verdict(), /It passes/));
    }));
}
