// All of a pupil's Python as one file: to hand in, or to carry to another computer.

import { button, element, saveFile, setText } from "./dom.js";
import { Draft } from "./draft.js";
import { openEditors, workOn } from "./exercise.js";
import { loadPython } from "./python.js";
import { keep, recall } from "./store.js";

/**
 * @param {Element} place
 * @param {() => void} onLoad
 */
export function offerHandIn(place, onLoad) {
  const name = element("input", { type: "text", autocomplete: "name", maxlength: "60" });
  name.value = String(recall("pupil") ?? "");
  name.addEventListener("input", () => keep("pupil", name.value));
  const message = element("p", { class: "demo-message", role: "status" });
  const report = (/** @type {Promise<string>} */ outcome) =>
    outcome.catch((error) => error.message).then((news) => setText(message, news));
  const picker = element("input", { type: "file", hidden: "" });
  picker.addEventListener("change", async () => {
    if (picker.files?.[0]) await report(loadHandIn(picker.files[0], name));
    picker.value = "";
    onLoad();
  });
  const row = element(
    "div",
    { class: "demo-row" },
    element("label", {}, "Your name ", name),
    button("Download my work", () => report(downloadHandIn(name))),
    button("Load my work", () => picker.click()),
    picker,
  );
  row.addEventListener("keydown", (event) => event.stopPropagation());
  place.replaceChildren(row, message);
}

/** @param {HTMLInputElement} input */
async function downloadHandIn(input) {
  const name = input.value.trim();
  if (!name) {
    input.focus();
    return "Type your name first, so that your teacher knows whose work it is.";
  }
  const { tutor } = await loadPython();
  /** @type {string[]} */
  const started = tutor.ask("exercises").filter((/** @type {string} */ it) => workOn(it) !== undefined);
  if (!started.length) return "There is nothing to hand in yet. Change an exercise first.";
  const file = `${name.replace(/[\\/:*?"<>|]/g, " ")} - exercises.py`;
  saveFile(file, tutor.ask("writeHandIn", { name, work: started.map((it) => [it, workOn(it)]) }));
  return `Hand in "${file}". It holds ${started.join(", ")}.`;
}

/**
 * @param {File} file
 * @param {HTMLInputElement} input
 */
async function loadHandIn(file, input) {
  const { tutor } = await loadPython();
  const bytes = new Uint8Array(await file.slice(0, tutor.ask("appetite", { name: "work.py" })).arrayBuffer());
  /** @type {{ name: string, work: [string, string][] }} */
  let handIn;
  try {
    handIn = tutor.ask("readHandIn", {}, bytes);
  } catch (error) {
    return `${file.name} is ${/** @type {Error} */ (error).message}. Nothing has changed.`;
  }
  const known = tutor.ask("exercises");
  /** @type {string[][]} */
  const [loaded, left] = [[], []];
  for (const [exercise, source] of handIn.work) {
    const isLoaded = known.includes(exercise) && putWork(exercise, source, tutor.ask("about", { exercise }).starter);
    (isLoaded ? loaded : left).push(exercise);
  }
  if (!input.value) keep("pupil", (input.value = handIn.name));
  const rest = left.length ? ` This browser could not take ${left.join(", ")}.` : "";
  return `Loaded ${loaded.join(", ") || "nothing"}.${rest} In each exercise, Undo brings back what was there.`;
}

/**
 * Returns whether the work has found a home.
 * @param {string} exercise
 * @param {string} source
 * @param {string} starter
 */
function putWork(exercise, source, starter) {
  const box = openEditors.get(exercise);
  if (box) {
    box.replace(source);
    return true;
  }
  const draft = new Draft(`exercise:${exercise}`, starter);
  draft.change(source, false);
  return draft.save();
}
