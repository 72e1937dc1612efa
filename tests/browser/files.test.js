// A reader's own files, dropped on a demo or chosen with its button.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { demoOn, frames, launch, visit } from "./book.js";

const browser = await launch();
after(() => browser.close());

/** A PNG as the browser saves it: some separate squares, on a see-through background. */
async function squares(page, name, count) {
  const address = await page.evaluate((count) => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 40, height: 20 });
    for (let at = 0; at < count; at++) canvas.getContext("2d").fillRect(10 * at, 4, 6, 6);
    return canvas.toDataURL();
  }, count);
  return { name, mimeType: "image/png", buffer: Buffer.from(address.split(",")[1], "base64") };
}

/** Returns false if the browser would have left the page for the files. */
function drop(target, files) {
  const lists = files.map(({ name, buffer, padding = 0 }) => [name, [...buffer], padding]);
  return target.evaluate((target, lists) => {
    const dataTransfer = new DataTransfer();
    for (const [name, bytes, padding] of lists) {
      dataTransfer.items.add(new File([new Uint8Array(bytes), new Uint8Array(padding)], name));
    }
    return !target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, lists);
}

test("a PNG that is dropped or chosen becomes the sprite, and a bad file changes nothing", () =>
  visit(browser, "17-sprites.html", {}, async (page) => {
    const demo = demoOn(page, "17-outline");
    const news = (text) => demo.element.locator(".demo-opened", { hasText: text }).waitFor();
    await demo.at(0, 0);
    assert.ok(await drop(demo.world, [await squares(page, "three.png", 3), await squares(page, "one.png", 1)]));
    await news("Opened three.png, one.png");
    await demo.says(/Corners: 12\./);

    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), demo.button("Open a PNG").click()]);
    await chooser.setFiles(await squares(page, "two.png", 2));
    await news("Opened two.png");
    await demo.says(/Corners: 8\./);

    await drop(demo.world, [{ name: "<b>photo.jpg", buffer: Buffer.from("JFIF") }]);
    await news("<b>photo.jpg is not a PNG");
    await drop(demo.world, [{ name: "huge.png", buffer: Buffer.alloc(0), padding: 17e6 }]);
    await news("huge.png is too large");
    assert.ok(await drop(page.locator("main h1"), [await squares(page, "missed.png", 1)]));
    await demo.button("Reset").click();
    await demo.says(/Corners: 8\./);
  }));

/** The floor's tiles start 64 down, and only their lower halves are solid. */
const MAP = `<map version="1.10" orientation="orthogonal" width="3" height="3" tilewidth="32" tileheight="32">
  <tileset firstgid="1" source="../art/slabs.tsx"/>
  <layer id="1" name="sky" width="3" height="3"><data encoding="csv">0,0,0, 1,1,1, 0,0,0</data></layer>
  <layer id="2" name="floor" width="3" height="3"><data encoding="csv">0,0,0, 0,0,0, 1,1,1</data></layer>
  <objectgroup id="3" name="people"><object id="1" name="hero" x="40" y="0" width="16" height="24"/></objectgroup>
</map>`;
const TILESET = `<tileset version="1.10" name="slabs" tilewidth="32" tileheight="32" tilecount="1" columns="1">
  <image source="slabs.png" width="32" height="32"/>
  <tile id="0"><objectgroup id="2"><object id="1" x="0" y="16" width="32" height="16"/></objectgroup></tile>
</tileset>`;

test("a dropped map asks for its tileset, and then the hero lands on that tileset's shapes", () =>
  visit(browser, "16-world.html", {}, async (page) => {
    const demo = demoOn(page, "16-level");
    const news = (text) => demo.element.locator(".demo-opened", { hasText: text }).waitFor();
    await demo.at(0, 0);
    await drop(demo.world, [{ name: "cellar.tmx", buffer: Buffer.from(MAP) }]);
    await news("slabs.tsx");
    await demo.says(/solid layers are: .*platforms/);

    await drop(demo.world, [{ name: "slabs.tsx", buffer: Buffer.from(TILESET) }]);
    await news("Opened slabs.tsx");
    for (let frame = 0; frame < 600 && !(await demo.status()).words.includes("stands on"); frame++) await frames(page, 1);
    await demo.says(/stands on solid \d+, at \(40, 56\)\. The solid layers are: floor\./);
  }));
