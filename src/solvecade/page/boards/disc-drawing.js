// Connect-N's frame and discs, as SVG with 100 units to a cell.

import { h } from "../dom.js";

/** @import {Mark} from "../types.js" */
/** @typedef {{rows: string[], red: string, turn: string}} Discs */

const RIM = 14;

/** @param {Discs} contents @param {string} symbol */
export function colourOf(contents, symbol) {
  return symbol === contents.red ? "red" : "yellow";
}

/** @param {Discs} contents @param {(Pick<Mark, "role" | "at"> & Partial<Mark>)[]} marks
 * @param {Set<string>} [falling] The cells whose discs fall in as they are first drawn. */
export function frame(contents, marks, falling = new Set()) {
  const { rows } = contents;
  const [width, height] = [rows[0].length * 100, rows.length * 100];
  const having = (/** @type {string} */ role) => marks.filter((mark) => mark.role === role);
  const line = new Set(having("line").map((mark) => `${mark.at}`));
  const cells = rows.flatMap((row, y) => [...row].map((symbol, x) => ({ x, y, symbol })));
  const isLanding = having("last").some((mark) => falling.has(`${mark.at}`));

  const disc = (/** @type {(typeof cells)[0]} */ { x, y, symbol }) =>
    symbol !== "." &&
    h(
      "g",
      {
        key: `${x},${y}`,
        class: falling.has(`${x},${y}`) && "falling",
        style: { "--cells": y + 1.3, "--seconds": `${secondsToFall(y, rows.length)}s` },
      },
      h("use", {
        href: `#${colourOf(contents, symbol)}`,
        class: line.size > 0 && !line.has(`${x},${y}`) && "faded",
        ...square(x, y),
      }),
    );
  const halo = (/** @type {Pick<Mark, "role" | "at">} */ { role, at: [x, y] }) =>
    h(`circle.halo.${role}`, { key: `${x},${y}`, cx: x * 100 + 50, cy: y * 100 + 50, r: 42 });
  const hint = (/** @type {Pick<Mark, "at">} */ { at: [x] }) => {
    const y = rows.findLastIndex((row) => row[x] === ".");
    return [hole([x, y], 31), h("use.icon.good", { href: "#icon-hint", ...square(x, y, 24) })];
  };
  const cellMark = (
    /** @type {(typeof marks)[0]} */ { role, at, side = "", label, is_useless },
  ) => {
    const [x, y] = middle(at);
    return h(
      `g.mark.${role}`,
      {},
      h("use", { href: `#${role}-${colourOf(contents, side)}`, ...square(at[0], at[1]) }),
      is_useless
        ? h("use.icon.muted", { href: "#icon-cross", ...square(at[0], at[1], 30) })
        : h("text", { x, y }, label),
    );
  };
  const inCells = marks.filter((mark) => isOnAnEmptyCell(contents, mark));
  const holes = cells.map(({ x, y }) => `M${x * 100 + 10} ${y * 100 + 50}${HOLE}`).join("");
  return h(
    "svg.frame",
    {
      viewBox: `${-RIM} ${-RIM} ${width + 2 * RIM} ${height + 2 * RIM}`,
      class: isLanding && "landing",
      "aria-hidden": true,
    },
    h("rect.holes", { width, height }),
    cells.map(disc),
    h("path.face", { d: outline(width, height) + holes }),
    h("path.edges", { d: holes }),
    having(line.size ? "line" : "last").map(halo),
    having("stroke").map(({ at, to = at }) =>
      h("path.stroke", { d: `M${middle(at)}L${middle(to)}` }),
    ),
    inCells.map(({ at, label }) => label && hole(at, 36)),
    inCells.map(cellMark),
    having("hint").map(hint),
  );
}

/** Whether a mark is one that the coach puts in a cell, and that cell is still empty.
 * @param {Discs} contents @param {Pick<Mark, "role" | "at">} mark */
export function isOnAnEmptyCell({ rows }, { role, at: [x, y] }) {
  return ["threat", "plan", "rank", "claim"].includes(role) && rows[y][x] === ".";
}

/** A blank circle that hides what is behind a mark. @param {number[]} cell @param {number} r */
function hole(cell, r) {
  const [cx, cy] = middle(cell);
  return h("circle.holes", { cx, cy, r });
}

/** @param {number[]} cell */
function middle(cell) {
  return cell.map((n) => n * 100 + 50);
}

/** @param {number} row @param {number} height */
export function secondsToFall(row, height) {
  return 0.34 * Math.sqrt((row + 1.3) / Math.min(height, 9));
}

const HOLE = "a40 40 0 1 0 80 0a40 40 0 1 0-80 0z";

/** @param {number} x @param {number} y @param {number} [margin] */
function square(x, y, margin = 0) {
  const side = 100 - 2 * margin;
  return { x: x * 100 + margin, y: y * 100 + margin, width: side, height: side };
}

/** @param {number} width @param {number} height */
function outline(width, height) {
  const [across, down] = [width + 2 * RIM - 60, height + 2 * RIM - 60];
  const turn = "a30 30 0 0 1";
  const top = `M${30 - RIM} ${-RIM}h${across}${turn} 30 30v${down}`;
  return `${top}${turn} -30 30h${-across}${turn} -30 -30v${-down}${turn} 30 -30z`;
}
