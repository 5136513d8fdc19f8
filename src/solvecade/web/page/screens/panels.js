// The parts around a board.

import { button, disc, stepper, titled } from "../controls.js";
import { h } from "../dom.js";
import { goTo } from "../route.js";
import { act, table } from "./table.js";

/** @import {Children, Props} from "../dom.js" @import {Remark, View} from "../types.js" */

/** @param {View} view @param {Children} parts */
export function tableOf(view, ...parts) {
  const layout = view.seats.length > 1 || view.screen === "exercise" ? "two" : "one";
  const style = { "--aspect": table.board?.aspect };
  const state = { "data-position": view.position, "data-thinking": view.is_thinking };
  return h(`main.table.${layout}.${view.screen}`, { style, ...state }, parts);
}

/** @param {Props} [props] */
export function stage(props) {
  return h("section.stage", { "aria-label": "Board", ...props }, table.board?.element);
}

/** @param {Remark} remark @param {Children} more */
export function remarkCard({ heading, words }, ...more) {
  return h("div.card.remark", {}, heading && h("h2", {}, heading), h("p", {}, words), more);
}

/** For one who is looking back on a game while their friend asks for another.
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
