// The form that makes worksheets for any seed.

import { element } from "./dom.js";

/**
 * @param {import("./engine.js").Engine} engine
 * @param {HTMLElement} sheets
 */
export function offerWorksheets(engine, sheets) {
  const names = ["all five", "01", "02", "03", "04", "05"];
  const lesson = element("select", {}, ...names.map((name) => element("option", {}, name)));
  const number = { type: "number", value: "1", required: "" };
  const seed = element("input", { ...number, min: "0", max: "1000000" });
  const copies = element("input", { ...number, min: "1", max: "60" });
  const form = element(
    "form",
    { class: "demo-row sheet-form" },
    element("label", {}, "Lesson ", lesson),
    element("label", {}, "First seed ", seed),
    element("label", {}, "Pupils ", copies),
    element("button", {}, "Make the sheets"),
  );
  form.addEventListener("keydown", (event) => event.stopPropagation());
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    // This markup is our own: only three numbers go into it.
    const length = engine.call.worksheets(lesson.selectedIndex, seed.valueAsNumber, copies.valueAsNumber);
    sheets.innerHTML = engine.text(length);
  });
  sheets.before(form);
}
