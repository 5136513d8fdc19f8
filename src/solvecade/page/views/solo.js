// The layout for playing a one-player game, or for watching its solver.

import { linkButton } from "../blocks/invitation.js";
import { commandButtons, topBar } from "../commands.js";
import { h } from "../dom.js";
import { timeTaken } from "./clock.js";
import { buttons, current } from "./current-board.js";
import { frame, practiceMark, speedStepper, stage } from "./panels.js";

/** @import {Child} from "../dom.js" @import {Screen, View} from "../types.js" */

/** @param {View} view @param {Screen} screen */
export function solo(view, { series, tools }) {
  const pace = view.ending
    ? buttons(view, "steps", "next")
    : [current.board?.tools(), buttons(view, "pace"), speedStepper(view)];
  return frame(
    view,
    topBar(
      view.title,
      buttons(view, "main"),
      series?.share && linkButton(series.share),
      commandButtons(tools),
    ),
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
  const chance = current.board?.remarkAtThePointer()?.words ?? view.board.overlay?.words;
  const usual = current.board?.help || advice?.words;
  const remark = current.refusal ?? view.remarks.at(-1);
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
