// Links that hold a game: my-game.html#game=VERSION.TEXT
// TEXT is the program, gzipped, in URL-safe base64. gzip's checksum shows up a link that was cut
// short. Old links must always keep working.

import { LONGEST_LINK, fromLinkText, toLinkText } from "./link-text.js";
import { bookTop } from "./parts.js";

const VERSION = 1;
/** In bytes. A short link can unpack to far more. */
const LONGEST_GAME = 200000;

/**
 * Returns null if the game is too long.
 * @param {string} source
 */
export async function makeGameLink(source) {
  const text = new Blob([source]);
  const packed = await new Response(text.stream().pipeThrough(new CompressionStream("gzip"))).arrayBuffer();
  const hash = `#game=${VERSION}.${toLinkText(new Uint8Array(packed))}`;
  return text.size > LONGEST_GAME || hash.length > LONGEST_LINK ? null : new URL(`my-game.html${hash}`, bookTop).href;
}

/**
 * What a link holds, or null if it is not a game's. A mail program may have escaped its `=`, or
 * taken in the full stop after it.
 * @param {string} hash
 * @returns {Promise<{ source: string } | { problem: string } | null>}
 */
export async function readGameLink(hash) {
  const [found, version, text] = hash.match(/^#game(?:=|%3D)(\d*)\.?([\w-]*)/i) ?? [];
  if (!found) return null;
  if (Number(version) > VERSION) return { problem: "The link was made by a newer version of this book." };
  let size = 0;
  const limit = new TransformStream({
    transform: (chunk, out) => ((size += chunk.length) > LONGEST_GAME ? out.error() : out.enqueue(chunk)),
  });
  try {
    const unpacked = new Blob([fromLinkText(text)]).stream().pipeThrough(new DecompressionStream("gzip"));
    const source = await new Response(unpacked.pipeThrough(limit)).text();
    if (text) return { source };
  } catch {
    // The size says which of the two it was.
  }
  return { problem: size > LONGEST_GAME ? "The link's game is too long." : "The link is damaged: it may have been cut short." };
}
