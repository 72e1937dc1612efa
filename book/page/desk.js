// One pupil at one exercise: the editor, the hints, the verdict and the picture.

import { indentWithTab } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { indentUnit } from "@codemirror/language";
import { keymap } from "@codemirror/view";
import { Bench } from "./bench.js";
import { CodeBox } from "./codebox.js";
import { button, element, setText } from "./dom.js";
import { REFUSED } from "./my-work.js";
import { bookTop } from "./parts.js";

/** The picture follows the code once typing has paused for this many milliseconds. */
const TYPING_PAUSE = 400;

/**
 * What an editor needs for Python.
 * @param {() => unknown} action for Ctrl+Enter
 */
export function pythonWith(action) {
  const keys = ["Ctrl-Enter", "Mod-Enter"].map((key) => ({ key, run: () => (action(), true) }));
  return [pythonLanguage, indentUnit.of("    "), keymap.of([indentWithTab, ...keys])];
}

export class Desk {
  /**
   * @param {HTMLElement} place
   * @param {import("./python.js").Python} python
   * @param {import("./work.js").Pupil} pupil
   * @param {string} exercise
   */
  constructor(place, python, pupil, exercise) {
    this.place = place;
    this.python = python;
    this.pupil = pupil;
    this.exercise = exercise;
    this.pause = 0;
    /** @type {import("./tutor.js").About} */
    const { starter, hints, file } = python.tutor.ask("about", { exercise });
    this.verdict = element("p", { class: "exercise-verdict", role: "status" });
    this.box = new CodeBox({
      label: file,
      original: starter,
      home: { read: () => pupil.get("text", exercise), write: (kept) => void pupil.set("text", exercise, kept) },
      onChange: () => this.changed(),
      language: pythonWith(() => this.check()),
    });
    this.bench = new Bench(python, exercise, () => this.box.text);

    const given = element("ol", { class: "exercise-hints", "aria-live": "polite" });
    const hint = button("Hint", () => {
      if (given.children.length < hints.length) given.append(element("li", {}, hints[given.children.length]));
      hint.textContent = given.children.length < hints.length ? "Another hint" : "No more hints";
      hint.setAttribute("aria-disabled", String(given.children.length === hints.length));
    });
    this.backToPass = button("Back to my answer that passed", () => {
      this.box.replace(pupil.earlierPass(exercise) ?? this.box.text);
      this.box.view?.focus();
    });
    this.box.tools.prepend(button("Check", () => this.check(), { class: "exercise-check", title: "Ctrl+Enter" }), hint);
    this.box.tools.append(this.backToPass);
    place.replaceChildren(this.box.element, given, this.verdict, this.bench.element);
    this.box.show();
  }

  /** Shows any change to the pupil's stored work. */
  catchUp() {
    this.box.catchUp();
    this.backToPass.hidden = this.pupil.earlierPass(this.exercise) === undefined;
    const { isRefusing } = this.pupil.work.shelf;
    setText(this.box.note, isRefusing ? REFUSED : "Tab indents. To leave the box, press Esc and then Tab.");
    this.box.note.classList.toggle("work-state", isRefusing);
  }

  close() {
    clearTimeout(this.pause);
    this.box.view?.destroy();
    this.place.replaceChildren();
  }

  changed() {
    // A verdict on older code stays, to work from, but is marked as old.
    this.verdict.classList.add("is-old");
    this.box.say("");
    clearTimeout(this.pause);
    this.pause = setTimeout(() => this.bench.refresh(), TYPING_PAUSE);
  }

  async check() {
    const { verdict, box, pupil } = this;
    if (verdict.dataset.kind === "busy") return;
    const source = box.text;
    verdict.replaceChildren("Checking…");
    verdict.dataset.kind = "busy";
    try {
      const { passed, advice, read, line, case: failing } = await this.python.check(this.exercise, source);
      // The pupil may have taken their work off the computer meanwhile.
      if (passed && pupil.exercises("text").includes(this.exercise)) pupil.set("passed", this.exercise, source);
      if (!verdict.isConnected) return;
      verdict.dataset.kind = passed ? "pass" : "wrong";
      verdict.replaceChildren(element("b", {}, passed ? "✓ It passes. " : "✗ Not yet. "), advice);
      if (failing) verdict.append(" The pictures show a case that it fails.");
      if (read) verdict.append(" Read ", element("a", { href: new URL(read.link, bookTop).href }, read.heading), ".");
      verdict.classList.toggle("is-old", source !== box.text);
      box.say("", { line: line ?? 0, bad: line !== null });
      if (failing) this.bench.show(failing);
    } catch (error) {
      verdict.replaceChildren(/** @type {Error} */ (error).message);
      verdict.dataset.kind = "wrong";
    }
  }
}
