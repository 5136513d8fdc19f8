// Minesweeper's board: how each cell looks, and opening, flagging and chording.

import { button } from "../controls.js";
import { useShortcut } from "../keys.js";
import { play } from "../sound.js";
import { emblem, GridBoard } from "./grid.js";

/** @import {Mark, View} from "../types.js" @import {Cell, Tile} from "./grid.js" */
/** @import {Press} from "./gestures.js" */
/** @typedef {{rows: string[]}} Minefield */

const FLAG_MODE_HELP = {
  touch:
    "Flag mode: tap to flag a cell, and press long to open it. Tap a number that has all its " +
    "flags to open the rest.",
  mouse:
    "Flag mode: click to flag a cell. Space still opens one. Click a number that has all its " +
    "flags to open the rest around it.",
};

/** @type {Record<string, Tile>} */
const FACES = {
  0: { classes: "bare", words: "0" },
  H: { classes: "covered", words: "hidden" },
  F: { classes: "covered flagged", words: "flagged", icon: "flag" },
  "*": { classes: "bare", words: "a mine", icon: "mine" },
  "@": { classes: "hit", words: "the mine that went off", icon: "mine" },
  X: { classes: "covered mistaken", words: "a wrong flag", icon: "cross" },
};

/** @type {Record<string, Partial<Tile>>} What a hint shows on a hidden cell. */
const ADVICE = {
  hint: { words: "the hint's guess", text: "?" },
  safe: { words: "proved safe", icon: "tick" },
  mine: { words: "proved a mine", icon: "mine" },
  reason: { words: "the hint's reason" },
};

/** @param {string} face @returns {Tile} */
function tileFor(face) {
  return FACES[face] ?? { classes: `bare n${face}`, words: face, text: face };
}

/** @extends {GridBoard<Minefield>} */
export class MinefieldBoard extends GridBoard {
  static TOUCH_HELP =
    "Tap to open a cell, and press long to flag it. Tap a number that has all its flags to open " +
    "the rest. Drag and pinch a big field.";

  static emblem() {
    const rows = ["001FH", "012HH", "01F3H", "1223H", "HFHHH"];
    return emblem((x, y) => tileFor(rows[y][x]));
  }

  /** @param {View<Minefield>} view @param {(action: string) => Promise<boolean>} act */
  constructor(view, act) {
    super(view, act);
    const y = this.rows.findIndex((row) => row.includes("0"));
    if (y >= 0 && !view.board.marks.length) this.cursor = [this.rows[y].indexOf("0"), y];
  }

  get rows() {
    return this.contents.rows;
  }

  get isFlagMode() {
    return this.mode === 1;
  }

  get help() {
    const usual = super.help;
    return this.isFlagMode ? FLAG_MODE_HELP[usual ? "touch" : "mouse"] : usual;
  }

  /** @param {number} x @param {number} y */
  tile(x, y) {
    const face = this.rows[y][x];
    const [chance, role] = [this.chances.get(`${x},${y}`), this.marks.get(`${x},${y}`)?.role];
    const tile = chance && face !== "F" ? tinted(chance, face) : tileFor(face);
    if (!role) return tile;
    const { words, ...sign } = ADVICE[role] ?? {};
    const shown = face === "H" && words ? { text: "", icon: "", tint: 0, ...sign } : {};
    const classes = `${face === "H" ? "covered" : tile.classes} ringed ${role}`;
    return { ...tile, ...shown, classes, words: words ? `${tile.words}, ${words}` : tile.words };
  }

  /** The right button flags at once, except on a number, where it may be starting a chord.
   * @param {Press} press */
  onPress({ button, at }) {
    const cell = button === "right" && this.cellAt(at);
    if (cell && !this.isOpen(cell)) this.move("f", cell);
  }

  /** Only a release opens a cell, so a pan or a pinch can't lose the game. @param {Press} press */
  onRelease({ kind, button, isFinger, at }) {
    const cell = this.cellAt(at);
    if (!cell || (isFinger && kind === "drag")) return;
    this.pointAt(cell);
    if (button === "left") this.choose(cell, this.isFlagMode !== (kind === "long"));
    else if (button !== "right") this.move(this.isOpen(cell) ? "r" : "c", cell);
    // The game counts a right click on a number as a wasted click.
    else if (kind === "tap" && this.isOpen(cell)) this.move("f", cell);
  }

  /** @param {Element} control */
  onActivate(control) {
    const cell = this.cellOf(control);
    if (cell) this.choose(cell, this.isFlagMode);
  }

  /** Flag or open a hidden cell, or chord on a number.
   * @param {Cell} cell @param {boolean} wantsAFlag */
  choose(cell, wantsAFlag) {
    this.move(wantsAFlag && !this.isOpen(cell) ? "f" : "r", cell);
  }

  /** @param {string} key */
  key(key) {
    if (this.view.board.takes_digits && /^[0-8]$/.test(key)) {
      this.move(key, this.cursor);
      return true;
    }
    if (!(this.view.board.may_move && ["space", "f", "return"].includes(key)))
      return super.key(key);
    const newGame = this.view.commands.find(({ name }) => name === "new");
    if (key === "return" && newGame) useShortcut(newGame.key);
    else this.move(key === "f" ? "f" : "r", this.cursor);
    return true;
  }

  tools() {
    const onclick = () => this.nextMode(2);
    const state = { class: this.isFlagMode && "primary", "aria-pressed": this.isFlagMode };
    return button("Flag mode", "flag", { ...state, keys: ["m"], onclick });
  }

  describe() {
    const { last_move } = this.view.board;
    if (!(this.hasMoved && last_move)) return "";
    const count = (/** @type {string[]} */ rows) => rows.join("").replace(/\D/g, "").length;
    const opened = count(this.rows) - count(this.before.board.contents.rows);
    const [x, y] = last_move.text.split(" ").slice(1).map(Number);
    return tileFor(this.rows[y][x]).words + (opened > 1 ? `. ${opened} cells opened` : "");
  }

  /** @param {Cell} cell */
  isOpen([x, y]) {
    return /\d/.test(this.rows[y][x]);
  }

  /** @param {string} letter @param {Cell} cell */
  async move(letter, cell) {
    if (!this.view.board.may_move) return;
    this.moveCursor(cell);
    if (await this.act(`${letter} ${cell[0]} ${cell[1]}`)) play("tap");
  }
}

/** A hidden cell, tinted by its chance of a mine: green if it is low, and red if it is high.
 * @param {Mark} chance @param {string} face @returns {Tile} */
function tinted({ label, value, is_proved }, face) {
  const percent = 100 * (value ?? 0);
  const isSafer = percent < 20;
  return {
    classes: `covered chance ${isSafer ? "safer" : "riskier"} ${face === "@" ? "ringed mine" : ""}`,
    words: `${tileFor(face).words}, ${is_proved ? "" : "about "}${label}% a mine`,
    tint: isSafer ? 0.5 * (1 - percent / 20) : 0.55 * ((percent - 20) / 80) ** 0.7,
    ...(value === 0 || value === 1
      ? { icon: value ? "mine" : "tick" }
      : { text: is_proved ? label : `~${label}` }),
  };
}
