// An exercise's picture: the pupil's answer beside the right one, on shapes that can be dragged.

import { element, setText } from "./dom.js";

/**
 * @typedef {[number, number]} Pair
 * @typedef {object} Layout
 * @property {{ min: Pair, size: Pair }} view
 * @property {{ name: string, at: Pair, isTile: boolean }[]} handles
 * @property {{ argument: number, name: string, value: number, min: number, max: number, step: number }[]} dials
 * @property {string} given
 * @property {boolean} isFair
 */

/** A picture's height, as a share of its width. */
const BENCH_SHAPE = 0.62;
/** @type {Record<string, Pair>} */
const ARROW_WAYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {string} title */
function benchSide(title) {
  const canvas = element("canvas", { "aria-hidden": "true" });
  const [handles, words, mark] = [element("div"), element("span"), element("b", { class: "bench-mark" })];
  const paper = element("div", { class: "bench-paper" }, canvas, handles);
  const caption = element("figcaption", {}, element("b", {}, `${title}: `), words, " ", mark);
  return { canvas, handles, words, mark, paper, caption, figure: element("figure", {}, paper, caption) };
}

export class Bench {
  /**
   * @param {import("./python.js").Python} python
   * @param {string} exercise
   * @param {() => string} source
   */
  constructor(python, exercise, source) {
    this.python = python;
    this.exercise = exercise;
    this.source = source;
    /** @type {string} */
    this.case = python.tutor.ask("example", { exercise });
    this.sides = [benchSide("Your answer"), benchSide("Right answer")];
    /** @type {Pair} */
    this.size = [300, 300 * BENCH_SHAPE];
    /** @type {Layout} */
    this.layout = this.ask("layout");
    this.view = this.layout.view;
    /** Python is at work, and the case or the code has changed since it began. */
    [this.isBusy, this.isStale] = [false, false];

    this.dials = element("div", { class: "demo-row" });
    this.given = element("pre", { class: "bench-given", tabindex: "0", role: "group", "aria-label": "The arguments" });
    this.printed = element("pre", { class: "bench-printed", tabindex: "0", role: "group", "aria-label": "What your function printed", hidden: "" });
    const help = element("p", { class: "code-note" }, "Your function runs the first picture. Drag a ring, or Tab to it and use the arrow keys.");
    const pictures = element("div", { class: "bench-pictures" }, ...this.sides.map((side) => side.figure));
    this.element = element("div", { class: "bench", "data-own-keys": "" }, pictures, this.given, this.printed, this.dials, help);
    // mdBook would turn the page.
    this.element.addEventListener("keydown", (event) => event.stopPropagation());
    // The answers are spoken while a shape is being moved, but not at every key typed in the code.
    this.element.addEventListener("focusin", () => pictures.setAttribute("aria-live", "polite"));
    this.element.addEventListener("focusout", () => pictures.removeAttribute("aria-live"));
    new ResizeObserver(() => {
      const width = this.sides[0].paper.clientWidth;
      if (!width || (width === this.size[0] && this.sides[0].handles.hasChildNodes())) return;
      this.size = [width, Math.round(width * BENCH_SHAPE)];
      requestAnimationFrame(() => this.show(this.case));
    }).observe(pictures);
  }

  /**
   * @param {string} task
   * @param {object} [details]
   */
  ask(task, details) {
    const { exercise, size, view } = this;
    return this.python.tutor.ask(task, { exercise, case: this.case, size, view, ...details });
  }

  /**
   * Shows another case.
   * @param {string} line
   */
  show(line) {
    this.case = line;
    this.layout = this.ask("layout");
    this.view = this.layout.view;
    this.sides.forEach((side, which) => {
      side.handles.replaceChildren(...this.layout.handles.map((_, at) => this.handle(side.paper, at, which === 0)));
    });
    this.dials.replaceChildren(...this.layout.dials.map((dial) => this.dial(dial)));
    this.refresh();
  }

  /** @param {Layout["dials"][number]} dial */
  dial({ argument, name, value, min, max, step }) {
    const input = element("input", { type: "number", value: `${value}`, min: `${min}`, max: `${max}`, step: `${step}` });
    input.addEventListener("input", () => {
      if (input.value && input.validity.valid) this.change({ argument, value: input.valueAsNumber });
    });
    return element("label", {}, `${name} `, input);
  }

  /**
   * @param {HTMLElement} paper
   * @param {number} handle
   * @param {boolean} byKeyboard the other picture's handles would only double the Tab stops
   */
  handle(paper, handle, byKeyboard) {
    const made = element("button", { type: "button", ...(byKeyboard ? {} : { tabindex: "-1", "aria-hidden": "true" }) });
    if (this.layout.handles[handle].isTile) {
      made.className = "bench-tile";
      made.addEventListener("click", () => this.change({ handle }));
      return made;
    }
    const step = () => (this.view.size[0] > 30 ? 1 : 0.5);
    made.addEventListener("pointerdown", (event) => made.setPointerCapture(event.pointerId));
    made.addEventListener("pointermove", (event) => {
      if (!made.hasPointerCapture(event.pointerId)) return;
      const box = paper.getBoundingClientRect();
      const shares = [(event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height];
      const to = shares.map((share, axis) => this.view.min[axis] + Math.min(Math.max(share, 0), 1) * this.view.size[axis]);
      this.change({ handle, to, step: step() });
    });
    made.addEventListener("lostpointercapture", () => this.keepInView());
    made.addEventListener("keydown", (event) => {
      const way = ARROW_WAYS[event.key];
      if (!way || event.altKey) return;
      event.preventDefault();
      const to = this.layout.handles[handle].at.map((at, axis) => at + way[axis] * step());
      this.change({ handle, to, step: step() });
      this.keepInView();
    });
    return made;
  }

  /** @param {object} how */
  change(how) {
    const changed = this.ask("change", how);
    if (changed === this.case) return;
    this.case = changed;
    this.layout = this.ask("layout");
    this.refresh();
  }

  /** @param {Pair} at */
  shares(at) {
    return at.map((number, axis) => (number - this.view.min[axis]) / this.view.size[axis]);
  }

  /** The view holds still until a handle is at its edge. */
  keepInView() {
    if (this.layout.handles.every(({ at }) => this.shares(at).every((share) => Math.abs(share - 0.5) < 0.46))) return;
    this.view = this.layout.view;
    this.refresh();
  }

  /** Draws the case, and runs the pupil's function on it. */
  async refresh() {
    for (const side of this.sides) {
      this.layout.handles.forEach(({ name, at }, index) => {
        const handle = /** @type {HTMLElement} */ (side.handles.children[index]);
        if (!handle) return;
        [handle.style.left, handle.style.top] = this.shares(at).map((share) => `${100 * share}%`);
        handle.setAttribute("aria-label", `${name}, at ${at.map((number) => +number.toFixed(2)).join(", ")}`);
        handle.title = name;
      });
    }
    setText(this.given, this.layout.given);
    this.draw(1);
    this.isStale = true;
    if (this.isBusy) return;
    this.isBusy = true;
    while (this.isStale) {
      this.isStale = false;
      const asked = this.case;
      const failed = (/** @type {Error} */ error) => ({ lines: `error 0 ${error.message}`, printed: "" });
      const { lines, printed } = this.layout.isFair
        ? await this.python.answer(this.exercise, this.source(), asked).catch(failed)
        : { lines: "", printed: "" };
      this.draw(0, { reply: lines, case: asked });
      setText(this.printed, printed && `It printed:\n${printed.slice(0, 4000)}`);
      this.printed.hidden = !printed;
    }
    this.isBusy = false;
  }

  /**
   * @param {number} which
   * @param {object} [details]
   */
  draw(which, details) {
    const { canvas, words, mark } = this.sides[which];
    const drawn = this.ask("draw", { scale: Math.min(Math.ceil(devicePixelRatio), 2), ...details });
    const image = new ImageData(new Uint8ClampedArray(this.python.tutor.bytes().buffer), drawn.width);
    if (canvas.width !== image.width || canvas.height !== image.height) [canvas.width, canvas.height] = [image.width, image.height];
    canvas.getContext("2d")?.putImageData(image, 0, 0);
    setText(words, drawn.words);
    if (which > 0) return;
    setText(mark, drawn.isRight === null ? "" : drawn.isRight ? "✓ right here" : "✗ wrong here");
    mark.dataset.right = String(drawn.isRight);
  }
}
