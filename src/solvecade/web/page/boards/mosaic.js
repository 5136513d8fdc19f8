// Mosaic's board: a mine is white and a safe cell cyan, and a drag paints them.

import { button } from "../controls.js";
import { announce } from "../notices.js";
import { range } from "./board.js";
import { emblem, GridBoard } from "./grid.js";

/** @import {View} from "../types.js" @import {Cell, Tile} from "./grid.js" */
/**
 * @typedef {{clues: string[], marks: string[], standing: string[]}} Tiles
 * @typedef {{from: string, to: string, last: Cell, done: Set<string>}} Stroke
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

/** Each with its letter in a move, its label and its icon. */
const BRUSHES = [
  ["m", "Brush: mine", "mine"],
  ["s", "Brush: safe", "tick"],
  ["a", "Brush: settle", "grid"],
];

/** @param {Tiles} picture @param {number} x @param {number} y @param {string} [role]
 * @returns {Tile} */
function tileAt({ clues, marks, standing }, x, y, role = "") {
  const [clue, mark, state] = [clues[y][x].replace(".", ""), marks[y][x], standing[y][x]];
  const looks = [
    "tile",
    `is-${MARKS[mark]}`,
    state === "!" && "ringed unmet",
    state === "d" && "done",
  ];
  return {
    look: [...looks, role && `ringed ${role}`].filter(Boolean).join(" "),
    words: [clue, STANDINGS[state], MARKS[mark], ADVICE[role]].filter(Boolean).join(", "),
    text: clue,
  };
}

/** @extends {GridBoard<Tiles>} */
export class MosaicBoard extends GridBoard {
  static GESTURES =
    "A number counts the mines in its 3x3 block. Tap or drag for mines (white), and press long " +
    "for a safe cell (cyan), or change the brush. Pinch to zoom.";

  static emblem() {
    const clues = ["02342", "14552", "35542", "45532", "33322"];
    const marks = ["ssmms", "ssmsm", "smmsc", "mmscc", "smccc"];
    return emblem((x, y) => tileAt({ clues, marks, standing: clues }, x, y));
  }

  brush = 0;
  /** @type {Stroke | null} */
  stroke = null;
  hasPainted = false;

  /** @param {View<Tiles>} view @param {(action: string) => Promise<boolean>} act
   * @param {() => void} redraw */
  constructor(view, act, redraw) {
    super(view, act, redraw);
    this.element.classList.add("painted");
    this.element.addEventListener("pointerdown", (event) => {
      [this.stroke, this.hasPainted] = [null, false];
      if (event.isPrimary) this.withCell(event, (cell) => this.begin(cell, event));
    });
    this.element.addEventListener("pointermove", (event) => {
      const cell = event.buttons && this.stroke && this.cellAt([event.clientX, event.clientY]);
      if (cell && `${cell}` !== `${this.stroke?.last}`) this.paintTo(cell);
    });
  }

  get rows() {
    return this.view.picture.marks;
  }

  /** @param {number} x @param {number} y */
  tile(x, y) {
    return tileAt(this.view.picture, x, y, this.marks.get(`${x},${y}`)?.role);
  }

  /** A finger may be about to pan, pinch or press, so it paints only once it moves or lifts.
   * @param {Cell} cell @param {PointerEvent} event */
  begin(cell, event) {
    const letter = [BRUSHES[this.brush][0], "a", "s"][event.button];
    const isMouse = event.pointerType === "mouse";
    const isFitted = this.element.classList.contains("fitted");
    if (letter === "a" && isMouse) {
      event.preventDefault();
      this.hasPainted = true;
      this.mark("a", [cell]);
    } else if (letter && letter !== "a" && (isMouse || isFitted)) {
      const from = this.rows[cell[1]][cell[0]];
      this.stroke = { from, to: from === letter ? "c" : letter, last: cell, done: new Set() };
      if (isMouse) this.paintTo(cell);
    }
  }

  /** A quick pointer skips cells, so all those on the way are painted. @param {Cell} end */
  paintTo(end) {
    if (!this.stroke) return;
    const { from, to, last, done } = this.stroke;
    const steps = Math.max(1, ...end.map((at, axis) => Math.abs(at - last[axis])));
    const joins = done.size > 0;
    const cells = range(0, steps + 1)
      .map((n) => last.map((at, axis) => Math.round(at + ((end[axis] - at) * n) / steps)))
      .filter(
        ([x, y]) => this.rows[y][x] === from && !done.has(`${x},${y}`) && done.add(`${x},${y}`),
      );
    [this.stroke.last, this.hasPainted] = [end, true];
    this.mark(to, cells, joins);
  }

  /** @param {Cell} cell @param {MouseEvent} event */
  click(cell, event) {
    if (!event.detail) this.mark(NEXT[this.rows[cell[1]][cell[0]]], [cell]);
    else if (!this.hasPainted) this.toggle(BRUSHES[this.brush][0], cell);
  }

  /** @param {Cell} cell */
  press(cell) {
    this.stroke = null;
    this.toggle(BRUSHES[this.brush][0] === "s" ? "m" : "s", cell);
  }

  /** @param {string} key */
  key(key) {
    const next = NEXT[this.rows[this.cursor[1]][this.cursor[0]]];
    const letter = { space: next, f: "m", x: "s", a: "a", backspace: "c", delete: "c" }[key];
    if (!(letter && this.view.may_move)) return super.key(key);
    this.toggle(letter, this.cursor);
    return true;
  }

  tools() {
    const [, label, picture] = BRUSHES[this.brush];
    const onclick = () => {
      this.brush = (this.brush + 1) % BRUSHES.length;
      announce(BRUSHES[this.brush][1]);
      this.redraw();
    };
    return this.view.prompt ? button(label, picture, { key: "brush", keys: ["m"], onclick }) : null;
  }

  describe() {
    const count = (/** @type {Tiles} */ tiles) => tiles.standing.join("").split("!").length;
    return count(this.view.picture) > count(this.before.picture) ? "A number can't be met now" : "";
  }

  /** @param {string} letter @param {Cell} cell */
  toggle(letter, cell) {
    this.mark(this.rows[cell[1]][cell[0]] === letter ? "c" : letter, [cell]);
  }

  /** @param {string} letter @param {Cell[]} cells @param {boolean} [joins] */
  mark(letter, cells, joins = false) {
    if (!(cells.length && this.view.may_move)) return;
    this.goTo(cells[cells.length - 1]);
    this.act((joins ? "+" : "") + cells.map(([x, y]) => `${letter} ${x} ${y}`).join(";"));
  }
}
