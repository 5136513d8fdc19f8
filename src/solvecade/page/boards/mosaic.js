// Mosaic's board: a mine is white and a safe cell cyan, and a drag paints them.

import { button } from "../controls.js";
import { h } from "../dom.js";
import { announce } from "../notices.js";
import { range } from "./board.js";
import { emblem, GridBoard } from "./grid.js";

/** @import {Press} from "./gestures.js" @import {Cell, Tile} from "./grid.js" */
/**
 * @typedef {{clues: string[], marks: string[], standing: string[], colours?: string[]}} Tiles
 * @typedef {object} Stroke The cells that a drag has crossed. They are marked when it ends.
 * @property {string} from The mark that it replaces.
 * @property {string} to The mark that it makes.
 * @property {Cell | undefined} last The cell that it is on, if it is on the board.
 * @property {Map<string, Cell>} cells
 */

/** @type {Record<string, string>} */
const MARKS = { m: "mine", s: "safe", c: "blank" };
/** @type {Record<string, string>} */
const STANDINGS = { "!": "can't be met", d: "done" };
/** @type {Record<string, string>} */
const ADVICE = {
  mine: "the hint says mine",
  safe: "the hint says safe",
  reason: "the hint's reason",
};
/** @type {Record<string, string>} */
const NEXT = { c: "m", m: "s", s: "c" };

/** Each brush has its letter in a move, its label and its icon. */
const BRUSHES = [
  ["m", "Brush: mine", "mine"],
  ["s", "Brush: safe", "tick"],
  ["a", "Brush: settle", "grid"],
];

/** @param {Tiles} contents @param {number} x @param {number} y @param {string} [role]
 * @param {string} [mark] The mark to show, if not the cell's own. @returns {Tile} */
function tileAt({ clues, marks, standing, colours }, x, y, role = "", mark = marks[y][x]) {
  const colour = colours?.[y]?.slice(6 * x, 6 * x + 6);
  if (colour) return { classes: "tile", words: MARKS[mark], colour: `#${colour}` };
  const [clue, state] = [clues[y][x].replace(".", ""), standing[y][x]];
  const looks = [
    "tile",
    `is-${MARKS[mark]}`,
    state === "!" && "ringed unmet",
    state === "d" && "done",
  ];
  return {
    classes: [...looks, role && `ringed ${role}`].filter(Boolean).join(" "),
    words: [clue, STANDINGS[state], MARKS[mark], ADVICE[role]].filter(Boolean).join(", "),
    text: clue,
  };
}

/** @extends {GridBoard<Tiles>} */
export class MosaicBoard extends GridBoard {
  static TOUCH_HELP =
    "A number counts the mines in its 3x3 block. Tap or drag for mines (white), and press long " +
    "for a safe cell (cyan), or change the brush. Pinch to zoom.";

  static emblem() {
    const clues = ["02342", "14552", "35542", "45532", "33322"];
    const marks = ["ssmms", "ssmsm", "smmsc", "mmscc", "smccc"];
    return emblem((x, y) => tileAt({ clues, marks, standing: clues }, x, y));
  }

  /** The picture alone, with a rectangle for each run of one colour. @param {Tiles} contents */
  static preview({ marks, colours = [] }) {
    const runs = colours.flatMap((row, y) =>
      [...row.matchAll(/(.{6})\1*/g)].map(({ 0: run, 1: colour, index }) =>
        h("rect", { x: index / 6, y, width: run.length / 6, height: 1, fill: `#${colour}` }),
      ),
    );
    return h("svg.picture", { viewBox: `0 0 ${marks[0].length} ${marks.length}` }, runs);
  }

  /** @type {Stroke | null} */
  stroke = null;
  /** @type {Set<Stroke>} The strokes that are drawn, but that the session has yet to take. */
  pending = new Set();

  get rows() {
    return this.contents.marks;
  }

  get showsAPicture() {
    return !!this.contents.colours?.length;
  }

  /** @param {number} x @param {number} y */
  tile(x, y) {
    const stroke = [...this.pending].findLast(({ cells }) => cells.has(`${x},${y}`));
    return tileAt(this.contents, x, y, this.marks.get(`${x},${y}`)?.role, stroke?.to);
  }

  /** The letter of the move that a press makes. @param {Press} press */
  letterFor({ kind, button }) {
    const [brush] = BRUSHES[this.mode];
    if (kind === "long") return brush === "s" ? "m" : "s";
    return { left: brush, right: "s", middle: "a", both: "" }[button];
  }

  /** A quick pointer skips cells, so all those on the way are painted. @param {Press} press */
  onDrag(press) {
    const [letter, start] = [this.letterFor(press), this.cellAt(press.from)];
    if (!this.stroke && start && this.view.board.may_move && (letter === "m" || letter === "s")) {
      const from = this.rows[start[1]][start[0]];
      this.stroke = { from, to: from === letter ? "c" : letter, last: start, cells: new Map() };
    }
    if (!this.stroke) return;
    const [{ from, last, cells }, here] = [this.stroke, this.cellAt(press.at)];
    const [first, end] = [last ?? here, this.cellAt(press.at, Infinity)];
    this.stroke.last = here;
    if (this.cellAt(press.at, press.overshoot)) this.pending.add(this.stroke);
    else this.pending.delete(this.stroke);
    for (const [x, y] of first && end ? cellsBetween(first, end) : []) {
      if (this.rows[y][x] === from) cells.set(`${x},${y}`, [x, y]);
    }
    this.paint();
  }

  /** A drag that ends off the board marks nothing. @param {Press} press */
  async onRelease(press) {
    const [{ stroke }, cell, letter] = [this, this.cellAt(press.from), this.letterFor(press)];
    this.stroke = null;
    if (press.kind !== "drag" && cell && letter) this.toggle(letter, cell);
    if (!stroke) return;
    if (this.pending.has(stroke)) await this.mark(stroke.to, [...stroke.cells.values()]);
    this.pending.delete(stroke);
    this.paint();
  }

  onCancel() {
    if (this.stroke) this.pending.delete(this.stroke);
    this.stroke = null;
    this.paint();
  }

  /** @param {Element} control */
  onActivate(control) {
    const cell = this.cellOf(control);
    if (cell) this.mark(NEXT[this.rows[cell[1]][cell[0]]], [cell]);
  }

  /** @param {string} key */
  key(key) {
    const next = NEXT[this.rows[this.cursor[1]][this.cursor[0]]];
    const letter = { space: next, f: "m", x: "s", a: "a", backspace: "c", delete: "c" }[key];
    if (!(letter && this.view.board.may_move)) return super.key(key);
    this.toggle(letter, this.cursor);
    return true;
  }

  tools() {
    const [, label, picture] = BRUSHES[this.mode];
    const onclick = () => {
      this.nextMode(BRUSHES.length);
      announce(BRUSHES[this.mode][1]);
    };
    return this.view.board.is_playable
      ? button(label, picture, { key: "brush", keys: ["m"], onclick })
      : null;
  }

  describe() {
    const count = (/** @type {Tiles} */ tiles) => tiles.standing.join("").split("!").length;
    return count(this.contents) > count(this.before.board.contents)
      ? "A number can't be met now"
      : "";
  }

  /** @param {string} letter @param {Cell} cell */
  toggle(letter, cell) {
    this.mark(this.rows[cell[1]][cell[0]] === letter ? "c" : letter, [cell]);
  }

  /** @param {string} letter @param {Cell[]} cells */
  async mark(letter, cells) {
    if (!(cells.length && this.view.board.may_move)) return;
    this.moveCursor(cells[cells.length - 1]);
    await this.act(cells.map(([x, y]) => `${letter} ${x} ${y}`).join(";"));
  }
}

/** The cells of a straight line, with both its ends. @param {Cell} start @param {Cell} end */
function cellsBetween(start, end) {
  const steps = Math.max(1, ...end.map((to, axis) => Math.abs(to - start[axis])));
  return range(0, steps + 1).map((step) =>
    start.map((from, axis) => Math.round(from + ((end[axis] - from) * step) / steps)),
  );
}
