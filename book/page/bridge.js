// How the page talks to a WebAssembly module. book/bridge/src/lib.rs is the other half.

const [TEXT, BYTES] = [0, 1];

/** @param {string} base64 */
export function fromBase64(base64) {
  // Newer browsers can do it many times faster.
  const { fromBase64: own } = /** @type {{ fromBase64?: (text: string) => Uint8Array<ArrayBuffer> }} */ (Uint8Array);
  if (own) return own(base64);
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

/**
 * The modules need nothing of the page. But the zip crate links in wasm-bindgen, for random numbers
 * that are never asked for, and its imports must be there.
 * @param {WebAssembly.Module} module
 */
export function instantiate(module) {
  /** @type {WebAssembly.Imports} */
  const imports = {};
  for (const { module: from, name } of WebAssembly.Module.imports(module)) {
    (imports[from] ??= {})[name] = () => {
      throw new Error(`The page does not provide ${name}.`);
    };
  }
  return WebAssembly.instantiate(module, imports);
}

export class Bridge {
  /** @param {WebAssembly.Instance} instance */
  constructor(instance) {
    /** The module's functions that take only numbers. */
    this.call = /** @type {Record<string, (...numbers: (number | boolean)[]) => number>} */ (instance.exports);
    this.memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
  }

  /**
   * Has the module do a task, and returns its reply. If it refuses, the error says why.
   * @param {string} task
   * @param {object} [details]
   * @param {Uint8Array} [file]
   * @returns {any}
   */
  ask(task, details = {}, file = new Uint8Array()) {
    this.put(BYTES, file);
    // Half of an emoji is not text that Rust can hold.
    const whole = (/** @type {string} */ _, /** @type {unknown} */ it) =>
      typeof it === "string" ? it.replace(/\p{Surrogate}/gu, "\uFFFD") : it;
    this.put(TEXT, new TextEncoder().encode(JSON.stringify({ ...details, task }, whole)));
    this.call.serve();
    const { reply, error } = JSON.parse(new TextDecoder().decode(this.buffer(TEXT)));
    if (error) throw new Error(error);
    return reply;
  }

  /** A copy of the picture or file that came with the last reply. */
  bytes() {
    return this.buffer(BYTES).slice();
  }

  /** @param {number} which */
  buffer(which) {
    return new Uint8Array(this.memory.buffer, this.call.start_of(which) >>> 0, this.call.length_of(which));
  }

  /**
   * @param {number} which
   * @param {Uint8Array} bytes
   */
  put(which, bytes) {
    this.call.reserve(which, bytes.length);
    this.buffer(which).set(bytes);
  }
}
