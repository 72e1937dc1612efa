// The large parts of the book, which are loaded only when they are wanted. A page that is opened
// from a file may load a script but may not fetch, so each part is a script that hands over a value.

import { element } from "./dom.js";

/** The top of the book, from the address of this script. */
export const bookTop = new URL(".", /** @type {HTMLScriptElement} */ (document.currentScript).src);

/**
 * @param {string} name
 * @returns {Promise<any>}
 */
export function loadPart(name) {
  return new Promise((resolve, reject) => {
    const script = element("script", { src: new URL(name, bookTop).href, charset: "utf-8" });
    script.onload = script.onerror = () => {
      script.remove();
      if ("holds" in script) resolve(script.holds);
      else reject(new Error(`The book's file ${name} did not arrive.`));
    };
    document.head.append(script);
  });
}

/**
 * A function that does `work` the first time, and again only if that failed.
 * @template Result
 * @param {() => Promise<Result>} work
 */
export function once(work) {
  /** @type {Promise<Result> | null} */
  let result = null;
  return () =>
    (result ??= work().catch((error) => {
      result = null;
      throw error;
    }));
}
