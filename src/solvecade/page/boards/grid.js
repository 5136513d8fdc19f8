// A board of cells, with a cursor for the keyboard. It fits its area, or else scrolls in it.

import { icon } from "../controls.js";
import { h, redraw } from "../dom.js";
import { Board, clamp, range } from "./board.js";
import { isOver } from "./gestures.js";

/** @import {Plan, Props} from "../dom.js" @import {Mark, View} from "../types.js" */
/** @import {Point} from "./gestures.js" */
/**
 * @typedef {number[]} Cell
 * @typedef {{classes: string, words: string, text?: string, icon?: string, tint?: number,
 *   colour?: string}} Tile
 */

/** Sizes of a cell, in pixels. */
const [SMALLEST, LEAST_FITTED, LARGEST] = [10, 20, 56];
const RULER = [24, 16];
const RIM = 4;
const ZOOM = 1.2;
/** With more cells than this, only those near the view are in the page. */
const MOST_DRAWN = 1200;
/** The key in `sessionStorage` under which the zoom and the mode wait for a reload. */
const STORED = "board";

/** @type {Record<string, Cell>} */
const STEPS = {
  ...{ left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] },
  ...{ home: [-999, 0], end: [999, 0], pageup: [0, -10], pagedown: [0, 10] },
};

/** @template C @extends {Board<C>} */
export class GridBoard extends Board {
  size = [this.rows[0].length, this.rows.length];
  cursor = this.view.board.marks[0]?.at ?? this.size.map((side) => side >> 1);
  aspect = this.size[0] / this.size[1];
  usesLongPress = true;
  needsScrollToCursor = true;
  /** @type {Cell | null} The cell at the cursor or under the mouse, whichever moved last. */
  pointedCell = null;
  /** @type {Map<string, Mark>} The view's marks, by cell. */
  marks = new Map();
  /** @type {Map<string, Mark>} The overlay's chances of a mine, by cell. */
  chances = new Map();
  zoom = 1;
  showedAPicture = this.showsAPicture;
  /** Which of the board's ways to play is chosen: Flag mode, or a brush. */
  mode = 0;
  cellSize = 0;
  /** Whether all the cells are in view. */
  isFitted = true;
  /** The element's width and height, when it was last laid out. */
  room = [0, 0];
  rangesDrawn = "";
  /** @type {Map<number, {looks: string, plan: Plan}>} Unchanged rows are not drawn again. */
  rowsDrawn = new Map();

  /** @param {View<C>} view @param {(action: string) => Promise<boolean>} act */
  constructor(view, act) {
    super(view, act);
    const { element } = this;
    element.classList.add("cells");
    new ResizeObserver(() => this.onScreenDrawn()).observe(element);
    element.addEventListener("scroll", () => this.scrolled(), true);
    element.addEventListener("focusin", ({ target }) => {
      const cell = this.cellOf(/** @type {Element} */ (target));
      if (cell) this.moveCursor(cell);
    });
    const stored = JSON.parse(withStorage((storage) => storage.getItem(STORED)) ?? "{}");
    if (stored.address === this.address) [this.zoom, this.mode] = [stored.zoom, stored.mode];
  }

  /** @returns {string[]} */
  get rows() {
    return [];
  }

  /** @param {number} _x @param {number} _y @returns {Tile} */
  tile(_x, _y) {
    return { classes: "", words: "" };
  }

  /** A picture is shown whole, however small its cells then are. */
  get showsAPicture() {
    return false;
  }

  get scroller() {
    return /** @type {HTMLElement} */ (this.element.firstElementChild);
  }

  get panned() {
    return this.isFitted ? null : this.scroller;
  }

  get address() {
    return `${this.view.board.game} ${this.size} ${location.hash}`;
  }

  /** Keep the zoom and the mode for a reload. */
  store() {
    const { address, zoom, mode } = this;
    withStorage((storage) => storage.setItem(STORED, JSON.stringify({ address, zoom, mode })));
  }

  /** @param {number} count How many modes there are. */
  nextMode(count) {
    this.mode = (this.mode + 1) % count;
    this.store();
    redraw();
  }

  /** @param {Element} control @returns {Cell | undefined} */
  cellOf(control) {
    return control.closest("[data-at]")?.getAttribute("data-at")?.split(",").map(Number);
  }

  /** The cell that shows at a point. One that has scrolled under a ruler does not show.
   * @param {Point} point @param {number} [margin] How many pixels off the board still count.
   * @returns {Cell | undefined} */
  cellAt(point, margin = 0) {
    const { x, y } = this.scroller.getBoundingClientRect();
    const [width, height] = [this.scroller.clientWidth, this.scroller.clientHeight];
    const shown = new DOMRect(x + RULER[0], y + RULER[1], width - RULER[0], height - RULER[1]);
    if (!isOver(point, shown, margin)) return undefined;
    const along = this.alongTheBoard(point);
    return along.map((cells, axis) => clamp(Math.floor(cells), 0, this.size[axis] - 1));
  }

  /** How far a point is from the board's top left corner, in cells. @param {Point} point */
  alongTheBoard([x, y]) {
    const box = this.part(".rows").getBoundingClientRect();
    return [(x - box.x) / this.cellSize, (y - box.y) / this.cellSize];
  }

  onNewView() {
    const [{ marks, overlay }, size] = [this.view.board, [this.rows[0].length, this.rows.length]];
    if (`${size}` !== `${this.size}` || this.showsAPicture !== this.showedAPicture) {
      this.showedAPicture = this.showsAPicture;
      Object.assign(this, { size, aspect: size[0] / size[1], zoom: 1, room: [0, 0] });
      this.cursor = size.map((side) => side >> 1);
    }
    const hadChances = this.chances.size > 0;
    this.marks = byCell(marks);
    this.chances = byCell(overlay?.marks.filter((mark) => mark.role === "chance") ?? []);
    const hasNewMarks = marks.length > 0 && marks !== this.before.board.marks;
    if (hasNewMarks) this.pointedCell = null;
    // During a game the chances come anew after each move, and the view must then stay put.
    const isSwitched = !overlay !== !this.before.board.overlay;
    const haveLastChancesCome = !!this.view.ending && !hadChances && this.chances.size > 0;
    const [subject] = this.cellsInTheText();
    if (subject && (hasNewMarks || isSwitched || haveLastChancesCome)) {
      [this.cursor, this.needsScrollToCursor] = [subject, true];
    }
    this.store();
  }

  /** Whether the screen shows the overlay's words. During a game, a remark takes their place. */
  get showsOverlayWords() {
    const { board, ending, remarks, review } = this.view;
    return !!board.overlay && (!!review || !!ending || !remarks.length);
  }

  remarkAtThePointer() {
    const chance = this.showsOverlayWords && this.chances.get(`${this.pointedCell}`);
    return chance ? { heading: "", words: chance.words } : null;
  }

  /** The cells that the text beside the board is about. The main one is first. */
  cellsInTheText() {
    if (this.pointedCell && this.remarkAtThePointer()) return [this.pointedCell];
    const { marks } = this.view.board;
    const move = marks.find(({ role }) => role === "last" || role === "hint");
    if (move && this.showsOverlayWords && !this.view.remarks.length) return [move.at];
    const reasons = marks.filter(({ role }) => role === "reason");
    return [...marks.slice(0, 1), ...reasons.slice(0, 2)].map((mark) => mark.at);
  }

  onScreenDrawn() {
    const room = [this.element.clientWidth, this.element.clientHeight];
    if (!room[0]) return;
    if (`${room}` !== `${this.room}`) {
      this.needsScrollToCursor ||= room[0] !== this.room[0];
      this.room = room;
      this.layOut();
    }
    if (this.needsScrollToCursor) this.scrollToCursor(this.hasFocus);
  }

  layOut() {
    const fits = this.size.map((side, axis) => (this.room[axis] - RULER[axis] - 2 * RIM) / side);
    const fit = Math.min(...fits, LARGEST);
    const scrolled = matchMedia("(pointer: coarse)").matches ? 34 : 26;
    const isRead = this.view.board.is_playable || this.view.remarks.length;
    const isWhole = this.showsAPicture || fit >= (isRead ? LEAST_FITTED : SMALLEST);
    const usual = isWhole ? fit : scrolled;
    const least = Math.min(usual, Math.max(SMALLEST, fit));
    this.zoom = clamp(this.zoom, least / usual, (1.5 * LARGEST) / usual);
    this.cellSize = Math.floor(usual * this.zoom + 1e-6);
    this.isFitted = this.cellSize <= Math.min(...fits);
    this.element.classList.toggle("fitted", this.isFitted);
    this.paint();
  }

  /** With no points, the middle of the view stays put.
   * @param {number} factor @param {Point} [from] @param {Point} [to] */
  onZoom(factor, from, to) {
    const box = this.element.getBoundingClientRect();
    const middle = [box.x + box.width / 2, box.y + box.height / 2];
    const held = this.alongTheBoard(from ?? middle);
    const hadFocus = this.hasFocus;
    this.zoom *= factor;
    this.layOut();
    const [x, y] = this.alongTheBoard(to ?? middle);
    this.scroller.scrollBy((held[0] - x) * this.cellSize, (held[1] - y) * this.cellSize);
    this.scrolled(hadFocus);
    this.store();
  }

  /** Scroll as little as brings the cursor into view. @param {boolean} withFocus */
  scrollToCursor(withFocus) {
    const { scroller, cellSize } = this;
    const place = [scroller.scrollLeft, scroller.scrollTop];
    const seen = [scroller.clientWidth, scroller.clientHeight];
    const [x, y] = this.cursor.map((at, axis) => {
      const least = (at + 2) * cellSize + RULER[axis] + RIM - seen[axis];
      return clamp(place[axis], least, (at - 1) * cellSize);
    });
    this.needsScrollToCursor = false;
    scroller.scrollTo(x, y);
    this.paint();
    if (withFocus) this.focus();
  }

  /** Draw the cells that have come into view. The one that had the focus may have left it. */
  scrolled(hadFocus = this.hasFocus) {
    if (`${this.rangesToDraw()}` !== this.rangesDrawn) this.paint();
    if (hadFocus && !this.hasFocus) this.focus();
  }

  /** The columns to draw and the rows to draw, each as a start and a stop. */
  rangesToDraw() {
    if (this.size[0] * this.size[1] <= MOST_DRAWN) return this.size.map((side) => [0, side]);
    const place = [this.scroller?.scrollLeft ?? 0, this.scroller?.scrollTop ?? 0];
    return this.size.map((side, axis) => {
      const first = 4 * Math.floor(place[axis] / (this.cellSize || 1) / 4) - 4;
      const count = Math.ceil(this.room[axis] / (this.cellSize || 1)) + 12;
      return [clamp(first, 0, side - 1), clamp(first + count, 1, side)];
    });
  }

  /** @param {Cell} cell */
  moveCursor(cell) {
    if (`${cell}` !== `${this.cursor}`) {
      this.cursor = cell;
      this.paint();
    }
    this.pointAt(cell);
  }

  /** @param {Cell | undefined} cell */
  pointAt(cell) {
    if (!cell || `${cell}` === `${this.pointedCell}`) return;
    this.pointedCell = cell;
    if (!this.view.board.overlay) return;
    this.paint();
    redraw();
  }

  /** @param {Point} point */
  onHover(point) {
    this.pointAt(this.cellAt(point));
  }

  /** @param {string} key */
  key(key) {
    if (key === "+" || key === "-") this.onZoom(key === "+" ? ZOOM : 1 / ZOOM);
    else if (key in STEPS && this.view.board.is_playable) {
      this.cursor = this.cursor.map((at, i) => clamp(at + STEPS[key][i], 0, this.size[i] - 1));
      this.scrollToCursor(true);
    } else return false;
    return true;
  }

  draw() {
    const [ranges, isPlayed] = [this.rangesToDraw(), !!this.view.board.is_playable];
    const [across, down] = ranges.map(([start, stop]) => range(start, stop));
    const stop = this.cursor.map((at, axis) => clamp(at, ranges[axis][0], ranges[axis][1] - 1));
    const before = `${ranges}` === this.rangesDrawn ? this.rowsDrawn : null;
    [this.rangesDrawn, this.rowsDrawn] = [`${ranges}`, new Map()];
    const row = (/** @type {number} */ y) => {
      const [tiles, old] = [across.map((x) => this.tile(x, y)), before?.get(y)];
      const own = y === stop[1] ? stop[0] : -1;
      const looks = own + tiles.map((tile) => tile.classes + tile.words).join();
      const cells = () =>
        across.map((x, n) => gridCell(tiles[n], x, y, isPlayed ? x === own : null));
      const plan =
        old?.looks === looks
          ? old.plan
          : h("div", { key: y, role: "row", "aria-rowindex": y + 1 }, cells());
      this.rowsDrawn.set(y, { looks, plan });
      return plan;
    };
    const style = {
      ...{ "--cell": `${this.cellSize}px`, "--columns": this.size[0], "--rows": this.size[1] },
      ...{ "--x": across[0], "--y": down[0] },
    };
    const table = {
      role: isPlayed ? "grid" : "table",
      "aria-label": "Cells",
      "aria-colcount": this.size[0],
      "aria-rowcount": this.size[1],
    };
    return h(
      "div.scroller",
      { style, tabindex: isPlayed ? -1 : 0, class: this.view.board.may_move && "open" },
      h("div.corner"),
      this.ruler(0, across),
      this.ruler(1, down),
      h("div.field", {}, h("div.rows", table, down.map(row))),
    );
  }

  /** The numbers of the cells in the text are lit. Where cells are small, it counts in fives.
   * @param {number} axis @param {number[]} indexes */
  ruler(axis, indexes) {
    const lit = new Set(this.cellsInTheText().map((cell) => cell[axis]));
    const isTight = this.cellSize < (axis ? 12 : 6.5 * `${this.size[0]}`.length + 3);
    const figure = (/** @type {number} */ n) => {
      const isClear = (n + 1) % 5 === 0 && !lit.has(n - 1) && !lit.has(n + 1);
      return h(
        "span",
        { class: lit.has(n) && "lit" },
        (lit.has(n) || isClear || !isTight) && n + 1,
      );
    };
    return h(`div.ruler.${axis ? "down" : "across"}`, { "aria-hidden": true }, indexes.map(figure));
  }
}

/** @param {Mark[]} marks */
function byCell(marks) {
  return new Map(marks.map((mark) => [`${mark.at}`, mark]));
}

/** A browser that is set to block storage throws an error, and then nothing is kept.
 * @template T @param {(storage: Storage) => T} use */
function withStorage(use) {
  try {
    return use(sessionStorage);
  } catch {
    return null;
  }
}

/** @param {Tile} tile @param {number} x @param {number} y
 * @param {boolean | null} isTabStop Whether Tab stops at it. It is null if it can't be played. */
function gridCell(tile, x, y, isTabStop) {
  const name = {
    "data-at": `${x},${y}`,
    "aria-label": `Column ${x + 1}, row ${y + 1}: ${tile.words}`,
  };
  const place = { key: x, "aria-colindex": x + 1 };
  return isTabStop === null
    ? h("div", { ...place, role: "cell" }, tileOf("span", tile, { ...name, role: "img" }))
    : h(
        "div",
        { ...place, role: "gridcell" },
        tileOf("button", tile, { ...name, tabindex: isTabStop ? 0 : -1 }),
      );
}

/** @param {string} tag @param {Tile} tile @param {Props} [props] */
function tileOf(tag, { classes, text, tint, colour, icon: picture = "" }, props) {
  const tinted = tint === undefined ? undefined : { "--tint": `${Math.round(100 * tint)}%` };
  const style = colour ? { "--own": colour } : tinted;
  return h(`${tag}.cell`, { class: classes, style, ...props }, icon(picture), text);
}

/** A small board for the menu. @param {(x: number, y: number) => Tile} tile */
export function emblem(tile) {
  const tiles = range(0, 25).map((n) => tileOf("span", tile(n % 5, Math.floor(n / 5))));
  return h("div.mini-grid", {}, tiles);
}
