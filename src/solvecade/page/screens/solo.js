// The screen for playing a one-player game, or for watching its solver.

import { topBar } from "../controls.js";
import { h } from "../dom.js";
import { timeTaken } from "./clock.js";
import { speed, stage, tableOf } from "./panels.js";
import { buttons, table } from "./table.js";

/** @import {Child} from "../dom.js" @import {View} from "../types.js" */

/** @param {View} view */
export function solo(view) {
  const pace = view.ending
    ? buttons(view, "steps", "next")
    : [table.board?.tools(), buttons(view, "pace"), speed(view)];
  return tableOf(
    view,
    topBar(view.title, view.prompt ? "Menu" : "Back", buttons(view, "main")),
    h(
      "div.counters",
      {},
      view.counters.map(({ label, value }) => counter(label, value)),
      view.clock && counter("Time", timeTaken()),
    ),
    h("div.pace", {}, pace),
    stage(),
    foot(view),
  );
}

/** @param {string} label @param {Child} value */
function counter(label, value) {
  return h("div.card.counter", {}, h("small.muted", {}, label), " ", h("strong", {}, value));
}

/** @param {View} view */
function foot(view) {
  const { ending, advice, overlay } = view;
  const chance = table.board?.pointed()?.words ?? overlay?.words;
  const usual = table.board?.help || advice?.words;
  const remark = table.refusal ?? view.remarks.at(-1);
  const said = ending
    ? { heading: ending.headline, words: chance || `${ending.words} ${ending.note}` }
    : (remark ?? { heading: advice?.heading ?? view.variant, words: chance || usual });
  return h(
    "div.card.foot",
    {},
    h(
      "div.words",
      { tabindex: 0, role: "group", "aria-label": "Remarks" },
      h("h2", { class: ending && (ending.result > 0 ? "good" : "bad") }, said.heading),
      ending?.figures.map((figure) => [" ", h("strong", {}, figure)]),
      h("p", { class: !(ending || remark || chance) && "muted" }, said.words),
    ),
    buttons(view, "aside"),
  );
}
