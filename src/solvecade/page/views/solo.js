// The layout for playing a one-player game, or for watching its solver.

import { topBar } from "../commands.js";
import { h } from "../dom.js";
import { timeTaken } from "./clock.js";
import { buttons, host } from "./host.js";
import { frame, practiceMark, speedStepper, stage } from "./panels.js";

/** @import {Child} from "../dom.js" @import {View} from "../types.js" */

/** @param {View} view */
export function solo(view) {
  const pace = view.ending
    ? buttons(view, "steps", "next")
    : [host.board?.tools(), buttons(view, "pace"), speedStepper(view)];
  return frame(
    view,
    topBar(view.title, buttons(view, "main")),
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
  const { ending, advice } = view;
  const chance = host.board?.pointed()?.words ?? view.board.overlay?.words;
  const usual = host.board?.help || advice?.words;
  const remark = host.refusal ?? view.remarks.at(-1);
  const said = ending
    ? { heading: ending.headline, words: chance || `${ending.words} ${ending.note}` }
    : (remark ?? { heading: advice?.heading ?? view.variant, words: chance || usual });
  return h(
    "div.card.foot",
    {},
    practiceMark(view),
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
