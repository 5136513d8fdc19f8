// Shortcuts. A control names its keys in `data-keys`, as the window names them.

/** @type {Record<string, string>} */
const NAMES = { " ": "space", enter: "return", "=": "+" };

/** @type {Record<string, string>} */
const CAPS = { escape: "Esc", return: "Enter" };

/** A layout that lacks a shortcut's letter, such as Russian, has it in its US place.
 * @param {KeyboardEvent} event */
function nameOf({ key = "", code, ctrlKey, metaKey }) {
  const place = /^(?:Key|Digit)(.)$/.exec(code);
  const isForeign = key.length === 1 && (key > "~" || (/^Digit/.test(code) && !/[-+=]/.test(key)));
  const name = (place && isForeign ? place[1] : key).toLowerCase().replace("arrow", "");
  return (ctrlKey || metaKey ? "ctrl+" : "") + (NAMES[name] ?? name);
}

/** @param {string} key */
export function capOf(key) {
  return CAPS[key] ?? key.replace(/\b./g, (letter) => letter.toUpperCase());
}

/** @param {(key: string, event: KeyboardEvent) => boolean} offer It may take the key first. */
export function listenForKeys(offer) {
  document.addEventListener("keydown", (event) => {
    const key = nameOf(event);
    const target = /** @type {Element} */ (event.target);
    const isATurn = /^(left|right|up|down|home|end|page.*|\+|-|u|y|ctrl\+[yz])$/.test(key);
    if (event.altKey || event.isComposing || document.querySelector("dialog[open]")) return;
    if (target.matches("input, select") && key !== "escape" && key !== "return") return;
    if (target.matches("a, button, select") && (key === "return" || key === "space")) {
      if (event.repeat) event.preventDefault();
      return;
    }
    if (event.repeat && !isATurn) return;
    const control = document.querySelector(`[data-keys~="${CSS.escape(key)}"]`);
    if (offer(key, event)) event.preventDefault();
    else if (control instanceof HTMLElement) {
      event.preventDefault();
      control.click();
    }
  });
}
