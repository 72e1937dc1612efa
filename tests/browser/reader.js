// Follows a trial's steps as a reader would, with real keys and clicks. Only time is made up: the
// page's frames come when a step asks for them, so a busy machine gives the same result.

import assert from "node:assert/strict";
import { demoOn } from "./book.js";

const KEYS = { Left: "ArrowLeft", Right: "ArrowRight", Up: "ArrowUp", Down: "ArrowDown" };
const POINT = String.raw`(-?[\d.]+)\s*,\s*(-?[\d.]+)`;

/** Runs in the page before its scripts. `pass(ticks)` then stands in for the browser's frames. */
export function stopTheClock() {
  const realFrame = requestAnimationFrame.bind(window);
  let [now, waiting] = [0, []];
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.realFrames = async () => {
    await new Promise(realFrame);
    // A busy browser can draw again before it says what is in view. It tells all its observers in one task.
    const told = Promise.withResolvers();
    const observer = new IntersectionObserver(told.resolve);
    observer.observe(document.body);
    await told.promise;
    observer.disconnect();
    await new Promise((resume) => setTimeout(resume));
  };
  window.pass = (ticks) => {
    // A demo that has been idle counts its first frame as one tick, however long that was.
    for (let size = 1; ticks > 0; ticks -= size, size = Math.min(ticks, 5)) {
      now += (1000 * size) / 60 + 1e-6;
      waiting.splice(0).forEach((callback) => callback(now));
    }
  };
}

export class Reader {
  constructor(page, name) {
    Object.assign(this, { page, name, demo: demoOn(page, name) });
  }

  /** Scrolls until a trial's words are this far down the window, with the mouse in the margin. It clicks nothing. */
  async arrive({ place, words }, height) {
    Object.assign(this, { words, isTyping: false });
    await this.page.mouse.move(1270, 5);
    const scroll = (demo, [place, height]) => {
      const comments = document.evaluate("//comment()[starts-with(normalize-space(), 'try ')]", document, null, XPathResult.ORDERED_NODE_SNAPSHOT_TYPE);
      const comment = comments.snapshotItem(place);
      const { top, bottom } = (comment.previousElementSibling ?? comment.parentElement).getBoundingClientRect();
      // Focus that is left on this demo would help, and focus that is left on another might hinder.
      if (demo.element.contains(document.activeElement)) document.activeElement.blur();
      scrollBy(0, (top + bottom) / 2 - height * innerHeight);
      return window.realFrames();
    };
    await this.ask(scroll, [place, height]);
    await this.finishTour();
  }

  async finishTour() {
    while (await this.ask((demo) => demo.ticksToSkip > 0)) await this.pass(1);
  }

  async follow(step) {
    const forms = [
      [/^press (\S+)(?: x(\d+))?$/, this.press],
      [/^hold (\S+) ([\d.]+)$/, this.hold],
      [new RegExp(`^move ${POINT}$`), this.move],
      [new RegExp(`^click ${POINT}$`), this.click],
      [new RegExp(`^drag ${POINT} to ${POINT}$`), this.drag],
      [/^wait ([\d.]+)$/, this.wait],
      [/^set (\S+\s*=.+)$/s, this.set],
      [/^expect (not )?"(.+)"$/s, this.expect],
    ];
    const [form, action] = forms.find(([form]) => form.test(step)) ?? assert.fail("there is no such step");
    await action.apply(this, step.match(form).slice(1));
  }

  async wait(seconds) {
    await this.look();
    assert.ok(await this.ask((demo) => !demo.asleep || demo.origin === "edit"), "the demo is asleep");
    await this.pass(Math.round(60 * seconds));
  }

  async press(chord, times = 1) {
    for (let count = 0; count < times; count++) await this.hold(chord, 0);
  }

  async hold(chord, seconds) {
    const keys = chord.split("+").map((key) => KEYS[key] ?? (key.length === 1 ? key.toLowerCase() : key));
    await this.leaveText();
    for (const key of keys) await this.page.keyboard.down(key);
    const [isSeen, hasTaken] = await this.ask(async (demo) => {
      if (!demo.visible) await window.realFrames();
      return [demo.visible, demo.stage.contains(document.activeElement)];
    });
    if (seconds > 0) await this.pass(Math.round(60 * seconds));
    for (const key of keys.reverse()) await this.page.keyboard.up(key);
    await this.pass(2);
    assert.ok(hasTaken, "the key did not go to this demo");
    assert.ok(isSeen, "the key did not bring this demo into view");
  }

  async move(x, y) {
    await this.look();
    // No hand goes from rest to one exact pixel.
    for (const aside of [40, 0]) await this.page.mouse.move(...(await this.place(x, y, aside)));
    await this.pass(2);
  }

  async click(x, y) {
    await this.look();
    await this.page.mouse.click(...(await this.place(x, y)));
    await this.pass(2);
  }

  async drag(x, y, toX, toY) {
    await this.look();
    await this.page.mouse.move(...(await this.place(x, y)));
    await this.page.mouse.down();
    await this.pass(2);
    if (await this.ask((demo) => demo.asleep)) await this.page.mouse.move(...(await this.place(x, y, 8)));
    await this.page.mouse.move(...(await this.place(toX, toY)));
    await this.pass(2);
    await this.page.mouse.up();
    await this.pass(2);
  }

  async set(line) {
    const box = this.demo.text;
    if (!(await box.content.isVisible())) {
      await this.ask((demo) => void demo.editor.details.scrollIntoView({ block: "center" }));
      await this.settle();
      const { x, y } = await this.demo.element.locator("summary").boundingBox();
      await this.page.mouse.click(x + 40, y + 10);
      await this.settle();
    }
    const edit = (demo, line) => demo.engine.ask("withKey", { line, scene: demo.editor.box.text });
    const [before, changed] = [await box.value(), await this.ask(edit, line)];
    assert.notEqual(changed, before, "that changes nothing, or is not TOML");
    const keysIn = (text) => new Set(text.replace(/#.*/g, "").match(/\w+(?=\s*=)/g));
    const isNew = [...keysIn(changed)].some((key) => !keysIn(before).has(key));
    assert.ok(!isNew || this.words.replace(/\s+/g, " ").includes(`\`${line}\``), "that is not in the scene, and the words do not spell it out");
    await box.fill(changed);
    assert.equal(await box.content.getAttribute("aria-invalid"), "false", await this.demo.message.textContent());
    this.isTyping = true;
    await this.settle();
    await this.look();
    await this.finishTour();
    await this.pass(2);
  }

  /** After an edit, a click beside the picture takes the keys back from the text, and moves nothing. */
  async leaveText() {
    if (!this.isTyping) return;
    this.isTyping = false;
    const { x, y } = await this.demo.element.locator(".demo-panel").boundingBox();
    await this.page.mouse.click(x + 50, y + 50);
  }

  async expect(not, text) {
    const said = await this.ask((demo) => {
      const { words, controls } = demo.engine.status(demo.id);
      const working = demo.engine.ask("working", { demo: demo.id });
      const settings = controls.map(({ name, value }) => `${name}: ${value}`);
      return [words, working, demo.caption.textContent, demo.solved.textContent, ...settings].join(" | ");
    });
    const squeeze = (words) => words.replace(/\s+/g, " ");
    const found = squeeze(said).includes(squeeze(text.replaceAll('\\"', '"')));
    assert.ok(found === !not, `the demo says: ${squeeze(said)}`);
  }

  /** Scrolls to the picture, unless it is all in sight. */
  look() {
    return this.ask((demo) => {
      const { top, bottom } = demo.world.getBoundingClientRect();
      if (top > 50 && bottom < innerHeight && demo.visible) return;
      demo.world.scrollIntoView({ block: "center" });
      return window.realFrames();
    });
  }

  /** Where a point of the scene is on the screen, or so many pixels from it towards the middle. */
  async place(x, y, aside = 0) {
    const { corner, zoom } = (await this.demo.status()).camera;
    const [across, down] = [(x - corner[0]) * zoom, (y - corner[1]) * zoom];
    assert.ok(across >= 0 && across <= 640 && down >= 0 && down <= 480, `${x},${y} is outside the picture`);
    const box = await this.demo.world.boundingBox();
    const left = Math.min(across + (across < 320 ? aside : -aside), 639.6);
    return [box.x + (left * box.width) / 640, box.y + (Math.min(down, 479.6) * box.height) / 480];
  }

  /** Lets the browser draw, as it would between any two things that a hand does. */
  settle() {
    return this.page.evaluate(() => window.realFrames());
  }

  pass(ticks) {
    return this.page.evaluate((ticks) => window.pass(ticks), ticks);
  }

  /** Runs a function in the page, on this demo. */
  ask(question, argument) {
    const demo = `firstContact.demos.find((demo) => demo.name === ${JSON.stringify(this.name)})`;
    return this.page.evaluate(`(${question})(${demo}, ${JSON.stringify(argument)})`);
  }
}
