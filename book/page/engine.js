// The bridge to the lessons' WebAssembly. book/web/src/lib.rs is the other half.

import { Bridge } from "./bridge.js";

/**
 * @typedef {{ key: string, name: string, value: string, isDial: boolean }} Control
 * @typedef {object} Status
 * @property {string | null} caption
 * @property {string} title
 * @property {string} hint
 * @property {string | null} opens
 * @property {string | null} warning
 * @property {string} words
 * @property {string | null} error
 * @property {string | null} solved
 * @property {boolean} paused
 * @property {boolean} hidden
 * @property {boolean} carrying
 * @property {boolean} touring
 * @property {number} tourTicks
 * @property {number | null} tourPlace
 * @property {Control[]} controls
 */

export class Engine extends Bridge {
  /**
   * Starts a lesson, and returns the new demo's number.
   * @param {string} lesson
   * @param {string} scene
   */
  start(lesson, scene) {
    return /** @type {number} */ (this.ask("start", { lesson, name: lesson, scene }));
  }

  /**
   * Why a lesson would refuse this scene, or "" if it would not.
   * @param {string} lesson
   * @param {string} name
   * @param {string} scene
   */
  check(lesson, name, scene) {
    return /** @type {string} */ (this.ask("check", { lesson, name, scene }) ?? "");
  }

  /**
   * @param {number} id
   * @returns {Status}
   */
  status(id) {
    return this.ask("status", { demo: id });
  }

  /**
   * @param {string} name
   * @param {Uint8Array} bytes
   * @returns {{ text?: string, error?: string }}
   */
  decode(name, bytes) {
    return this.ask("decode", { name }, bytes);
  }

  /**
   * A frame, good until the next call, and how far down its working reaches.
   * @param {number} id
   * @param {number} scale
   * @param {boolean} [wholeFrame] with the window's captions and keys
   */
  draw(id, scale, wholeFrame = false) {
    const bottom = this.call.draw(id, scale, wholeFrame);
    const [width, height] = [960 * scale, (wholeFrame ? 540 : 480) * scale];
    const bytes = new Uint8ClampedArray(this.memory.buffer, this.call.pixels(), 4 * width * height);
    return { image: new ImageData(bytes, width, height), bottom };
  }
}
