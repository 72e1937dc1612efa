// `node tools/gzip.js FOLDER FILE...` gzips each file into FOLDER. `cargo book` is a debug build,
// and would take many times as long.

import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";

const [folder, ...files] = process.argv.slice(2);
for (const file of files) writeFileSync(join(folder, `${basename(file)}.gz`), gzipSync(readFileSync(file)));
