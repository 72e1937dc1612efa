// An exercise in the page, as a pupil uses it.

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { root } from "./book.js";
import { editorIn } from "./editor.js";

const folder = join(root, "lessons/coach/exercises");
export const exercises = readdirSync(folder).filter((name) => /^\d\d-/.test(name));
export const solution = (name) => readFileSync(join(folder, name, "solution.py"), "utf8");

export async function openExercise(page, name) {
  const element = page.locator(`#exercise-${name}`);
  await element.locator("summary").click();
  await element.locator(".who").waitFor();
  if (await element.getByLabel("Your full name").isVisible()) {
    await element.getByLabel("Your full name").fill("Pupil A");
    await page.keyboard.press("Enter");
  }
  await element.locator(".bench-mark:not(:empty), figcaption:has-text('none.')").first().waitFor();
  const editor = editorIn(element);
  const verdict = element.locator(".exercise-verdict");
  const button = (label) => element.getByRole("button", { name: label, exact: true });
  return {
    element,
    editor,
    button,
    says: (text) => element.locator("figcaption", { hasText: text }).first().waitFor(),
    async check(source) {
      if (source !== undefined) await editor.fill(source);
      await button("Check").click();
      await verdict.and(page.locator(":not([data-kind=busy])")).waitFor({ timeout: 60000 });
      return verdict.innerText();
    },
  };
}

/** The name and the bytes of the file that a button saves. */
export async function saved(page, label) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: label }).click()]);
  return { name: download.suggestedFilename(), buffer: readFileSync(await download.path()), mimeType: "text/plain" };
}
