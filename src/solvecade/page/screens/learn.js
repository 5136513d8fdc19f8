// The way in to the puzzles and lessons, and a player's progress.

import { button, control, icon, stepper, titled, topBar } from "../controls.js";
import { h } from "../dom.js";
import { request } from "../notices.js";
import { labelled } from "./set-up.js";

/** @import {Field, Fields, Remark} from "../types.js" */
/** @typedef {{heading: string, figure: string, words: string, points: number[], low: number,
 *   high: number}} Chart */

/** @param {Fields & {title: string, game: Field, rows: Field[][], standing: Remark,
 *   lessons: [string, string, boolean][], labels: Record<string, string>}} fields */
export function learn({ title, game, rows, standing, lessons, labels }) {
  const open = (/** @type {string} */ action) => () => request({ type: "act", action });
  return h(
    "main.sheet.learn",
    {},
    topBar(
      title,
      "Menu",
      labels.analysis &&
        button(labels.analysis, "grid", { keys: ["a"], onclick: open("analysis") }),
      button(labels.progress, "review", { href: "#progress" }),
    ),
    control(game),
    h(
      "div.pair",
      {},
      h(
        "section.card.plain",
        {},
        h("h2", {}, labels.puzzles),
        rows.map((row) =>
          h(
            "div.fields",
            {},
            row.map((field) => labelled([field])),
          ),
        ),
        titled(standing.heading, standing.words),
        button(labels.start, "play", { class: "primary", onclick: open("puzzles") }),
      ),
      h(
        "section.card.plain.lessons",
        {},
        h("h2", {}, labels.lessons),
        lessons.map(([name, solved, isPassed], n) =>
          h(
            "button.button",
            { type: "button", onclick: open(`lesson ${n + 1}`) },
            isPassed ? icon("tick", "good") : icon("dot", "muted"),
            h("span", {}, name),
            h("small", {}, solved),
          ),
        ),
      ),
    ),
  );
}

/** @param {Fields & {title: string, choices: Field[], charts: Chart[], facts: Remark[]}} fields */
export function progress({ title, choices, charts, facts }) {
  return h(
    "main.sheet.progress",
    {},
    topBar(title, "Back"),
    h(
      "div.filters",
      {},
      choices.map((field) =>
        stepper(field, (value) => request({ type: "choose", name: field.name, value })),
      ),
    ),
    h("div.pair", {}, charts.map(chart)),
    h(
      "div.figures",
      {},
      facts.map(({ heading, words }) =>
        h("div.card.titled", {}, h("small.muted", {}, heading), h("strong", {}, words)),
      ),
    ),
  );
}

/** @param {Chart} chart */
function chart({ heading, figure, words, points, low, high }) {
  const y = (/** @type {number} */ value) => 190 - (180 * (value - low)) / (high - low);
  const step = 350 / Math.max(1, points.length - 1);
  const places = points.map((value, n) => [42 + n * step, y(value)]);
  return h(
    "section.card.trend",
    {},
    h("header", {}, h("h2", {}, heading), h("strong", {}, figure)),
    h("small.muted", {}, words),
    h(
      "svg",
      { viewBox: "0 0 400 200", role: "img", "aria-label": `${heading}: ${points.join(", ")}` },
      [low, (low + high) / 2, high].map((value) => [
        h("path", { d: `M42 ${y(value)}H392` }),
        h("text", { x: 34, y: y(value) + 4 }, value),
      ]),
      h("polyline", { points: places.join(" ") }),
      places.slice(step > 12 ? 0 : -1).map(([cx, cy]) => h("circle", { cx, cy, r: 4 })),
    ),
  );
}
