// A real button for each of a demo's keys.

import { button, element, setText } from "./dom.js";

/** @typedef {import("./demo.js").Demo} Demo */

/** In the order in which the module numbers them. */
const PAD = [
  ["←", "Left"],
  ["→", "Right"],
  ["↑", "Up"],
  ["↓", "Down"],
  ["Space", "Space"],
];
const COMMON_BUTTONS = [
  ["T", "Tour"],
  ["P", "Pause"],
  ["B", "Back"],
  ["N", "Next"],
  ["R", "Reset"],
  ["H", "Hide verdict"],
];

export class Buttons {
  /** @param {Demo} demo */
  constructor(demo) {
    this.demo = demo;
    this.common = COMMON_BUTTONS.map(([key, name]) => this.keyButton(name, key, false));
    /** The lesson's own controls by key. They come and go with its views. */
    this.own = /** @type {Map<string, { group: HTMLElement, label: Node }>} */ (new Map());
    this.ownRow = element("div", { class: "demo-row demo-own" });
    const pad = element("div", { class: "demo-row demo-pads" }, ...PAD.map(([text, name], code) => this.padButton(text, name, code)));
    const common = element("div", { class: "demo-row demo-common" }, ...this.common, demo.fullScreen.button);
    this.element = element("div", { class: "demo-buttons" }, this.ownRow, common, pad);
    // After a click, Space should go to the lesson and not press the button again. After a tap, a
    // finger on the picture should play and not scroll.
    this.element.addEventListener("click", (event) => event.detail > 0 && demo.world.focus({ preventScroll: true }));
  }

  /**
   * Does this capital letter do anything just now?
   * @param {string} letter
   */
  has(letter) {
    return COMMON_BUTTONS.some(([key]) => key === letter) || this.own.get(letter)?.group.hidden === false;
  }

  /**
   * @param {string} text
   * @param {string} key
   * @param {boolean} back
   */
  keyButton(text, key, back) {
    const shortcut = back ? `Shift+${key}` : key;
    const press = () => this.demo.act("press", key.charCodeAt(0), back);
    return button(text, press, { "aria-keyshortcuts": shortcut, "data-key": back ? "" : key });
  }

  /**
   * A button that is a held key for as long as it is pressed.
   * @param {string} text
   * @param {string} name
   * @param {number} code
   */
  padButton(text, name, code) {
    /** @param {boolean} down */
    const hold = (down) => this.demo.act("key", code, down);
    // A click that no pointer made comes from the keyboard or a screen reader, and is one tap.
    /** @param {MouseEvent} event */
    const tap = (event) => event.detail === 0 && [true, false].forEach(hold);
    const made = button(text, tap, { "aria-label": name, class: "demo-pad" });
    made.addEventListener("pointerdown", (event) => {
      made.setPointerCapture(event.pointerId);
      this.demo.world.focus({ preventScroll: true });
      hold(true);
    });
    // Only the pointer lets go of it. Safari moves the focus away from a button as it is pressed.
    made.addEventListener("lostpointercapture", () => hold(false));
    made.addEventListener("contextmenu", (event) => event.preventDefault());
    return made;
  }

  /** @param {import("./engine.js").Status} status */
  show(status) {
    const [tour, pause, , , , hide] = this.common;
    tour.disabled = status.tourTicks === 0;
    pause.setAttribute("aria-pressed", String(status.paused));
    hide.setAttribute("aria-pressed", String(status.hidden));
    for (const [key, { group }] of this.own) {
      group.hidden = !status.controls.some((control) => control.key === key);
    }
    for (const control of status.controls) {
      const { label } = this.own.get(control.key) ?? this.add(control);
      setText(label, `${control.name}: ${control.value}`);
    }
  }

  /** @param {import("./engine.js").Control} control */
  add({ key, name, isDial }) {
    const group = element("span", { class: "demo-group" });
    const label = isDial ? element("span") : this.keyButton("", key, false);
    group.append(label);
    if (isDial) {
      const [less, more] = [this.keyButton("−", key, true), this.keyButton("+", key, false)];
      less.setAttribute("aria-label", `${name} down`);
      more.setAttribute("aria-label", `${name} up`);
      group.prepend(less);
      group.append(more);
    }
    this.ownRow.append(group);
    this.own.set(key, { group, label });
    return { group, label };
  }
}
