// Runs in a worker: CPython, and the tasks that the page may give it. sandbox.js is the other half.
// It judges nothing. It hears no message while Python runs, so a task must return, or be stopped.

import { start } from "../../lessons/coach/python/python.js";

/**
 * CPython calls C through a "trampoline", of whichever kind this browser can compile. The snapshot
 * would put Deno's kind in its place, and WebKit does not have that.
 * @param {any} module Pyodide's, before the snapshot is loaded
 */
function keepTrampoline(module) {
  const place = (module.__PyRuntime + module.HEAP32[module.__PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET / 4]) / 4;
  const [own, { restoreSnapshot }] = [module.HEAP32[place], module.API];
  module.API.restoreSnapshot = (/** @type {Uint8Array} */ snapshot) => {
    const restored = restoreSnapshot(snapshot);
    module.HEAP32[place] = own;
    return restored;
  };
  return module;
}

/** @param {Record<string, ArrayBuffer>} files */
async function startPython(files) {
  // In a sandbox, WebKit cannot read a Blob.
  const load = (/** @type {string} */ name) => import(`data:text/javascript,${encodeURIComponent(new TextDecoder().decode(files[name]))}`);
  const [{ loadPyodide }, runtime] = await Promise.all([load("pyodide.mjs"), load("pyodide.asm.mjs")]);
  const headers = { "content-type": "application/wasm" };
  self.fetch = async (address) => new Response(files[String(address).split("/").pop() ?? ""], { headers });
  /** @type {any} */
  let pyodide;
  const python = await start(async (options) => (pyodide = await loadPyodide(options)), {
    indexURL: "pyodide:/",
    createPyodideModule: async (/** @type {object} */ settings) => keepTrampoline(await runtime.default(settings)),
    lockFileContents: new TextDecoder().decode(files["pyodide-lock.json"]),
    _loadSnapshot: files["snapshot.bin"],
  });
  pyodide.FS.writeFile("game.py", new Uint8Array(files["game.py"]));
  return { python, loadGames: () => pyodide.pyimport("game") };
}

/**
 * @param {Awaited<ReturnType<typeof startPython>>} started
 * @param {(news: unknown) => void} tell
 * @returns {Record<string, (details: any) => void>}
 */
function tasksOf({ python, loadGames }, tell) {
  /** @type {(input: string) => string} */
  let tick;
  return {
    /** Runs a game's file as far as `window.run`. This and `tick` each tell what game.py reports. */
    startGame({ source }) {
      const game = loadGames().Game();
      tick = game.tick.copy();
      tell(game.start(source));
    },
    tick: (input) => tell(tick(JSON.stringify(input))),
    /** Tells a line for each case, and then what was printed. A `source` is loaded first, afresh. */
    answer(job) {
      const printed = python.ask(job, (line) => tell({ line }));
      tell({ printed, isSpent: python.isSpent });
    },
  };
}

onmessage = async ({ data: files, ports: [port] }) => {
  const attempt = async (/** @type {() => unknown} */ work) => {
    try {
      await work();
      port.postMessage({});
    } catch (error) {
      port.postMessage({ error: String(error) });
    }
  };
  attempt(async () => {
    const tasks = tasksOf(await startPython(files), (news) => port.postMessage({ news }));
    port.onmessage = ({ data }) => attempt(() => tasks[data.task](data.details));
  });
};
