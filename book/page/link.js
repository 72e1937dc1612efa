// Links that hold a scene: #scene=VERSION.DEMO.CHECKSUM.TEXT
// TEXT is UTF-8 in URL-safe base64, and CHECKSUM is its FNV-1a hash in hexadecimal, which shows up
// a link that was cut short. In version 1, TEXT is the scene. In version 2 it is a Sight, as JSON.
// Old links must always keep working.

import { fromBase64 } from "./bridge.js";
import { checksum } from "./checksum.js";

/**
 * What the reader sees: a scene, how far into its tour, and whether the verdict is hidden.
 * @typedef {{ scene: string, tick: number, hidden: boolean }} Sight
 * @typedef {Partial<Sight> & { demo: string, hash: string, problem?: string }} Link
 */

const PREFIX = "#scene=";
const LINK_VERSION = 2;
/** Every browser takes an address this long. */
const LONGEST_LINK = 60000;

/**
 * This page's address with the scene in it, or null if that would be too long.
 * @param {string} demo
 * @param {Sight} sight
 */
export function makeLink(demo, sight) {
  const bytes = new TextEncoder().encode(JSON.stringify(sight));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const text = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  const hash = `${PREFIX}${LINK_VERSION}.${demo}.${checksum(bytes)}.${text}`;
  return hash.length > LONGEST_LINK ? null : location.href.split(/[?#]/)[0] + hash;
}

/**
 * What a link holds, or null if it is not a scene link.
 * @param {string} hash
 * @returns {Link | null}
 */
export function readLink(hash) {
  // Some mail programs and school sites encode the `=`.
  const mended = hash.replace(/%3D/i, "=");
  if (!mended.startsWith(PREFIX)) return null;
  const [version, demo = "", sum, text = ""] = mended.slice(PREFIX.length).split(".");
  if (hash.length > LONGEST_LINK) return { demo, hash, problem: "The link is too long." };
  if (/^\d+$/.test(version) && Number(version) > LINK_VERSION) {
    return { demo, hash, problem: "The link was made by a newer version of this book." };
  }
  const damaged = { demo, hash, problem: "The link is damaged: it may have been cut short." };
  try {
    const bytes = fromBase64(text.replaceAll("-", "+").replaceAll("_", "/"));
    if (checksum(bytes) !== sum) return damaged;
    const held = new TextDecoder().decode(bytes);
    const { scene, tick, hidden } = version === "1" ? { scene: held } : JSON.parse(held);
    const link = { demo, hash, scene: scene.replace(/\r\n?/g, "\n"), hidden: hidden === true };
    return Number.isInteger(tick) ? { ...link, tick } : link;
  } catch {
    return damaged;
  }
}

/** The links whose scenes the reader has gone on to edit. */
const outgrown = new Set();

/**
 * Should the link in the address be opened? Not if Back has led to it from an edit of its scene.
 * @param {Link} link
 */
export function isWanted(link) {
  if (history.state === "opened" && outgrown.has(link.hash)) {
    forgetLink(link);
    return false;
  }
  history.replaceState("opened", "");
  return true;
}

/**
 * Takes a link out of the page's address, without adding to its history.
 * @param {Link} link
 */
export function forgetLink(link) {
  outgrown.add(link.hash);
  if (location.hash === link.hash) history.replaceState(null, "", location.href.split("#")[0]);
}
