// Bytes as part of a link: URL-safe base64, with no padding.

import { fromBase64 } from "./bridge.js";

/** Every browser takes an address this long. */
export const LONGEST_LINK = 60000;

/** @param {Uint8Array} bytes */
export function toLinkText(bytes) {
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} text */
export const fromLinkText = (text) => fromBase64(text.replaceAll("-", "+").replaceAll("_", "/"));
