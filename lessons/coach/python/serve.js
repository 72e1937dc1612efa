// Deno runs this for one pupil. src/run/python.rs is the other half.
//
// Each line that comes in is a job in JSON. What goes out is as for Rust: see harness/src/lib.rs.

import { loadPyodide } from "./node_modules/pyodide/pyodide.mjs";
import { start } from "./python.js";

const indexURL = `${Deno.cwd()}/node_modules/pyodide/`;
const python = await start(loadPyodide, { indexURL, _loadSnapshot: Deno.readFileSync("snapshot.bin") });
// That was the only permission, and no code of the pupil's has run yet.
Deno.permissions.revokeSync({ name: "read" });

// Pyodide's last words are not the pupil's printing.
console.error = console.warn = () => {};

const encoder = new TextEncoder();

/** @param {string} text */
function print(text) {
  let bytes = encoder.encode(text);
  while (bytes.length > 0) bytes = bytes.subarray(Deno.stdout.writeSync(bytes));
}

const say = (/** @type {string} */ line) => print(`\x1ecoach ${line}\n`);

say("ready");
let unread = "";
for await (const text of Deno.stdin.readable.pipeThrough(new TextDecoderStream())) {
  unread += text;
  if (!text.endsWith("\n")) continue;
  print(python.ask(JSON.parse(unread), say));
  if (python.isSpent) Deno.exit();
  unread = "";
  say("ready");
}
