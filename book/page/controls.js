// A demo's input: the pointer, the keys, and a real button for every key.

import { button, element, setText } from "./dom.js";

/** @typedef {import("./demo.js").Demo} Demo */

/** The module knows these keys by their place in the list. */
const NAMED_KEYS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", " ", "Shift"];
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

/** @param {Demo} demo */
export function listenToPointer(demo) {
  const canvas = demo.world;
  let down = false;
  /** @param {PointerEvent} event */
  const send = (event) => {
    const box = canvas.getBoundingClientRect();
    const x = Math.min(Math.max((event.clientX - box.left) / box.width, 0), 1);
    const y = Math.min(Math.max((event.clientY - box.top) / box.height, 0), 1);
    demo.act("mouse", 640 * x, 480 * y, down);
  };
  canvas.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    down = true;
    canvas.setPointerCapture(event.pointerId);
    // A finger may only be scrolling past, so it counts once it has tapped or moved sideways.
    if (event.pointerType !== "touch" || document.activeElement === canvas) send(event);
  });
  canvas.addEventListener("pointermove", (event) => {
    const scrolling = event.pointerType === "touch" && document.activeElement !== canvas;
    if (scrolling && Math.abs(event.movementX) <= Math.abs(event.movementY)) return;
    if (down) canvas.focus({ preventScroll: true });
    if (down || !demo.waiting) send(event);
  });
  canvas.addEventListener("pointerup", (event) => {
    if (!down) return;
    send(event);
    down = false;
    send(event);
  });
  canvas.addEventListener("pointercancel", () => {
    down = false;
    demo.engine.call.blur(demo.id);
  });
}

/**
 * Keys count only while the focus is in the demo. Tab and the page keys are never taken.
 * @param {Demo} demo
 * @param {HTMLElement} area
 */
export function listenToKeys(demo, area) {
  /** @param {KeyboardEvent} event */
  const send = (event) => {
    const down = event.type === "keydown";
    if (event.key === "Escape" && event.target instanceof HTMLElement) event.target.blur();
    const isLetter = /^[a-z]$/i.test(event.key);
    const code = isLetter ? event.key.toUpperCase().charCodeAt(0) : NAMED_KEYS.indexOf(event.key);
    const pressesButton = event.key === " " && event.target !== demo.world;
    const isShortcut = down && (event.ctrlKey || event.metaKey || event.altKey);
    if (code < 0 || pressesButton || isShortcut) return;
    // Shift alone must not wake a demo: it may be half of Shift+Tab.
    demo.engine.call.key(demo.id, NAMED_KEYS.indexOf("Shift"), event.shiftKey);
    if (event.key === "Shift") return;
    event.preventDefault();
    event.stopPropagation();
    demo.act("key", code, down);
  };
  area.addEventListener("keydown", send);
  area.addEventListener("keyup", send);
  area.addEventListener("focusout", (event) => {
    const next = event.relatedTarget;
    if (!(next instanceof Node && area.contains(next))) demo.engine.call.blur(demo.id);
  });
}

export class Buttons {
  /** @param {Demo} demo */
  constructor(demo) {
    this.demo = demo;
    this.common = COMMON_BUTTONS.map(([key, name]) => this.keyButton(name, key, false));
    /** The lesson's own controls by key. They come and go with its views. */
    this.own = /** @type {Map<string, { group: HTMLElement, label: Node }>} */ (new Map());
    this.ownRow = element("div", { class: "demo-row" });
    const pad = PAD.map(([text, name], code) => this.padButton(text, name, code));
    const fullScreen = button("Full screen", () => {
      if (document.fullscreenElement) document.exitFullscreen();
      else demo.stage.requestFullscreen();
    });
    fullScreen.hidden = !document.fullscreenEnabled;
    const row = element("div", { class: "demo-row" }, ...this.common, fullScreen);
    row.append(element("span", { class: "demo-group" }, ...pad));
    this.element = element("div", { class: "demo-buttons" }, this.ownRow, row);
    // After a mouse click, Space should go to the lesson and not press the button again.
    this.element.addEventListener("click", (event) => {
      const byMouse = event instanceof PointerEvent && event.pointerType === "mouse";
      if (byMouse) demo.world.focus({ preventScroll: true });
    });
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
      hold(true);
    });
    made.addEventListener("lostpointercapture", () => hold(false));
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
