// A reader's own files, dropped on a demo or chosen with its button.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { demoOn, launch, visit } from "./book.js";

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
