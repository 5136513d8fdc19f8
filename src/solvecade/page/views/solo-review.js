// The replay of a one-player game. Once the coach is asked, it has a verdict on each move.

import { topBar } from "../commands.js";
import { h } from "../dom.js";
import { timeTaken } from "./clock.js";
import { goTo, plyWanted, toneOf } from "./cursor.js";
import { buttons, host } from "./host.js";
import { frame, stage } from "./panels.js";

/** @import {Review, TimelineBar, View} from "../types.js" */

/** @param {View} view */
export function soloReview(view) {
  const { moves, ply, progress, figures, timeline } = /** @type {Review} */ (view.review);
  const [remark] = view.remarks;
  return frame(
    view,
    topBar(view.title, buttons(view, "pace", "steps", "main")),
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
            h("p", {}, host.board?.pointed()?.words ?? remark.words),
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
        { style: { "--places": moves.length + 1, "--bars": timeline.length + 1 } },
        remark && bar({ ply, height: 1, kind: "here", label: "" }),
        timeline.map(bar),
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

/** @param {TimelineBar} bar */
function bar({ ply, height, kind, label }) {
  const style = { "--ply": ply, "--height": height };
  return h("i", { class: kind, style, "aria-hidden": true }, label && h("b", {}, label));
}
