/**
 * The FNV-1a hash, in hexadecimal. Links and stored work hold it, so it must never change.
 * @param {Uint8Array} bytes
 */
export function checksum(bytes) {
  const hash = bytes.reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193), 0x811c9dc5);
  return (hash >>> 0).toString(16);
}
