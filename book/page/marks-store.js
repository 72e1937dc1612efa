// The class that the marking page holds, kept in the browser until the teacher forgets it.
// A class outgrows localStorage, so this is IndexedDB.

import { clear, createStore, get, getMany, set } from "idb-keyval";

/**
 * The coach's `Class`, as far as the page looks into it.
 * @typedef {{ exercise: string, language: string, source: string }} Attempt
 * @typedef {{ name: string, family: string, from: string, delivery: number, is_joined: boolean, attempts: Attempt[] }} HandIn
 * @typedef {{ hand_ins: HandIn[], unmarked: [string, string][] }} Class
 * @typedef {(import("./tutor.js").Verdict | null)[]} Reports one for each attempt of a hand-in
 * @typedef {{ version: number, id: string, class: Class }} Stored
 */

/** A new format takes a new number, and reads the old ones. */
const VERSION = 1;

export class KeptClass {
  constructor() {
    this.store = createStore("first-contact-marking", "marks");
    /** @type {Stored | undefined} */
    this.stored = undefined;
    /** @type {(Reports | undefined)[]} */
    this.reports = [];
    /** Where storage is refused or full, marking carries on without it. */
    this.isKept = true;
    this.isNewer = false;
  }

  get class() {
    return this.stored?.class;
  }

  /** Catches up with the browser's copy, which another tab may have changed. */
  async read() {
    await this.attempt(async () => {
      this.stored = await get("class", this.store);
      const keys = this.class?.hand_ins?.map((_, at) => this.keyOf(at)) ?? [];
      this.reports = await getMany(keys, this.store);
    });
    this.isNewer = (this.stored?.version ?? VERSION) !== VERSION;
    if (!this.isNewer) return;
    this.stored = undefined;
    throw new Error("this browser holds a class from a newer First Contact. Open it there, or forget it");
  }

  /** @param {Class} changed */
  async keep(changed) {
    const stored = (this.stored = { version: VERSION, id: this.stored?.id ?? String(Math.random()), class: changed });
    await this.attempt(() => set("class", stored, this.store));
  }

  /**
   * Each hand-in's reports are kept as they come, so that a reload loses none.
   * @param {number} at
   * @param {Reports} reports
   */
  async report(at, reports) {
    this.reports[at] = reports;
    await this.attempt(() => set(this.keyOf(at), reports, this.store));
  }

  async forget() {
    [this.stored, this.reports, this.isKept] = [undefined, [], true];
    await this.attempt(() => clear(this.store));
  }

  /**
   * The id stops a tab that is still marking a forgotten class from spoiling the next.
   * @param {number} at
   */
  keyOf(at) {
    return `reports:${this.stored?.id}:${at}`;
  }

  /** @param {() => Promise<unknown>} action */
  async attempt(action) {
    if (this.isKept) await Promise.resolve().then(action).catch(() => (this.isKept = false));
  }
}
