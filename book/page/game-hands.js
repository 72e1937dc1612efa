// A game's keys, mouse and touch. It has the keys only while its picture has the focus.

import { element } from "./dom.js";
import { HEIGHT, WIDTH } from "./game-paint.js";

/** first_contact.py's names for keys, and what their buttons say, in the order of the buttons. */
const LABELS = { left: "←", up: "↑", down: "↓", right: "→", space: "Space", enter: "Enter", shift: "Shift" };
const KEYS = [...Object.keys(LABELS), ..."abcdefghijklmnopqrstuvwxyz0123456789"];

/**
 * A keyboard for another alphabet, or a digit with Shift, goes by the key's place.
 * @param {KeyboardEvent} event
 */
function nameOf({ key, code }) {
  const names = [key.replace("Arrow", "").replace(" ", "space"), code.match(/^(?:Key|Digit)(.)$/)?.[1] ?? ""];
  return names.map((name) => name.toLowerCase()).find((name) => KEYS.includes(name));
}

export class Hands {
  /** @param {HTMLCanvasElement} picture */
  constructor(picture) {
    /** The name of each thing that is down, by the key or the finger that holds it. */
    this.held = /** @type {Map<string | number, string>} */ (new Map());
    this.pressed = /** @type {Set<string>} */ (new Set());
    this.mouse = /** @type {number[] | null} */ (null);
    /** A finger leaves when it lifts, but the next tick must still learn where it tapped. */
    this.hasLeft = false;
    this.pad = element("div", { class: "game-pad", role: "group", "aria-label": "The game's keys" });

    picture.addEventListener("keydown", (event) => {
      const name = nameOf(event);
      if (!name || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      this.press(event.code, name);
    });
    // macOS reports no key as released while Command is down.
    picture.addEventListener("keyup", ({ key, code }) => (key === "Meta" ? this.held.clear() : this.held.delete(code)));
    picture.addEventListener("blur", () => this.held.clear());

    const point = (/** @type {PointerEvent} */ { clientX, clientY }) => {
      const { left, top, width, height } = picture.getBoundingClientRect();
      [this.mouse, this.hasLeft] = [[((clientX - left) * WIDTH) / width, ((clientY - top) * HEIGHT) / height], false];
    };
    picture.addEventListener("pointermove", point);
    picture.addEventListener("pointerdown", point);
    picture.addEventListener("pointerleave", () => (this.hasLeft = true));
    this.holdWith(picture, "mouse");
  }

  /**
   * @param {string | number} holder
   * @param {string} name
   */
  press(holder, name) {
    if (!this.held.has(holder)) this.pressed.add(name);
    this.held.set(holder, name);
  }

  /**
   * @param {HTMLElement} target
   * @param {string} name
   */
  holdWith(target, name) {
    target.addEventListener("pointerdown", ({ pointerId, button }) => {
      if (button !== 0) return;
      target.setPointerCapture(pointerId);
      this.press(pointerId, name);
    });
    for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
      target.addEventListener(type, ({ pointerId }) => this.held.delete(pointerId));
    }
    // A long touch would open a menu.
    target.addEventListener("contextmenu", (event) => this.held.size > 0 && event.preventDefault());
  }

  /**
   * Gives a button to each of these keys that has none.
   * @param {string[]} keys
   */
  offer(keys) {
    for (const [order, name] of KEYS.entries()) {
      if (!keys.includes(name) || this.pad.querySelector(`[aria-label="${name}"]`)) continue;
      const label = LABELS[/** @type {keyof LABELS} */ (name)] ?? name.toUpperCase();
      const key = element("button", { type: "button", tabindex: "-1", "aria-label": name, style: `order: ${order}` }, label);
      // The picture keeps the focus.
      key.addEventListener("mousedown", (event) => event.preventDefault());
      this.holdWith(key, name);
      this.pad.append(key);
    }
  }

  /** What the next tick is told. */
  take() {
    if (this.hasLeft && !this.pressed.has("mouse")) this.mouse = null;
    const input = { down: [...this.held.values()], pressed: [...this.pressed], mouse: this.mouse };
    this.pressed.clear();
    return input;
  }
}
