// Buttons, fields and the top bar.

import { askToPaste } from "./dialogs.js";
import { h } from "./dom.js";
import { capOf } from "./keys.js";
import { request } from "./notices.js";
import { goBack, goTo } from "./route.js";

/** @import {Children, Props} from "./dom.js" @import {Field, Remark, Row} from "./types.js" */

const MOST_SEGMENTS = 4;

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

/** @param {string} title @param {"Menu" | "Back" | ""} way @param {Children} tools */
export function topBar(title, way, ...tools) {
  const onclick = way === "Menu" ? () => goTo("") : goBack;
  return h(
    "header.bar",
    { "data-tools": /** @type {unknown[]} */ (tools).flat(Infinity).filter(Boolean).length },
    way
      ? button(way, "back", { class: "back", keys: ["escape"], onclick })
      : h("img", { src: "page/logo.svg", alt: "", width: 40, height: 40 }),
    h("h1", { tabindex: -1 }, title),
    h("div.tools", {}, tools),
  );
}

/** @param {string | undefined} label */
export function pasteButton(label) {
  return label && button(label, "paste", { onclick: () => askToPaste(label) });
}

/** @param {string} title @param {string} below */
export function titled(title, below) {
  return h("div.titled", {}, h("strong", {}, title), h("span.muted", {}, below));
}

/** @param {Row} row @param {Children} buttons */
export function gameRow({ id, resume, words: [title, beside, below] }, ...buttons) {
  return h(
    "li.card.row",
    { key: id ?? resume },
    h(
      "div.titled",
      {},
      h("span", {}, h("strong", {}, title), " ", h("small.muted", {}, beside)),
      h("small.muted", {}, below),
    ),
    h("div.buttons", {}, buttons),
  );
}

/** @param {string} picture @param {Remark} remark */
export function emptyPage(picture, { heading, words }) {
  return h("div.lone", {}, icon(picture), h("h2", {}, heading), h("p.muted", {}, words));
}

/** @param {Field} field */
export function control(field) {
  const { name, label, choices, value } = field;
  const choose = (/** @type {number | string} */ value) => request({ type: "choose", name, value });
  if (choices.length > MOST_SEGMENTS) return stepper(field, choose);
  if (choices.length) return segments(label, choices, Number(value), choose);
  return h("input", {
    key: name,
    type: "text",
    value,
    placeholder: field.blank,
    maxlength: field.longest,
    autocomplete: "off",
    "aria-label": label,
    oninput: (/** @type {{target: HTMLInputElement}} */ event) => choose(event.target.value),
  });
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
