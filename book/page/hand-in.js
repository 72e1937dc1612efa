// All of a pupil's Python as one file: to hand in, or to carry to another computer.

import { saveFile } from "./dom.js";
import { keptOf, replacing, stateOf } from "./history.js";
import { Python } from "./python.js";
import { loadTutor } from "./tutor.js";
import { fingerprint } from "./work.js";

/**
 * @typedef {import("./work.js").Pupil} Pupil
 * @typedef {import("./work.js").Answers & { name: string }} HandIn
 */

const LARGEST_FILE = 5e6;

/**
 * Returns what to tell the pupil.
 * @param {Pupil} pupil
 */
export async function download(pupil) {
  const tutor = await loadTutor();
  await pupil.work.shelf.refresh();
  const answers = pupil.answers();
  const [held, changed] = [answers.work, answers.passed].map((list) => list.map(([exercise]) => exercise).join(", "));
  if (!held && !changed) return "There is nothing to hand in yet. Change an exercise or a game first.";
  const file = `${pupil.name.replace(/[\\/:*?"<>|]/g, " ")} - exercises.py`;
  saveFile(file, tutor.ask("writeHandIn", { name: pupil.name, ...answers }));
  pupil.note({ downloaded: fingerprint(answers) });
  const warning = changed && ` You have changed ${changed} since passing, and it is the newest text that is marked.`;
  return `Your file is "${file}". It holds ${held || "no changed exercise"}.${warning}`;
}

/**
 * @param {File} file
 * @returns {Promise<HandIn>}
 */
export async function readHandIn(file) {
  const tutor = await loadTutor();
  try {
    if (file.size > LARGEST_FILE) throw new Error(`over ${LARGEST_FILE / 1e6} MB, which is too large to be your work`);
    return tutor.ask("readHandIn", {}, new Uint8Array(await file.arrayBuffer()));
  } catch (error) {
    throw new Error(`${file.name} is ${/** @type {Error} */ (error).message}. Nothing has changed.`);
  }
}

/**
 * Does a pupil have any work here that the file does not have too?
 * @param {Pupil} pupil
 * @param {HandIn} handIn
 */
export function hasMore(pupil, { work }) {
  const theirs = new Map(work);
  return pupil.answers().work.some(([exercise, text]) => theirs.get(exercise)?.trimEnd() !== text.trimEnd());
}

/**
 * Puts a file's work among a pupil's, and opens it. Returns what to tell them.
 * @param {Pupil} pupil
 * @param {HandIn} handIn
 */
export async function load(pupil, handIn) {
  const tutor = await loadTutor();
  const known = tutor.ask("exercises");
  const replaced = [];
  for (const [exercise, text] of handIn.work) {
    const own = pupil.text(exercise);
    // One that this book does not have is still kept, for the next download.
    const starter = known.includes(exercise) ? tutor.ask("about", { exercise }).starter : undefined;
    if (starter !== undefined) pupil.set("unchecked", exercise, text);
    if (own?.trimEnd() === text.trimEnd()) continue;
    if (own !== undefined) replaced.push(exercise);
    pupil.set("text", exercise, keptOf(replacing(stateOf(pupil.get("text", exercise), starter ?? ""), text).state, starter));
  }
  for (const [exercise, text] of handIn.passed) pupil.set("passed", exercise, pupil.get("passed", exercise) ?? text);
  pupil.note({ downloaded: fingerprint(handIn) });
  pupil.work.choose(pupil);
  const undo = replaced.length ? ` In ${replaced.join(", ")}, Undo brings back what was here.` : "";
  return `Loaded ${handIn.work.map(([exercise]) => exercise).join(", ") || "nothing"}.${undo}`;
}

/**
 * Finds out which of the loaded answers pass. If the page is left, the next one carries on.
 * @param {Pupil} pupil
 */
export async function checkLoaded(pupil) {
  const waiting = pupil.exercises("unchecked");
  if (!waiting.length) return;
  // The file may be anyone's, so its code is kept from the Python that the editors use.
  const python = new Python(await loadTutor());
  try {
    for (const exercise of waiting) {
      const text = pupil.get("unchecked", exercise);
      const passed = typeof text === "string" && (await python.check(exercise, text)).passed;
      // Meanwhile the work may have been taken off the computer.
      if (pupil.get("unchecked", exercise) !== text) continue;
      if (passed) pupil.set("passed", exercise, text);
      pupil.set("unchecked", exercise, undefined);
    }
  } finally {
    python.stop();
  }
}
