// The browser's storage for pupils' work, which is one for the whole book.
// Firefox gives each page that is opened from a file a storage of its own. There, every page keeps
// its work in that of work.html, which it opens in a hidden frame.

import { element } from "./dom.js";

/**
 * @typedef {keyof typeof TASKS} Task
 * @typedef {<Name extends Task>(task: Name, ...details: Parameters<(typeof TASKS)[Name]>) => Promise<ReturnType<(typeof TASKS)[Name]>>} Keeper
 */

export const arePagesApart = location.protocol === "file:" && navigator.userAgent.includes("Firefox");
/** This page has been opened by another, only for its storage. */
export const isKeeperFrame = arePagesApart && parent !== window && location.hash === "#keeper";
/** A frame that has not answered this many milliseconds after it has loaded never will. */
const LONGEST_WAIT = 10000;

/** Each throws where storage is refused or full. */
const TASKS = {
  /** @param {string} prefix */
  read: (prefix) =>
    /** @type {[string, string][]} */ (Object.entries(localStorage).filter(([key]) => key.startsWith(prefix))),
  /**
   * @param {string} key
   * @param {string | null} value
   */
  write: (key, value) => (value === null ? localStorage.removeItem(key) : localStorage.setItem(key, value)),
  /**
   * A value that only this tab has, and that goes when it is closed.
   * @param {string} key
   * @param {string} [value]
   */
  session(key, value) {
    if (value !== undefined) sessionStorage.setItem(key, value);
    return sessionStorage.getItem(key);
  },
  /** Asks the browser not to clear the storage when it is short of room. */
  persist: () => void navigator.storage?.persist?.().catch(() => {}),
};

/** @type {(task: Task, ...details: any[]) => Promise<any>} */
const doTask = async (task, ...details) => /** @type {(...details: unknown[]) => unknown} */ (TASKS[task])(...details);

/**
 * This page's own storage.
 * @param {(key: string | null) => void} [onChange] hears of what other tabs write. Null is for everything.
 * @returns {Keeper}
 */
export function keeperHere(onChange) {
  if (onChange) addEventListener("storage", ({ key }) => onChange(key));
  return doTask;
}

/**
 * Another page's storage.
 * @param {URL} page
 * @param {(key: string | null) => void} [onChange]
 * @returns {Promise<{ keeper: Keeper, frame: HTMLElement }>}
 */
export async function keeperIn(page, onChange) {
  const frame = element("iframe", { src: `${page}#keeper`, hidden: "" });
  const { port1, port2 } = new MessageChannel();
  /** The frame answers in the order in which it was asked. */
  const waiting = /** @type {((answer: { reply?: any, error?: string }) => void)[]} */ ([]);
  port1.onmessage = ({ data }) => ("changed" in data ? onChange?.(data.changed) : waiting.shift()?.(data));
  const answered = new Promise((resolve) => {
    waiting.push(() => resolve(true));
    const greet = () => {
      frame.contentWindow?.postMessage("", "*", [port2]);
      setTimeout(resolve, LONGEST_WAIT, false);
    };
    frame.addEventListener("load", greet, { once: true });
    // A page that is missing never loads.
    setTimeout(resolve, 3 * LONGEST_WAIT, false);
  });
  document.body.append(frame);
  const isThere = await answered;
  /** @type {typeof doTask} */
  const keeper = (...request) =>
    new Promise((resolve, reject) => {
      if (!isThere) return reject(new Error(`${page} did not answer`));
      waiting.push(({ reply, error }) => (error ? reject(new Error(error)) : resolve(reply)));
      port1.postMessage(request);
    });
  return { keeper, frame };
}

/** The frame's half of `keeperIn`. */
export function serveKeeper() {
  addEventListener("message", ({ source, ports: [port] }) => {
    if (source !== parent || !port) return;
    keeperHere((changed) => port.postMessage({ changed }));
    port.onmessage = ({ data: [task, ...details] }) =>
      doTask(task, ...details).then(
        (reply) => port.postMessage({ reply }),
        (error) => port.postMessage({ error: String(error) }),
      );
    port.postMessage({});
  });
}
