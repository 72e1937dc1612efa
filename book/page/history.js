// A text with its undo history, in the form in which it is stored.

import { history, historyField, isolateHistory } from "@codemirror/commands";
import { EditorState } from "@codemirror/state";

/**
 * There is no `text` while it is the original, so that a newer book can bring a newer one.
 * Version 2 has CodeMirror's `history`. Version 1 has a list of `earlier` texts, and no version.
 * @typedef {{ version?: number, text?: string, history?: { length: number, selection: object, history: object }, earlier?: unknown[] }} Kept
 */

/** This many steps of Undo, and of Redo, outlast the page. */
const MOST_STEPS = 100;

/**
 * A change of the whole text, which is one step to undo.
 * @param {EditorState} state
 * @param {string} text
 */
export function replacing(state, text) {
  if (state.toText(text).eq(state.doc)) return state.update();
  return state.update({ changes: { from: 0, to: state.doc.length, insert: text }, annotations: isolateHistory.of("full") });
}

/**
 * @param {Kept | null | undefined} kept anyone can edit a browser's storage, so it may be anything
 * @param {string} original
 * @param {import("@codemirror/state").Extension} [more]
 */
export function stateOf(kept, original, more = []) {
  const [text, extensions] = [typeof kept?.text === "string" ? kept.text : original, [history(), more]];
  if (kept?.history) {
    try {
      const { length, ...json } = kept.history;
      // A history fits only the text that it ended on, and the original may have changed since.
      if (length === text.length) return EditorState.fromJSON({ ...json, doc: text }, { extensions }, { history: historyField });
    } catch {
      // The text is worth having without its history.
    }
  }
  const [first, ...rest] = [...(Array.isArray(kept?.earlier) ? kept.earlier.map(String) : []), text];
  return rest.reduce((state, next) => replacing(state, next).state, EditorState.create({ doc: first, extensions }));
}

/**
 * @param {EditorState} state
 * @param {string | undefined} original
 * @returns {Kept}
 */
export function keptOf(state, original) {
  const { doc, selection, history } = state.toJSON({ history: historyField });
  const trim = (/** @type {object[]} */ steps) => steps.slice(-MOST_STEPS).map((step) => ({ ...step, selectionsAfter: [] }));
  const steps = { done: trim(history.done), undone: trim(history.undone) };
  return { version: 2, text: doc === original ? undefined : doc, history: { length: doc.length, selection, history: steps } };
}
