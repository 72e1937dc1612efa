// Moves work from version 1 of the storage, which had one pupil's worth, to a pupil of its own.
// Its keys are `pupil`, which is a name, `exercise:EXERCISE` and `passed:EXERCISE`.

import { checksum } from "./checksum.js";
import { arePagesApart, keeperHere, keeperIn } from "./keeper.js";
import { bookTop } from "./parts.js";
import { parsed } from "./shelf.js";

const PREFIX = "first-contact:1:";

/** @param {import("./keeper.js").Keeper} keeper */
async function findIn(keeper) {
  const stored = await keeper("read", PREFIX).catch(() => []);
  const all = stored.map(([key, json]) => ({ key, parts: key.slice(PREFIX.length).split(":"), value: parsed(json) }));
  const found = all.filter(({ parts }) => ["pupil", "exercise", "passed"].includes(parts[0]));
  return { keeper, found, name: String(found.find(({ parts }) => parts[0] === "pupil")?.value ?? "").trim() };
}

/**
 * @param {import("./work.js").Work} work
 * @param {string[]} pages those that have exercises. Where pages are kept apart, each is searched once.
 */
export async function moveEarlierWork(work, pages) {
  const searchesAll = arePagesApart && !work.shelf.get("pages-searched");
  const others = searchesAll ? await Promise.all(pages.map((page) => keeperIn(new URL(page, bookTop)))) : [];
  const places = await Promise.all((searchesAll ? others.map(({ keeper }) => keeper) : [keeperHere()]).map(findIn));
  // A pupil typed their name only on the pages that they downloaded from.
  const names = new Set(places.map(({ name }) => name).filter(Boolean));
  if (names.size === 1) places.forEach((place) => ([place.name] = names));

  for (const name of new Set(places.map((place) => place.name))) {
    const own = places.filter((place) => place.name === name);
    const texts = own.flatMap(({ found }) => found).filter(({ parts }) => parts[0] !== "pupil");
    if (texts.length && !(await keepAs(work, name, texts))) continue;
    for (const { keeper, found } of own) for (const { key } of found) await keeper("write", key, null).catch(() => {});
  }
  if (searchesAll) await work.set("pages-searched", true);
  for (const { frame } of others) frame.remove();
}

/**
 * Returns whether the browser has kept it all.
 * @param {import("./work.js").Work} work
 * @param {string} name
 * @param {{ parts: string[], value: unknown }[]} texts
 */
async function keepAs(work, name, texts) {
  // The same work gets the same pupil, so a move that is made twice, or was cut short, does no harm.
  const id = checksum(new TextEncoder().encode(JSON.stringify([name, texts.map((it) => JSON.stringify(it)).sort()])));
  const pupil = work.pupils.find((it) => it.id === id) ?? work.add(name, id);
  const writes = texts.map(({ parts: [old, exercise], value }) => {
    const kind = old === "passed" ? old : "text";
    return pupil.set(kind, exercise, pupil.get(kind, exercise) ?? value);
  });
  return (await Promise.all([pupil.note({}), ...writes])).every(Boolean);
}
