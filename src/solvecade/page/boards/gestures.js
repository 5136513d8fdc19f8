// The gesture recogniser that all boards share. It turns the events of a mouse, a pen or fingers
// into taps, long presses, drags, pans and pinches.
//
// Real fingers roll and hesitate, so a press is judged only when it ends, from how far it strayed
// and from its events' timestamps. A busy page therefore judges it as an idle one does.

/**
 * @typedef {number[]} Point The x and y of a place in the viewport.
 *
 * @typedef {object} Press One finger or mouse button, from going down to coming up.
 * @property {"tap" | "long" | "drag"} kind Only a finger makes a long press.
 * @property {"left" | "middle" | "right" | "both"} button A finger counts as the left button.
 * @property {boolean} isFinger A pen counts as a finger.
 * @property {Point} from Where it went down.
 * @property {Point} at Where it is. A finger that has only rolled is still where it went down.
 * @property {number} overshoot How many pixels off a board its drag may end, and still count.
 * @property {number} time When it went down, in milliseconds.
 *
 * @typedef {object} Listener
 * @property {boolean} usesLongPress Whether to show a ring once a finger has rested long enough.
 * @property {Element | null} panned What a dragging finger scrolls. With none, it is a drag.
 * @property {(point: Point) => void} onHover The mouse has moved.
 * @property {(press: Press) => void} onPress
 * @property {(press: Press) => void} onDrag
 * @property {(press: Press) => void} onRelease
 * @property {() => void} onCancel The press has ended with no release, as when a pinch begins.
 * @property {(control: Element) => void} onActivate By a key or a screen reader.
 * @property {(factor: number, from: Point, to: Point) => void} [onZoom] What was at one point
 *   should end at the other.
 */

/** How many pixels a finger and a mouse may stray before the press is a drag. */
const [FINGER_SLIP, MOUSE_SLIP] = [16, 6];
/** How many pixels off a board a finger's drag and a mouse's may end, and still count. */
const [FINGER_OVERSHOOT, MOUSE_OVERSHOOT] = [16, 48];

/** In milliseconds. */
const LONG_PRESS = 380;
const CLICK_FOLLOWS_WITHIN = 500;
/** A pan's speed is measured over this many milliseconds. */
const SPEED_SAMPLE = 100;
/** A glide slows to about a third of its speed in this many. */
const GLIDE_DECAY = 325;
/** In pixels a millisecond. */
const SLOWEST_GLIDE = 0.1;

/** @type {Press["button"][]} By the number that a mouse event gives. */
const BUTTONS = ["left", "middle", "right"];

export class Recogniser {
  /** @type {Press | null} */
  press = null;
  /** @type {Map<number, Point>} The fingers that are down, by their pointer ids. */
  fingers = new Map();
  /** @type {{point: Point, time: number}[]} The latest part of a pan's path. */
  trail = [];
  /** The ids of the long press's timer and of a glide's next frame, or 0. */
  timer = 0;
  glideFrame = 0;
  releasedAt = -Infinity;
  /** Aborting it removes the listeners that follow a gesture beyond the element. */
  following = new AbortController();

  /** @param {HTMLElement} element @param {Listener} listener */
  constructor(element, listener) {
    this.element = element;
    this.listener = listener;
    // Pointer events report only a mouse's first button, so a mouse is read by its own events.
    element.addEventListener("mousedown", (event) => this.mouseDown(event));
    element.addEventListener("mousemove", (event) => listener.onHover(pointOf(event)));
    element.addEventListener("pointerdown", (event) => this.fingerDown(event));
    element.addEventListener("wheel", (event) => this.wheel(event), { passive: false });
    element.addEventListener("contextmenu", (event) => event.preventDefault());
    // This stops the click that a browser makes of a tap, and its zoom at a double tap.
    element.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
    // A click that no press led to comes from a key or a screen reader.
    for (const type of ["mouseup", "pointerup", "keydown"]) {
      element.addEventListener(type, ({ timeStamp }) => {
        this.releasedAt = type === "keydown" ? -Infinity : timeStamp;
      });
    }
    element.addEventListener("click", ({ target, timeStamp }) => {
      const isFromAPress = timeStamp < this.releasedAt + CLICK_FOLLOWS_WITHIN;
      if (!isFromAPress) listener.onActivate(/** @type {Element} */ (target));
    });
  }

  /** @param {MouseEvent} event */
  mouseDown(event) {
    // On a Mac, a click with Ctrl is a right click, but WebKit reports the left button.
    const button = event.button === 0 && event.ctrlKey ? "right" : BUTTONS[event.button];
    if (!button) return;
    if (button === "middle") event.preventDefault(); // It would start the browser's autoscroll.
    const options = this.startGesture();
    const moved = (/** @type {MouseEvent} */ e) => (e.buttons ? this.move(e) : this.cancel());
    addEventListener("mousemove", moved, options);
    addEventListener("mouseup", (e) => this.release(e), options);
    const areSeveralDown = (event.buttons & (event.buttons - 1)) !== 0;
    this.begin(event, areSeveralDown ? "both" : button, false);
  }

  /** @param {PointerEvent} event */
  fingerDown(event) {
    if (event.pointerType === "mouse") return;
    event.preventDefault(); // This stops the browser from making mouse events of it.
    // The cell that it touched may leave the page during a pan, and take its events along.
    this.element.setPointerCapture(event.pointerId);
    if (event.isPrimary) {
      const isStoppingAGlide = this.glideFrame !== 0;
      const options = this.startGesture();
      addEventListener("pointerdown", (e) => e.isPrimary || this.cancel(), options);
      addEventListener("pointermove", (e) => this.fingerMove(e), options);
      addEventListener("pointerup", (e) => this.fingerUp(e), options);
      addEventListener("pointercancel", (e) => this.fingerUp(e), options);
      this.begin(event, "left", true, isStoppingAGlide ? "drag" : "tap");
    }
    this.fingers.set(event.pointerId, pointOf(event));
  }

  /** @param {PointerEvent} event */
  fingerMove(event) {
    if (!this.fingers.has(event.pointerId)) return;
    const before = [...this.fingers.values()];
    this.fingers.set(event.pointerId, pointOf(event));
    const after = [...this.fingers.values()];
    if (after.length !== 2) return this.move(event);
    const factor = distance(after[0], after[1]) / distance(before[0], before[1]);
    if (factor && Number.isFinite(factor)) {
      this.listener.onZoom?.(factor, midpoint(before), midpoint(after));
    }
  }

  /** @param {PointerEvent} event */
  fingerUp(event) {
    if (!this.fingers.delete(event.pointerId)) return;
    if (event.type === "pointerup") this.release(event);
    else this.cancel();
  }

  /** A touchpad's pinch comes as a wheel with Ctrl. @param {WheelEvent} event */
  wheel(event) {
    if (!(this.listener.onZoom && (event.ctrlKey || event.metaKey))) return;
    event.preventDefault();
    const factor = 1.01 ** -Math.max(-20, Math.min(20, event.deltaY));
    this.listener.onZoom(factor, pointOf(event), pointOf(event));
  }

  /** End whatever was under way, and give the options for the new gesture's listeners. */
  startGesture() {
    cancelAnimationFrame(this.glideFrame);
    this.glideFrame = 0;
    this.fingers.clear();
    this.cancel();
    this.following = new AbortController();
    return { capture: true, signal: this.following.signal };
  }

  /** @param {MouseEvent} event @param {Press["button"]} button @param {boolean} isFinger
   * @param {Press["kind"]} [kind] */
  begin(event, button, isFinger, kind = "tap") {
    const [from, time] = [pointOf(event), event.timeStamp];
    const overshoot = isFinger ? FINGER_OVERSHOOT : MOUSE_OVERSHOOT;
    this.press = { kind, button, isFinger, from, at: from, overshoot, time };
    this.trail = [];
    if (isFinger && kind === "tap" && this.listener.usesLongPress) {
      this.timer = setTimeout(() => this.showRing(from), LONG_PRESS);
    }
    this.listener.onPress(this.press);
  }

  /** @param {MouseEvent} event */
  move(event) {
    const { press } = this;
    if (!press) return;
    const [before, point] = [press.at, pointOf(event)];
    if (distance(press.from, point) > (press.isFinger ? FINGER_SLIP : MOUSE_SLIP)) {
      press.kind = "drag";
    }
    if (press.kind === "drag" || !press.isFinger) press.at = point;
    if (press.kind !== "drag") return;
    this.hideRing();
    const panned = press.isFinger && this.listener.panned;
    if (!panned) return this.listener.onDrag(press);
    // Scroll offsets are whole pixels, so this rounds the points, and no error builds up.
    const [x, y] = point.map((to, axis) => Math.round(before[axis]) - Math.round(to));
    panned.scrollBy(x, y);
    this.trail = this.trail.filter(({ time }) => time > event.timeStamp - SPEED_SAMPLE);
    this.trail.push({ point, time: event.timeStamp });
  }

  /** @param {MouseEvent} event */
  release(event) {
    this.move(event);
    const { press } = this;
    this.endPress();
    if (!(press && this.element.isConnected)) return;
    const hasRested = press.isFinger && event.timeStamp - press.time >= LONG_PRESS;
    if (press.kind === "tap" && hasRested) press.kind = "long";
    if (this.trail.length) this.glide();
    else this.listener.onRelease(press);
  }

  cancel() {
    const wasPressed = this.press !== null;
    this.endPress();
    if (wasPressed) this.listener.onCancel();
  }

  endPress() {
    this.press = null;
    this.hideRing();
    if (!this.fingers.size) this.following.abort();
  }

  /** A pan that ends while it is moving goes on, and slows down. */
  glide() {
    const [first, last] = [this.trail[0], this.trail[this.trail.length - 1]];
    const span = Math.max(last.time - first.time, 1);
    let speed = first.point.map((from, axis) => (from - last.point[axis]) / span);
    let shownAt = performance.now();
    const step = () => {
      const now = performance.now();
      const kept = Math.exp((shownAt - now) / GLIDE_DECAY);
      // This is the distance covered while slowing down, so a glide goes as far at any frame rate.
      const [x, y] = speed.map((part) => part * GLIDE_DECAY * (1 - kept));
      this.listener.panned?.scrollBy(x, y);
      [speed, shownAt] = [speed.map((part) => part * kept), now];
      this.glideFrame = Math.hypot(...speed) > SLOWEST_GLIDE ? requestAnimationFrame(step) : 0;
    };
    step();
  }

  /** Tell the player that lifting the finger now makes a long press. @param {Point} point */
  showRing([x, y]) {
    const box = this.element.getBoundingClientRect();
    this.element.style.setProperty("--held-x", `${x - box.x}px`);
    this.element.style.setProperty("--held-y", `${y - box.y}px`);
    this.element.classList.add("held");
    if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(15);
  }

  hideRing() {
    clearTimeout(this.timer);
    this.element.classList.toggle("held", false);
  }
}

/** @param {MouseEvent} event @returns {Point} */
export function pointOf({ clientX, clientY }) {
  return [clientX, clientY];
}

/** @param {Point} one @param {Point} other */
export function distance(one, other) {
  return Math.hypot(one[0] - other[0], one[1] - other[1]);
}

/** @param {Point[]} pair */
function midpoint([one, other]) {
  return one.map((value, axis) => (value + other[axis]) / 2);
}

/** @param {Point} point @param {DOMRect} box @param {number} [margin] In pixels. */
export function isOver([x, y], { left, right, top, bottom }, margin = 0) {
  return x >= left - margin && x < right + margin && y >= top - margin && y < bottom + margin;
}
