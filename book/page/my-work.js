// The panel under a chapter's exercises: whose work is open, and ways to take it away and bring it back.

import { button, element, setText } from "./dom.js";
import { checkLoaded, download, hasMore, load, readHandIn } from "./hand-in.js";
import { nameForm, nameOf, whoIsWorking } from "./who.js";

/** @typedef {import("./work.js").Pupil} Pupil */

export const REFUSED = "This browser will not keep your work. Download it before you leave this page.";

export class MyWork {
  /**
   * @param {import("./work.js").Work} work
   * @param {Element} place
   */
  constructor(work, place) {
    this.work = work;
    this.message = element("p", { class: "demo-message", role: "status" });
    this.question = element("div");
    const picker = element("input", { type: "file", hidden: "" });
    picker.addEventListener("change", () => {
      const [file] = picker.files ?? [];
      if (file) this.attempt(() => this.loadFile(file));
      picker.value = "";
    });
    const own = (/** @type {string} */ label, /** @type {(pupil: Pupil) => unknown} */ action) =>
      button(label, () => this.attempt(() => work.pupil && action(work.pupil)));
    const buttons = [
      own("Download my work", (pupil) => this.withName(pupil, async () => this.say(await download(pupil)))),
      own("Take my work off this computer", (pupil) => this.withName(pupil, () => this.takeOff(pupil))),
      own("Correct my name", (pupil) => this.askName(pupil, () => this.say(""))),
    ];
    const state = element("p", { class: "work-state" });
    const row = element("div", { class: "demo-row" }, buttons[0], button("Load my work", () => picker.click()), ...buttons.slice(1), picker);
    place.replaceChildren(whoIsWorking(work), state, row, this.message, this.question);
    // mdBook would turn the page.
    place.addEventListener("keydown", (event) => event.stopPropagation());

    this.shown = work.pupil?.id;
    work.watch(() => {
      const { pupil } = work;
      // What was said to one pupil is not for the next.
      if (pupil?.id !== this.shown) this.say("");
      this.shown = pupil?.id;
      for (const it of buttons) it.hidden = !pupil;
      const isUnsaved = pupil && !pupil.isDownloaded;
      setText(state, !isUnsaved ? "" : work.shelf.isRefusing ? REFUSED : "You have work that is not downloaded yet.");
    });
    addEventListener("beforeunload", (event) => work.shelf.isRefusing && work.pupil?.isDownloaded === false && event.preventDefault());
    const { pupil } = work;
    if (pupil) this.attempt(() => checkLoaded(pupil));
  }

  /**
   * @param {string} news
   * @param {...HTMLElement} choices
   */
  say(news, ...choices) {
    this.shown = this.work.pupil?.id;
    setText(this.message, news);
    this.question.replaceChildren(...choices);
  }

  /**
   * @param {string} question
   * @param {Record<string, () => unknown>} choices
   */
  ask(question, choices) {
    const buttons = Object.entries(choices).map(([label, action]) => button(label, () => this.attempt(action)));
    this.say(question, element("div", { class: "demo-row" }, ...buttons));
  }

  /** @param {() => unknown} action */
  async attempt(action) {
    try {
      await action();
    } catch (error) {
      this.say(/** @type {Error} */ (error).message);
    }
  }

  /**
   * @param {Pupil} pupil
   * @param {() => unknown} next
   */
  askName(pupil, next) {
    const form = nameForm(this.work, "Put it on this work", (name) => {
      pupil.note({ name });
      this.attempt(next);
    });
    const started = pupil.name && `This renames ${pupil.name}'s work. If you are someone else, press Change pupil.`;
    this.say(started || "This work needs a name, so that your teacher knows whose it is.", form);
    form.querySelector("input")?.focus();
  }

  /**
   * @param {Pupil} pupil
   * @param {() => unknown} next
   */
  withName(pupil, next) {
    return pupil.name ? next() : this.askName(pupil, next);
  }

  /** @param {Pupil} pupil */
  async takeOff(pupil) {
    const { work, passed } = pupil.answers();
    const saved = work.length + passed.length ? `${await download(pupil)} See that it has arrived, and keep it safe. ` : "";
    this.ask(`${saved}Remove ${pupil.name}'s work and name from this computer?`, {
      "Remove it": async () => {
        await this.work.shelf.refresh();
        // There is newer work, which must be downloaded first.
        if (!pupil.isDownloaded) return this.takeOff(pupil);
        pupil.remove();
        this.say("It is removed. Load my work brings it back from your file.");
      },
      "Keep it here": () => this.say(""),
    });
  }

  /** @param {File} file */
  async loadFile(file) {
    const handIn = await readHandIn(file);
    const loadInto = async (/** @type {Pupil} */ pupil) => {
      this.say(`This is ${nameOf(pupil)}'s work. ${await load(pupil, handIn)}`);
      await checkLoaded(pupil);
    };
    const asNew = () => loadInto(this.work.add(handIn.name));
    const namesake = handIn.name && this.work.named(handIn.name);
    if (!namesake) return asNew();
    if (!hasMore(namesake, handIn)) return loadInto(namesake);
    this.ask(`${namesake.name} has other work on this computer. Is the file from the same person?`, {
      "Yes, put them together": () => loadInto(namesake),
      "No, keep them apart": asNew,
    });
  }
}
