// Marking a class's Python in the page. Files are read here, and are sent nowhere.

import { button, element, saveFile, setText } from "./dom.js";
import { loadPython } from "./python.js";
import { Tutor } from "./tutor.js";

/**
 * A file, or a folder with a way to list what is in it.
 * @typedef {{ name: string, file?: () => Promise<File>, list?: () => Promise<Handed[]> }} Handed
 * @typedef {{ name: string, attempts: { exercise: string, source: string | null }[] }} Pupil
 */

/**
 * A folder can be read in two ways. Chromium's older way fails in a page that was opened from a
 * file, and other browsers have only that one.
 * @param {DataTransferItem & { getAsFileSystemHandle?: () => Promise<any> }} item
 * @returns {Promise<Handed | null>}
 */
async function fromDrop(item) {
  const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
  if (!entry?.isDirectory) return file && { name: file.name, file: async () => file };
  const handle = await item.getAsFileSystemHandle?.().catch(() => null);
  return handle ? fromHandle(handle) : fromEntry(entry);
}

/**
 * @param {{ name: string, kind: string, getFile(): Promise<File>, values(): AsyncIterable<any> }} handle
 * @returns {Handed}
 */
function fromHandle(handle) {
  if (handle.kind === "file") return { name: handle.name, file: () => handle.getFile() };
  const list = async () => {
    const all = [];
    for await (const each of handle.values()) all.push(fromHandle(each));
    return all;
  };
  return { name: handle.name, list };
}

/**
 * @param {FileSystemEntry} entry
 * @returns {Handed}
 */
function fromEntry(entry) {
  const { name } = entry;
  if (entry.isFile) return { name, file: () => new Promise((...ends) => /** @type {FileSystemFileEntry} */ (entry).file(...ends)) };
  const list = async () => {
    const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
    /** @type {Handed[]} */
    const all = [];
    // A folder is listed a hundred entries at a time.
    for (;;) {
      /** @type {FileSystemEntry[]} */
      const more = await new Promise((...ends) => reader.readEntries(...ends));
      if (!more.length) return all;
      all.push(...more.map(fromEntry));
    }
  };
  return { name, list };
}

/**
 * What a picker gives, as the folders that it came from.
 * @param {File[]} files
 * @param {number} [depth]
 * @returns {Handed[]}
 */
function fromPicker(files, depth = 0) {
  /** @type {Handed[]} */
  const handed = [];
  /** @type {Map<string, File[]>} */
  const folders = new Map();
  for (const file of files) {
    const path = (file.webkitRelativePath || file.name).split("/");
    if (path.length === depth + 1) handed.push({ name: file.name, file: async () => file });
    else if (!folders.get(path[depth])?.push(file)) folders.set(path[depth], [file]);
  }
  for (const [name, inside] of folders) handed.push({ name, list: async () => fromPicker(inside, depth + 1) });
  return handed;
}

/**
 * @param {Tutor} tutor
 * @param {Handed} handed
 * @param {string[]} path
 */
async function deliver(tutor, { name, file, list }, path) {
  if (list) {
    if (!tutor.ask("deliver", { path, isFolder: true })) return;
    const inside = (await list()).sort((a, b) => (a.name < b.name ? -1 : 1));
    for (const each of inside) await deliver(tutor, each, [...path, each.name]);
    return;
  }
  const most = tutor.ask("appetite", { name });
  let [bytes, fault] = [new Uint8Array(), /** @type {string | null} */ (null)];
  try {
    if (most && file) bytes = new Uint8Array(await (await file()).slice(0, most).arrayBuffer());
  } catch (error) {
    fault = String(error);
  }
  tutor.ask("deliver", { path, fault }, bytes);
}

/**
 * Marks the hand-ins, and returns what to show.
 * @param {Handed[]} handed
 * @param {(news: string) => void} say
 */
async function markClass(handed, say) {
  say("Reading the hand-ins…");
  const python = await loadPython();
  const tutor = await Tutor.start(python.tutor.module);
  // One folder or zip is the whole class. Anything else is what the class's folder would hold.
  const isWhole = handed.length === 1 && (handed[0].list || /\.zip$/i.test(handed[0].name));
  const top = isWhole ? handed[0] : { name: "the hand-ins", list: async () => handed };
  await deliver(tutor, top, []);
  /** @type {{ pupils: Pupil[], unmarked: [string, string][] }} */
  const { pupils, unmarked } = tutor.ask("sortOut", { name: top.name });
  const reports = [];
  for (const [at, { name, attempts }] of pupils.entries()) {
    say(`Marking ${at + 1} of ${pupils.length}: ${name}`);
    // One pupil's code must not change what the next one's finds.
    python.stop();
    const own = [];
    for (const { exercise, source } of attempts) own.push(source === null ? null : await python.check(exercise, source));
    reports.push(own);
  }
  /** @type {{ sheets: [string, string][], passed: number[] }} */
  const { sheets, passed } = tutor.ask("pages", { reports });
  const zip = tutor.bytes();
  const inRust = reports.flat().filter((report) => !report).length;
  const rust = inRust ? ` Files in Rust are "not checked" (${inRust}): use cargo coach mark for those.` : "";
  say(`Pupils marked: ${pupils.length}. Files not marked: ${unmarked.length}.${rust}`);
  const saves = sheets.map(([name, text]) => button(`Download ${name}`, () => saveFile(name, text)));
  return [
    element("div", { class: "demo-row" }, button("Download the marks and feedback", () => saveFile("marks.zip", zip)), ...saves),
    marksTable(["Pupil", "Passed"], pupils.map(({ name }, at) => [name, String(passed[at])])),
    ...(unmarked.length ? [marksTable(["Not marked", "Why"], unmarked)] : []),
  ];
}

/**
 * @param {string[]} headings
 * @param {string[][]} rows
 */
function marksTable(headings, rows) {
  const row = (/** @type {"th" | "td"} */ tag, /** @type {string[]} */ cells) =>
    element("tr", {}, ...cells.map((cell) => element(tag, {}, cell)));
  const body = element("tbody");
  for (const cells of rows) body.append(row("td", cells));
  return element("table", {}, element("thead", {}, row("th", headings)), body);
}

/** @param {Element} place */
export function offerMarking(place) {
  const message = element("p", { class: "demo-message", role: "status" });
  const results = element("div", { class: "marking-results" });
  let isBusy = false;
  const mark = async (/** @type {Handed[]} */ handed) => {
    if (isBusy || !handed.length) return;
    isBusy = true;
    results.replaceChildren();
    try {
      results.replaceChildren(...(await markClass(handed, (news) => setText(message, news))));
    } catch (error) {
      setText(message, `Nothing was marked: ${/** @type {Error} */ (error).message}`);
    }
    isBusy = false;
  };
  const chooser = (/** @type {string} */ label, /** @type {string} */ kind) => {
    const picker = element("input", { type: "file", hidden: "", [kind]: "" });
    picker.addEventListener("change", () => {
      mark(fromPicker([...(picker.files ?? [])]));
      picker.value = "";
    });
    return [button(label, () => picker.click()), picker];
  };
  const row = element("div", { class: "demo-row" }, ...chooser("Choose a folder", "webkitdirectory"), ...chooser("Choose a zip or files", "multiple"));
  place.replaceChildren(element("div", { class: "marking-drop" }, element("p", {}, "Drop the hand-ins' folder or zip here."), row), message, results);
  // The whole page takes the drop, or a near miss would leave the book for the file.
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", async (event) => {
    event.preventDefault();
    const handed = await Promise.all([...(event.dataTransfer?.items ?? [])].map(fromDrop));
    mark(handed.flatMap((it) => it ?? []));
    place.scrollIntoView({ block: "center" });
  });
}
