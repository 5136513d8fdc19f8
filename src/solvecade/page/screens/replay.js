// The replay of a one-player game. Once the coach is asked, it has a verdict on each move.

import { topBar } from "../controls.js";
import { h } from "../dom.js";
import { timeTaken } from "./clock.js";
import { goTo, plyWanted, toneOf } from "./cursor.js";
import { stage, tableOf } from "./panels.js";
import { buttons, table } from "./table.js";

/** @import {Moment, View} from "../types.js" */

/** @param {View} view */
export function replay(view) {
  const { moves, ply, remarks, progress, figures } = view;
  const [remark] = remarks;
  return tableOf(
    view,
    topBar(view.title, "Back", buttons(view, "pace", "steps", "main")),
    stage(),
    h(
      "div.card.foot.timeline",
      { class: remark && "coached" },
      remark
        ? h(
            "div.words",
            { tabindex: 0, role: "group", "aria-label": "Remarks" },
            h(
              "h2",
              { class: moves[ply]?.verdict?.tone ? toneOf(moves[ply]) : null },
              remark.heading,
            ),
            h("p", {}, table.board?.pointed()?.words ?? remark.words),
          )
        : h("h2", {}, moves[ply - 1]?.words ?? progress),
      h("div.aside", {}, buttons(view, "aside", "next")),
      h("span.muted.place", {}, (remark || ply > 0) && `${progress} · `, timeTaken()),
      h(
        "small.muted.totals",
        {},
        figures.map((figure) => [h("span", {}, figure), " "]),
      ),
      h(
        "div.moments",
        { style: { "--places": moves.length + 1, "--bars": view.timeline.length + 1 } },
        remark && bar({ ply, height: 1, kind: "here", label: "" }),
        view.timeline.map(bar),
        h("input", {
          type: "range",
          max: moves.length,
          value: plyWanted(ply),
          "aria-label": "Move",
          "aria-valuetext": progress,
          oninput: (/** @type {{target: HTMLInputElement}} */ e) => goTo(e.target.valueAsNumber),
        }),
        h("span.focus-ring"),
      ),
    ),
  );
}

/** @param {Moment} moment */
function bar({ ply, height, kind, label }) {
  const style = { "--ply": ply, "--height": height };
  return h("i", { class: kind, style, "aria-hidden": true }, label && h("b", {}, label));
}
