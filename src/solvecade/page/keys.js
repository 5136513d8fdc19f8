// Keyboard shortcuts. A control lists its keys in `data-keys`, by the names that the window uses.

/** @type {Record<string, string>} */
const NAMES = { " ": "space", enter: "return", "=": "+" };

/** @type {Record<string, string>} */
const CAPS = { escape: "Esc", return: "Enter" };

/** A key's name. On a layout with other letters, such as Russian, it is that of the US key there.
 * @param {KeyboardEvent} event */
function nameOf({ key = "", code, ctrlKey, metaKey }) {
  const place = /^(?:Key|Digit)(.)$/.exec(code);
  const isForeign = key.length === 1 && (key > "~" || (/^Digit/.test(code) && !/[-+=]/.test(key)));
  const name = (place && isForeign ? place[1] : key).toLowerCase().replace("arrow", "");
  return (ctrlKey || metaKey ? "ctrl+" : "") + (NAMES[name] ?? name);
}

/** A key's name as it is shown on a button. @param {string} key */
export function capOf(key) {
  return CAPS[key] ?? key.replace(/\b./g, (letter) => letter.toUpperCase());
}

let [isByKeys, isInASingleKeysClick] = [false, false];

/** Whether the click that is being handled was made by a shortcut with no Ctrl. */
export function isBySingleKey() {
  return isInASingleKeysClick;
}

/** Click the control that has this shortcut, and say whether there was one. @param {string} key */
export function useShortcut(key) {
  const control = document.querySelector(`[data-keys~="${CSS.escape(key)}"]`);
  if (!(control instanceof HTMLElement)) return false;
  isInASingleKeysClick = !key.startsWith("ctrl+");
  control.click();
  isInASingleKeysClick = false;
  return true;
}

/** The arrows move the focus among the controls in an element. It says whether it used the key.
 * @param {string} selector @param {string} key */
export function moveFocusByArrow(selector, key) {
  const by = { left: -1, up: -1, right: 1, down: 1 }[key];
  const stops = [...document.querySelectorAll(`${selector} :is(a, button)`)];
  if (!(by && stops.length)) return false;
  const next = stops[Math.max(0, stops.findIndex((stop) => stop.matches(":focus")) + by)];
  if (next instanceof HTMLElement) next.focus();
  return true;
}

/** Whether a key has been pressed since the last click or tap. */
export function hasUsedAKey() {
  return isByKeys;
}

/** Whether a control has its own use for a key. A board that takes no move has none.
 * @param {Element} control @param {string} key */
function isKeptBy(control, key) {
  if (control.matches("input[type=text]")) return key !== "escape" && key !== "return";
  if (control.matches("input, select")) return /^(left|right|up|down|home|end|space)$/.test(key);
  const isIdle = control.matches(".board [aria-disabled=true], .scroller:not(.open) *");
  return control.matches("a, button") && !isIdle && (key === "return" || key === "space");
}

/** @param {(key: string) => boolean} offer It sees each key first, and says if it used it. */
export function listenForKeys(offer) {
  document.addEventListener("pointerdown", () => {
    isByKeys = false;
  });
  document.addEventListener("keydown", (event) => {
    const key = nameOf(event);
    isByKeys = true;
    const target = /** @type {Element} */ (event.target);
    const mayRepeat = /^(left|right|up|down|home|end|page.*|\+|-|u|y|ctrl\+[yz])$/.test(key);
    if (event.altKey || event.isComposing || document.querySelector("dialog[open]")) return;
    if (isKeptBy(target, key)) {
      if (event.repeat && key === "return") event.preventDefault();
      return;
    }
    if (event.repeat && !mayRepeat) return;
    if (offer(key) || useShortcut(key)) event.preventDefault();
  });
}
