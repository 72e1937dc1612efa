// The mouse, a pen or a finger on a demo's picture.

/** A press that moves this many pixels is a drag, not a click. */
const DRAG_AFTER = 6;
/** A finger that stays this many milliseconds is holding, not scrolling. */
const HOLD_AFTER = 300;
/** A resting mouse must move this many pixels before shapes follow it again. */
const STIR_AFTER = 24;

/** @typedef {{ clientX: number, clientY: number }} Place */

/**
 * @param {Place} a
 * @param {Place} b
 */
function pixelsBetween(a, b) {
  return Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
}

export class Pointer {
  /** @param {import("./demo.js").Demo} demo */
  constructor(demo) {
    this.demo = demo;
    /** A press that the lesson has not been told of, since it may only be waking or scrolling. */
    this.undecided = /** @type {PointerEvent | null} */ (null);
    this.holdTimer = 0;
    this.down = false;
    this.last = /** @type {Place | null} */ (null);
    this.restsAt = /** @type {Place | null} */ (null);

    const canvas = demo.world;
    canvas.addEventListener("pointerdown", (event) => this.press(event));
    canvas.addEventListener("pointermove", (event) => this.move(event));
    canvas.addEventListener("pointerup", (event) => this.release(event));
    canvas.addEventListener("pointercancel", () => {
      this.undecided = null;
      this.down = false;
      demo.engine.call.blur(demo.id);
    });
    canvas.addEventListener("pointerleave", () => {
      this.last = this.restsAt = null;
      demo.engine.call.mouse_leaves(demo.id);
      demo.redrawSoon();
    });
    for (const type of ["touchmove", "contextmenu"]) {
      canvas.addEventListener(type, (event) => this.down && event.preventDefault(), { passive: false });
    }
  }

  /** After a waking click or a key, a tremble of the mouse must not undo what has been set up. */
  rest() {
    this.restsAt = this.last;
  }

  /** @param {PointerEvent} event */
  press(event) {
    if (event.button !== 0 || !event.isPrimary) return;
    this.demo.world.setPointerCapture(event.pointerId);
    const isFinger = event.pointerType === "touch";
    this.undecided = this.last = event;
    clearTimeout(this.holdTimer);
    if (!this.demo.asleep && (!isFinger || document.activeElement === this.demo.world)) this.begin();
    else if (isFinger) this.holdTimer = window.setTimeout(() => this.begin(), HOLD_AFTER);
  }

  /** Tells the lesson of the press, at the place where it was made. */
  begin() {
    const press = this.undecided;
    if (!press) return;
    this.undecided = this.restsAt = null;
    this.down = true;
    this.demo.world.focus({ preventScroll: true });
    this.send(press);
    // The lesson picks what to drag before the pointer has moved on.
    this.demo.engine.call.advance(this.demo.id, 1 / 60);
  }

  /** @param {PointerEvent} event */
  move(event) {
    if (!event.isPrimary) return;
    if (this.demo.asleep && !this.last) this.restsAt = event;
    this.last = event;
    const press = this.undecided;
    if (press && pixelsBetween(press, event) > DRAG_AFTER) {
      const upright = Math.abs(event.clientY - press.clientY) > Math.abs(event.clientX - press.clientX);
      const scrolling = event.pointerType === "touch" && upright && document.activeElement !== this.demo.world;
      if (scrolling) this.undecided = null;
      else this.begin();
    }
    if (this.restsAt && pixelsBetween(this.restsAt, event) > STIR_AFTER) this.restsAt = null;
    const follows = !this.demo.asleep || (!this.undecided && this.demo.invites("points"));
    const hovers = event.pointerType !== "touch" && follows && !this.restsAt;
    if (this.down || hovers) this.send(event);
  }

  /** @param {PointerEvent} event */
  release(event) {
    if (!event.isPrimary) return;
    if (this.undecided && this.demo.asleep && !this.demo.invites("clicks") && !this.demo.invites("points")) {
      this.undecided = null;
      this.demo.wake();
      this.rest();
    }
    this.begin();
    if (!this.down) return;
    this.down = false;
    this.send(event);
  }

  /** @param {Place} place */
  send(place) {
    const box = this.demo.world.getBoundingClientRect();
    const x = Math.min(Math.max((place.clientX - box.left) / box.width, 0), 1);
    const y = Math.min(Math.max((place.clientY - box.top) / box.height, 0), 1);
    this.demo.act("mouse", 640 * x, 480 * y, this.down);
  }
}
