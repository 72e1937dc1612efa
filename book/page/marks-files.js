// The hand-ins that a teacher drops or chooses, read into the coach.

/**
 * A file, or a folder with a way to list what is in it.
 * @typedef {{ name: string, file?: () => Promise<File>, list?: () => Promise<Handed[]> }} Handed
 */

/**
 * A folder can be read in two ways. Chromium's older way fails in a page that was opened from a
 * file, and other browsers have only that one.
 * @param {DataTransferItem & { getAsFileSystemHandle?: () => Promise<any> }} item
 * @returns {Promise<Handed | null>}
 */
export async function fromDrop(item) {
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
export function fromPicker(files, depth = 0) {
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
 * @param {import("./tutor.js").Tutor} tutor
 * @param {Handed} handed
 * @param {string[]} path
 */
export async function deliver(tutor, { name, file, list }, path) {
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
