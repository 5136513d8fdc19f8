// The parts around a board.

import { disc, stepper, titled } from "../controls.js";
import { h } from "../dom.js";
import { act, table } from "./table.js";

/** @import {Children} from "../dom.js" @import {Remark, View} from "../types.js" */

/** @param {View} view @param {Children} parts */
export function tableOf(view, ...parts) {
  const layout = view.seats.length > 1 ? "two" : "one";
  const style = { "--aspect": table.board?.aspect };
  const state = { "data-position": view.position, "data-thinking": view.is_thinking };
  return h(`main.table.${layout}.${view.screen}`, { style, ...state }, parts);
}

export function stage() {
  return h("section.stage", { "aria-label": "Board" }, table.board?.element);
}

/** @param {Remark} remark @param {Children} more */
export function remarkCard({ heading, words }, ...more) {
  return h("div.card.remark", {}, heading && h("h2", {}, heading), h("p", {}, words), more);
}

/** @param {View} view */
export function seatCards({ seats, mover, summary }) {
  return h(
    "section.seats",
    { "aria-label": "Players" },
    seats.map(({ name, note, colour, wins }, number) =>
      h(
        "div.card.seat",
        {
          class: [number === mover && "to-move", note === "Away" && "away"]
            .filter(Boolean)
            .join(" "),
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
