// Deno runs this for one pupil. src/run/python.rs is the other half.
//
// Each line that comes in is a job in JSON. The lines that go out are `ready`, once; then, for
// each job, its answers and `printed` with a text in JSON.

import { loadPyodide } from "./node_modules/pyodide/pyodide.mjs";
import { start } from "./python.js";

const indexURL = `${Deno.cwd()}/node_modules/pyodide/`;
const python = await start(loadPyodide, { indexURL, _loadSnapshot: Deno.readFileSync("snapshot.bin") });
// That was the only permission, and no code of the pupil's has run yet.
Deno.permissions.revokeSync({ name: "read" });

const encoder = new TextEncoder();

/** @param {string} line */
function say(line) {
  let bytes = encoder.encode(`${line}\n`);
  while (bytes.length > 0) bytes = bytes.subarray(Deno.stdout.writeSync(bytes));
}

say("ready");
let unread = "";
for await (const text of Deno.stdin.readable.pipeThrough(new TextDecoderStream())) {
  unread += text;
  if (!text.endsWith("\n")) continue;
  const { exercise, source, cases } = JSON.parse(unread);
  unread = "";
  python.load(exercise, source);
  const { printed } = python.ask(cases, say);
  say(`${python.isSpent ? "spent" : "printed"} ${JSON.stringify(printed.toWellFormed())}`);
}
