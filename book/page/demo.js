// One live demo: it takes the place of a still figure, and runs only while it can be seen.

import { Buttons, listenToKeys, listenToPointer } from "./controls.js";
import { element, setText } from "./dom.js";
import { Editor } from "./editor.js";

/** @typedef {{ lesson: string, scene: string }} Source */

/** A screen reader is told the state at most this often, in milliseconds. */
const SPEAK_EVERY = 1500;
const WAITING_HINT = "Click or tap the picture to play with it.";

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
    const opensChapter = name === source.lesson;
    // A case in the text holds its picture until it is touched, so that the prose stays true.
    this.waiting = !opensChapter || matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (!opensChapter) engine.call.finish_tour(this.id);
    this.visible = false;
    /** Input has come since the last tick, so the picture may change though nothing moves. */
    this.dirty = true;
    this.panelHeight = 0;
    this.frameRequest = 0;
    this.lastFrame = 0;
    this.speakTimer = 0;

    const label = `Live demo. ${still.alt}`;
    this.world = element("canvas", { tabindex: "0", role: "application", "aria-label": label });
    this.panel = element("canvas", { "aria-hidden": "true" });
    this.caption = element("p", { class: "demo-caption" });
    this.words = element("p", { class: "demo-words" });
    this.solved = element("p", { class: "demo-solved", role: "status" });
    this.buttons = new Buttons(this);
    this.editor = new Editor(this);
    const screen = element("div", { class: "demo-screen" }, this.world, this.panel);
    const parts = [screen, this.caption, this.solved, this.buttons.element, this.words];
    this.stage = element("div", { class: "demo-stage" }, ...parts);
    this.element = element("div", { class: "demo", "data-demo": name }, this.stage, this.editor.element);
    const figure = still.closest("p") ?? still;
    figure.classList.add("demo-still");
    figure.after(this.element);

    listenToPointer(this);
    listenToKeys(this, this.stage);
    this.stage.addEventListener("focusin", () => this.words.setAttribute("aria-live", "polite"));
    this.stage.addEventListener("focusout", () => this.words.removeAttribute("aria-live"));
    new IntersectionObserver((entries) => {
      this.visible = entries[entries.length - 1].isIntersecting;
      this.wake();
    }).observe(this.stage);
    new ResizeObserver(() => this.redrawSoon()).observe(this.world);
    this.show();
  }

  /**
   * Passes on something that the reader has done.
   * @param {"mouse" | "key" | "press"} what
   * @param {...(number | boolean)} numbers
   */
  act(what, ...numbers) {
    this.engine.call[what](this.id, ...numbers);
    this.waiting = false;
    this.redrawSoon();
  }

  /**
   * Starts a new scene. Returns why it was refused, if it was.
   * @param {string} fileName
   * @param {string} scene
   */
  load(fileName, scene) {
    this.engine.send(fileName, scene);
    this.engine.call.load(this.id);
    setText(this.solved, "");
    this.show();
    return this.engine.status(this.id).error;
  }

  redrawSoon() {
    this.dirty = true;
    this.wake();
  }

  wake() {
    if (this.visible && !this.frameRequest) {
      this.frameRequest = requestAnimationFrame((now) => this.frame(now));
    }
  }

  /** @param {number} now */
  frame(now) {
    this.frameRequest = 0;
    const moved = !this.waiting && this.engine.call.advance(this.id, (now - this.lastFrame) / 1000);
    this.lastFrame = now;
    if (moved || this.dirty) this.show();
    if (!this.waiting) this.wake();
  }

  show() {
    this.dirty = false;
    this.paint();
    const status = this.engine.status(this.id);
    const hint = this.waiting ? WAITING_HINT : status.hint;
    setText(this.caption, status.caption ?? (status.touring ? "" : hint));
    if (status.solved) setText(this.solved, `You broke it! ${status.solved}`);
    this.buttons.show(status);
    if (!this.words.textContent) this.speak();
    this.speakTimer ||= window.setTimeout(() => this.speak(), SPEAK_EVERY);
  }

  speak() {
    this.speakTimer = 0;
    const { caption, words } = this.engine.status(this.id);
    setText(this.words, caption ? `${caption} ${words}` : words);
  }

  /** The world and the working are two canvases, so that a narrow page can stack them. */
  paint() {
    const needed = Math.max(this.world.clientWidth / 640, this.panel.clientWidth / 320);
    // In eighths, every letter is a whole number of pixels wide.
    const scale = Math.min(Math.max(Math.round(needed * devicePixelRatio * 8) / 8, 1), 2);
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
