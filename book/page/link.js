// Links that hold a scene: #scene=1.DEMO.CHECKSUM.TEXT
// The 1 is the format's version. TEXT is UTF-8 in URL-safe base64, and CHECKSUM is its FNV-1a hash
// in hexadecimal, which shows up a link that was cut short. Old links must always keep working.

import { fromBase64 } from "./engine.js";

const PREFIX = "#scene=";
/** Every browser takes an address this long. */
const LONGEST_LINK = 60000;

/** @param {Uint8Array} bytes */
function checksum(bytes) {
  const hash = bytes.reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193), 0x811c9dc5);
  return (hash >>> 0).toString(16);
}

/**
 * This page's address with the scene in it, or null if that would be too long.
 * @param {string} demo
 * @param {string} scene
 */
export function makeLink(demo, scene) {
  const bytes = new TextEncoder().encode(scene);
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const text = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  const hash = `${PREFIX}1.${demo}.${checksum(bytes)}.${text}`;
  return hash.length > LONGEST_LINK ? null : location.href.split("#")[0] + hash;
}

/**
 * What a link holds, or null if it is not a scene link.
 * @param {string} hash
 * @returns {{ demo: string, scene?: string, problem?: string } | null}
 */
export function readLink(hash) {
  if (!hash.startsWith(PREFIX)) return null;
  const [version, demo = "", sum, text = ""] = hash.slice(PREFIX.length).split(".");
  if (hash.length > LONGEST_LINK) return { demo, problem: "The link is too long." };
  if (/^\d+$/.test(version) && Number(version) > 1) {
    return { demo, problem: "The link was made by a newer version of this book." };
  }
  const damaged = { demo, problem: "The link is damaged: it may have been cut short." };
  try {
    const bytes = fromBase64(text.replaceAll("-", "+").replaceAll("_", "/"));
    if (version !== "1" || checksum(bytes) !== sum) return damaged;
    return { demo, scene: new TextDecoder().decode(bytes) };
  } catch {
    return damaged;
  }
}
