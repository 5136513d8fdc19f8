// The parts around a board.

import { button, disc, stepper, titled } from "../controls.js";
import { h } from "../dom.js";
import { goTo } from "../route.js";
import { act, table } from "./table.js";

/** @import {Children, Plan, Props} from "../dom.js" @import {Remark, View} from "../types.js" */

addEventListener("scroll", markTextThatScrolls, true);
addEventListener("resize", markTextThatScrolls);

/** A phone hides its scroll bars, so text that goes on below is marked for the style sheet. */
function markTextThatScrolls() {
  for (const box of document.querySelectorAll(".words, .notes, .remarks, .verdict")) {
    box.toggleAttribute("data-more-below", box.scrollHeight - box.scrollTop > box.clientHeight + 8);
  }
}

/** The frame of a screen with a board.
 * @param {View} view @param {Plan} bar The top bar. @param {Children} parts */
export function tableOf(view, bar, ...parts) {
  const layout = view.seats.length > 1 || view.screen === "exercise" ? "two" : "one";
  const style = { "--aspect": table.board?.aspect };
  const state = { "data-position": view.position, "data-thinking": view.is_thinking };
  const looks = [bar.props["data-tools"] === 0 && "no-tools", view.remarks.length && "remarked"];
  const props = { class: looks.filter(Boolean).join(" "), style, ...state };
  requestAnimationFrame(markTextThatScrolls);
  return h(`main.table.${layout}.${view.screen}`, props, bar, parts);
}

/** @param {Props} [props] */
export function stage(props) {
  return h("section.stage", { "aria-label": "Board", ...props }, table.board?.element);
}

/** @param {Remark} remark @param {Children} more */
export function remarkCard({ heading, words }, ...more) {
  return h("div.card.remark", {}, heading && h("h2", {}, heading), h("p", {}, words), more);
}

/** Tells a player who is reviewing a game that their friend has asked for another.
 * @param {View} view */
export function callBack({ request, series }) {
  const way = button("To the game", "", { onclick: () => goTo(series ?? "") });
  return request && h("div.card.call", {}, h("p", {}, request.words), way);
}

/** @param {View} view */
export function seatCards({ seats, mover, summary }) {
  return h(
    "section.seats",
    { "aria-label": "Players" },
    seats.map(({ name, note, colour, wins, is_away }, number) =>
      h(
        "div.card.seat",
        {
          class: [number === mover && "to-move", is_away && "away"].filter(Boolean).join(" "),
        },
        disc(colour),
        h("span.unseen", {}, colour),
        titled(name, note),
        h("div.wins", {}, h("strong", {}, wins), " ", h("small.muted", {}, "won")),
      ),
    ),
    h("small.muted.facts", {}, summary),
  );
}

/** @param {View} view */
export function speed({ speed, speeds }) {
  const choices = speeds.map((name) => `Speed: ${name.toLowerCase()}`);
  const field = { label: "Speed", choices, value: speeds.indexOf(speed), keys: [] };
  return speeds.length > 0 && stepper(field, (n) => act(`speed ${speeds[n]}`));
}
