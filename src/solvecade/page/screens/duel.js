// The screens for playing a two-player series, and for an exercise on a board.

import { topBar } from "../controls.js";
import { h } from "../dom.js";
import { countdown } from "./clock.js";
import { friendTools, stranded } from "./friend.js";
import { callBack, remarkCard, seatCards, speed, stage, tableOf } from "./panels.js";
import { buttons, remarksOf, table } from "./table.js";

/** @import {Ending, View} from "../types.js" */

/** @param {View} view */
export function duel(view) {
  const { ending, clock, advice, request } = view;
  const answers = buttons(view, "answer");
  const remarks = remarksOf(view);
  const pace = [...buttons(view, "pace"), !ending && speed(view)].filter(Boolean);
  const pointed = !ending && table.board?.pointed();
  return tableOf(
    view,
    topBar(
      view.variant,
      view.is_a_detour ? "Back" : view.is_owner ? "Menu" : "",
      buttons(view, "main"),
      friendTools(view),
    ),
    seatCards(view),
    stage(),
    h(
      "div.notes",
      { tabindex: -1 },
      request && !ending && remarkCard(request, answers.length > 0 && h("div.pair", {}, answers)),
      ending && endCard(view, ending),
      !ending && typeof clock?.left === "number" && countdown(),
      pace.length > 0 && h("div.pace", {}, pace),
      remarks.filter((remark) => remark !== request).map((remark) => remarkCard(remark)),
      advice && !remarks.length && !ending && remarkCard(advice),
      pointed && remarkCard(pointed),
      stranded(view),
      !ending && h("div.aside", {}, buttons(view, "aside")),
    ),
  );
}

/** @param {View} view */
export function exercise(view) {
  return tableOf(
    view,
    topBar(view.title, "Back", buttons(view, "main")),
    stage(),
    h(
      "div.notes",
      {},
      callBack(view),
      h(
        "div.remarks",
        { tabindex: 0, role: "group", "aria-label": "Remarks" },
        remarksOf({ ...view, request: null }).map((remark) => remarkCard(remark)),
      ),
      h("div.pace", {}, buttons(view, "next", "aside")),
    ),
  );
}

/** @param {View} view @param {Ending} ending */
function endCard(view, { headline, detail, words, note }) {
  return h(
    "div.card.ending",
    {},
    h("h2", {}, headline),
    h("small.muted", {}, detail),
    h("p", {}, view.request?.words ?? `${words} ${note}`),
    h("div.pace", {}, buttons(view, "answer", "next")),
  );
}
