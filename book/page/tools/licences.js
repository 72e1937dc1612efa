// `node tools/licences.js` prints the licences of what goes into the book's scripts.

import { readFileSync, readdirSync } from "node:fs";

const read = (/** @type {string} */ path) => readFileSync(new URL(path, import.meta.url), "utf8");

console.log(read("pyodide-licences.txt"));
for (const [folder, { version, dev }] of Object.entries(JSON.parse(read("../package-lock.json")).packages)) {
  if (!folder || dev) continue;
  const file = readdirSync(new URL(`../${folder}`, import.meta.url)).find((name) => /^licen[cs]e/i.test(name));
  console.log(`==== ${folder.replace("node_modules/", "")} ${version} ====\n\n${read(`../${folder}/${file}`)}`);
}
