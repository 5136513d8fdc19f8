// The second click of a double one never lands on a control that the first one put there.

import { distance, pointOf } from "./boards/gestures.js";

/** Two taps are a double one if they begin within this many milliseconds and pixels. */
const [DOUBLE_TAP_TIME, DOUBLE_TAP_REACH] = [450, 30];
const CONTROLS = ":is(a, button, input, select, textarea, .board):not(.board *)";

/** @type {Map<Element, string>} Where each usable control was when the last press began. */
let placesNow = new Map();
/** The same for the press before that one. */
let placesBefore = placesNow;
/** @type {Element | null} The controls that those two presses began on. */
let pressedNow = null;
/** @type {Element | null} */
let pressedBefore = null;
let lastTap = { point: [0, 0], time: -Infinity };
let isSecondTap = false;

export function guardDoubleClicks() {
  addEventListener("pointerdown", notePress, true);
  addEventListener("keydown", forgetTaps, true);
  for (const type of ["pointerdown", "mousedown", "click"]) {
    addEventListener(type, (event) => stopIfLeftOver(/** @type {MouseEvent} */ (event)), true);
  }
}

/** A browser counts a mouse's clicks, but not always a finger's taps.
 * @param {PointerEvent} event */
function notePress(event) {
  const usable = (document.querySelector("dialog[open]") ?? document).querySelectorAll(CONTROLS);
  placesBefore = placesNow;
  placesNow = new Map([...usable].map((control) => [control, placeOf(control)]));
  [pressedBefore, pressedNow] = [pressedNow, controlOf(event)];
  if (event.pointerType === "mouse" || !event.isPrimary) return forgetTaps();
  const tap = { point: pointOf(event), time: event.timeStamp };
  const isSoon = Math.abs(tap.time - lastTap.time) < DOUBLE_TAP_TIME;
  isSecondTap = isSoon && distance(tap.point, lastTap.point) < DOUBLE_TAP_REACH;
  lastTap = tap;
}

function forgetTaps() {
  lastTap.time = -Infinity;
  isSecondTap = false;
}

/** @param {MouseEvent} event */
function stopIfLeftOver(event) {
  const control = controlOf(event);
  // A click with a count of 0 was made by a key or a script.
  const isByHand = event.type !== "click" || event.detail > 0;
  const isSecond = isByHand && (isSecondTap || event.detail > 1);
  if (!(isSecond && control) || control === pressedBefore) return;
  if (placesBefore.get(control) === placeOf(control)) return;
  event.preventDefault();
  event.stopPropagation();
}

/** @param {Event} event */
function controlOf({ target }) {
  return target instanceof Element ? target.closest(CONTROLS) : null;
}

/** @param {Element} control */
function placeOf(control) {
  const { x, y } = control.getBoundingClientRect();
  return `${Math.round(x)},${Math.round(y)}`;
}
