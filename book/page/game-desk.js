// A game beside its editor.

import { EditorState } from "@codemirror/state";
import { CodeBox } from "./codebox.js";
import { pythonWith } from "./desk.js";
import { button, element, saveFile, setText } from "./dom.js";
import { makeGameLink } from "./game-link.js";
import { Screen } from "./game-screen.js";
import { REFUSED } from "./my-work.js";

export class GameDesk {
  /**
   * @param {string} name
   * @param {string} original
   * @param {import("./work.js").Pupil | null} pupil whose game it is. Nobody's can be run but not changed.
   */
  constructor(name, original, pupil) {
    this.pupil = pupil;
    this.screen = new Screen((fault, line) => {
      // The line is that of the text which was run.
      this.box.say(line ? `Line ${line}: ${fault}` : fault, { line: this.box.text === this.running ? line : 0, bad: true });
    });
    this.running = "";
    this.box = new CodeBox({
      label: `${name}.py`,
      original,
      home: { read: () => pupil?.get("text", name), write: (kept) => void pupil?.set("text", name, kept) },
      onChange: () => this.changed(),
      language: [pythonWith(() => this.run()), EditorState.readOnly.of(!pupil)],
    });
    this.link = element("div", { class: "demo-row game-link", role: "status" });
    if (!pupil) this.box.tools.replaceChildren();
    this.box.tools.prepend(button("Run", () => this.run(), { class: "game-run", title: "Ctrl+Enter" }), button("Stop", () => this.screen.stop()));
    this.box.tools.append(button("Share", () => this.share()), button("Save", () => saveFile(`${name}.py`, this.box.text), { title: "Save as a file" }));
    Object.assign(this.box.originalButton, { textContent: "Reset", title: "Back to the original" });
    const fill = () => (document.fullscreenElement ? document.exitFullscreen() : this.element.requestFullscreen());
    if (document.fullscreenEnabled) this.box.tools.append(button("Full screen", fill));
    this.element = element("div", { class: "game-desk" }, this.box.element, this.screen.element, this.link);
    this.element.addEventListener("keydown", (event) => {
      // mdBook would turn the page.
      event.stopPropagation();
      if (event.target !== this.screen.picture) return;
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) this.run();
      if (event.key !== "Escape") return;
      this.screen.stop();
      this.box.view?.focus();
    });
    this.box.place.addEventListener("focusin", () => this.screen.warmUp());
    this.box.show();
  }

  changed() {
    // The message stays to be worked from, but its line may have moved.
    this.box.say(this.box.message.textContent ?? "");
    this.link.replaceChildren();
  }

  run() {
    this.running = this.box.text;
    this.box.say("");
    this.screen.run(this.running);
  }

  async share() {
    const link = await makeGameLink(this.box.text);
    if (!link) return this.link.replaceChildren("This game is too long for a link. Save it as a file.");
    const field = element("input", { type: "text", readonly: "", value: link, "aria-label": "Link to this game" });
    const isCopied = await navigator.clipboard?.writeText(link).then(() => true, () => false);
    const reach = location.protocol === "file:" ? " It works where the book is in the same folder." : "";
    this.link.replaceChildren(field, `${isCopied ? "The link is copied." : "Copy this link."}${reach}`);
    field.select();
  }

  /** Shows any change to the pupil's stored work. */
  catchUp() {
    this.box.catchUp();
    const isRefusing = this.pupil?.work.shelf.isRefusing ?? false;
    setText(this.box.note, isRefusing ? REFUSED : "Ctrl+Enter runs. To leave the editor, press Esc and then Tab.");
    this.box.note.classList.toggle("work-state", isRefusing);
  }

  close() {
    this.screen.close();
    this.box.view?.destroy();
    this.element.remove();
  }
}

/**
 * Keeps the open pupil's desk in `place`. Returns a way to get the one that is there.
 * @param {import("./work.js").Work} work
 * @param {Element} place
 * @param {string} name
 * @param {string} original
 */
export function keepDesk(work, place, name, original) {
  /** @type {GameDesk | null} */
  let desk = null;
  work.watch(() => {
    const { pupil } = work;
    if (desk?.pupil?.id !== pupil?.id) {
      desk?.close();
      desk = pupil && new GameDesk(name, original, pupil);
      if (desk) place.append(desk.element);
    }
    desk?.catchUp();
  });
  return () => desk;
}
