// "My game": playing, going wrong, keeping and sharing.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { PHONE, built, launch, serve, visit } from "./book.js";
import { startBrowser } from "./computer.js";
import { gameIn, gameOf, startAs, stepProgram } from "./gamer.js";
import { openExercise, saved, solution } from "./pupil.js";

const browser = await launch();
const { server, base } = await serve();
after(() => Promise.all([browser.close(), server.close()]));

const OWN = "#own-game > div.game";
const press = (page, name) => page.getByRole("button", { name, exact: true }).first().click();
const withGame = (options, use) =>
  visit(browser, "my-game.html", { live: false, ...options }, async (page) => {
    await startAs(page.locator("#own-game"), "Pupil A");
    await use(gameIn(page.locator(OWN)), page);
  });
const ECHO = gameOf(
  "canvas.clear(PAPER)",
  "down = [key for key in ['left', 'right', 'space', 'q', '7'] if window.is_key_down(key)]",
  "at = window.get_mouse_pos()",
  "print(down, at and [round(it / 20) * 20 for it in at], window.get_mouse_down(), end=';')",
);

test("typed code runs, and hears the keys and the mouse only while it has the focus", () =>
  withGame({}, async (game, page) => {
    await game.editor.content.getByText("# Move things here.").click();
    await page.keyboard.press("End");
    await page.keyboard.type('\nif window.is_key_pressed("down"):\nhero.center.y += 50');
    await page.keyboard.press("Control+Enter");
    await game.shows("orange", (hero) => Math.abs(hero.y - 240) < 2);
    const top = await page.evaluate(() => scrollY);
    await game.hold(["ArrowDown", "ArrowDown"], "orange", (hero) => Math.abs(hero.y - 290) < 2);
    assert.equal(await page.evaluate(() => scrollY), top);

    await game.run(ECHO);
    await page.keyboard.press("Shift+Digit7");
    await game.prints("['7'] None False;");
    await page.mouse.move(...(await game.at(200, 100)));
    await page.mouse.down();
    for (const key of ["ArrowLeft", "Q"]) await page.keyboard.down(key);
    await game.prints("['left', 'q'] [200, 100] True;");
    await page.mouse.up();
    await game.editor.content.click();
    await game.prints(/\[\] None False;$/);
    await game.picture.press("Escape");
    await page.locator("[data-state=stopped]").waitFor();
    assert.match(page.url(), /my-game/);
  }));

test("on a phone a finger is the mouse, and two of the game's keys can be held at once", () =>
  withGame(PHONE, async (game, page) => {
    await game.run(ECHO);
    await game.picture.evaluate((it) => it.scrollIntoView({ block: "center" }));
    await game.prints("[] None False;");
    await page.touchscreen.tap(...(await game.at(400, 300)));
    await game.prints("[] [400, 300] True;");
    const boxes = await Promise.all(["right", "space"].map((key) => game.button(key).boundingBox()));
    assert.ok(boxes.every((box) => box.width >= 44 && box.height >= 44));
    const touches = await page.context().newCDPSession(page);
    await touches.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: boxes.map(({ x, y }, id) => ({ x: x + 20, y: y + 20, id })) });
    await game.prints(/(\['right', 'space'\] None False;){3}$/);
    await touches.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await game.prints(/\[\] None False;$/);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), true);
  }));

test("a fault names its line and stops only the game, which then runs again", () =>
  withGame({}, async (game, page) => {
    for (const [source, said] of [
      [gameOf("if True", "    pass"), /^Line 3: SyntaxError: expected ':'/],
      [gameOf("pass", "canvas.cirle(1)"), /^Line 4: AttributeError.*Did you mean: 'circle'/],
      [gameOf("score += 1"), /^Line 3: UnboundLocalError.*global/],
      [gameOf("canvas.clear('red')"), /^Line 3: .*'red' is not a colour/],
      [gameOf("window.is_key_down('spcae')"), /^Line 3: .*no key 'spcae'/],
      [gameOf("while True:", "    canvas.clear(PAPER)"), /^Line 4: .*too much is drawn/],
      [gameOf("for _ in range(2):", "    while True:", "        for i in range(99):", "            print(i)"), /^Line 4: This loop never ends/],
      [gameOf("sum(range(10**15))"), /took too long/],
      ["x = 1\n", /window\.run\(tick\)/],
    ]) {
      assert.match(await game.fault(source), said);
      const line = said.source.match(/Line (\d)/)?.[1];
      assert.deepEqual(await page.locator(".code-fault").allTextContents(), line ? [source.split("\n")[line - 1]] : []);
    }
    await game.editor.fill("while True:\n    pass\n");
    await game.button("Run").click();
    await game.button("Stop").click();
    const odd = "canvas.dot(Vector2(float('nan'), 1e300), 5, BLUE)";
    assert.equal(await game.run(gameOf(odd, "canvas.fill_rect(Rect(10, 20, 30, 40), GREEN)")), "");
    assert.deepEqual(await game.shows("green"), { left: 10, top: 20, right: 39, bottom: 59, x: 24.5, y: 39.5 });
  }));

test("a game is kept under its pupil's name, and travels in the hand-in without changing the marks", () =>
  withGame({}, async (game, page) => {
    await press(page, "03 A ball and a box");
    assert.equal(await game.editor.value(), stepProgram("03"));
    const mine = gameOf("print('mine')");
    await game.editor.fill(mine);
    await press(page, "A blank loop");
    await press(page, "Keep my game");
    await page.reload();
    assert.equal(await game.editor.value(), mine);
    assert.equal(await page.evaluate(() => JSON.parse(Object.entries(localStorage).find(([key]) => key.endsWith("game-mine"))[1]).version), 2);
    assert.equal((await saved(page, "Save")).buffer.toString(), mine);

    await page.goto(new URL("01-aabb.html", page.url()).href);
    await (await openExercise(page, "01-boxes")).check(solution("01-boxes"));
    const file = await saved(page, "Download my work");
    await page.goto(new URL("my-game.html", page.url()).href);
    await press(page, "Change pupil");
    await startAs(page.locator("#own-game"), "Pupil B");
    assert.match(await game.editor.value(), /Move things here/);

    await visit(browser, "my-game.html", { live: false }, async (other) => {
      await other.locator(".hand-in input[type=file]").setInputFiles(file);
      assert.equal(await gameIn(other.locator(OWN)).editor.value(), mine);
      await other.goto(new URL("teaching/marking.html", other.url()).href);
      await other.locator("#mark-here input[type=file]:not([webkitdirectory])").setInputFiles(file);
      await other.locator("#mark-here tr", { hasText: /Pupil A\s*1\b/ }).waitFor({ timeout: 90000 });
      assert.doesNotMatch(await other.locator("#mark-here").innerText(), /game-mine/);
    });
  }));

test("a link opens beside one's own game, waits to be run, and sees nothing of the page", () =>
  withGame({ base }, async (game, page) => {
    const theirs = gameOf("import js  # é <b>", "print([hasattr(js, it) for it in ['document', 'localStorage', 'fetch']])");
    await game.editor.fill(theirs);
    await game.button("Share").click();
    const link = await page.getByLabel("Link to this game").inputValue();
    assert.match(link, /my-game\.html#game=1\.[\w-]+$/);
    await game.editor.fill("# Mine");
    const stored = () => page.evaluate(() => Object.entries(localStorage).filter(([key]) => key.includes(":text:")));
    const before = await stored();

    await page.goto(link);
    await page.reload();
    const guest = gameIn(page.locator(".game-shared"));
    await guest.editor.content.press("x");
    assert.equal(await guest.editor.value(), theirs);
    assert.equal(await page.locator(".game-shared [data-state=stopped]").count(), 1);
    await guest.run();
    await guest.prints("[False, False, False]");
    await guest.button("Copy it into my game").click();
    assert.deepEqual(await stored(), before);
    await press(page, "Replace it");
    assert.equal(await game.editor.value(), theirs);
    await game.button("Undo").click();
    assert.equal(await game.editor.value(), "# Mine");

    for (const [address, hasText] of [
      [link.slice(0, -9), "cut short"],
      [`${link.replace("=", "%3D")}.`, "import js"],
      [link.replace("=1.", "=2."), "newer version"],
      [`${base}my-game.html#game=1.${gzipSync("#".repeat(3e7)).toString("base64url")}`, "too long"],
      [`${base}my-game.html#game=1.H4sIAAAAAAAAAysoyswr0VAvSy0qzszPUzBU1-QCANxg_5gTAAAA`, "print('version 1')"],
    ]) {
      await page.goto(address);
      await page.locator(".game-shared", { hasText }).waitFor();
    }
    assert.equal(await game.editor.value(), "# Mine");
  }));

test("a running game has no faults of accessibility", () =>
  withGame({}, async (game, page) => {
    await game.run(ECHO);
    await page.evaluate(readFileSync(createRequire(import.meta.url).resolve("axe-core"), "utf8"));
    const { violations } = await page.evaluate(() => window.axe.run("#own-game", { preload: false }));
    assert.deepEqual(violations.map((it) => `${it.id}: ${it.nodes[0].html}`), []);
  }));

test("Firefox, from a folder: the language is chosen once, and a game is played", async (context) => {
  const firefox = await startBrowser("Firefox");
  context.after(() => firefox.stop());
  await firefox.onComputer(`${pathToFileURL(built)}/`, async (newTab) => {
    const tab = await newTab("01-aabb.html");
    await tab.click(".languages [value=python]");
    await tab.startAs("Pupil A");
    await tab.go("02-circle.html");
    await tab.shows(".languages [aria-pressed=true]", /Python/);
    await tab.go("my-game.html");
    await tab.click(".cm-line");
    await tab.keys("Control", "a");
    await tab.page.keyboard.type("from first_contact import *\nwindow.run(lambda: print(window.is_key_down('left')))");
    await tab.click(".game-run");
    await tab.page.waitForSelector("[data-state=running]", { timeout: 90000 });
    await tab.page.keyboard.down("ArrowLeft");
    await tab.shows(".game-printed", /True/);
  });
});
