// Runs in a worker: CPython, and the tasks that the page may give it. sandbox.js is the other half.
// It judges nothing. It hears no message while Python runs, so a task must return, or be stopped.

/** Past this many bytes, Python gets a MemoryError. */
const MOST_MEMORY = 256 << 20;

/** @param {Record<string, ArrayBuffer>} files */
async function startPython(files) {
  /** @param {string} name */
  const load = async (name) => {
    const reader = new FileReader();
    await new Promise((onload) => Object.assign(reader, { onload }).readAsDataURL(new Blob([files[name]], { type: "text/javascript" })));
    return import(/** @type {string} */ (reader.result));
  };
  const [{ loadPyodide }, runtime] = await Promise.all([load("pyodide.mjs"), load("pyodide.asm.mjs")]);
  const headers = { "content-type": "application/wasm" };
  self.fetch = async (address) => new Response(files[String(address).split("/").pop() ?? ""], { headers });
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
    if (this.buffer.byteLength + pages * 65536 > MOST_MEMORY) throw new RangeError("out of memory");
    return grow.call(this, pages);
  };
  const ignore = () => {};
  return /** @type {import("pyodide").PyodideAPI} */ (
    await loadPyodide({
      indexURL: "pyodide:/",
      createPyodideModule: runtime.default,
      lockFileContents: new TextDecoder().decode(files["pyodide-lock.json"]),
      _loadSnapshot: files.snapshot,
      stdout: ignore,
      stderr: ignore,
    })
  );
}

/**
 * @param {import("pyodide").PyodideAPI} python
 * @param {(news: unknown) => void} tell
 * @returns {Record<string, (details: any) => void>}
 */
function tasksOf(python, tell) {
  const makeRun = python.globals.get("Run");
  return {
    /** Loads a pupil's file afresh, and tells a line for each case, and then what it printed. */
    answer({ library, file, name, source, cases }) {
      const run = makeRun(library, file, name, source);
      const answer = run.answer;
      for (const each of cases) {
        const line = answer(each);
        tell({ line });
        if (!line.startsWith("ok ")) break;
      }
      tell({ printed: run.printed });
      answer.destroy();
      run.destroy();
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
