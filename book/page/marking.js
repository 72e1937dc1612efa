// Marking a class's Python in the page. Files are read here, and are sent nowhere.

import { button, element, saveFile, setText } from "./dom.js";
import { deliver, fromDrop, fromPicker } from "./marks-files.js";
import { KeptClass } from "./marks-store.js";
import { marksTable, questions, unmarkedTable } from "./marks-table.js";
import { Python } from "./python.js";
import { Tutor, loadTutor } from "./tutor.js";

/** @typedef {import("./marks-files.js").Handed} Handed */

/** How many pupils are marked at once. Each has a Python of its own, which takes much memory. */
const AT_ONCE = Math.min(navigator.hardwareConcurrency || 1, 2);

class Marking {
  constructor() {
    this.kept = new KeptClass();
    this.message = element("p", { class: "demo-message", role: "status" });
    this.results = element("div", { class: "marking-results" });
    this.queue = Promise.resolve();
  }

  /**
   * Does something to the class, once all that was asked before is done. Then marks whatever is
   * still unmarked, and shows the result.
   * @param {() => Promise<string | void>} action it may return some news
   */
  change(action) {
    this.queue = this.queue.then(async () => {
      let news;
      try {
        await this.kept.read();
        news = await action();
        await this.markTheRest();
      } catch (error) {
        news = `Marking stopped: ${/** @type {Error} */ (error).message}`;
      }
      await this.show(news ?? "").catch((error) => setText(this.message, error.message));
    });
  }

  /** @param {Handed[]} handed */
  add(handed) {
    if (!handed.length) return;
    this.change(async () => {
      setText(this.message, "Reading the hand-ins…");
      // Reading may stop half way, so each delivery has a coach of its own.
      const tutor = await Tutor.start((await loadTutor()).module);
      // One folder or zip is the whole delivery. Anything else is what its folder would hold.
      const isWhole = handed.length === 1 && (handed[0].list || /\.zip$/i.test(handed[0].name));
      const top = isWhole ? handed[0] : { name: "No name", list: async () => handed };
      await deliver(tutor, top, []);
      const before = this.kept.class?.hand_ins.length;
      await this.kept.keep(tutor.ask("addToClass", { name: top.name, class: this.kept.class }));
      return before === this.kept.class?.hand_ins.length ? "Those hand-ins are in the table already." : "";
    });
  }

  async markTheRest() {
    const waiting = [...(this.kept.class?.hand_ins ?? []).entries()].filter(([at]) => !this.kept.reports[at]);
    const count = waiting.length;
    if (!count) return;
    const tutor = await loadTutor();
    const known = tutor.ask("exercises");
    const work = async () => {
      const python = new Python(tutor);
      for (let next; (next = waiting.shift()); ) {
        const [at, { name, attempts }] = next;
        setText(this.message, `Marking ${count - waiting.length} of ${count}: ${name}`);
        const reports = [];
        for (const { exercise, language, source } of attempts) {
          reports.push(language === "Python" && known.includes(exercise) ? await python.check(exercise, source) : null);
        }
        // One pupil's code must not change what the next one's finds.
        python.stop();
        await this.kept.report(at, reports);
      }
    };
    for (const outcome of await Promise.allSettled(Array.from({ length: AT_ONCE }, work))) {
      if (outcome.status === "rejected") throw outcome.reason;
    }
  }

  /**
   * @param {number[]} places
   * @param {boolean} isJoined
   */
  join(places, isJoined) {
    const shown = this.kept.stored?.id;
    this.change(async () => {
      if (!this.kept.class || this.kept.stored?.id !== shown) return "Another tab has forgotten that class.";
      for (const at of places) this.kept.class.hand_ins[at].is_joined = isJoined;
      return this.kept.keep(this.kept.class);
    });
  }

  forget() {
    if (!confirm("Forget this class's hand-ins and marks? Download the marks first, if you want them.")) return;
    this.queue = this.queue.then(() => this.kept.forget());
    this.change(async () => "This browser has forgotten the class.");
  }

  /** @param {string} news */
  async show(news) {
    const { class: all, reports, isKept } = this.kept;
    const forget = button("Forget this class", () => this.forget());
    if (!all) {
      this.results.replaceChildren(...(this.kept.isNewer ? [element("div", { class: "demo-row" }, forget)] : []));
      return setText(this.message, news);
    }
    const tutor = await loadTutor();
    /** @type {import("./marks-table.js").Marks} */
    const marks = tutor.ask("marks", { class: all, reports });
    const download = (/** @type {string} */ file, label = file) =>
      button(`Download ${label}`, () => {
        tutor.ask("marks", { class: all, reports, file });
        saveFile(file, tutor.bytes());
      });
    const focused = document.activeElement?.id;
    this.results.replaceChildren(
      ...questions(marks, all.hand_ins, (places, isJoined) => this.join(places, isJoined)),
      element("div", { class: "demo-row" }, download("marks.zip", "the marks and feedback"), download("marks.csv"), download("marks-semicolons.csv"), forget),
      ...marksTable(marks),
      ...unmarkedTable(all.unmarked),
    );
    if (focused) document.getElementById(focused)?.focus();
    const inRust = all.hand_ins.flatMap((it) => it.attempts).filter((it) => it.language === "Rust").length;
    const lines = [
      news,
      `Pupils marked: ${marks.pupils.length}. Files not marked: ${all.unmarked.length}.`,
      inRust ? `Files in Rust are "not checked" (${inRust}): use cargo coach mark for those.` : "",
      isKept ? "" : "This browser will not keep the marks. Download them before you leave.",
    ];
    setText(this.message, lines.filter(Boolean).join("\n"));
  }
}

/** @param {Element} place */
export function offerMarking(place) {
  const marking = new Marking();
  const chooser = (/** @type {string} */ label, /** @type {string} */ kind) => {
    const picker = element("input", { type: "file", hidden: "", [kind]: "" });
    picker.addEventListener("change", () => {
      marking.add(fromPicker([...(picker.files ?? [])]));
      picker.value = "";
    });
    return [button(label, () => picker.click()), picker];
  };
  const row = element("div", { class: "demo-row" }, ...chooser("Choose a folder", "webkitdirectory"), ...chooser("Choose a zip or files", "multiple"));
  const drop = element("div", { class: "marking-drop" }, element("p", {}, "Drop the hand-ins' folder or zip here. Late ones join the same table."), row);
  place.replaceChildren(drop, marking.message, marking.results);
  // mdBook would take the arrow keys, which scroll the table.
  place.addEventListener("keydown", (event) => event.stopPropagation());
  // The whole page takes the drop, or a near miss would leave the book for the file.
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", async (event) => {
    event.preventDefault();
    const handed = await Promise.all([...(event.dataTransfer?.items ?? [])].map(fromDrop));
    marking.add(handed.flatMap((it) => it ?? []));
    drop.scrollIntoView({ block: "center" });
  });
  marking.change(async () => {});
}
