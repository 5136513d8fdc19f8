// What fingers do on a grid, beyond a tap: a long press, and a pinch.

const LONG_PRESS = 380;
const SLIP = 10;

/** The click that may follow a long press is swallowed.
 * @param {HTMLElement} element @param {(event: PointerEvent) => void} pressed */
export function onLongPress(element, pressed) {
  let [timer, hasFired, start] = [0, false, [0, 0]];
  const cancel = () => clearTimeout(timer);
  element.addEventListener("pointerdown", (event) => {
    cancel();
    [hasFired, start] = [false, [event.clientX, event.clientY]];
    if (event.pointerType === "mouse" || !event.isPrimary) return;
    timer = setTimeout(() => {
      hasFired = true;
      navigator.vibrate?.(15);
      pressed(event);
    }, LONG_PRESS);
  });
  element.addEventListener("pointermove", ({ clientX, clientY }) => {
    if (Math.hypot(clientX - start[0], clientY - start[1]) > SLIP) cancel();
  });
  element.addEventListener("pointerup", cancel);
  element.addEventListener("pointercancel", cancel);
  element.addEventListener("contextmenu", (event) => event.preventDefault());
  const swallow = (/** @type {MouseEvent} */ event) => {
    if (hasFired && event.detail) event.stopPropagation();
  };
  element.addEventListener("click", swallow, true);
}

/** Two fingers, or a wheel with Ctrl, which is how a touchpad pinches.
 * @param {HTMLElement} element
 * @param {(factor: number, from: number[], to: number[]) => void} zoom What was at one point of
 *   the screen should end at the other. */
export function onPinch(element, zoom) {
  /** @type {{span: number, middle: number[]} | null} */
  let last = null;
  const follow = (/** @type {TouchEvent} */ event) => {
    const [before, [a, b]] = [last, event.touches];
    last = null;
    if (event.touches.length !== 2) return;
    const span = Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
    last = { span, middle: [(a.clientX + b.clientX) / 2, (a.clientY + b.clientY) / 2] };
    if (event.cancelable) event.preventDefault();
    if (before?.span && span) zoom(span / before.span, before.middle, last.middle);
  };
  // A finger's events stay with the cell that it first touched, even once that is out of the page.
  element.addEventListener(
    "touchstart",
    (event) => {
      follow(event);
      for (const { target } of event.changedTouches) {
        target.addEventListener("touchmove", /** @type {EventListener} */ (follow), {
          passive: false,
        });
      }
    },
    { passive: false },
  );
  const turn = (/** @type {WheelEvent} */ event) => {
    if (!(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    const point = [event.clientX, event.clientY];
    zoom(1.01 ** -Math.max(-20, Math.min(20, event.deltaY)), point, point);
  };
  element.addEventListener("wheel", turn, { passive: false });
}
