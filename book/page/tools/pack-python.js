// `node tools/pack-python.js FOLDER` gzips into FOLDER the files that the page's Python starts from.
// One is a snapshot of its memory, with FOLDER's driver.py loaded: that starts five times as fast.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { loadPyodide } from "pyodide";

const folder = process.argv[2];
const pack = (/** @type {string} */ name, /** @type {Uint8Array} */ bytes) => writeFileSync(join(folder, `${name}.gz`), gzipSync(bytes));

for (const name of ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"]) {
  pack(name, readFileSync(new URL(`../node_modules/pyodide/${name}`, import.meta.url)));
}
// The options for snapshots are private to Pyodide, so its version is pinned.
const python = await loadPyodide({ _makeSnapshot: true, env: { PYTHONHASHSEED: "0" } });
python.runPython(readFileSync(join(folder, "driver.py"), "utf8").split("\nif IN_THE_PAGE:\n")[0]);
pack("snapshot", python.makeMemorySnapshot());
