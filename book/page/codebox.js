// CodeMirror, with buttons under it and a message above it. Its text and history have a home.

import { defaultKeymap, history, historyKeymap, redo, redoDepth, undo, undoDepth } from "@codemirror/commands";
import { bracketMatching, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { button, element, setText } from "./dom.js";
import { keptOf, replacing, stateOf } from "./history.js";

/**
 * @typedef {import("./history.js").Kept} Kept
 * @typedef {object} CodeBoxOptions
 * @property {string} label what a screen reader calls it
 * @property {string} original
 * @property {{ read(): Kept | undefined, write(kept: Kept): void }} home
 * @property {(text: string) => void} onChange
 * @property {import("@codemirror/state").Extension} language with any keys of its own
 */

/** @type {import("@codemirror/state").StateEffectType<{ line: number, bad: boolean }>} */
const setFault = StateEffect.define();
const fault = StateField.define({
  create: () => ({ line: 0, bad: false }),
  update: (now, { effects }) => effects.find((effect) => effect.is(setFault))?.value ?? now,
  provide: (field) => [
    EditorView.contentAttributes.from(field, ({ bad }) => ({ "aria-invalid": String(bad) })),
    EditorView.decorations.compute([field, "doc"], (state) => {
      const line = Math.min(state.field(field).line, state.doc.lines);
      return Decoration.set(line ? Decoration.line({ class: "code-fault" }).range(state.doc.line(line).from) : []);
    }),
  ],
});

let boxesMade = 0;

export class CodeBox {
  /** @param {CodeBoxOptions} options */
  constructor(options) {
    this.options = options;
    /** What only a box that is on show needs. */
    this.extensions = /** @type {import("@codemirror/state").Extension[]} */ ([fault]);
    this.view = /** @type {EditorView | null} */ (null);
    const kept = options.home.read();
    /** The text at home, as this box last saw it. */
    this.atHome = kept?.text;
    this.state = stateOf(kept, options.original, this.extensions);

    const id = `code-box-${++boxesMade}`;
    this.message = element("p", { class: "code-message", role: "status", id });
    this.note = element("p", { class: "code-note", id: `${id}-note` });
    this.place = element("div", { class: "code-text", "data-own-keys": "" });
    const travel = (/** @type {typeof undo} */ way) => () => way({ state: this.state, dispatch: (step) => this.apply([step]) });
    this.undoButton = button("Undo", travel(undo));
    this.redoButton = button("Redo", travel(redo));
    this.originalButton = button("Back to the original", () => this.replace(options.original));
    this.tools = element("div", { class: "demo-row" }, this.undoButton, this.redoButton, this.originalButton);
    this.element = element("div", { class: "code-box" }, this.message, this.place, this.tools, this.note);
    // mdBook would take the arrow keys and some letters for itself.
    this.place.addEventListener("keydown", (event) => event.stopPropagation());
    this.showButtons();
  }

  get text() {
    return this.state.doc.toString();
  }

  /** Puts the text on show. A page has many boxes, and most are never opened. */
  show() {
    if (this.view) return;
    const { label, language } = this.options;
    const names = { "aria-label": label, "aria-describedby": `${this.message.id} ${this.note.id}`, tabindex: "0" };
    const looks = [lineNumbers(), highlightSpecialChars(), bracketMatching(), syntaxHighlighting(classHighlighter)];
    const keys = [indentOnInput(), keymap.of([...defaultKeymap, ...historyKeymap, { key: "Mod-Shift-z", run: redo }])];
    this.extensions.push(language, looks, keys, EditorView.contentAttributes.of(names));
    this.state = this.state.update({ effects: StateEffect.reconfigure.of([history(), ...this.extensions]) }).state;
    this.view = new EditorView({ state: this.state, parent: this.place, dispatchTransactions: (steps) => this.apply(steps) });
  }

  /**
   * Puts another text in the box. It can be undone.
   * @param {string} text
   * @param {boolean} [store] false leaves the text at home alone until the reader changes this one
   */
  replace(text, store = true) {
    this.apply([replacing(this.state, text)], store, true);
  }

  /**
   * Takes up what another tab has put at home.
   * @param {boolean} [keepText] puts it one Undo behind the text that is here
   */
  catchUp(keepText = false) {
    const kept = this.options.home.read();
    if (kept?.text === this.atHome) return;
    this.atHome = kept?.text;
    const theirs = stateOf(kept, this.options.original, this.extensions);
    this.state = keepText ? replacing(theirs, this.text).state : theirs;
    this.view?.setState(this.state);
    this.showButtons();
    if (!keepText) this.options.onChange(this.text);
  }

  /**
   * Shows a message just above the text. An empty one clears it.
   * @param {string} message
   * @param {{ line?: number, bad?: boolean }} [about]
   */
  say(message, { line = 0, bad = false } = {}) {
    setText(this.message, message);
    this.apply([this.state.update({ effects: setFault.of({ line, bad }) })]);
    if (this.view?.hasFocus) {
      // Typing can scroll the message off the screen.
      if (message) this.message.scrollIntoView({ block: "nearest" });
    } else if (this.view && line) {
      const { from } = this.state.doc.line(Math.min(line, this.state.doc.lines));
      this.view.scrollDOM.scrollTop = this.view.lineBlockAt(from).top - 40;
    }
  }

  /**
   * @param {readonly import("@codemirror/state").Transaction[]} steps
   * @param {boolean} [store]
   * @param {boolean} [isChange]
   */
  apply(steps, store = true, isChange = steps.some((step) => step.docChanged)) {
    this.state = steps.at(-1)?.state ?? this.state;
    this.view?.update(steps);
    if (!isChange) return;
    if (store) {
      const kept = keptOf(this.state, this.options.original);
      this.atHome = kept.text;
      this.options.home.write(kept);
    }
    this.showButtons();
    this.options.onChange(this.text);
  }

  showButtons() {
    // A button that is really disabled would drop the focus.
    this.undoButton.setAttribute("aria-disabled", String(!undoDepth(this.state)));
    this.redoButton.setAttribute("aria-disabled", String(!redoDepth(this.state)));
    this.originalButton.setAttribute("aria-disabled", String(this.text === this.options.original));
  }
}
