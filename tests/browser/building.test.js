// Each Python game, built from what its chapter shows, run at every stage and then played.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { built, chapters, launch, visit } from "./book.js";
import { gameIn, startAs, stepProgram } from "./gamer.js";

const browser = await launch();
after(() => browser.close());
const choose = (page, language) => page.getByRole("button", { name: language, exact: true }).first().click();
const linesOf = (text) => text.split("\n").filter((line) => line.trim());
const near = (x, y) => (box) => Math.hypot(box.x - x, box.y - y) < 2.5;

const PLAY = {
  "01-aabb": (game) => game.hold(["ArrowRight"], "orange", near(244, 116)),
  "02-circle": (game) => game.hold(["ArrowRight"], "blue", (marbles) => marbles.right > 430),
  "03-pong-mixed": (game) => game.hold([" "], "orange", (ball) => ball.x > 400),
  async "04-tunnelling"(game, page) {
    await page.keyboard.press("f");
    await game.hold(["ArrowRight", "s"], "orange", near(290, 240));
    await page.keyboard.press("f");
    await game.hold(["s", "ArrowRight"], "orange", (runner) => runner.x > 310);
  },
  async "05-segment-sweep"(game, page) {
    await page.mouse.move(...(await game.at(630, 240)));
    await game.shows("purple", (beam) => Math.abs(beam.right - 480) < 8);
    await page.mouse.move(0, 0);
    await game.hold(["ArrowLeft", " "], "orange", near(40, 120));
  },
  async "07-tiles"(game) {
    await game.hold(["ArrowRight"], "orange", near(588, 424));
    await game.hold(["ArrowUp"], "orange", (hero) => hero.y < 400);
  },
  async "13-game"(game) {
    await game.shows("orange", near(30, 428));
    await game.hold(["ArrowRight"], "orange", (hero) => hero.x > 100 && hero.y < 410);
  },
};

/** Runs in the page: each stage's pieces, with the words above them. */
function readStages() {
  const stages = [...document.querySelectorAll(".build > .in-python:has(.stage)")];
  const pieces = (stage) => [...stage.querySelectorAll("pre code")].map((code) => [code.closest("pre").previousElementSibling?.innerText, code.innerText]);
  return stages.map(pieces);
}

for (const [name, play] of Object.entries(PLAY)) {
  test(`${name}: every stage runs, and the pieces make the game`, () =>
    visit(browser, `${name}.html`, {}, async (page) => {
      await choose(page, "Python");
      const game = gameIn(page.locator(".game"));
      await startAs(page.locator(".game"), "Pupil A");
      const [[[, start]], ...stages] = await page.evaluate(readStages);
      const program = linesOf(await game.editor.value());
      assert.deepEqual(program, linesOf(start));
      for (const pieces of [[], ...stages]) {
        for (const [place, code] of pieces) {
          const [, side, line, spaces = 0] = place.trim().match(/^Add this just (above|below) (.*), (?:at the left edge|(\d+) spaces in)$/);
          assert.equal(program.filter((it) => it.trim() === line).length, 1, place);
          assert.equal(code.search(/\S/), Number(spaces), place);
          program.splice(program.findIndex((it) => it.trim() === line) + Number(side === "below"), 0, ...linesOf(code));
        }
        assert.equal(await game.run(program.join("\n")), "");
        await game.shows("paper");
      }
      assert.deepEqual(program, linesOf(stepProgram(name.slice(0, 2))));
      await play(game, page);
      assert.equal(await game.message(), "");
      assert.match(page.url(), new RegExp(name));

      await game.editor.fill("# Mine");
      await page.getByRole("button", { name: "Put the program so far" }).last().press("Enter");
      assert.deepEqual(linesOf(await game.editor.value()), program);
      await game.button("Undo").click();
      assert.equal(await game.editor.value(), "# Mine");
    }));
}

test("one choice of language holds for every page that has both, and no listing is lost", () =>
  visit(browser, "01-aabb.html", {}, async (page) => {
    const pages = chapters.filter((name) => readFileSync(join(built, name), "utf8").includes('class="languages"'));
    assert.deepEqual(pages, chapters.filter((name) => /^(0[1-57]|13)/.test(name)));
    const seen = (selector) => page.locator(selector).filter({ visible: true }).count();
    assert.equal(await seen(".in-python"), 0);
    await choose(page, "Python");
    for (const name of pages) {
      await page.goto(new URL(name, page.url()).href);
      const answers = await page.evaluate(() => {
        const all = [...document.querySelectorAll("main > details:not(.exercise)")];
        return all.map((details) => Object.assign(details, { open: true }).innerText).join("\n");
      });
      assert.doesNotMatch(answers, /::|\bvec2\(|\blet mut\b|\bSome\(/, name);
      assert.equal(await seen(".language-rust"), 0, name);
      assert.ok(await seen(".language-python"), name);
      const lacking = await page.evaluate(() => {
        const names = (language, word) => [...document.querySelectorAll(`.language-${language}`)].flatMap((it) => it.textContent.match(word) ?? []);
        const python = names("python", /(?<=def )\w+/g);
        return names("rust", /(?<=fn )\w+/g).filter((it) => !python.includes(it) && it !== "main");
      });
      assert.deepEqual(lacking, [], name);
    }
    await choose(page, "Rust");
    assert.equal(await seen(".language-python, .game"), 0);
  }));

test("the editor and the game stay in sight beside each other, while the pieces are read", () =>
  visit(browser, "01-aabb.html", { viewport: { width: 1366, height: 650 } }, async (page) => {
    await choose(page, "Python");
    await startAs(page.locator(".game"), "Pupil A");
    await page.evaluate(() => (location.hash = "#a-hero"));
    const [piece, editor, picture] = await Promise.all([".in-python .place + pre", ".game .cm-editor", ".game canvas"].map((it) => page.locator(it).first().boundingBox()));
    assert.ok(piece.y > 0 && piece.y + piece.height < editor.y, "the piece is above the editor");
    assert.ok(editor.x + editor.width <= picture.x && picture.y + picture.height <= 650 && editor.y + editor.height <= 650);
  }));
