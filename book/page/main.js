// Turns every figure from the demos folder into a live demo. `cargo book` joins these modules into
// one script and calls `main`, so each top-level name must be unique, and each import one line.

import { Demo } from "./demo.js";
import { Engine, fromBase64 } from "./engine.js";
import { readLink } from "./link.js";
import { offerWorksheets } from "./worksheets.js";

/**
 * @param {Record<string, import("./demo.js").Source>} sources
 * @param {string} wasm the module, in base64
 */
export async function main(sources, wasm) {
  // A browser that has WebAssembly switched off keeps the still figures.
  if (typeof WebAssembly === "undefined") return;
  const engine = new Engine((await WebAssembly.instantiate(fromBase64(wasm))).instance);
  // The module compiles while the page is still being read.
  if (document.readyState === "loading") {
    await new Promise((resume) => document.addEventListener("DOMContentLoaded", resume));
  }
  /** @type {Demo[]} */
  const demos = [];
  for (const still of document.querySelectorAll("main img")) {
    const name = still.getAttribute("src")?.match(/demos\/(.+)\.png$/)?.[1] ?? "";
    // mdBook puts a second copy of each image beside the first, to zoom into.
    if (still instanceof HTMLImageElement && name in sources && !still.closest(".demo-still")) {
      demos.push(new Demo(engine, name, sources[name], still));
      if (demos.length === 1) performance.mark("demo-ready");
      await new Promise((resume) => setTimeout(resume));
    }
  }
  const followLink = () => {
    const link = readLink(location.hash);
    if (!link) return;
    const sameLesson = demos.filter(({ name }) => name.split("-")[0] === link.demo.split("-")[0]);
    const demo = demos.find(({ name }) => name === link.demo) ?? sameLesson[0] ?? demos[0];
    demo?.editor.openLink(link);
  };
  followLink();
  addEventListener("hashchange", followLink);
  const sheets = document.getElementById("sheets");
  if (sheets) offerWorksheets(engine, sheets);
  // For the browser's console, and for tests.
  Object.assign(window, { firstContact: { engine, demos, sources } });
}
