// Connect-N's board: a button for each column, over its picture.

import { disc, icon } from "../controls.js";
import { h, redraw } from "../dom.js";
import { play } from "../sound.js";
import { Board, clamp, columnAt, isStill, range } from "./board.js";
import { colourOf, frame, isOnAnEmptyCell, secondsToFall } from "./disc-drawing.js";

/** @import {Mark} from "../types.js" @import {Discs} from "./disc-drawing.js" */
/** @import {Point, Press} from "./gestures.js" */

/** The most milliseconds between a column's two digits, and between a double click's presses. */
const [TWO_DIGITS, DOUBLE_CLICK] = [1000, 300];
/** A finger may miss a column that is fewer pixels wide than this. */
const NARROW = 22;

/** @type {Record<string, number>} */
const STEPS = { left: -1, right: 1, home: -99, end: 99 };

/** @type {Record<string, string>} */
const NOTES = { threat: "threat", plan: "move", rank: "rank", claim: "cell" };

/** @extends {Board<Discs>} */
export class DiscBoard extends Board {
  static emblem() {
    const rows = [".......", ".......", "...X...", "..OXO..", "..XOXX.", ".OOXXO."];
    return frame({ rows, red: "X", turn: "X" }, [{ role: "last", at: [3, 2] }]);
  }

  aim = (this.width - 1) >> 1;
  /** @type {Set<string>} */
  falling = new Set();
  typed = { number: 0, when: 0 };
  lastClick = { column: -1, when: 0 };
  /** @type {Promise<unknown>} The last drop that was sent. */
  sent = Promise.resolve();

  get width() {
    return this.contents.rows[0].length;
  }

  get height() {
    return this.contents.rows.length;
  }

  /** In Set up a position nobody takes turns, so each quick tap is meant as another disc. */
  get isBeingSetUp() {
    return this.view.commands.some(({ name }) => name === "remove");
  }

  onNewView() {
    const { view, before } = this;
    this.aspect = (this.width + 0.3) / (this.height + 1.3);
    this.aim = Math.min(this.aim, this.width - 1);
    const mark = (/** @type {string} */ role) =>
      view.board.marks.find((mark) => mark.role === role);
    const [hint, last] = [mark("hint"), mark("last")];
    if (hint && view.board.marks !== before.board.marks) this.aim = hint.at[0];
    if (!this.hasMoved) return;
    if (!view.board.last_move) this.falling.clear();
    else if (this.contents === before.board.contents || !last) play("refuse");
    else if (before.board.contents.rows[last.at[1]]?.[last.at[0]] === ".") {
      this.falling.add(`${last.at}`);
      play("tap", isStill() ? 0 : secondsToFall(last.at[1], this.height));
    }
  }

  onScreenDrawn() {
    if (this.hasFocus) this.focus();
  }

  draw() {
    const { board, review } = this.view;
    const { contents, marks, overlay, is_playable, may_move } = board;
    const style = { "--columns": this.width, "--rows": this.height, "--aim": this.aim };
    const next = colourOf(contents, contents.turn);
    const classes = [
      review ? `${next}-next` : is_playable && "played",
      overlay && "valued",
      may_move && "open",
    ];
    return h(
      "div.discs",
      { style, class: classes.filter(Boolean).join(" ") },
      may_move && !review && h("div.next", {}, disc(next)),
      h(
        "div.row-numbers",
        { "aria-hidden": true },
        range(1, this.height + 1).map((n) => h("span", {}, n)),
      ),
      frame(contents, marks, this.falling),
      h(
        "div.columns",
        {},
        range(0, this.width).map((x) => this.column(x)),
      ),
      h("div.unseen", {}, this.cellsInWords()),
    );
  }

  /** @param {number} x */
  column(x) {
    const { contents, is_playable, may_move } = this.view.board;
    const discs = contents.rows.map((row) => row[x]).filter((symbol) => symbol !== ".");
    const stack = discs.reverse().map((symbol) => colourOf(contents, symbol));
    const state = discs.length === this.height ? ", full" : discs.length ? "" : ", empty";
    const [value, best] = ["value", "best"].map((role) => this.overlayMark(role, x));
    const words = [`Column ${x + 1}${state}`, stack.join(", "), best && "Best", value?.words];
    const parts = [
      h("span.unseen", {}, words.filter(Boolean).join(". ")),
      h("span.number", { "aria-hidden": true }, x + 1),
      value && chip(value, !!best),
    ];
    if (!is_playable) return h("div.column", {}, parts);
    return h(
      "button.column",
      {
        class: x === this.aim && "aimed",
        tabindex: x === this.aim ? 0 : -1,
        "aria-disabled": !may_move,
        "data-column": x,
        onfocus: () => this.aimAt(x),
      },
      parts,
    );
  }

  /** The cells as a hidden table, which a screen reader can go through in any direction. */
  cellsInWords() {
    const { contents, marks } = this.view.board;
    const cell = (/** @type {string} */ symbol, /** @type {number[]} */ at) => {
      const isInLine = marks.some((mark) => mark.role === "line" && `${mark.at}` === `${at}`);
      const words = symbol === "." ? "empty" : colourOf(contents, symbol);
      const notes = marks
        .filter((mark) => `${mark.at}` === `${at}` && isOnAnEmptyCell(contents, mark))
        .map(({ role, side, label }) => {
          const whose = side ? `${colourOf(contents, side)}'s ` : "";
          return `, ${whose}${NOTES[role]} ${label}`;
        });
      return h("td", {}, words, isInLine && ", in the winning line", notes);
    };
    const heads = range(1, this.width + 1).map((n) => h("th", { scope: "col" }, `Column ${n}`));
    const rows = contents.rows.map((row, y) =>
      h(
        "tr",
        {},
        h("th", { scope: "row" }, `Row ${this.height - y}`),
        [...row].map((symbol, x) => cell(symbol, [x, y])),
      ),
    );
    return h("table", { "aria-label": "Cells" }, h("tr", {}, h("td"), heads), rows);
  }

  describe() {
    const { view, before } = this;
    if (!this.hasMoved || view.review) return "";
    const changes = this.contents.rows.flatMap((row, y) =>
      [...row].flatMap((symbol, x) => {
        if (symbol === before.board.contents.rows[y]?.[x]) return [];
        const deed = symbol === "." ? "is empty again" : `is ${colourOf(this.contents, symbol)}`;
        return view.board.last_move
          ? `Row ${this.height - y}`
          : `Column ${x + 1}, row ${this.height - y} ${deed}`;
      }),
    );
    return changes.length > 2 ? "" : changes.join(". ");
  }

  /** @param {string} key */
  key(key) {
    if (!this.view.board.is_playable) return false;
    if (key in STEPS && !this.view.review)
      this.aimAt(clamp(this.aim + STEPS[key], 0, this.width - 1));
    else if (/^\d$/.test(key)) this.takeDigit(Number(key));
    else if ((key === "return" || key === "space") && this.view.board.may_move) this.drop();
    else return false;
    this.focus();
    return true;
  }

  remarkAtThePointer() {
    const mark = this.overlayMark("value", this.aim);
    return mark ? { heading: mark.heading, words: mark.words } : null;
  }

  /** @param {string} role @param {number} x */
  overlayMark(role, x) {
    return this.view.board.overlay?.marks.find((mark) => mark.role === role && mark.at[0] === x);
  }

  /** @param {number} x */
  aimAt(x) {
    if (x === this.aim) return;
    this.aim = x;
    this.paint();
    redraw();
  }

  /** Aim at the column under a point, and give it, or null if there is none.
   * @param {Point} point */
  onHover(point) {
    const box = this.part(".columns").getBoundingClientRect();
    const column = this.view.board.is_playable ? columnAt(point, box, this.width) : null;
    if (column !== null) this.aimAt(column);
    return column;
  }

  /** @param {Press} press */
  onDrag({ at }) {
    this.onHover(at);
  }

  /** A double click drops one disc. A finger only aims if it rests or slides, and so does its
   * first tap on a narrow column. @param {Press} press */
  onRelease({ kind, button, isFinger, at, time }) {
    const column = this.onHover(at);
    if (column === null || button !== "left") return;
    const isAgain = column === this.lastClick.column;
    const isDouble = isAgain && time < this.lastClick.when + DOUBLE_CLICK && !this.isBeingSetUp;
    const needsTwo = isFinger && this.part(".column").clientWidth < NARROW;
    const isAiming = isFinger && (kind !== "tap" || (needsTwo && !isAgain));
    this.lastClick = isAiming
      ? { column, when: -Infinity }
      : { column: needsTwo ? -1 : column, when: time };
    if (!(isAiming || isDouble)) this.drop();
  }

  /** @param {Element} control */
  onActivate(control) {
    const column = control.closest("[data-column]")?.getAttribute("data-column");
    if (!column) return;
    this.aimAt(Number(column));
    this.drop();
  }

  drop() {
    this.typed.number = 0;
    if (!this.view.board.may_move) return;
    const move = `${this.aim + 1}`;
    // `act` ignores a move while the last one is unanswered, so in a set-up each waits its turn.
    this.sent = this.isBeingSetUp ? this.sent.then(() => this.act(move)) : this.act(move);
  }

  /** With over 9 columns, a digit may be the first of two, so it only aims.
   * @param {number} digit */
  takeDigit(digit) {
    const [joined, when] = [10 * this.typed.number + digit, performance.now()];
    const number = when < this.typed.when + TWO_DIGITS && joined <= this.width ? joined : digit;
    if (number < 1 || number > this.width) return;
    this.aimAt(number - 1);
    this.typed = { number, when };
    if (this.width <= 9) this.drop();
  }
}

/** A column's value, as a shape and words. A hollow shape is only an estimate.
 * @param {Mark} mark @param {boolean} isBest */
function chip({ value, label, outcome, moves, is_proved }, isBest) {
  const lean = value === null ? 3 : Math.round(value) + 1;
  return h(
    "span.chip",
    {
      class: `${["bad", "muted", "good", "muted"][lean]} ${isBest ? "best" : ""}`,
      "aria-hidden": true,
    },
    h(
      "span",
      {},
      icon(["down", "level", "up", "dot"][lean], is_proved ? "solid" : ""),
      !!moves && h("span.long", {}, outcome),
    ),
    h("span.long", {}, moves ? `in ${moves}` : label),
    h("span.short", {}, is_proved ? moves || "" : "?"),
  );
}
