// Forms: any game's options, and the settings.

import { stillOf } from "../boards/kinds.js";
import { button, control, pasteButton, segments, titled, topBar } from "../controls.js";
import { h } from "../dom.js";
import { fileButton } from "../files.js";
import { isWaitingFor } from "../link.js";
import { request } from "../notices.js";
import { seriesList } from "./menu.js";

/** @import {Children} from "../dom.js" @import {Field, Fields, Row} from "../types.js" */
/** @typedef {{kind: string, name: string, about: string, groups: Field[][]}} FormRow */

/** @param {Fields & {title: string, game: string, rows: FormRow[], heading: string, words: string,
 *   picture: unknown, start: string, is_sound: boolean, series: Row[]}} fields */
export function setUp(fields) {
  const { rows, is_sound } = fields;
  const plain = rows.filter((row) => row.kind === "plain");
  const onclick = () => isWaitingFor("act") || request({ type: "act", action: "play" });
  return h(
    "main.sheet",
    {},
    topBar(fields.title, "Menu", fileButton(fields.files), pasteButton(fields.paste)),
    stillOf(fields.game, fields.picture),
    rows.map(({ kind, name, about, groups }) => {
      if (kind === "seats") return h("div.pair", {}, groups.map(seat));
      return kind === "setting" && setting(name, about, groups.flat().map(control));
    }),
    plain.length > 0 &&
      h(
        "div.card.plain",
        {},
        plain.map((row) => h("div.fields", {}, row.groups.map(labelled))),
      ),
    h(
      "div.card.row.proposal",
      { class: !is_sound && "unsound" },
      h("div", { role: "status" }, titled(fields.heading, fields.words)),
      button(fields.start, "play", {
        class: "primary",
        keys: ["return"],
        isOff: !is_sound,
        onclick,
      }),
    ),
    fields.series.length > 0 && h("h2", {}, "Your open invitations"),
    seriesList(fields.series),
  );
}

/** @param {Fields & {title: string, fields: Field[]}} fields */
export function settings({ title, fields }) {
  const fill = (/** @type {number} */ isOff) =>
    isOff ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  const full = segments("Full screen", ["On", "Off"], Number(!document.fullscreenElement), fill);
  return h(
    "main.sheet",
    {},
    topBar(title, "Menu"),
    fields.map((field) => setting(field.label, field.about, control(field))),
    document.fullscreenEnabled && setting("Full screen", "Esc leaves it.", full),
  );
}

/** @param {string} name @param {string} about @param {Children} controls */
function setting(name, about, ...controls) {
  return h("div.card.setting", { key: name }, titled(name, about), h("div.group", {}, controls));
}

/** @param {Field[]} fields */
function seat(fields) {
  const [kind, ...details] = fields;
  return h(
    "section.card.plain",
    {},
    h("h2", {}, kind.label),
    control(kind),
    h("div.group", {}, details.map(control)),
    h("p.muted", {}, fields.map((field) => field.about).join("")),
  );
}

/** @param {Field[]} group */
export function labelled(group) {
  const [{ label, caption, choices }] = group;
  return h(
    "div.labelled",
    { class: choices.length < 5 && "wide" },
    h("small.muted", {}, label, h("span.for-keys", {}, caption.slice(label.length))),
    h("div.group", {}, group.map(control)),
  );
}
