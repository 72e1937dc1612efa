// This page's copy of what the keeper holds, kept in step with it and with the other tabs.
// What the browser refuses to keep stays here, so that it can still be downloaded.

import { arePagesApart, keeperHere, keeperIn } from "./keeper.js";
import { bookTop } from "./parts.js";

/** The number is the format's version. earlier-work.js reads the one before. */
const PREFIX = "first-contact:2:";

/**
 * Check the shape of what this returns: anyone can edit a browser's storage.
 * @param {string | undefined} json
 * @returns {any}
 */
export function parsed(json) {
  try {
    return JSON.parse(json ?? "") ?? undefined;
  } catch {
    return undefined;
  }
}

export class Shelf {
  /** @param {(key: string | null) => void} onChange hears of each key that another tab changes */
  static async open(onChange) {
    /** @type {Shelf | undefined} */
    let shelf = undefined;
    const changed = async (/** @type {string | null} */ key) => {
      if (!shelf || (key !== null && !key.startsWith(PREFIX))) return;
      await shelf.refresh(key?.slice(PREFIX.length));
      onChange(key && key.slice(PREFIX.length));
    };
    shelf = new Shelf(arePagesApart ? (await keeperIn(new URL("work.html", bookTop), changed)).keeper : keeperHere(changed));
    // A page that Back has brought out of the browser's cache has heard nothing while it was away.
    addEventListener("pageshow", ({ persisted }) => persisted && changed(null));
    await shelf.refresh();
    return shelf;
  }

  /** @param {import("./keeper.js").Keeper} keeper */
  constructor(keeper) {
    this.keeper = keeper;
    /** @type {Map<string, string>} */
    this.values = new Map();
    /** The keys whose newest values the keeper has yet to take, or has refused. */
    this.unkept = /** @type {Map<string, { isRefused: boolean }>} */ (new Map());
  }

  get isRefusing() {
    return [...this.unkept.values()].some((write) => write.isRefused);
  }

  /** Reads again the keys that start like this. */
  async refresh(start = "") {
    const found = await this.keeper("read", PREFIX + start).catch(() => null);
    if (!found) return;
    for (const key of this.keys(start)) if (!this.unkept.has(key)) this.values.delete(key);
    for (const [whole, json] of found) {
      const key = whole.slice(PREFIX.length);
      if (!this.unkept.has(key)) this.values.set(key, json);
    }
  }

  /** @param {string} start */
  keys(start) {
    return [...this.values.keys()].filter((key) => key.startsWith(start)).sort();
  }

  /** @param {string} key */
  get(key) {
    return parsed(this.values.get(key));
  }

  /**
   * Returns whether the browser has kept it.
   * @param {string} key
   * @param {unknown} value undefined removes the key
   */
  async set(key, value) {
    if (value === undefined) this.values.delete(key);
    else this.values.set(key, JSON.stringify(value));
    const write = { isRefused: this.unkept.get(key)?.isRefused ?? false };
    this.unkept.set(key, write);
    const isKept = (await this.write(key)) || (await this.makeRoom(key));
    write.isRefused = !isKept;
    if (isKept && this.unkept.get(key) === write) this.unkept.delete(key);
    return isKept;
  }

  /** @param {string} key */
  write(key) {
    return this.keeper("write", PREFIX + key, this.values.get(key) ?? null).then(() => true, () => false);
  }

  /**
   * Undo histories are given up, to make room for a text.
   * @param {string} wanted
   */
  async makeRoom(wanted) {
    for (const key of this.keys("")) {
      const value = this.get(key);
      if (!value?.history) continue;
      this.values.set(key, JSON.stringify({ ...value, history: undefined }));
      await this.write(key);
    }
    return this.write(wanted);
  }

  /**
   * A value that only this tab has.
   * @param {string} key
   * @param {string} [value]
   */
  session(key, value) {
    return this.keeper("session", PREFIX + key, value).catch(() => null);
  }
}
