// The blocks that forms are made of. Each exported function is named for its type of block.

import { commandButton, commandButtons } from "../commands.js";
import { segments, stepper, titled } from "../controls.js";
import { h } from "../dom.js";
import { capOf } from "../keys.js";
import { request } from "../notices.js";

/** @import {Children} from "../dom.js" @import {Command, Field, Remark} from "../types.js" */

const MOST_LETTERS = 44;
const MOST_SEGMENTS = 4;

/** @param {{fields: Field[], are_filters: boolean}} block */
export function Fields({ fields, are_filters }) {
  const filter = (/** @type {Field} */ field) => stepper(field, setterOf(field));
  return h(
    are_filters ? "div.filters" : "div.group",
    {},
    fields.map(are_filters ? filter : control),
  );
}

/** @param {{groups: Field[][]}} block */
export function LabelledFields({ groups }) {
  return h("div.fields", {}, groups.map(labelled));
}

/** @param {{name: string, about: string, fields: Field[]}} block */
export function Setting({ name, about, fields }) {
  return settingCard(name, about, fields.map(control));
}

export function FullScreenSetting() {
  const fill = (/** @type {number} */ isOff) =>
    isOff ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  const choice = segments("Full screen", ["On", "Off"], Number(!document.fullscreenElement), fill);
  return document.fullscreenEnabled && settingCard("Full screen", "Esc leaves it.", choice);
}

/** @param {{remark: Remark, command: Command, others: Command[]}} block */
export function Submit({ remark, command, others }) {
  const submit = h(
    "div.card.row.submit",
    { class: command.refusal && "invalid" },
    h("div", { role: "status" }, titled(remark.heading, remark.words)),
    commandButton(command),
  );
  return [others.length > 0 && h("div.pair", {}, commandButtons(others)), submit];
}

/** @param {string} name @param {string} about @param {Children} controls */
function settingCard(name, about, ...controls) {
  return h("div.card.setting", { key: name }, titled(name, about), h("div.group", {}, controls));
}

/** @param {Field[]} group */
function labelled(group) {
  const [{ label, keys, choices }] = group;
  const shortcuts = keys.length > 0 && `  ·  ${keys.map(capOf).join(" and ")}`;
  return h(
    "div.labelled",
    { class: choices.length <= MOST_SEGMENTS && "wide" },
    h("small.muted", {}, label, h("span.for-keys", {}, shortcuts)),
    h("div.group", {}, group.map(control)),
  );
}

/** @param {Field} field */
function control(field) {
  const [{ name, label, choices, value }, set] = [field, setterOf(field)];
  if (choices.length > MOST_SEGMENTS || choices.join("").length > MOST_LETTERS)
    return stepper(field, set);
  if (choices.length) return segments(label, choices, Number(value), set);
  return h("input", {
    key: name,
    type: "text",
    value,
    placeholder: field.placeholder,
    maxlength: field.longest,
    autocomplete: "off",
    autofocus: field.takes_focus,
    "aria-label": label,
    oninput: (/** @type {{target: HTMLInputElement}} */ event) => set(event.target.value),
  });
}

/** @param {Field} field */
function setterOf({ name }) {
  return (/** @type {number | string} */ value) => request({ type: "SetField", name, value });
}
