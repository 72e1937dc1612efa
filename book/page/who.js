// Says whose work is open, or else asks who is working.

import { button, element, setText } from "./dom.js";

/** @param {import("./work.js").Pupil} pupil */
export const nameOf = (pupil) => pupil.name || "Someone with no name yet";

/**
 * A form for a name that nobody else here has.
 * @param {import("./work.js").Work} work
 * @param {string} action
 * @param {(name: string) => void} onName
 */
export function nameForm(work, action, onName) {
  // The browser must not offer the names that others have typed.
  const input = element("input", { type: "text", autocomplete: "off", maxlength: "60" });
  const message = element("p", { class: "demo-message", role: "status" });
  const row = element("div", { class: "demo-row" }, element("label", {}, "Your full name ", input), element("button", {}, action));
  const form = element("form", {}, row, message);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const name = input.value.replace(/\s+/g, " ").trim();
    const owner = work.named(name);
    if (name && (!owner || owner.id === work.pupil?.id)) return onName(name);
    const mine = work.pupil ? "" : "If that is you, press your name below. If not, ";
    const taken = `${owner?.name} already has work here. ${mine}${mine ? "add" : "Add"} something to tell you apart.`;
    setText(message, name ? taken : "Type your name first, so that your teacher knows whose work it is.");
    input.focus();
  });
  return form;
}

/**
 * @param {import("./work.js").Work} work
 * @param {() => void} [onChosen] called when somebody's work has been opened from here
 */
export function whoIsWorking(work, onChosen) {
  const place = element("div", { class: "who" });
  // mdBook would turn the page.
  place.addEventListener("keydown", (event) => event.stopPropagation());
  const choose = (/** @type {import("./work.js").Pupil | null} */ pupil) => {
    work.choose(pupil);
    work.tell();
    /** @type {HTMLElement | null} */ (place.querySelector("input, button"))?.focus();
    if (pupil) onChosen?.();
  };
  let shown = "";
  work.watch(() => {
    const { pupil, pupils } = work;
    const wanted = JSON.stringify([!pupil, (pupil ? [pupil] : pupils).map(({ id, name }) => [id, name])]);
    if (wanted === shown) return;
    shown = wanted;
    if (pupil) {
      const whose = element("span", {}, "Working as ", element("b", {}, nameOf(pupil)));
      return place.replaceChildren(element("div", { class: "demo-row" }, whose, button("Change pupil", () => choose(null))));
    }
    const names = pupils.map((it) => button(nameOf(it), () => choose(it)));
    place.replaceChildren(
      element("p", {}, element("b", {}, "Who is working? "), "Your answers are kept under your name, on this computer only."),
      nameForm(work, "Start", (name) => choose(work.add(name))),
      names.length ? element("div", { class: "demo-row" }, "Or carry on as", ...names) : "",
    );
  });
  return place;
}
