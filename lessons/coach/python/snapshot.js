// Deno runs this once, in the kit's folder. It starts Python, imports the driver and saves the
// memory, from which Python starts again several times faster.

import { loadPyodide } from "./node_modules/pyodide/pyodide.mjs";
import { SETTINGS } from "./python.js";

const pyodide = await loadPyodide({ ...SETTINGS, indexURL: `${Deno.cwd()}/node_modules/pyodide/`, _makeSnapshot: true });
for (const name of ["driver.py", "first_contact.py", "vector.py", "words.py", "course.json"]) {
  pyodide.FS.writeFile(name, Deno.readFileSync(name));
}
pyodide.runPython("import driver, json; driver.prepare(json.load(open('course.json')))");
Deno.writeFileSync("snapshot.bin", pyodide.makeMemorySnapshot());
