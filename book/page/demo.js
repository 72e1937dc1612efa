// One live demo: it takes the place of a still figure, and runs only while it can be seen.

import { Buttons } from "./buttons.js";
import { offerFiles } from "./demo-files.js";
import { element, setText } from "./dom.js";
import { Editor } from "./editor.js";
import { FullScreen } from "./fullscreen.js";
import { Pointer } from "./pointer.js";

/** @typedef {{ lesson: string, scene: string, page: string | null }} Source */

/** A screen reader is told the state at most this often, in milliseconds. */
const SPEAK_EVERY = 1500;
/** Skipping through a tour takes at most this many milliseconds at a time. */
const SKIP_FOR = 100;
/** The width in pixels of a letter in an 11 px font, which is the least that can be read. */
const SMALLEST_LETTER = 6.6;
const ASLEEP_HINT = "Click or tap the picture to wake it.";
const PAUSED_HINT = "Paused. P carries on, N goes on one tick, and B goes back one.";
const KEY_NOTES = { none: "", some: "← → and letters go here", all: "All keys go here. Esc leaves" };
const hasNoMouse = matchMedia("(hover: none)");

/**
 * A hint as it reads on a touch screen.
 * @param {string} hint
 */
function forFingers(hint) {
  const words = { "The mouse": "A finger", "the mouse": "a finger", "arrow keys": "arrow buttons", "Click or tap": "Tap", Click: "Tap" };
  return Object.entries(words).reduce((text, [from, to]) => text.replaceAll(from, to), hint);
}

let demosMade = 0;

export class Demo {
  /**
   * @param {import("./engine.js").Engine} engine
   * @param {string} name
   * @param {Source} source
   * @param {HTMLImageElement} still
   */
  constructor(engine, name, source, still) {
    this.engine = engine;
    this.name = name;
    this.source = source;
    this.id = engine.start(source.lesson, source.scene);
    this.opensChapter = name === source.lesson;
    this.figureTicks = this.opensChapter ? 0 : engine.status(this.id).tourTicks;
    // A case in the text holds its picture until it is woken, so that the prose stays true.
    this.asleep = !this.opensChapter || matchMedia("(prefers-reduced-motion: reduce)").matches;
    this.instructions = /** @type {import("./instructions.js").Instruction[]} */ ([]);
    /** Where its scene came from. The text's instructions are about the book's. */
    this.origin = /** @type {"book" | "edit" | "link"} */ ("book");
    this.visible = false;
    /** Input has come since the last tick, so the picture may change though nothing moves. */
    this.dirty = true;
    this.ticksToSkip = 0;
    this.panelHeight = 0;
    this.smallestText = 0;
    this.frameRequest = 0;
    this.lastFrame = 0;
    this.speakTimer = 0;

    const id = `demo-${++demosMade}`;
    const roles = { role: "application", "aria-describedby": `${id}-words ${id}-caption` };
    this.world = element("canvas", { class: "demo-world", tabindex: "0", id, ...roles });
    this.panel = element("canvas", { class: "demo-panel", "aria-hidden": "true" });
    this.keyNote = element("span", { class: "demo-keys", "aria-hidden": "true" });
    this.caption = element("p", { class: "demo-caption", id: `${id}-caption` });
    this.words = element("p", { class: "demo-words", id: `${id}-words` });
    this.solved = element("p", { class: "demo-solved", role: "status" });
    this.stage = element("div", { class: "demo-stage" });
    this.fullScreen = new FullScreen(this.stage);
    this.pointer = new Pointer(this);
    this.buttons = new Buttons(this);
    this.editor = new Editor(this);
    const side = element("div", { class: "demo-side" }, this.panel);
    const foot = element("div", { class: "demo-foot" }, this.caption, this.buttons.element, this.solved);
    this.stage.append(this.keyNote, this.world, side, foot, this.words);
    this.element = element("div", { class: "demo", "data-demo": name }, this.editor.news, this.stage, this.editor.element);
    const figure = still.closest("p") ?? still;
    figure.classList.add("demo-still");
    figure.after(this.element);

    side.addEventListener("click", () => {
      this.world.focus({ preventScroll: true });
      this.wake();
    });
    this.stage.addEventListener("focusin", () => this.words.setAttribute("aria-live", "polite"));
    this.stage.addEventListener("focusout", () => this.words.removeAttribute("aria-live"));
    new IntersectionObserver((entries) => {
      this.visible = entries[entries.length - 1].isIntersecting;
      this.askForFrame();
    }).observe(this.stage);
    new ResizeObserver(() => this.redrawSoon()).observe(this.world);
    offerFiles(this);
    this.alt = still.alt;
    this.begin(source.scene, null);
    this.editor.restore();
  }

  /**
   * Passes on something that the reader has done.
   * @param {"mouse" | "key" | "press"} what
   * @param {...(number | boolean)} numbers
   */
  act(what, ...numbers) {
    this.ticksToSkip = 0;
    this.engine.call[what](this.id, ...numbers);
    this.wake();
  }

  /**
   * Is the reader expected to use the mouse like this, so that it needs no waking click first?
   * @param {"points" | "clicks"} action
   */
  invites(action) {
    return this.origin === "edit" || (this.origin === "book" && this.instructions.some((it) => it[action]));
  }

  wake() {
    this.asleep = false;
    this.redrawSoon();
  }

  /**
   * Starts a new scene. Returns why it was refused, if it was.
   * @param {string} fileName
   * @param {string} scene
   * @param {import("./link.js").Link | null} link where it came from
   */
  load(fileName, scene, link) {
    const switched = this.engine.ask("load", { demo: this.id, name: fileName, scene, afresh: link !== null });
    const { error } = this.engine.status(this.id);
    if (error) return error;
    this.origin = link ? "link" : scene === this.source.scene ? "book" : "edit";
    if (link) this.asleep = true;
    if (link?.hidden) this.engine.call.press(this.id, "H".charCodeAt(0), false);
    this.begin(scene, link, switched ? 0 : link?.tick);
    return null;
  }

  /**
   * An opener starts at the start, a figure at its tour's end, and a link where it says.
   * @param {string} scene
   * @param {import("./link.js").Link | null} link
   * @param {number} [tick]
   */
  begin(scene, link, tick) {
    const { title, tourTicks } = this.engine.status(this.id);
    // The still's own words describe the end of the original tour.
    const asPrinted = !this.opensChapter && !link && scene === this.source.scene;
    this.world.setAttribute("aria-label", asPrinted ? `Live demo. ${this.alt}` : `Live demo of lesson ${title}`);
    // A text with no tour of its own has the lesson's, which would carry its shapes away.
    const isToured = tourTicks === this.figureTicks || (this.figureTicks > 0 && /tour/i.test(scene));
    this.ticksToSkip = Math.min(tick ?? (isToured ? tourTicks : 0), tourTicks);
    this.skip();
    this.show();
    this.speak();
    this.askForFrame();
  }

  /** A long tour is got through over several frames, so that the page never hangs. */
  skip() {
    const until = performance.now() + SKIP_FOR;
    for (; this.ticksToSkip > 0 && performance.now() < until; this.ticksToSkip--) {
      this.engine.call.skip_tick(this.id);
    }
    this.dirty = true;
  }

  /**
   * What is in the picture, as a scene and a place in its tour.
   * @param {string} scene the text that is running
   * @returns {import("./link.js").Sight}
   */
  asSeen(scene) {
    const { tourPlace, hidden } = this.engine.status(this.id);
    if (tourPlace !== null) return { scene, tick: tourPlace + this.ticksToSkip, hidden };
    return { scene: this.engine.ask("asSeen", { demo: this.id, scene }), tick: 0, hidden };
  }

  /**
   * @param {keyof typeof KEY_NOTES} keys
   * @param {string[]} named the keys that the text on the screen sends here
   */
  showKeys(keys, named) {
    const shown = named.length ? "some" : keys;
    if (this.stage.dataset.keys !== shown) this.stage.dataset.keys = shown;
    setText(this.keyNote, named.length ? `${named.join(", ")} ${named.length > 1 ? "go" : "goes"} here` : KEY_NOTES[keys]);
  }

  redrawSoon() {
    this.dirty = true;
    this.askForFrame();
  }

  askForFrame() {
    if ((this.visible || this.ticksToSkip > 0) && !this.frameRequest) {
      this.frameRequest = requestAnimationFrame((now) => this.frame(now));
    }
  }

  /** @param {number} now */
  frame(now) {
    this.frameRequest = 0;
    const seconds = (now - this.lastFrame) / 1000;
    this.lastFrame = now;
    if (this.ticksToSkip > 0) this.skip();
    else if (!this.asleep && this.engine.call.advance(this.id, seconds)) this.dirty = true;
    if (this.dirty) this.show();
    if (!this.asleep || this.ticksToSkip > 0) this.askForFrame();
  }

  show() {
    this.dirty = false;
    this.paint();
    const status = this.engine.status(this.id);
    const hint = this.asleep ? ASLEEP_HINT : status.paused ? PAUSED_HINT : status.touring ? "" : status.hint;
    setText(this.caption, status.caption ?? (hasNoMouse.matches ? forFingers(hint) : hint));
    setText(this.solved, status.solved ? `You broke it! ${status.solved}` : "");
    this.keyNote.classList.toggle("demo-carrying", status.carrying);
    this.buttons.show(status);
    this.speakTimer ||= window.setTimeout(() => this.speak(), SPEAK_EVERY);
  }

  speak() {
    clearTimeout(this.speakTimer);
    this.speakTimer = 0;
    const { caption, words } = this.engine.status(this.id);
    setText(this.words, caption ? `${caption} ${words}` : words);
  }

  /** The world and the working are two canvases, so that a narrow page can stack them. */
  paint() {
    const shown = (this.world.clientWidth || 640) / 640;
    const needed = Math.max(shown, this.panel.clientWidth / 320);
    // In eighths, every letter is a whole number of pixels wide.
    const scale = Math.min(Math.max(Math.round(needed * devicePixelRatio * 8) / 8, 1), 2);
    this.smallestText = Math.ceil((SMALLEST_LETTER / shown) * scale) / scale;
    this.engine.call.smallest_text(this.id, this.smallestText);
    const { image, bottom } = this.engine.draw(this.id, scale);
    // The panel only ever grows, so that the page does not jump about under a finger.
    this.panelHeight = Math.min(Math.max(this.panelHeight, 8 * Math.ceil(bottom / 8) + 8), 480);
    /** @type {[HTMLCanvasElement, number, number, number][]} */
    const parts = [
      [this.world, 0, 640, 480],
      [this.panel, 640, 320, this.panelHeight],
    ];
    for (const [canvas, left, width, height] of parts) {
      if (canvas.width !== width * scale) canvas.width = width * scale;
      if (canvas.height !== height * scale) canvas.height = height * scale;
      canvas.getContext("2d")?.putImageData(image, -left * scale, 0);
    }
  }
}
