// What the marking page shows of a class: its questions, its marks and what was left out.

import { button, element } from "./dom.js";

/**
 * @typedef {{ name: string, handIns: number[], passed: number, marks: string[] }} Row
 * @typedef {{ exercises: string[], pupils: Row[], doubts: number[][] }} Marks
 */

/** @type {Record<string, string | undefined>} */
const SIGNS = { pass: "✓", "not started": "–", missing: "", "not checked": "?" };
const KEY = "✓ pass, ✗ fail, – not started, ? not checked. A blank was not handed in. Choose a ✗ to see why.";

/**
 * @param {string} label
 * @param {HTMLTableElement} table
 */
const scrolling = (label, table) => element("div", { class: "marks-scroll", role: "region", "aria-label": label, tabindex: "0" }, table);

/** @param {Marks} marks */
export function marksTable({ exercises, pupils }) {
  const why = element("p", { class: "marks-why", role: "status" }, KEY);
  const cell = (/** @type {string} */ name, /** @type {string} */ mark, /** @type {number} */ at) => {
    const sign = SIGNS[mark];
    if (sign !== undefined) return element("td", { "data-mark": mark, title: mark }, sign);
    const tell = () => (why.textContent = `${name}, ${exercises[at]}: ${mark}.`);
    return element("td", { "data-mark": "fail", title: mark }, button("✗", tell, { "aria-label": mark }));
  };
  const row = (/** @type {string} */ name, /** @type {number} */ total, /** @type {Node[]} */ cells) =>
    element("tr", {}, element("th", { scope: "row" }, name), element("td", {}, String(total)), ...cells);
  const heading = (/** @type {string} */ text) => element("th", { scope: "col" }, element("span", {}, text));
  const passes = exercises.map((_, at) => pupils.filter(({ marks }) => marks[at] === "pass").length);
  const table = element(
    "table",
    { class: "marks-table" },
    element("thead", {}, element("tr", {}, element("th", { scope: "col" }, "Pupil"), ...[`Passed, of ${exercises.length}`, ...exercises].map(heading))),
    element("tbody", {}, ...pupils.map(({ name, passed, marks }) => row(name, passed, marks.map((mark, at) => cell(name, mark, at))))),
    element("tfoot", {}, row("Passes", passes.reduce((a, b) => a + b), passes.map((count) => element("td", {}, String(count))))),
  );
  return [scrolling("Marks", table), why];
}

/**
 * Asks which hand-ins are one pupil's, wherever the files cannot tell.
 * @param {Marks} marks
 * @param {import("./marks-store.js").HandIn[]} handIns
 * @param {(places: number[], isJoined: boolean) => void} join
 */
export function questions({ doubts, pupils }, handIns, join) {
  const tick = (/** @type {number} */ at) => {
    const { from, delivery, is_joined } = handIns[at];
    const box = element("input", { type: "checkbox", id: `hand-in-${at}` });
    box.checked = is_joined;
    box.addEventListener("change", () => join([at], box.checked));
    const row = pupils.find((it) => it.handIns.includes(at))?.name ?? "";
    return element("label", {}, box, ` ${from}${delivery > 1 ? " (added later)" : ""} counts for `, element("b", {}, row));
  };
  const ask = (/** @type {number[]} */ doubt) =>
    element("fieldset", {}, element("legend", {}, `Is “${handIns[doubt[0]].family}” one pupil, or several?`), ...doubt.map(tick));
  if (!doubts.length) return [];
  const advice = element("p", {}, "The files cannot tell. Tick the hand-ins that are one pupil's, and they will share a row.");
  const all = element("div", { class: "demo-row" }, button("Tick them all", () => join(doubts.flat(), true), { id: "join-all" }));
  return [element("div", { class: "marks-questions" }, advice, ...doubts.map(ask), all)];
}

/** @param {[string, string][]} unmarked */
export function unmarkedTable(unmarked) {
  const row = (/** @type {"th" | "td"} */ tag, /** @type {string[]} */ cells) => element("tr", {}, ...cells.map((it) => element(tag, {}, it)));
  const body = element("tbody");
  for (const cells of unmarked) body.append(row("td", cells));
  return unmarked.length ? [element("table", { class: "marks-unmarked" }, element("thead", {}, row("th", ["Not marked", "Why"])), body)] : [];
}
