// Minesweeper's board: how each cell looks, and opening, flagging and chording.

import { button } from "../controls.js";
import { play } from "../sound.js";
import { emblem, GridBoard } from "./grid.js";

/** @import {Mark, View} from "../types.js" @import {Cell, Tile} from "./grid.js" */
/** @typedef {{rows: string[]}} Minefield */

const [MIDDLE, RIGHT] = [1, 2];

/** @type {Record<string, Tile>} */
const FACES = {
  0: { look: "bare", words: "0" },
  H: { look: "covered", words: "hidden" },
  F: { look: "covered flagged", words: "flagged", icon: "flag" },
  "*": { look: "bare", words: "a mine", icon: "mine" },
  "@": { look: "hit", words: "the mine that went off", icon: "mine" },
  X: { look: "covered mistaken", words: "a wrong flag", icon: "cross" },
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
  return FACES[face] ?? { look: `bare n${face}`, words: face, text: face };
}

/** @extends {GridBoard<Minefield>} */
export class MinefieldBoard extends GridBoard {
  static GESTURES =
    "Tap to open a cell, and press long to flag it. Tap a number that has all its flags to open " +
    "the rest. Drag and pinch a big field.";

  static emblem() {
    const rows = ["001FH", "012HH", "01F3H", "1223H", "HFHHH"];
    return emblem((x, y) => tileFor(rows[y][x]));
  }

  isFlagMode = false;
  /** Whether the buttons that are down have made their chord. */
  isChord = false;
  /** @type {Map<string, Mark>} */
  chances = new Map();

  /** @param {View<Minefield>} view @param {(action: string) => Promise<boolean>} act
   * @param {() => void} redraw */
  constructor(view, act, redraw) {
    super(view, act, redraw);
    const y = this.rows.findIndex((row) => row.includes("0"));
    if (y >= 0 && !view.marks.length) this.cursor = [this.rows[y].indexOf("0"), y];
    this.element.addEventListener("pointerdown", (event) => {
      if (event.button === MIDDLE) event.preventDefault();
      this.isChord = false;
      // On a number, the right button may begin a chord.
      if (event.button === RIGHT) this.withCell(event, (c) => this.isOpen(c) || this.move("f", c));
    });
    // Both buttons together end in this, or in a click, and so chord too.
    this.element.addEventListener("auxclick", (event) => {
      this.withCell(event, (cell) => {
        if (event.button === MIDDLE || event.buttons) this.chord(cell);
        else if (!this.isChord && this.isOpen(cell)) this.move("f", cell);
      });
    });
  }

  get rows() {
    return this.view.picture.rows;
  }

  follow() {
    super.follow();
    const marks = this.view.overlay?.marks.filter((mark) => mark.role === "chance") ?? [];
    this.chances = new Map(marks.map((mark) => [`${mark.at}`, mark]));
  }

  /** @param {number} x @param {number} y */
  tile(x, y) {
    const face = this.rows[y][x];
    const [chance, role] = [this.chances.get(`${x},${y}`), this.marks.get(`${x},${y}`)?.role];
    const tile = chance && face !== "F" ? tinted(chance, face) : tileFor(face);
    if (!role) return tile;
    const { words, ...sign } = ADVICE[role] ?? {};
    const shown = face === "H" && words ? { text: "", icon: "", tint: 0, ...sign } : {};
    const look = `${face === "H" ? "covered" : tile.look} ringed ${role}`;
    return { ...tile, ...shown, look, words: words ? `${tile.words}, ${words}` : tile.words };
  }

  /** @param {Cell} cell @param {MouseEvent} event */
  click(cell, event) {
    if (event.buttons) this.chord(cell);
    else if (!(this.isChord && event.detail)) {
      this.move(this.isFlagMode && !this.isOpen(cell) ? "f" : "r", cell);
    }
  }

  /** @param {Cell} cell */
  chord(cell) {
    this.isChord = true;
    this.move(this.isOpen(cell) ? "r" : "c", cell);
  }

  /** @param {Cell} cell */
  press(cell) {
    this.move(this.isFlagMode || this.isOpen(cell) ? "r" : "f", cell);
  }

  /** @param {string} key */
  key(key) {
    if (!(this.view.may_move && ["space", "f", "return"].includes(key))) return super.key(key);
    if (key === "return" && this.view.screen === "solo") this.act("new");
    else this.move(key === "f" ? "f" : "r", this.cursor);
    return true;
  }

  tools() {
    const onclick = () => {
      this.isFlagMode = !this.isFlagMode;
      this.redraw();
    };
    const look = { class: this.isFlagMode && "primary", "aria-pressed": this.isFlagMode };
    return button("Flag mode", "flag", { ...look, keys: ["m"], onclick });
  }

  pointed() {
    const chance = this.chances.get(`${this.attended}`);
    return chance ? { heading: "", words: chance.words } : null;
  }

  describe() {
    const { made } = this.view;
    if (!(this.hasMoved && made)) return "";
    const count = (/** @type {string[]} */ rows) => rows.join("").replace(/\D/g, "").length;
    const opened = count(this.rows) - count(this.before.picture.rows);
    const [x, y] = made.text.split(" ").slice(1).map(Number);
    return tileFor(this.rows[y][x]).words + (opened > 1 ? `. ${opened} cells opened` : "");
  }

  /** @param {Cell} cell */
  isOpen([x, y]) {
    return /\d/.test(this.rows[y][x]);
  }

  /** @param {string} letter @param {Cell} cell */
  async move(letter, cell) {
    if (!this.view.may_move) return;
    this.goTo(cell);
    if (await this.act(`${letter} ${cell[0]} ${cell[1]}`)) play("tap");
  }
}

/** Green for the safest, through the plain cover, to red.
 * @param {Mark} chance @param {string} face @returns {Tile} */
function tinted({ label, is_proved }, face) {
  const percent = Number(label);
  const isSafer = percent < 20;
  return {
    look: `covered chance ${isSafer ? "safer" : "riskier"} ${face === "@" ? "ringed mine" : ""}`,
    words: `${tileFor(face).words}, ${is_proved ? "" : "about "}${percent}% a mine`,
    tint: isSafer ? 0.5 * (1 - percent / 20) : 0.55 * ((percent - 20) / 80) ** 0.7,
    ...(percent % 100 ? { text: is_proved ? label : `~${label}` } : {}),
    ...(percent % 100 ? {} : { icon: percent ? "mine" : "tick" }),
  };
}
