// Which demo has the keys. One that is pointed at, or is being played, has them all. Otherwise a key
// that an instruction on the screen names goes to that instruction's demo. Failing that, the demo
// in view has its letters and ← →, which would turn the page, but not the keys that scroll.

/** @typedef {import("./demo.js").Demo} Demo */
/** @typedef {import("./instructions.js").Instruction} Instruction */

/** The module knows these keys by their place in the list. */
const NAMED_KEYS = ["Left", "Right", "Up", "Down", "Space", "Shift"];
const SCROLLING_KEYS = ["Up", "Down", "Space"];
/** A demo this many pixels off the screen may still be the one that the text is talking about. */
const NEARBY = 400;
/** A reader who scrolled with a key less than this many milliseconds ago is still scrolling. */
const STILL_SCROLLING = 1000;
/** A reader who scrolls this many pixels has stopped playing, and is reading on. */
const READING_ON = 40;

/**
 * How much of a demo's picture is on the screen, up to 1. Off it, minus the distance in pixels.
 * @param {Demo} demo
 */
function inView(demo) {
  const { top, bottom, height } = demo.world.getBoundingClientRect();
  const seen = Math.min(bottom, innerHeight) - Math.max(top, 0);
  if (height === 0) return -Infinity;
  return seen > 0 ? seen / height : seen;
}

/**
 * How far a paragraph is from the middle of the window, as a share of the window's height.
 * @param {Instruction} instruction
 */
function offCentre({ paragraph }) {
  const { top, bottom, height } = paragraph.getBoundingClientRect();
  return height ? Math.max(top / innerHeight - 0.5, 0.5 - bottom / innerHeight, 0) : Infinity;
}

export class Keys {
  /** @param {Demo[]} demos the page's demos, which may still be growing in number */
  constructor(demos) {
    this.demos = demos;
    this.pointedAt = /** @type {Demo | undefined} */ (undefined);
    this.holder = /** @type {Demo | undefined} */ (undefined);
    this.hasAll = false;
    /** The demo that was last played, and how far down the page was then. */
    this.played = /** @type {{ demo: Demo, scroll: number } | undefined} */ (undefined);
    /** The instructions on the screen that name keys, from the middle of the window outwards. */
    this.asking = /** @type {{ demo: Demo, keys: string[] }[]} */ ([]);
    this.scrolledAt = -Infinity;
    /** Esc has given the page its scrolling keys for good. */
    this.hasEscaped = false;
    /** Each key that is down, by its place on the keyboard, and who was told. */
    this.held = /** @type {Map<string, { demo: Demo, code: number }>} */ (new Map());

    // Capturing comes before mdBook's own listener.
    addEventListener("keydown", (event) => this.keyDown(event), true);
    addEventListener("keyup", (event) => this.keyUp(event), true);
    addEventListener("blur", () => [...this.held.keys()].forEach((place) => this.release(place)));
    addEventListener("pointermove", (event) => {
      if (event.pointerType === "touch") return;
      const under = this.demoAround(event.target);
      if (under !== this.pointedAt) this.point(under);
    });
    document.documentElement.addEventListener("pointerleave", () => this.point(undefined));
    // A demo that slides under a resting mouse must not stop the keys from scrolling.
    addEventListener("scroll", () => this.point(this.pointedAt?.stage.matches(":hover") ? this.pointedAt : undefined));
    for (const type of ["focusin", "pointerdown"]) addEventListener(type, (event) => this.play(this.demoAround(event.target)));
    for (const type of ["focusout", "resize"]) addEventListener(type, () => this.choose());
  }

  /** @param {Demo | undefined} demo */
  play(demo) {
    this.played = demo && { demo, scroll: scrollY };
    this.choose();
  }

  /** @param {Demo | undefined} demo */
  point(demo) {
    this.pointedAt = demo;
    this.choose();
  }

  /** @param {EventTarget | null} target */
  demoAround(target) {
    return this.demos.find((demo) => target instanceof Node && demo.stage.contains(target));
  }

  choose() {
    const active = document.activeElement;
    const isTyping = active?.closest("input, textarea, select, [data-own-keys], #mdbook-theme-list");
    const demos = isTyping ? [] : this.demos;
    this.asking = demos
      .flatMap((demo) => demo.instructions.map((it) => ({ demo, keys: this.keysFor(demo, it), off: offCentre(it) })))
      .filter(({ keys, off }) => keys.length > 0 && off < 0.45)
      .sort((a, b) => a.off - b.off);
    const [best] = demos.filter((demo) => inView(demo) > -NEARBY).sort((a, b) => inView(b) - inView(a));
    const focused = this.demoAround(active);
    const isPlaying = this.played?.demo === focused && Math.abs(scrollY - (this.played?.scroll ?? 0)) < READING_ON;
    const isAskedAway = this.asking.length > 0 && this.asking[0].demo !== focused;
    const staysFocused = focused && best && inView(focused) > 0 && (isPlaying || (!isAskedAway && inView(focused) >= inView(best) / 2));
    const chosen = demos.find((demo) => demo.fullScreen.isOn) ?? this.pointedAt ?? (staysFocused ? focused : undefined);
    this.holder = isTyping ? undefined : (chosen ?? best);
    this.hasAll = chosen !== undefined;
    for (const demo of this.demos) {
      const named = this.hasAll ? [] : this.asking.flatMap(({ keys }) => keys).filter((key) => this.asker(key) === demo);
      demo.showKeys(demo !== this.holder ? "none" : this.hasAll ? "all" : "some", [...new Set(named)]);
    }
  }

  /**
   * @param {Demo} demo
   * @param {Instruction} instruction
   */
  keysFor(demo, { keys }) {
    return keys.filter((key) => (key.length === 1 ? demo.buttons.has(key) : !(this.hasEscaped && SCROLLING_KEYS.includes(key))));
  }

  /** @param {string} key */
  asker(key) {
    return this.asking.find(({ keys }) => keys.includes(key))?.demo;
  }

  /**
   * The demo that a key is for, unless it is for the page.
   * @param {string} key
   */
  takerOf(key) {
    const { holder, hasAll } = this;
    const isUseful = key.length > 1 || holder?.buttons.has(key);
    if (hasAll) return isUseful || holder?.fullScreen.isOn ? holder : (this.asker(key) ?? holder);
    if (!SCROLLING_KEYS.includes(key)) return this.asker(key) ?? (isUseful ? holder : undefined);
    const asker = performance.now() - this.scrolledAt > STILL_SCROLLING ? this.asker(key) : undefined;
    if (!asker) this.scrolledAt = performance.now();
    return asker;
  }

  /** @param {KeyboardEvent} event */
  keyDown(event) {
    this.choose();
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "Escape" && this.holder) {
      this.hasEscaped ||= this.hasAll && !this.holder.fullScreen.isOn;
      this.holder.fullScreen.set(false);
      if (this.demoAround(event.target) && event.target instanceof HTMLElement) event.target.blur();
      return this.point(undefined);
    }
    // Shift alone must not wake a demo: it may be half of Shift+Tab.
    if (event.key === "Shift") return this.holder && this.tellShift(this.holder, event);
    const letter = letterOf(event);
    const key = letter ?? (event.key === " " ? "Space" : event.key.replace("Arrow", ""));
    const code = letter ? letter.charCodeAt(0) : NAMED_KEYS.indexOf(key);
    const pressesButton = key === "Space" && event.target instanceof Element && event.target.matches("button:focus-visible, summary:focus-visible");
    const demo = code >= 0 && !pressesButton && this.takerOf(key);
    if (!demo) return;
    event.preventDefault();
    event.stopPropagation();
    if (this.held.has(event.code)) return;
    if (inView(demo) < 0.9) demo.world.scrollIntoView({ block: "nearest" });
    if (!demo.stage.contains(document.activeElement)) demo.world.focus({ preventScroll: true });
    this.play(demo);
    this.held.set(event.code, { demo, code });
    this.tellShift(demo, event);
    demo.pointer.rest();
    demo.act("key", code, true);
  }

  /** @param {KeyboardEvent} event */
  keyUp(event) {
    // macOS reports no key as released while Command is down.
    const places = event.key === "Meta" ? [...this.held.keys()] : [event.code];
    for (const place of places) this.release(place);
    if (this.holder) this.tellShift(this.holder, event);
  }

  /** @param {string} place */
  release(place) {
    const key = this.held.get(place);
    this.held.delete(place);
    key?.demo.engine.call.key(key.demo.id, key.code, false);
  }

  /**
   * @param {Demo} demo
   * @param {KeyboardEvent} event
   */
  tellShift(demo, event) {
    demo.engine.call.key(demo.id, NAMED_KEYS.indexOf("Shift"), event.shiftKey);
  }
}

/**
 * The capital letter on a key. A keyboard for another alphabet goes by the key's place.
 * @param {KeyboardEvent} event
 */
function letterOf({ key, code }) {
  if (/^[a-z]$/i.test(key)) return key.toUpperCase();
  return /^\p{L}$/u.test(key) ? code.match(/^Key(.)$/)?.[1] : undefined;
}
