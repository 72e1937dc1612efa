// A game's picture, with what it prints and the buttons for a touch screen.

import { element, setText } from "./dom.js";
import { Hands } from "./game-hands.js";
import { HEIGHT, WIDTH, paint } from "./game-paint.js";
import { play } from "./game-run.js";
import { Sandbox, loading } from "./sandbox.js";

const MOST_PRINTED = 2000;

export class Screen {
  /** @param {(fault: string, line: number) => void} onFault */
  constructor(onFault) {
    this.onFault = onFault;
    const scale = Math.min(Math.ceil(devicePixelRatio), 2);
    const names = { role: "application", "aria-label": "The game. Esc stops it", tabindex: "0", "data-own-keys": "" };
    this.picture = element("canvas", { width: `${WIDTH * scale}`, height: `${HEIGHT * scale}`, ...names });
    this.pen = /** @type {CanvasRenderingContext2D} */ (this.picture.getContext("2d", { alpha: false }));
    this.hands = new Hands(this.picture);
    this.state = element("p", { class: "game-state", role: "status" });
    this.printed = element("pre", { class: "game-printed", tabindex: "0", role: "group", "aria-label": "What the game printed" });
    const glass = element("div", { class: "game-glass" }, this.picture, this.state);
    this.element = element("div", { class: "game-screen" }, glass, this.hands.pad, this.printed);
    /** The Python of the game that is running, and one that is ready for the next. */
    this.sandbox = /** @type {Promise<Sandbox> | null} */ (null);
    this.spare = /** @type {Promise<Sandbox> | null} */ (null);
    this.isInView = true;
    new IntersectionObserver((changes) => (this.isInView = changes.at(-1)?.isIntersecting ?? true)).observe(this.picture);
    paint(this.pen, [["polygon", 0xf1efe8, 1, 0, [0, 0, WIDTH, 0, WIDTH, HEIGHT, 0, HEIGHT], ""]]);
    this.show("stopped", "Press Run to play.");
  }

  /**
   * @param {"stopped" | "starting" | "running"} state
   * @param {string} words
   */
  show(state, words) {
    this.element.dataset.state = state;
    setText(this.state, words);
  }

  /** Starts a Python, so that the next run need not wait for one. */
  warmUp() {
    if (!this.spare) (this.spare = Sandbox.start()).catch(() => (this.spare = null));
    return this.spare;
  }

  /** @param {string} source */
  async run(source) {
    this.stop();
    const mine = (this.sandbox = this.warmUp());
    this.spare = null;
    const showProgress = (/** @type {Event} */ event) => {
      const { loaded, total } = /** @type {ProgressEvent} */ (event);
      if (this.sandbox === mine) this.show("starting", `Loading Python: ${Math.round((100 * loaded) / total)}%`);
    };
    loading.addEventListener("progress", showProgress);
    this.show("starting", "Starting Python…");
    this.printed.replaceChildren();
    this.hands.pad.replaceChildren();
    this.picture.focus();
    try {
      const sandbox = await mine;
      if (this.sandbox !== mine) return;
      this.pen.reset();
      this.hands.take();
      for await (const report of play(sandbox, source, () => this.nextInput(mine))) {
        if (this.sandbox !== mine) return;
        this.follow(report);
      }
    } catch (error) {
      if (this.sandbox === mine) this.follow({ fault: /** @type {Error} */ (error).message });
    } finally {
      loading.removeEventListener("progress", showProgress);
    }
  }

  /**
   * A game that nobody can see waits.
   * @param {Promise<Sandbox>} mine
   */
  async nextInput(mine) {
    while (this.sandbox === mine && (!this.isInView || document.hidden)) await new Promise((resume) => setTimeout(resume, 100));
    return this.sandbox === mine ? this.hands.take() : {};
  }

  /** @param {import("./game-run.js").Report} report */
  follow({ marks = [], keys = [], printed, ended, fault, line }) {
    paint(this.pen, marks);
    this.hands.offer(keys);
    if (printed) {
      this.printed.textContent = (this.printed.textContent + printed).slice(-MOST_PRINTED);
      this.printed.scrollTop = this.printed.scrollHeight;
    }
    if (fault) {
      this.stop("Stopped by an error.");
      this.onFault(String(fault).slice(0, 600), Number.isInteger(line) ? Math.max(Number(line), 0) : 0);
    } else if (ended) this.stop("The game has ended.");
    else this.show("running", document.activeElement === this.picture ? "" : "Click or tap here to play.");
  }

  stop(words = "Stopped.") {
    if (!this.sandbox) return;
    this.sandbox.then((sandbox) => sandbox.stop(), () => {});
    this.sandbox = null;
    this.show("stopped", words);
  }

  /** Ends every Python that it has. */
  close() {
    this.stop();
    this.spare?.then((sandbox) => sandbox.stop(), () => {});
    this.spare = null;
  }
}
