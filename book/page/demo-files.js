// The reader's own files, dropped on a demo or chosen with its button. They never leave the page.

import { button, element, setText } from "./dom.js";

/** @typedef {import("./demo.js").Demo} Demo */

/**
 * Gives a demo a button and makes it a place to drop files, if its lesson takes any.
 * @param {Demo} demo
 */
export function offerFiles(demo) {
  const { opens } = demo.engine.status(demo.id);
  if (!opens) return;
  const news = element("span", { class: "demo-opened", role: "status" }, "or drop it on the picture.");
  const picker = element("input", { type: "file", multiple: "", hidden: "" });
  const choose = button(`Open ${opens}`, () => picker.click());
  demo.buttons.element.after(element("div", { class: "demo-row demo-files" }, choose, news, picker));

  /** @param {FileList | null | undefined} list */
  const take = async (list) => {
    if (list?.length) setText(news, await open(demo, [...list]));
  };
  picker.addEventListener("change", async () => {
    await take(picker.files);
    picker.value = "";
  });
  demo.stage.addEventListener("drop", (event) => void take(event.dataTransfer?.files));
  // A near miss must not leave the book for the file.
  for (const name of /** @type {const} */ (["dragover", "drop"])) addEventListener(name, stayOnPage);
}

/** @param {DragEvent} event */
function stayOnPage(event) {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
}

/**
 * Hands the files to the lesson, and says how that went.
 * @param {Demo} demo
 * @param {File[]} chosen
 */
async function open(demo, chosen) {
  const { engine } = demo;
  // One byte more than the limit is enough to have files of any size refused.
  let room = engine.call.most_file_bytes() + 1;
  const parts = chosen.map((file) => {
    const part = file.slice(0, room);
    room -= part.size;
    return part;
  });
  const bytes = await new Blob(parts).arrayBuffer().catch(() => null);
  if (!bytes) return "That could not be read. Give the files themselves, and not their folder.";
  const files = chosen.map(({ name }, at) => ({ name, size: parts[at].size }));
  /** @type {string | null} */
  const error = engine.ask("open", { demo: demo.id, files }, new Uint8Array(bytes));
  if (error) return error;
  demo.ticksToSkip = 0;
  demo.wake();
  demo.world.focus({ preventScroll: true });
  return `Opened ${chosen.map((file) => file.name).join(", ")}. Reloading the page puts back the original.`;
}
