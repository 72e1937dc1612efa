// Checks pupils' Python. Their code runs in a sandbox, and the coach judges its answers out here,
// where that code cannot tamper with a mark.

import { LONGEST_SILENCE } from "../../lessons/coach/python/python.js";
import { once } from "./parts.js";
import { Sandbox } from "./sandbox.js";
import { loadTutor } from "./tutor.js";

/** @typedef {{ lines: string, printed: string }} Reply */

/** The driver stops an endless loop itself. These limits, in milliseconds, catch whatever it cannot. */
const LIMITS = { silence: LONGEST_SILENCE, total: 60000 };

/** The page's own Python. It starts when it is first needed. */
export const loadPython = once(async () => new Python(await loadTutor()));

export class Python {
  /** @param {import("./tutor.js").Tutor} tutor */
  constructor(tutor) {
    this.tutor = tutor;
    /** @type {Promise<Sandbox> | null} */
    this.sandbox = null;
    /** @type {Promise<unknown>} */
    this.queue = Promise.resolve();
  }

  /**
   * @param {string} exercise
   * @param {string} source
   * @returns {Promise<import("./tutor.js").Verdict>}
   */
  check(exercise, source) {
    return this.inTurn(async () => {
      /** @type {Reply[]} */
      const replies = [];
      for (;;) {
        const { verdict, cases } = this.tutor.ask("check", { exercise, source, replies });
        if (verdict) return verdict;
        const isLoaded = replies.length > 0 && this.sandbox !== null;
        replies.push(await this.ask(exercise, isLoaded ? null : source, cases));
      }
    });
  }

  /**
   * What a pupil's function makes of one case.
   * @param {string} exercise
   * @param {string} source
   * @param {string} only
   */
  answer(exercise, source, only) {
    return this.inTurn(() => this.ask(exercise, source, [only]));
  }

  start() {
    return (this.sandbox ??= Sandbox.start().catch((error) => {
      this.sandbox = null;
      throw error;
    }));
  }

  /** The next code gets a Python that no other has touched. Call it only between checks. */
  stop() {
    this.sandbox?.then((sandbox) => sandbox.stop(), () => {});
    this.sandbox = null;
  }

  /**
   * Does a job once those before it are done.
   * @template Result
   * @param {() => Promise<Result>} job
   */
  inTurn(job) {
    const done = this.queue.then(job);
    this.queue = done.catch(() => {});
    return done;
  }

  /**
   * @param {string} exercise
   * @param {string | null} source null carries on with the one that is loaded
   * @param {string[]} cases
   * @returns {Promise<Reply>}
   */
  async ask(exercise, source, cases) {
    /** @type {string[]} */
    const lines = [];
    let [printed, isSpent] = ["", false];
    // However slowly Python starts, that is not held against the pupil.
    const sandbox = await this.start();
    const ending = await sandbox.run("answer", { exercise, source, cases }, LIMITS, (/** @type {any} */ news) => {
      if (typeof news?.line === "string" && lines.length < cases.length) lines.push(news.line);
      if (typeof news?.printed === "string") [printed, isSpent] = [news.printed, news.isSpent];
    });
    if (ending === "slow") lines.push("slow 0 ");
    if (ending !== "done" || isSpent) this.stop();
    return { lines: lines.join("\n"), printed };
  }
}
