// Marking in the page gives what `cargo coach mark` gives.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { after, test } from "node:test";
import { launch, root, visit } from "./book.js";
import { saved, solution } from "./pupil.js";

const browser = await launch();
after(() => browser.close());
const top = join(root, "target/tmp/marking in the page");
const handIn = (name, work) =>
  `# First Contact hand-in, version 1\n# Name: ${name}\n` +
  Object.entries(work).map(([exercise, source]) => `\n# ==== ${exercise}.py ====\n${source}`).join("");

rmSync(top, { recursive: true, force: true });
for (const [path, text] of Object.entries({
  "Zoë Smith - exercises.py": handIn("Zoë Smith", {
    "01-boxes": solution("01-boxes"),
    "05-nearest": solution("05-nearest").replace("time < nearest.time", "True"),
  }),
  "exercises (1).py": handIn("<b>=1+1", { "01-boxes": "def boxes_overlap(a, b):\n    while True: pass\n" }),
  "Pupil One_12_assignsubmission_file/09-pairs.py": solution("09-pairs").replace("size = 1", "size = 1e9"),
  "Pupil One_12_assignsubmission_file/02-overlap(1).py": solution("02-overlap"),
  "Pupil One_12_assignsubmission_file/02-overlap.txt": solution("02-overlap").replace("<=", "<"),
  "Pupil Two/notes.docx": "",
})) {
  mkdirSync(dirname(join(top, "handins", path)), { recursive: true });
  writeFileSync(join(top, "handins", path), text);
}

function filesIn(folder) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => !name.startsWith(".") && statSync(join(folder, name)).isFile());
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name), "latin1")]));
}

const choose = (page, files) =>
  page.locator("input[multiple]").setInputFiles(Object.entries(files).map(([name, text]) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) })));
const marked = (page, count) => page.getByText(`Pupils marked: ${count}.`).waitFor({ timeout: 120000 });
/** Each row's name, total and first two exercises. */
const rows = (page) =>
  page.locator(".marks-table tbody tr").evaluateAll((all) => all.map((row) => [...row.cells].slice(0, 4).map((cell) => cell.textContent).join("|")));
const [right, wrong] = [solution("01-boxes"), "def boxes_overlap(a, b):\n    return True\n"];

test("a folder that is dropped on the page gets the command's own files, byte for byte", async () => {
  execFileSync("cargo", ["coach", "mark", join(top, "handins"), "--out", join(top, "command")], { cwd: root, stdio: "pipe" });
  await visit(browser, "teaching/marking.html", { live: false }, async (page) => {
    const box = await page.locator(".marking-drop").boundingBox();
    const session = await page.context().newCDPSession(page);
    const data = { items: [], files: [join(top, "handins")], dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      await session.send("Input.dispatchDragEvent", { type, x: box.x + 20, y: box.y + 20, data });
    }
    await page.getByText("Pupils marked: 4. Files not marked: 1.").waitFor({ timeout: 120000 });
    assert.deepEqual(await rows(page), ["<b>=1+1|0||✗", "Pupil One|1||", "Pupil Two|0||", "Zoë Smith|1||✓"]);
    writeFileSync(join(top, "marks.zip"), (await saved(page, "Download the marks and feedback")).buffer);
    execFileSync("unzip", ["-q", "marks.zip", "-d", "page"], { cwd: top, env: { ...process.env, LC_ALL: "C.UTF-8" } });
    assert.deepEqual(filesIn(join(top, "page")), filesIn(join(top, "command")));
    assert.deepEqual((await saved(page, "Download marks.csv")).buffer, readFileSync(join(top, "command/marks.csv")));
  });
});

test("a class lasts through a reload, takes late hand-ins, asks about namesakes and can be forgotten", async () => {
  await visit(browser, "teaching/marking.html", { live: false }, async (page) => {
    const first = {
      "Pupil - exercises.py": handIn("Pupil", { "01-boxes": wrong, "01-intervals": solution("01-intervals") }),
      "Pupil - exercises (1).py": handIn("Pupil", { "01-boxes": right, "01-game": "while True: pass\n" }),
    };
    await choose(page, first);
    await marked(page, 2);
    assert.deepEqual(await rows(page), ["Pupil|1|✓|✗", "Pupil (2)|1||✓"]);
    assert.deepEqual((await page.locator(".marks-table thead th").allTextContents()).slice(2, 5), ["01-intervals", "01-boxes", "01-camera"]);
    await page.getByRole("button", { name: "wrong" }).click();
    await page.getByText("Pupil, 01-boxes: wrong").waitFor();
    await page.getByText("Is “Pupil” one pupil, or several?").waitFor();
    for (const box of await page.getByRole("checkbox", { name: "counts for" }).all()) await box.check();
    await marked(page, 1);

    await page.reload();
    await marked(page, 1);
    assert.deepEqual(await rows(page), ["Pupil|2|✓|✓"]);
    await choose(page, first);
    await page.getByText("in the table already").waitFor();
    await choose(page, { "notes.txt": "" });
    await page.getByText("there is nothing to mark").waitFor();
    // A third of that name is not covered by the answer about the first two.
    await choose(page, { "Late - 01-boxes.rs": "", "Pupil - exercises.py": handIn("Pupil", { "01-boxes": wrong }) });
    await marked(page, 3);
    assert.deepEqual(await rows(page), ["Late|0||?", "Pupil|2|✓|✓", "Pupil (2)|0||✗"]);
    await page.getByText('Files in Rust are "not checked" (1)').waitFor();

    page.on("dialog", (dialog) => dialog.accept());
    await page.getByRole("button", { name: "Forget this class" }).click();
    await page.getByText("has forgotten the class").waitFor();
    await page.reload();
    await page.locator("input[webkitdirectory]").setInputFiles(join(top, "handins/Pupil One_12_assignsubmission_file"));
    await marked(page, 1);
    assert.deepEqual(await rows(page), ["Pupil One|1||"]);
  });
});

test("where storage is refused, the page marks all the same and says so", async () => {
  const before = () => Object.defineProperty(window, "indexedDB", { get: () => undefined });
  await visit(browser, "teaching/marking.html", { live: false, before }, async (page) => {
    await choose(page, { "Pupil A - 01-boxes.py": right });
    await page.getByText("will not keep the marks").waitFor({ timeout: 120000 });
    assert.deepEqual(await rows(page), ["Pupil A|1||✓"]);
  });
});
