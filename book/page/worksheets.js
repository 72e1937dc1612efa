// The form that makes worksheets for any seed. Its numbers are kept in the page's address, as
// #sheets=VERSION.LESSON.SEED.PUPILS, so that Back, a reload or a bookmark gives the same sheets.

import { button, element } from "./dom.js";

/**
 * @param {import("./engine.js").Engine} engine
 * @param {HTMLElement} sheets
 */
export function offerWorksheets(engine, sheets) {
  const names = ["01 to 05", ...Array.from({ length: 13 }, (_, index) => String(index + 1).padStart(2, "0"))];
  const lesson = element("select", {}, ...names.map((name) => element("option", {}, name)));
  const number = { type: "number", value: "1", required: "" };
  const seed = element("input", { ...number, min: "0", max: "1000000" });
  const copies = element("input", { ...number, min: "1", max: "60" });
  const print = () => {
    make();
    if (form.reportValidity()) window.print();
  };
  const form = element(
    "form",
    { class: "demo-row sheet-form", autocomplete: "off" },
    element("label", {}, "Lesson ", lesson),
    element("label", {}, "First seed ", seed),
    element("label", {}, "Pupils ", copies),
    element("button", {}, "Make the sheets"),
    button("Print", print),
  );
  let made = "0,1,1";
  const make = () => {
    const numbers = [lesson.selectedIndex, seed.valueAsNumber, copies.valueAsNumber];
    if (!form.checkValidity() || String(numbers) === made) return;
    made = String(numbers);
    // This markup is our own: only three numbers go into it.
    sheets.innerHTML = engine.ask("worksheets", { lesson: numbers[0], seed: numbers[1], copies: numbers[2] });
    history.replaceState(null, "", `#sheets=1.${numbers.join(".")}`);
  };
  const followAddress = () => {
    const numbers = location.hash.match(/^#sheets=1\.(\d|1[0-3])\.(\d+)\.(\d+)$/);
    if (!numbers) return;
    [lesson.selectedIndex, seed.value, copies.value] = [Number(numbers[1]), numbers[2], numbers[3]];
    make();
  };
  form.addEventListener("keydown", (event) => event.stopPropagation());
  // A class's sheets take seconds to lay out, so typing does not make them. Printing always does.
  addEventListener("beforeprint", make);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    make();
  });
  // mdBook's printer icon would lead to the whole book.
  document.querySelector('a[href$="print.html"]')?.addEventListener("click", (event) => {
    event.preventDefault();
    print();
  });
  sheets.before(form);
  followAddress();
  addEventListener("hashchange", followAddress);
}
