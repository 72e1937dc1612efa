// One exercise in Python: the editor, the verdict, the hints and the picture.

import { Bench } from "./bench.js";
import { CodeBox } from "./codebox.js";
import { button, element } from "./dom.js";
import { bookTop } from "./parts.js";
import { loadPython } from "./python.js";
import { keep, recall } from "./store.js";

/** The picture follows the code once typing has paused for this many milliseconds. */
const TYPING_PAUSE = 400;

/**
 * The text of every editor on this page, which counts even where the browser keeps nothing.
 * @type {Map<string, CodeBox>}
 */
export const openEditors = new Map();

/**
 * The pupil's work on an exercise, or undefined if it is still the starter.
 * @param {string} name
 * @returns {string | undefined}
 */
export function workOn(name) {
  const box = openEditors.get(name);
  if (box) return box.text === box.draft.original ? undefined : box.text;
  const text = recall(`exercise:${name}`)?.text;
  return typeof text === "string" ? text : undefined;
}

export class Exercise {
  /** @param {HTMLDetailsElement} details */
  constructor(details) {
    this.name = details.dataset.exercise ?? "";
    this.state = element("span", { class: "exercise-state" });
    this.body = element("div", { class: "exercise-body" });
    /** The text that last passed. */
    this.passed = recall(`passed:${this.name}`);
    details.querySelector("summary")?.append(" ", this.state);
    details.querySelector(".exercise-starter")?.replaceWith(this.body);
    const open = () => details.open && !this.body.matches(".is-started") && this.open();
    details.addEventListener("toggle", open);
    open();
    this.showState();
  }

  showState() {
    const work = workOn(this.name);
    this.state.textContent = work === undefined ? "" : work === this.passed ? "✓ passed" : "started";
  }

  async open() {
    this.body.classList.add("is-started");
    this.body.replaceChildren(element("p", { role: "status" }, "Loading Python…"));
    try {
      this.build(await loadPython());
    } catch (error) {
      this.body.classList.remove("is-started");
      const advice = "Close this exercise and open it to try again.";
      this.body.replaceChildren(element("p", { role: "alert" }, `${/** @type {Error} */ (error).message} ${advice}`));
    }
  }

  /** @param {import("./python.js").Python} python */
  build(python) {
    /** @type {import("./tutor.js").About} */
    const { starter, hints, file } = python.tutor.ask("about", { exercise: this.name });
    const verdict = element("p", { class: "exercise-verdict", role: "status" });
    const fit = () => (box.input.rows = Math.min(box.text.split("\n").length + 1, 24));
    let pause = 0;
    const onChange = () => {
      // A verdict on older code stays, to work from, but is marked as old.
      verdict.classList.add("is-old");
      box.say("");
      fit();
      this.showState();
      clearTimeout(pause);
      pause = setTimeout(() => bench.refresh(), TYPING_PAUSE);
    };
    const box = new CodeBox({ label: file, original: starter, key: `exercise:${this.name}`, indent: "    ", onChange });
    const bench = new Bench(python, this.name, () => box.text);
    openEditors.set(this.name, box);
    fit();

    const check = async () => {
      if (verdict.dataset.kind === "busy") return;
      const source = box.text;
      verdict.replaceChildren("Checking…");
      verdict.dataset.kind = "busy";
      try {
        const report = await python.check(this.name, source);
        this.showVerdict(verdict, report, source);
        verdict.classList.toggle("is-old", source !== box.text);
        box.say("", { line: report.line ?? 0, bad: report.line !== null });
        if (report.case) bench.show(report.case);
      } catch (error) {
        verdict.replaceChildren(/** @type {Error} */ (error).message);
        verdict.dataset.kind = "wrong";
      }
    };
    box.input.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      check();
    });
    const given = element("ol", { class: "exercise-hints", "aria-live": "polite" });
    const hint = button("Hint", () => {
      if (given.children.length < hints.length) given.append(element("li", {}, hints[given.children.length]));
      hint.textContent = given.children.length < hints.length ? "Another hint" : "No more hints";
      hint.setAttribute("aria-disabled", String(given.children.length === hints.length));
    });
    box.tools.prepend(button("Check", check, { class: "exercise-check", title: "Ctrl+Enter" }), hint);
    this.body.replaceChildren(box.element, given, verdict, bench.element);
  }

  /**
   * @param {HTMLElement} verdict
   * @param {import("./tutor.js").Verdict} report
   * @param {string} source
   */
  showVerdict(verdict, { passed, advice, read, case: failing }, source) {
    verdict.dataset.kind = passed ? "pass" : "wrong";
    verdict.replaceChildren(element("b", {}, passed ? "✓ It passes. " : "✗ Not yet. "), advice);
    if (failing) verdict.append(" The pictures show a case that it fails.");
    if (read) verdict.append(" Read ", element("a", { href: new URL(read.link, bookTop).href }, read.heading), ".");
    if (passed) keep(`passed:${this.name}`, (this.passed = source));
    this.showState();
  }
}
