// Icons, buttons, cards and the controls for a choice.

import { h } from "./dom.js";
import { capOf } from "./keys.js";

/** @import {Children, Props} from "./dom.js" @import {Field, Remark} from "./types.js" */

export const LOGO = new URL("logo.svg", import.meta.url).href;

/** @param {string} name @param {string} [look] */
export function icon(name, look) {
  const use = h("use", { href: `#icon-${name}` });
  return name && h("svg.icon", { class: look, "aria-hidden": true }, use);
}

/** @param {string} colour */
export function disc(colour) {
  return h("svg.disc", { "aria-hidden": true }, h("use", { href: `#${colour}` }));
}

/**
 * A button, or a link if it has an `href`. A button that is off can still have the focus.
 * @param {string} label
 * @param {string} picture
 * @param {Props & {keys?: string[], isOff?: boolean}} props The first of the keys is shown.
 */
export function button(label, picture, { keys = [], isOff = false, onclick, ...props }) {
  const [key] = keys;
  const shortcut = key && capOf(key).replace(/^(Left|Right|Up|Down)$/, "Arrow$1");
  return h(
    `${props.href ? "a" : "button"}.button${label ? "" : ".icon-only"}`,
    {
      key: props.href ?? label,
      type: props.href ? null : "button",
      "aria-disabled": isOff || null,
      "aria-keyshortcuts": shortcut?.replace("Ctrl", "Control").replace("Esc", "Escape"),
      "data-keys": keys.join(" ") || null,
      onclick: isOff ? null : onclick,
      ...props,
    },
    icon(picture),
    label && h("span", {}, label),
    label && key && h("kbd", { "aria-hidden": true }, capOf(key)),
  );
}

/** @param {string} title @param {string} below */
export function titled(title, below) {
  return h("div.titled", {}, h("strong", {}, title), h("span.muted", {}, below));
}

/** @param {Remark} remark @param {Children} more */
export function remarkCard({ heading, words }, ...more) {
  return h("div.card.remark", {}, heading && h("h2", {}, heading), h("p", {}, words), more);
}

/** @param {string} label @param {string[]} choices @param {number} value
 * @param {(value: number) => void} choose */
export function segments(label, choices, value, choose) {
  const segment = (/** @type {string} */ words, /** @type {number} */ n) => {
    const props = { type: "radio", name: label, checked: n === value, onchange: () => choose(n) };
    return h("label", {}, h("input", props), h("span", {}, words));
  };
  return h(
    "div.segments",
    { key: label, role: "radiogroup", "aria-label": label },
    choices.map(segment),
  );
}

/** @param {Pick<Field, "label" | "choices" | "value" | "keys">} field
 * @param {(value: number) => void} choose */
export function stepper({ label, choices, value, keys }, choose) {
  const step = (/** @type {number} */ by) =>
    button("", by < 0 ? "back" : "next", {
      key: by,
      keys: keys.slice(Number(by > 0)).slice(0, 1),
      tabindex: -1,
      "aria-label": `${label}: ${by < 0 ? "previous" : "next"}`,
      isOff: !choices[Number(value) + by],
      onclick: (/** @type {{currentTarget: Element}} */ { currentTarget }) => {
        const list = currentTarget.parentElement?.querySelector("select");
        if (!list || !choices[list.selectedIndex + by]) return;
        list.selectedIndex += by;
        choose(list.selectedIndex);
      },
    });
  const list = h(
    "select",
    {
      value,
      "aria-label": label,
      onchange: (/** @type {{target: HTMLSelectElement}} */ e) => choose(e.target.selectedIndex),
    },
    choices.map((words, n) => h("option", { value: n }, words)),
  );
  return h("div.stepper", { key: label }, step(-1), list, step(1));
}
