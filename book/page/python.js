// Checks pupils' Python. Their code runs in a sandbox, and the coach judges its answers out here,
// where that code cannot tamper with a mark.

import { once } from "./parts.js";
import { Sandbox } from "./sandbox.js";
import { loadTutor } from "./tutor.js";

/** @typedef {{ lines: string, printed: string }} Reply */

/** The driver stops an endless loop itself. These limits, in milliseconds, catch whatever it cannot. */
const LIMITS = { silence: 5000, total: 30000 };
/** How a line starts if the driver has had to step in. */
const RUNAWAY = /^(slow|memory|flood)/;

/** The page's own Python, once it is ready. */
export const loadPython = once(async () => {
  const [tutor, sandbox] = await Promise.all([loadTutor(), Sandbox.start()]);
  return new Python(tutor, sandbox);
});

export class Python {
  /**
   * @param {import("./tutor.js").Tutor} tutor
   * @param {Sandbox | null} [sandbox] without one, it starts its own when it first needs it
   */
  constructor(tutor, sandbox = null) {
    this.tutor = tutor;
    this.sandbox = sandbox;
    /** @type {Promise<unknown>} */
    this.queue = Promise.resolve();
  }

  /**
   * @param {string} exercise
   * @param {string} source
   * @returns {Promise<import("./tutor.js").Verdict>}
   */
  async check(exercise, source) {
    /** @type {Reply[]} */
    const replies = [];
    for (;;) {
      const { verdict, cases } = this.tutor.ask("check", { exercise, source, replies });
      if (verdict) return verdict;
      replies.push(await this.answer(exercise, source, cases));
    }
  }

  /** The next code gets a Python that no other has touched. Call it only between checks. */
  stop() {
    this.sandbox?.stop();
    this.sandbox = null;
  }

  /**
   * What a pupil's function makes of some cases, once those that were asked before are done.
   * @param {string} exercise
   * @param {string} source
   * @param {string[]} cases
   * @returns {Promise<Reply>}
   */
  answer(exercise, source, cases) {
    const done = this.queue.then(async () => {
      /** @type {import("./tutor.js").About} */
      const { library, file, function: name } = this.tutor.ask("about", { exercise });
      /** @type {string[]} */
      const lines = [];
      let printed = "";
      // However slowly Python starts, that is not held against the pupil.
      this.sandbox ??= await Sandbox.start();
      const ending = await this.sandbox.run("answer", { library, file, name, source, cases }, LIMITS, (/** @type {any} */ news) => {
        if (typeof news?.line === "string" && lines.length < cases.length) lines.push(news.line);
        if (typeof news?.printed === "string") printed = news.printed;
      });
      if (ending === "slow") lines.push("slow 0 ");
      // A runaway leaves the heap large, which would slow everything after it.
      if (ending !== "done" || RUNAWAY.test(lines.at(-1) ?? "")) this.stop();
      return { lines: lines.join("\n"), printed };
    });
    this.queue = done.catch(() => {});
    return done;
  }
}
