// Turns every figure from the demos folder into a live demo. `cargo book` has the page call `main`.

import { fromBase64, instantiate } from "./bridge.js";
import { Demo } from "./demo.js";
import { element } from "./dom.js";
import { Engine } from "./engine.js";
import { readInstructions } from "./instructions.js";
import { isKeeperFrame } from "./keeper.js";
import { Keys } from "./keys.js";
import { isWanted, readLink } from "./link.js";
import { offerWorksheets } from "./worksheets.js";

const STILL = "main img[src*='demos/']";

/**
 * @param {Record<string, import("./demo.js").Source>} sources
 * @param {string} wasm the module, in base64
 */
export async function main(sources, wasm) {
  const script = /** @type {HTMLScriptElement} */ (document.currentScript).src;
  if (isKeeperFrame) return;
  // A browser that has WebAssembly switched off keeps the still figures.
  if (typeof WebAssembly === "undefined") return;
  const engine = new Engine(await instantiate(await WebAssembly.compile(fromBase64(wasm))));
  /** @type {Demo[]} */
  const demos = [];
  const keys = new Keys(demos);
  /** @param {Iterable<Element>} stills */
  const wake = async (stills) => {
    for (const still of stills) {
      const name = still.getAttribute("src")?.match(/demos\/(.+)\.png$/)?.[1] ?? "";
      // mdBook puts a second copy of each image beside the first, to zoom into.
      if (still instanceof HTMLImageElement && name in sources && !still.closest(".demo-still")) {
        demos.push(new Demo(engine, name, sources[name], still));
        if (demos.length === 1) performance.mark("demo-ready");
        keys.choose();
        await new Promise((resume) => setTimeout(resume));
      }
    }
  };
  // The first demo does not wait for the rest of the page, nor for mdBook's scripts.
  await readAsFarAs("main p:has(img[src*='demos/']) + *");
  await wake([...document.querySelectorAll(STILL)].slice(0, 1));
  await readAsFarAs(null);
  await wake(document.querySelectorAll(STILL));
  const instructions = readInstructions();
  for (const demo of demos) demo.instructions = instructions.filter((it) => it.demo === demo.name);
  keys.choose();
  if (demos.length) offerSkip(demos[0]);
  followLink(demos, sources, script);
  addEventListener("hashchange", () => followLink(demos, sources, script));
  const sheets = document.getElementById("sheets");
  if (sheets) offerWorksheets(engine, sheets);
  // For the browser's console, and for tests.
  Object.assign(window, { firstContact: { engine, demos, sources } });
}

/**
 * Waits until the browser has read an element, or else the whole page.
 * @param {string | null} selector
 */
async function readAsFarAs(selector) {
  const isThere = () => selector !== null && document.querySelector(selector) !== null;
  if (document.readyState !== "loading" || isThere()) return;
  /** @type {MutationObserver | undefined} */
  let watcher;
  await new Promise((resume) => {
    document.addEventListener("DOMContentLoaded", resume);
    watcher = new MutationObserver(() => isThere() && resume(null));
    watcher.observe(document, { childList: true, subtree: true });
  });
  watcher?.disconnect();
}

/**
 * The first Tab reaches a link that jumps over the list of chapters.
 * @param {Demo} demo
 */
function offerSkip(demo) {
  const skip = element("a", { class: "demo-skip", href: `#${demo.world.id}` }, "Skip to the first demo");
  skip.addEventListener("click", (event) => {
    // Following it would take a scene's link out of the address.
    event.preventDefault();
    demo.world.focus();
  });
  document.body.prepend(skip);
}

/**
 * Opens the scene in the page's address, if there is one, going to its demo's page if need be.
 * A demo that the book has dropped is stood in for by another of the same lesson.
 * @param {Demo[]} demos
 * @param {Record<string, import("./demo.js").Source>} sources
 * @param {string} script this script's address, which is at the top of the book
 */
function followLink(demos, sources, script) {
  const link = readLink(location.hash);
  if (!link || !isWanted(link)) return;
  const kin = [...demos.map(({ name }) => name), ...Object.keys(sources)].filter(
    (name) => name.split("-")[0] === link.demo.split("-")[0] && sources[name].page,
  );
  const wanted = kin.includes(link.demo) ? link.demo : kin[0];
  const demo = demos.find(({ name }) => name === wanted);
  if (demo) demo.editor.openLink(link);
  else if (wanted) location.replace(new URL(sources[wanted].page + link.hash, script));
  else demos[0]?.editor.openLink({ ...link, scene: undefined, problem: link.problem ?? "The link is for a lesson that this book does not have." });
}
