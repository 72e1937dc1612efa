// A Python game in the page, as a pupil uses it.

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { root } from "./book.js";
import { editorIn } from "./editor.js";

export const COLOURS = { orange: 0xc85200, purple: 0xa84a86, blue: 0x0072b2, green: 0x007f5c, paper: 0xfffefa };

export function stepProgram(number) {
  const lesson = readdirSync(join(root, "lessons")).find((name) => name.startsWith(number));
  return readFileSync(join(root, "lessons", lesson, `examples/step-${number}.py`), "utf8");
}

/** A game whose tick is these lines. The first of them is line 3. */
export const gameOf = (...lines) => ["from first_contact import *", "def tick():", ...lines.map((line) => `    ${line}`), "window.run(tick)", ""].join("\n");

/** Runs in the page: the box round everything of one colour in a game's picture, or null. */
function boxRound(canvas, rgb) {
  const { data, width } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  const box = { left: Infinity, top: Infinity, right: -1, bottom: -1 };
  const isNear = (at) => [16, 8, 0].every((shift, part) => Math.abs(data[at + part] - ((rgb >> shift) & 255)) < 12);
  for (let at = 0; at < data.length; at += 4) {
    if (!isNear(at)) continue;
    const [x, y] = [(at / 4) % width, Math.floor(at / 4 / width)].map((it) => (it * 640) / width);
    Object.assign(box, { left: Math.min(box.left, x), top: Math.min(box.top, y), right: Math.max(box.right, x), bottom: y });
  }
  return box.right < 0 ? null : { ...box, x: (box.left + box.right) / 2, y: (box.top + box.bottom) / 2 };
}

export async function startAs(place, name) {
  await place.getByLabel("Your full name").first().fill(name);
  await place.page().keyboard.press("Enter");
}

export function gameIn(element) {
  const page = element.page();
  const [editor, picture] = [editorIn(element), element.locator("canvas")];
  const button = (name) => element.getByRole("button", { name, exact: true });
  const wait = { timeout: 90000 };
  return {
    editor,
    picture,
    button,
    /** Returns the error, or "" once the game is running. */
    async run(source) {
      if (source !== undefined) await editor.fill(source);
      await button("Run").click();
      await element.locator(".game-screen:not([data-state=starting])").waitFor(wait);
      return this.message();
    },
    message: () => element.locator(".code-message").textContent(),
    async fault(source) {
      await this.run(source);
      await element.locator("[data-state=stopped]").waitFor(wait);
      return this.message();
    },
    prints: (hasText) => element.locator(".game-printed", { hasText }).waitFor(wait),
    /** Waits until the things of a colour are where they should be. */
    async shows(colour, isSo = () => true) {
      const end = Date.now() + wait.timeout;
      for (;;) {
        const box = await picture.evaluate(boxRound, COLOURS[colour]);
        if (box && isSo(box)) return box;
        const fault = await this.message();
        if (fault || Date.now() > end) throw new Error(`${colour} is at ${JSON.stringify(box)}, for ${isSo}. ${fault}`);
        await page.waitForTimeout(30);
      }
    },
    async hold(keys, colour, isSo) {
      for (const key of keys) await page.keyboard.down(key);
      await this.shows(colour, isSo);
      for (const key of keys) await page.keyboard.up(key);
    },
    /** Where a point of the 640 by 480 picture is on the screen. */
    async at(x, y) {
      const box = await picture.boundingBox();
      return [box.x + (x * box.width) / 640, box.y + (y * box.height) / 480];
    },
  };
}
