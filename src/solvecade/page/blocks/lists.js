// The blocks that show rows and figures. Each exported function is named for its type of block.

import { commandButton, commandButtons } from "../commands.js";
import { titled } from "../controls.js";
import { h } from "../dom.js";

/** @import {Command, Remark} from "../types.js" */
/**
 * @typedef {{title: string, beside: string, below: string, commands: Command[]}} Row
 * @typedef {{heading: string, figure: string, words: string, points: number[], low: number,
 *   high: number}} Chart
 */

/** @param {{label: string, rows: Row[]}} block */
export function Rows({ label, rows }) {
  return h("ul.rows", { "aria-label": label }, rows.map(rowCard));
}

/** @param {{row: Row}} block */
export function Spotlight({ row }) {
  return h("ul.rows", {}, row.title ? rowCard(row) : h("li.card.row.muted", {}, row.below));
}

/** @param {{label: string, previous: Command, next: Command}} block */
export function Pager({ label, previous, next }) {
  const parts = [commandButton(previous), h("span.muted", {}, label), commandButton(next)];
  return h("nav.pager", { "aria-label": "Pages" }, parts);
}

/** @param {{heads: string[], rows: [Remark, string[]][]}} block */
export function Table({ heads, rows }) {
  const cell = (/** @type {string} */ figure) =>
    h("td", { class: ["0", "-"].includes(figure) && "muted" }, figure);
  const head = heads.map((words) => h("th", { scope: "col" }, words));
  const body = rows.map(([{ heading, words }, figures]) =>
    h("tr", {}, h("th", { scope: "row" }, titled(heading, words)), figures.map(cell)),
  );
  return h("table.scores", {}, h("thead", {}, h("tr", {}, head)), h("tbody", {}, body));
}

/** @param {{charts: Chart[]}} block */
export function Charts({ charts }) {
  return h("div.pair", {}, charts.map(chart));
}

/** @param {{facts: Remark[]}} block */
export function Facts({ facts }) {
  const card = (/** @type {Remark} */ { heading, words }) =>
    h("div.card.titled", {}, h("small.muted", {}, heading), h("strong", {}, words));
  return h("div.figures", {}, facts.map(card));
}

/** @param {Row} row */
function rowCard({ title, beside, below, commands }) {
  return h(
    "li.card.row",
    { key: commands.at(-1)?.name },
    h(
      "div.titled",
      {},
      h("span", {}, h("strong", {}, title), " ", h("small.muted", {}, beside)),
      h("small.muted", {}, below),
    ),
    h("div.buttons", {}, commandButtons(commands)),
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
