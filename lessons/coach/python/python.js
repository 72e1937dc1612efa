// Runs pupils' Python in Pyodide. The page's worker and the command both use this, and so give
// the same marks. It is no sandbox: the worker is one, and so is Deno.

/** Milliseconds on one case, after which the caller must stop what the driver cannot count. */
export const LONGEST_SILENCE = 10000;
const MOST_MEMORY = 256 << 20;
const PAGE_SIZE = 1 << 16;

/** What Pyodide is given both when the snapshot is made and when it is loaded. */
export const SETTINGS = { jsglobals: {}, env: { PYTHONHASHSEED: "0" }, stdin: () => null, stdout() {}, stderr() {} };

/**
 * @param {(options: any) => Promise<any>} loadPyodide
 * @param {object} options where Pyodide's files are, and the snapshot
 */
export async function start(loadPyodide, options) {
  const { grow } = WebAssembly.Memory.prototype;
  // Python sees this refusal as a MemoryError.
  WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
    if (this.buffer.byteLength + pages * PAGE_SIZE > MOST_MEMORY) throw new RangeError("too much memory");
    return grow.call(this, pages);
  };
  return new Python((await loadPyodide({ ...options, ...SETTINGS })).pyimport("driver").Run);
}

export class Python {
  /** @param {(exercise: string, source: string) => any} makeRun the driver's `Run` */
  constructor(makeRun) {
    this.makeRun = makeRun;
    /** @type {any} */
    this.run = null;
    /** Once this is true, no more can be trusted of it. Start another. */
    this.isSpent = false;
  }

  /**
   * Answers the cases, up to the first at which the function stops, and returns what it printed.
   * A `source` is run first, afresh. With null, the last one carries on.
   * @param {{ exercise: string, source: string | null, cases: string[] }} job
   * @param {(line: string) => void} hear is given each answer as soon as there is one
   * @returns {string}
   */
  ask({ exercise, source, cases }, hear) {
    const say = (/** @type {string} */ line) => {
      hear(line);
      this.isSpent ||= line.startsWith("memory ");
      return line.startsWith("ok ");
    };
    try {
      if (source !== null) {
        this.run?.destroy();
        this.run = this.makeRun(exercise, source);
      }
      this.run.start_batch();
      const answer = this.run.answer.copy();
      cases.every((line) => say(answer(line)));
      answer.destroy();
      return this.run.printed();
    } catch (error) {
      this.isSpent = true;
      say(String(error).includes("MemoryError") ? "memory 0 " : "error 0 It crashed Python itself.");
      return "";
    }
  }
}
