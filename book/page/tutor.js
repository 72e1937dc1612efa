// The coach's WebAssembly, loaded when it is first wanted. book/tutor/src/lib.rs is the other half.

import { Bridge, fromBase64, instantiate } from "./bridge.js";
import { loadPart, once } from "./parts.js";

/**
 * @typedef {object} About
 * @property {string} starter
 * @property {string[]} hints
 * @property {string} file
 *
 * @typedef {object} Verdict
 * @property {boolean} passed
 * @property {string} summary
 * @property {string} advice
 * @property {number | null} line
 * @property {{ heading: string, link: string } | null} read
 * @property {string | null} case
 */

export class Tutor extends Bridge {
  /**
   * A copy of the coach that has been told nothing yet.
   * @param {WebAssembly.Module} module
   */
  static async start(module) {
    return new Tutor(await instantiate(module), module);
  }

  /**
   * @param {WebAssembly.Instance} instance
   * @param {WebAssembly.Module} module
   */
  constructor(instance, module) {
    super(instance);
    this.module = module;
  }
}

/** The page's own copy of the coach. */
export const loadTutor = once(async () => Tutor.start(await WebAssembly.compile(fromBase64(await loadPart("coach.js")))));
