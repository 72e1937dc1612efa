// Each pupil's work on this computer, and whose is open. The shelf's keys are:
//   pupil:ID                { name, downloaded }, the last being a checksum of what was downloaded
//   text:ID:EXERCISE        the text and its undo history. A game is kept as "game-01" or "game-mine"
//   passed:ID:EXERCISE      the text that last passed, which no edit touches
//   unchecked:ID:EXERCISE   a text from a file, until it has been checked
//   open                    { pupil, sitting }
//   roll-call               a new tab's question: is anyone at work?
// A sitting lasts while one of its tabs is open, so the next person to come is asked who they are.

import { checksum } from "./checksum.js";
import { Shelf } from "./shelf.js";

/** @typedef {{ work: [string, string][], passed: [string, string][] }} Answers */

const KINDS = /** @type {const} */ (["text", "passed", "unchecked"]);

const token = () => crypto.getRandomValues(new Uint32Array(2)).join("-");
const plain = (/** @type {string} */ name) => name.normalize("NFKC").toLowerCase().replace(/\s+/g, " ").trim();

/**
 * A hand-in drops the space at the end of a text, so that does not count.
 * @param {Answers} answers
 */
export function fingerprint({ work, passed }) {
  const texts = [work, passed].map((list) => list.map(([exercise, text]) => [exercise, text.trimEnd()]).sort());
  return checksum(new TextEncoder().encode(JSON.stringify(texts)));
}

export class Pupil {
  /**
   * @param {Work} work
   * @param {string} id
   */
  constructor(work, id) {
    this.work = work;
    this.id = id;
  }

  /** It is empty for work from before names were asked for. */
  get name() {
    return String(this.work.shelf.get(`pupil:${this.id}`)?.name ?? "");
  }

  get isDownloaded() {
    const answers = this.answers();
    return answers.work.length + answers.passed.length === 0 || this.work.shelf.get(`pupil:${this.id}`)?.downloaded === fingerprint(answers);
  }

  /** @param {{ name?: string, downloaded?: string }} facts */
  note(facts) {
    return this.work.set(`pupil:${this.id}`, { ...this.work.shelf.get(`pupil:${this.id}`), ...facts });
  }

  /**
   * @param {(typeof KINDS)[number]} kind
   * @param {string} exercise
   */
  get(kind, exercise) {
    return this.work.shelf.get(`${kind}:${this.id}:${exercise}`);
  }

  /**
   * @param {(typeof KINDS)[number]} kind
   * @param {string} exercise
   * @param {unknown} value
   */
  set(kind, exercise, value) {
    return this.work.set(`${kind}:${this.id}:${exercise}`, value);
  }

  /**
   * The exercises that have something of this kind.
   * @param {(typeof KINDS)[number]} kind
   */
  exercises(kind) {
    const start = `${kind}:${this.id}:`;
    return this.work.shelf.keys(start).map((key) => key.slice(start.length));
  }

  /**
   * It is undefined while the exercise is as it started.
   * @param {string} exercise
   */
  text(exercise) {
    const text = this.get("text", exercise)?.text;
    return typeof text === "string" ? text : undefined;
  }

  /**
   * The answer that last passed, if the text has changed since.
   * @param {string} exercise
   */
  earlierPass(exercise) {
    const passed = this.get("passed", exercise);
    return typeof passed === "string" && passed.trimEnd() !== this.text(exercise)?.trimEnd() ? passed : undefined;
  }

  /** @returns {Answers} */
  answers() {
    /** @type {(kind: "text" | "passed", find: (exercise: string) => string | undefined) => [string, string][]} */
    const all = (kind, find) =>
      this.exercises(kind).flatMap((exercise) => {
        const text = find(exercise);
        return text === undefined ? [] : [[exercise, text]];
      });
    return { work: all("text", (it) => this.text(it)), passed: all("passed", (it) => this.earlierPass(it)) };
  }

  remove() {
    this.work.choose(null);
    for (const kind of KINDS) for (const exercise of this.exercises(kind)) this.set(kind, exercise, undefined);
    this.work.set(`pupil:${this.id}`, undefined);
  }
}

export class Work {
  static async open() {
    /** @type {Work | undefined} */
    let work = undefined;
    work = new Work(await Shelf.open((key) => work?.hear(key)));
    await work.hear(null);
    return work;
  }

  /** @param {Shelf} shelf */
  constructor(shelf) {
    this.shelf = shelf;
    this.sitting = /** @type {string | null} */ (null);
    /** Each is called after any change, in this tab or another. */
    this.watchers = /** @type {(() => void)[]} */ ([]);
  }

  /** Whose work is open. */
  get pupil() {
    const open = this.shelf.get("open");
    return open && open.sitting === this.sitting && this.shelf.get(`pupil:${open.pupil}`) ? new Pupil(this, open.pupil) : null;
  }

  get pupils() {
    const all = this.shelf.keys("pupil:").map((key) => new Pupil(this, key.slice("pupil:".length)));
    return all.sort((a, b) => a.name.localeCompare(b.name));
  }

  /** @param {string} name */
  named(name) {
    return this.pupils.find((pupil) => plain(pupil.name) === plain(name));
  }

  /**
   * A new pupil. A name that is taken gets a number.
   * @param {string} wanted
   */
  add(wanted, id = token()) {
    let name = wanted;
    for (let copy = 2; name && this.named(name); copy++) name = `${wanted} ${copy}`;
    const pupil = new Pupil(this, id);
    pupil.note({ name });
    return pupil;
  }

  /**
   * Opens a pupil's work, or nobody's, in every tab.
   * @param {Pupil | null} pupil
   */
  choose(pupil) {
    this.sit(token());
    this.set("open", pupil ? { pupil: pupil.id, sitting: this.sitting } : undefined);
    if (pupil) this.shelf.keeper("persist").catch(() => {});
  }

  /**
   * @param {string} key
   * @param {unknown} value
   */
  async set(key, value) {
    const isKept = await this.shelf.set(key, value);
    this.tell();
    return isKept;
  }

  /** @param {() => void} watcher */
  watch(watcher) {
    this.watchers.push(watcher);
    watcher();
  }

  tell() {
    for (const watcher of this.watchers) watcher();
  }

  /** @param {string} sitting */
  sit(sitting) {
    this.sitting = sitting;
    this.shelf.session("sitting", sitting);
  }

  /** @param {string | null} key what another tab has changed, or null if this page has just been shown */
  async hear(key) {
    if (key === null) this.sitting = (await this.shelf.session("sitting")) ?? this.sitting;
    const open = this.shelf.get("open");
    if (open && key === null && !this.pupil) this.shelf.set("roll-call", token());
    if (open && key === "open") this.sit(open.sitting);
    if (key === "roll-call" && this.pupil) this.shelf.set("open", { ...open, answering: this.shelf.get("roll-call") });
    this.tell();
  }
}
