// A board of cells that fits its area, or else scrolls in it, with a cursor for the keyboard.

import { icon } from "../controls.js";
import { h } from "../dom.js";
import { Board, clamp, range } from "./board.js";
import { onLongPress, onPinch } from "./gestures.js";

/** @import {Plan, Props} from "../dom.js" @import {Mark, View} from "../types.js" */
/**
 * @typedef {number[]} Cell
 * @typedef {{look: string, words: string, text?: string, icon?: string, tint?: number}} Tile
 */

/** Sizes of a cell, in pixels. */
const [SMALLEST, LEAST_FITTED, LARGEST] = [10, 20, 56];
const RULER = [24, 16];
const RIM = 4;
const ZOOM = 1.2;
/** With more cells than this, only those near the view are in the page. */
const MOST_DRAWN = 1200;

/** @type {Record<string, Cell>} */
const STEPS = {
  ...{ left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] },
  ...{ home: [-999, 0], end: [999, 0], pageup: [0, -10], pagedown: [0, 10] },
};

/** @template P @extends {Board<P>} */
export class GridBoard extends Board {
  size = [this.rows[0].length, this.rows.length];
  cursor = this.view.marks[0]?.at ?? this.size.map((side) => side >> 1);
  aspect = this.size[0] / this.size[1];
  /** Whether the cursor is yet to be scrolled into view. */
  isSought = true;
  /** @type {Cell | null} At the cursor or under the pointer, whichever was used last. */
  attended = null;
  /** @type {Map<string, Mark>} */
  marks = new Map();
  zoom = 1;
  cellSize = 0;
  room = [0, 0];
  windowDrawn = "";
  /** @type {Map<number, {looks: string, plan: Plan}>} So that a row that is as it was costs little. */
  rowsDrawn = new Map();

  /** @param {View<P>} view @param {(action: string) => Promise<boolean>} act
   * @param {() => void} redraw */
  constructor(view, act, redraw) {
    super(view, act, redraw);
    const { element } = this;
    element.classList.add("cells");
    new ResizeObserver(() => this.drawn()).observe(element);
    element.addEventListener("scroll", () => this.scrolled(), true);
    element.addEventListener("click", (event) => this.withCell(event, (c) => this.click(c, event)));
    element.addEventListener("pointerover", (event) => this.withCell(event, (c) => this.attend(c)));
    element.addEventListener("focusin", (event) => this.withCell(event, (c) => this.goTo(c)));
    onLongPress(element, (event) => this.withCell(event, (cell) => this.press(cell)));
    onPinch(element, (...pinch) => this.zoomBy(...pinch));
  }

  /** @returns {string[]} */
  get rows() {
    return [];
  }

  /** @param {number} _x @param {number} _y @returns {Tile} */
  tile(_x, _y) {
    return { look: "", words: "" };
  }

  /** By the main button, a finger, Space or Enter. @param {Cell} _cell @param {MouseEvent} _event */
  click(_cell, _event) {}

  /** For long, by a finger. @param {Cell} _cell */
  press(_cell) {}

  get scroller() {
    return /** @type {HTMLElement} */ (this.element.firstElementChild);
  }

  /** @param {Event} event @param {(cell: Cell) => void} use */
  withCell({ target }, use) {
    const at = /** @type {Element} */ (target).closest("[data-at]")?.getAttribute("data-at");
    if (at) use(at.split(",").map(Number));
  }

  /** The nearest to a point of the screen. @param {number[]} point */
  cellAt(point) {
    const along = this.alongTheBoard(point);
    return along.map((cells, axis) => clamp(Math.floor(cells), 0, this.size[axis] - 1));
  }

  /** In cells. @param {number[]} point */
  alongTheBoard([x, y]) {
    const box = /** @type {Element} */ (
      this.element.querySelector(".rows")
    ).getBoundingClientRect();
    return [(x - box.x) / this.cellSize, (y - box.y) / this.cellSize];
  }

  follow() {
    const [{ marks }, size] = [this.view, [this.rows[0].length, this.rows.length]];
    if (`${size}` !== `${this.size}`) {
      Object.assign(this, { size, aspect: size[0] / size[1], zoom: 1, room: [0, 0] });
      this.cursor = size.map((side) => side >> 1);
    }
    this.marks = new Map(marks.map((mark) => [`${mark.at}`, mark]));
    if (marks.length && marks !== this.before.marks)
      [this.cursor, this.isSought] = [marks[0].at, true];
  }

  drawn() {
    const room = [this.element.clientWidth, this.element.clientHeight];
    if (!room[0]) return;
    if (`${room}` !== `${this.room}`) {
      this.isSought ||= room[0] !== this.room[0];
      this.room = room;
      this.layOut();
    }
    if (this.isSought) this.seek(this.hasFocus);
  }

  layOut() {
    const fits = this.size.map((side, axis) => (this.room[axis] - RULER[axis] - 2 * RIM) / side);
    const fit = Math.min(...fits, LARGEST);
    const scrolled = matchMedia("(pointer: coarse)").matches ? 34 : 26;
    const isRead = this.view.prompt || this.view.remarks.length;
    const usual = fit >= (isRead ? LEAST_FITTED : SMALLEST) ? fit : scrolled;
    const least = Math.min(usual, Math.max(SMALLEST, fit));
    this.zoom = clamp(this.zoom, least / usual, (1.5 * LARGEST) / usual);
    this.cellSize = Math.floor(usual * this.zoom + 1e-6);
    this.element.classList.toggle("fitted", this.cellSize <= Math.min(...fits));
    this.paint();
  }

  /** @param {number} factor @param {number[]} [from] @param {number[]} [to] */
  zoomBy(factor, from, to = from) {
    const box = this.element.getBoundingClientRect();
    const middle = [box.x + box.width / 2, box.y + box.height / 2];
    const held = this.alongTheBoard(from ?? middle);
    const hadFocus = this.hasFocus;
    this.zoom *= factor;
    this.layOut();
    const [x, y] = this.alongTheBoard(to ?? middle);
    this.scroller.scrollBy((held[0] - x) * this.cellSize, (held[1] - y) * this.cellSize);
    this.scrolled(hadFocus);
  }

  /** Scroll as little as brings the cursor into view. @param {boolean} withFocus */
  seek(withFocus) {
    const { scroller, cellSize } = this;
    const place = [scroller.scrollLeft, scroller.scrollTop];
    const seen = [scroller.clientWidth, scroller.clientHeight];
    const [x, y] = this.cursor.map((at, axis) => {
      const least = (at + 2) * cellSize + RULER[axis] + RIM - seen[axis];
      return clamp(place[axis], least, (at - 1) * cellSize);
    });
    this.isSought = false;
    scroller.scrollTo(x, y);
    this.paint();
    if (withFocus) this.focus();
  }

  /** The cell that had the focus may have left the page. */
  scrolled(hadFocus = this.hasFocus) {
    if (`${this.window()}` !== this.windowDrawn) this.paint();
    if (hadFocus && !this.hasFocus) this.focus();
  }

  /** The range of the columns to draw, and that of the rows. */
  window() {
    if (this.size[0] * this.size[1] <= MOST_DRAWN) return this.size.map((side) => [0, side]);
    const place = [this.scroller?.scrollLeft ?? 0, this.scroller?.scrollTop ?? 0];
    return this.size.map((side, axis) => {
      const first = 4 * Math.floor(place[axis] / (this.cellSize || 1) / 4) - 4;
      const count = Math.ceil(this.room[axis] / (this.cellSize || 1)) + 12;
      return [clamp(first, 0, side - 1), clamp(first + count, 1, side)];
    });
  }

  /** @param {Cell} cell */
  goTo(cell) {
    if (`${cell}` !== `${this.cursor}`) {
      this.cursor = cell;
      this.paint();
    }
    this.attend(cell);
  }

  /** @param {Cell} cell */
  attend(cell) {
    this.attended = cell;
    if (this.view.overlay) this.redraw();
  }

  /** @param {string} key */
  key(key) {
    if (key === "+" || key === "-") this.zoomBy(key === "+" ? ZOOM : 1 / ZOOM);
    else if (key in STEPS && this.view.prompt) {
      this.cursor = this.cursor.map((at, i) => clamp(at + STEPS[key][i], 0, this.size[i] - 1));
      this.seek(true);
    } else return false;
    return true;
  }

  draw() {
    const [window, isPlayed] = [this.window(), !!this.view.prompt];
    const [across, down] = window.map(([start, stop]) => range(start, stop));
    const stop = this.cursor.map((at, axis) => clamp(at, window[axis][0], window[axis][1] - 1));
    const before = `${window}` === this.windowDrawn ? this.rowsDrawn : null;
    [this.windowDrawn, this.rowsDrawn] = [`${window}`, new Map()];
    const row = (/** @type {number} */ y) => {
      const [tiles, old] = [across.map((x) => this.tile(x, y)), before?.get(y)];
      const own = y === stop[1] ? stop[0] : -1;
      const looks = own + tiles.map((tile) => tile.look + tile.words).join();
      const cells = () => across.map((x, n) => cellOf(tiles[n], x, y, isPlayed ? x === own : null));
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
      { style, tabindex: isPlayed ? -1 : 0, class: this.view.may_move && "open" },
      h("div.corner"),
      this.ruler(0, across),
      this.ruler(1, down),
      h("div.field", {}, h("div.rows", table, down.map(row))),
    );
  }

  /** A hint's cells are lit. Where it is tight, it counts in fives.
   * @param {number} axis @param {number[]} indexes */
  ruler(axis, indexes) {
    const { marks } = this.view;
    const cells = [...marks.slice(0, 1), ...marks.filter((m) => m.role === "reason").slice(0, 2)];
    const lit = new Set(cells.map((mark) => mark.at[axis]));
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

/** @param {Tile} tile @param {number} x @param {number} y
 * @param {boolean | null} isTheStop Whether Tab stops at it. It is null if it can't be played. */
function cellOf(tile, x, y, isTheStop) {
  const name = {
    "data-at": `${x},${y}`,
    "aria-label": `Column ${x + 1}, row ${y + 1}: ${tile.words}`,
  };
  const place = { key: x, "aria-colindex": x + 1 };
  return isTheStop === null
    ? h("div", { ...place, role: "cell" }, tileOf("span", tile, { ...name, role: "img" }))
    : h(
        "div",
        { ...place, role: "gridcell" },
        tileOf("button", tile, { ...name, tabindex: isTheStop ? 0 : -1 }),
      );
}

/** @param {string} tag @param {Tile} tile @param {Props} [props] */
function tileOf(tag, { look, text, tint, icon: picture = "" }, props) {
  const style = tint === undefined ? undefined : { "--tint": `${Math.round(100 * tint)}%` };
  return h(`${tag}.cell`, { class: look, style, ...props }, icon(picture), text);
}

/** A small board for the menu. @param {(x: number, y: number) => Tile} tile */
export function emblem(tile) {
  const tiles = range(0, 25).map((n) => tileOf("span", tile(n % 5, Math.floor(n / 5))));
  return h("div.sampler", {}, tiles);
}
