// One exercise in its chapter: how far the open pupil has got, and their desk once it is opened.

import { Desk } from "./desk.js";
import { button, element, setText } from "./dom.js";
import { loadPython } from "./python.js";
import { loadFiles, loading } from "./sandbox.js";
import { whoIsWorking } from "./who.js";

export class Exercise {
  /**
   * @param {HTMLDetailsElement} details
   * @param {import("./work.js").Work} work
   */
  constructor(details, work) {
    this.name = details.dataset.exercise ?? "";
    this.details = details;
    this.work = work;
    this.python = /** @type {import("./python.js").Python | null} */ (null);
    this.desk = /** @type {Desk | null} */ (null);
    this.state = element("span", { class: "exercise-state" });
    this.progress = element("div", { class: "demo-row exercise-loading", role: "status" });
    this.place = element("div");
    const who = whoIsWorking(work, () => this.desk?.box.view?.focus());
    details.querySelector("summary")?.append(" ", this.state);
    details.querySelector(".exercise-starter")?.replaceWith(element("div", { class: "exercise-body" }, who, this.place, this.progress));
    const open = () => (details.open && !this.python && !this.progress.querySelector("progress") ? this.load() : this.show());
    details.addEventListener("toggle", open);
    open();
    work.watch(() => this.show());
  }

  show() {
    const { pupil } = this.work;
    if (this.desk && this.desk.pupil.id !== pupil?.id) {
      this.desk.close();
      this.desk = null;
    }
    if (pupil && this.python && this.details.open) this.desk ??= new Desk(this.place, this.python, pupil, this.name);
    this.desk?.catchUp();
    setText(this.state, pupil ? this.stateFor(pupil) : "");
  }

  /** @param {import("./work.js").Pupil} pupil */
  stateFor(pupil) {
    if (pupil.get("unchecked", this.name) !== undefined) return "checking…";
    if (pupil.earlierPass(this.name) !== undefined) return "changed since it passed";
    if (pupil.text(this.name) === undefined) return "";
    return typeof pupil.get("passed", this.name) === "string" ? "✓ passed" : "started";
  }

  /** The editor comes first, and does not wait for Python. */
  async load() {
    const bar = element("progress", { "aria-label": "Loading Python" });
    const showProgress = (/** @type {Event} */ event) => {
      const { loaded, total } = /** @type {ProgressEvent} */ (event);
      // Starting takes about as long as the last few pieces.
      bar.value = loaded / (total + 4);
    };
    loading.addEventListener("progress", showProgress);
    this.progress.replaceChildren("Loading Python…", bar);
    try {
      const coming = loadPython();
      loadFiles().catch(() => {});
      this.python = await coming;
      const started = this.python.start();
      this.show();
      await started;
      this.progress.replaceChildren();
      this.desk?.bench.refresh();
    } catch (error) {
      this.progress.replaceChildren(/** @type {Error} */ (error).message, button("Try again", () => this.load()));
    }
    loading.removeEventListener("progress", showProgress);
  }
}
