// Marking in the page gives what `cargo coach mark` gives.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { after, before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { built, launch, root, visit } from "./book.js";
import { startBrowser } from "./computer.js";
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

function filesIn(folder, encoding = "latin1") {
  const names = readdirSync(folder, { recursive: true }).filter((name) => !name.startsWith(".") && statSync(join(folder, name)).isFile());
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name), encoding)]));
}

const mark = (handIns, out) => execFileSync("cargo", ["coach", "mark", handIns, "--out", join(top, out)], { cwd: root, stdio: "pipe" });

async function choose(tab, files) {
  const folder = mkdtempSync(join(top, "chosen "));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  await (await tab.page.waitForSelector("input[multiple]")).uploadFile(...Object.keys(files).map((name) => join(folder, name)));
}

/** Each row's name, total and first two exercises. */
const rows = (page) =>
  page.$$eval(".marks-table tbody tr", (all) => all.map((row) => [...row.cells].slice(0, 4).map((cell) => cell.textContent).join("|")));
const [right, wrong] = [solution("01-boxes"), "def boxes_overlap(a, b):\n    return True\n"];

test("a folder that is dropped on the page gets the command's own files, byte for byte", async () => {
  mark(join(top, "handins"), "command");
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

const VARIED = join(root, "lessons/coach/tests/class");

const TESTS = {
  async "a class lasts through a reload, takes late hand-ins, asks about namesakes and can be forgotten"(newTab) {
    const tab = await newTab("teaching/marking.html");
    const says = (pattern) => tab.shows("#mark-here", pattern);
    const press = (label) => tab.press(label, '*[@id="mark-here"]');
    const has = async (...wanted) => {
      await says(new RegExp(`Pupils marked: ${wanted.length}\\.`));
      assert.deepEqual(await rows(tab.page), wanted);
    };
    const first = {
      "Pupil - exercises.py": handIn("Pupil", { "01-boxes": wrong, "01-intervals": solution("01-intervals") }),
      "Pupil - exercises (1).py": handIn("Pupil", { "01-boxes": right }),
    };
    await choose(tab, first);
    await has("Pupil|1|✓|✗", "Pupil (2)|1||✓");
    await tab.shows(".marks-table thead", /01-intervals\s+01-boxes\s+01-camera/);
    await press("✗");
    await says(/Is “Pupil” one pupil, or several\?[^]*Pupil, 01-boxes: wrong/);
    await press("Tick them all");
    await has("Pupil|2|✓|✓");

    await tab.page.reload();
    await has("Pupil|2|✓|✓");
    await choose(tab, first);
    await says(/in the table already/);
    await choose(tab, { "notes.txt": "" });
    await says(/there is nothing to mark/);
    // A third of that name is not covered by the answer about the first two.
    await choose(tab, { "Late - 01-boxes.rs": "", "Pupil - exercises.py": handIn("Pupil", { "01-boxes": wrong }) });
    await has("Late|0||?", "Pupil|2|✓|✓", "Pupil (2)|0||✗");
    await says(/Files in Rust are "not checked" \(1\)/);
    await tab.click("#hand-in-1");
    await says(/Pupils marked: 4\./);

    await press("Forget this class");
    await says(/has forgotten the class/);
    await tab.page.reload();
    await choose(tab, { "Pupil A - 01-boxes.py": right });
    await has("Pupil A|1||✓");
  },

  async "a class of varied answers gets the command's marks"(newTab) {
    const tab = await newTab("teaching/marking.html");
    await choose(tab, Object.fromEntries(Object.entries(filesIn(VARIED, "utf8")).map(([path, text]) => [path.replace("/", " - "), text])));
    await tab.page.waitForSelector(".marks-table", { timeout: 120000 });
    const { text } = await tab.saved(() => tab.press("Download marks.csv", '*[@id="mark-here"]'));
    assert.equal(text, readFileSync(join(top, "varied/marks.csv"), "utf8"));
  },
};

before(() => {
  cpSync(VARIED, join(top, "class"), { recursive: true });
  mark(join(top, "class"), "varied");
});

for (const kind of ["Chromium", "Firefox"]) {
  describe(kind, () => {
    let computers;
    before(async () => (computers = await startBrowser(kind)));
    after(() => computers.stop());
    for (const [name, run] of Object.entries(TESTS)) test(`${kind}: ${name}`, () => computers.onComputer(`${pathToFileURL(built)}/`, run));
  });
}

test("where storage is refused, the page marks all the same and says so", async () => {
  const refuse = () => Object.defineProperty(window, "indexedDB", { get: () => undefined });
  await visit(browser, "teaching/marking.html", { live: false, before: refuse }, async (page) => {
    await page.locator("input[webkitdirectory]").setInputFiles(join(top, "handins/Pupil One_12_assignsubmission_file"));
    await page.getByText("will not keep the marks").waitFor({ timeout: 120000 });
    assert.deepEqual(await rows(page), ["Pupil One|1||"]);
  });
});
