// The parts around a board that several layouts share.

import { goTo } from "../address.js";
import { button, stepper } from "../controls.js";
import { h } from "../dom.js";
import { act, host } from "./host.js";

/** @import {Children, Plan, Props} from "../dom.js" @import {Screen, View} from "../types.js" */

/** @type {Record<string, string>} The style sheet's classes for each layout. */
const CLASSES = {
  solo: "one.solo",
  "solo-review": "one.replay",
  duel: "two.duel",
  "duel-review": "two.review",
  exercise: "two.exercise",
};

addEventListener("scroll", markTextThatScrolls, true);
addEventListener("resize", markTextThatScrolls);

/** A phone hides its scroll bars, so text that goes on below is marked for the style sheet. */
function markTextThatScrolls() {
  for (const box of document.querySelectorAll(".words, .notes, .remarks, .verdict")) {
    box.toggleAttribute("data-more-below", box.scrollHeight - box.scrollTop > box.clientHeight + 8);
  }
}

/** The whole of a screen with a board.
 * @param {View} view @param {Plan} bar The top bar. @param {Children} parts */
export function frame(view, bar, ...parts) {
  const style = { "--aspect": host.board?.aspect };
  const state = { "data-position": view.board.position, "data-thinking": view.is_thinking };
  const looks = [bar.props["data-tools"] === 0 && "no-tools", view.remarks.length && "remarked"];
  const props = { class: looks.filter(Boolean).join(" "), style, ...state };
  requestAnimationFrame(markTextThatScrolls);
  return h(`main.table.${CLASSES[view.layout]}`, props, bar, parts);
}

/** @param {Props} [props] */
export function stage(props) {
  return h("section.stage", { "aria-label": "Board", ...props }, host.board?.element);
}

/** @param {View} view */
export function practiceMark({ play }) {
  return play?.is_practice && h("small.practice", {}, "Practice");
}

/** Tells a player who is reviewing a game that their friend has asked for another.
 * @param {Screen} screen */
export function rematchCall({ series, location }) {
  const way = button("To the game", "", { onclick: () => goTo(location.address) });
  return series?.request && h("div.card.call", {}, h("p", {}, series.request.words), way);
}

/** @param {View} view */
export function speedStepper({ speed }) {
  if (!speed?.choices.length) return null;
  const choices = speed.choices.map((name) => `Speed: ${name.toLowerCase()}`);
  const field = { label: "Speed", choices, value: speed.choices.indexOf(speed.chosen), keys: [] };
  return stepper(field, (n) => act(`speed ${speed.choices[n]}`));
}
