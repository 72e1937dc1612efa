// Where pupils' Python runs: a worker, which can always be stopped, inside a sandboxed frame.
// The frame has no origin, so the page and its storage are out of reach. The worker inherits the
// frame's policy, which refuses every address. Only plain data goes in and out.

import { fromBase64 } from "./bridge.js";
import { element } from "./dom.js";
import { loadPart, once } from "./parts.js";

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' data:; worker-src data:";

/** Sends a `progress` event as each piece of Python arrives. */
export const loading = new EventTarget();

/** The frame's script. It keeps Python's files, and starts a worker for each port that it is sent. */
function hostWorkers() {
  /** @type {{ worker: string, files: Record<string, ArrayBuffer> }} */
  let kit;
  /** @type {Map<number, Worker>} */
  const workers = new Map();
  addEventListener("message", ({ source, data, ports: [port] }) => {
    if (source !== parent) return;
    if (data.files) return void (kit = data);
    if (!port) {
      workers.get(data.id)?.terminate();
      return void workers.delete(data.id);
    }
    // Pyodide refuses a classic worker, and in a page from a file a Blob cannot be a module.
    const worker = new Worker(`data:text/javascript,${encodeURIComponent(kit.worker)}`, { type: "module" });
    worker.onerror = (event) => port.postMessage({ error: event.message ?? "The browser refused a worker." });
    worker.postMessage(kit.files, [data.port]);
    workers.set(data.id, worker);
  });
}

/** Brings in Python's files, and returns the frame that holds them. */
export const loadFiles = once(async () => {
  /** @type {{ worker: string, files: Record<string, string[]> }} */
  const { worker, files } = await loadPart("python.js");
  const progress = { loaded: 0, total: Object.values(files).flat().length };
  const loadPiece = async (/** @type {string} */ name) => {
    const bytes = fromBase64(await loadPart(name));
    progress.loaded++;
    loading.dispatchEvent(new ProgressEvent("progress", progress));
    return bytes;
  };
  const unpack = async (/** @type {[string, string[]]} */ [name, pieces]) => {
    const packed = new Blob(await Promise.all(pieces.map(loadPiece))).stream();
    return [name, await new Response(packed.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer()];
  };
  const unpacked = Object.fromEntries(await Promise.all(Object.entries(files).map(unpack)));
  const srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>(${hostWorkers})()</script>`;
  const frame = element("iframe", { sandbox: "allow-scripts", srcdoc, hidden: "" });
  await new Promise((onload) => document.body.append(Object.assign(frame, { onload })));
  const host = /** @type {Window} */ (frame.contentWindow);
  host.postMessage({ worker, files: unpacked }, "*", Object.values(unpacked));
  return host;
});

let sandboxesMade = 0;

/** One Python, which no other code has touched. python-worker.js has the tasks that it can do. */
export class Sandbox {
  static async start() {
    const sandbox = new Sandbox(await loadFiles());
    const { error } = await sandbox.started;
    if (!error) return sandbox;
    sandbox.stop();
    throw new Error(`Python could not start: ${error}`);
  }

  /** @param {Window} host */
  constructor(host) {
    this.host = host;
    this.id = ++sandboxesMade;
    const [tasks, faults] = [new MessageChannel(), new MessageChannel()];
    this.port = tasks.port1;
    /** @type {Promise<{ error?: string }>} */
    this.started = new Promise((resolve) => {
      tasks.port1.onmessage = faults.port1.onmessage = ({ data }) => resolve(data);
    });
    host.postMessage({ id: this.id, port: tasks.port2 }, "*", [faults.port2, tasks.port2]);
  }

  /**
   * Has the worker do a task, one at a time. Returns whether it finished: if it did not, it is
   * stopped. Whatever it sends may have been made up by the pupil's code.
   * @param {string} task
   * @param {object} details
   * @param {{ silence: number, total: number }} limits in milliseconds
   * @param {(news: unknown) => void} onNews
   * @returns {Promise<"done" | "slow" | "crashed">}
   */
  run(task, details, limits, onNews) {
    return new Promise((resolve) => {
      // Ticks are counted, and not the clock, so that a computer that sleeps loses nothing.
      const tick = 250;
      let [silence, total] = [0, 0];
      const timer = setInterval(() => {
        [silence, total] = [silence + tick, total + tick];
        if (silence > limits.silence || total > limits.total) finish("slow");
      }, tick);
      const finish = (/** @type {"done" | "slow" | "crashed"} */ ending) => {
        clearInterval(timer);
        this.port.onmessage = null;
        if (ending !== "done") this.stop();
        resolve(ending);
      };
      this.port.onmessage = ({ data }) => {
        silence = 0;
        if (data?.news !== undefined) onNews(data.news);
        else finish(data?.error ? "crashed" : "done");
      };
      this.port.postMessage({ task, details });
    });
  }

  stop() {
    this.port.close();
    this.host.postMessage({ id: this.id }, "*");
  }
}
