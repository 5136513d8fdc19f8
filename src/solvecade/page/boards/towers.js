// The Tower of Hanoi's board, with the disk that is in the player's hand or in the air.

import { announce } from "../notices.js";
import { isWaitingFor } from "../session.js";
import { play } from "../sound.js";
import { Board, clamp, columnAt, isStill } from "./board.js";
import { disksOn, peg, stand } from "./tower-drawing.js";

/** @import {Towers} from "./tower-drawing.js" @import {Point, Press} from "./gestures.js" */

/** The milliseconds that a disk's flight takes. */
const [TO_LIFT, TO_CARRY] = [130, 450];

/** @param {Towers} contents */
function plainStand(contents) {
  const pegs = [...contents.pegs].map((_, number) => peg("div", contents, number));
  return stand(contents, pegs);
}

/** @extends {Board<Towers>} */
export class TowerBoard extends Board {
  static GESTURES =
    "Bring each disk to its outline, never on to a smaller one. Drag a disk, or tap two pegs.";

  static emblem() {
    return plainStand({ pegs: "   ", disks: [1, 2, 2, 0, 0, 0], goal: [] });
  }

  /** @param {Towers} contents */
  static preview(contents) {
    return plainStand(contents);
  }

  /** @type {number | null} The peg of a lifted disk. */
  holding = null;
  /** @type {{disk: number, peg: number} | null} The disk that is drawn above a peg. It stays
   * there until the session has answered its move. */
  aloft = null;
  /** @type {{hasLeftItsPeg: boolean} | null} Set while a disk is being dragged. */
  drag = null;
  cursor = 0;
  lastMove = 0;
  flightTime = TO_LIFT;

  follow() {
    if (!this.hasMoved) return;
    const now = performance.now();
    this.flightTime = this.view.board.last_move
      ? Math.min(TO_CARRY, 0.9 * (now - this.lastMove))
      : 0;
    if (this.aloft) this.flightTime = Math.min(this.flightTime, 1.6 * TO_LIFT);
    if (!this.view.board.last_move || this.view.is_playing_itself) this.holding = null;
    this.lastMove = now;
    this.aloft = this.inHand(this.holding);
  }

  /** Each disk that is drawn in a new place flies there, over the tops of the pegs. */
  paint() {
    const disks = /** @type {HTMLElement[]} */ ([...this.element.querySelectorAll("[data-disk]")]);
    const placeOf = (/** @type {HTMLElement} */ disk) =>
      ["--peg", "--level"].map((name) => disk.style.getPropertyValue(name)).join();
    const before = disks.map((disk) => ({
      place: placeOf(disk),
      box: disk.getBoundingClientRect(),
    }));
    super.paint();
    disks.forEach((disk, n) => {
      const isDropped = disk.style.translate && !this.drag;
      if (placeOf(disk) === before[n].place && !isDropped) return;
      for (const flight of disk.getAnimations()) flight.cancel();
      disk.style.translate = "";
      if (this.flightTime > 50 && !isStill()) this.fly(disk, before[n].box);
    });
    this.flightTime = TO_LIFT;
  }

  /** @param {HTMLElement} disk @param {DOMRect} from */
  fly(disk, from) {
    const to = disk.getBoundingClientRect();
    const top = (disk.parentElement?.getBoundingClientRect().y ?? 0) + 0.4 * to.height - to.y;
    const [x, y] = [from.x - to.x, from.y - to.y];
    const way = [[x, y]];
    const isAcross = Math.abs(x) > to.width / 2;
    if (isAcross && y - top > 1) way.push([x, top]);
    if (isAcross && top < -1) way.push([0, top]);
    const frames = [...way, [0, 0]].map(([x, y]) => ({ translate: `${x}px ${y}px` }));
    disk.animate(frames, { duration: this.flightTime, easing: "ease-in-out" });
  }

  draw() {
    const { contents, is_playable, marks, may_move } = this.view.board;
    const pegs = [...contents.pegs].map((name, number) => {
      const [disks, goal] = [contents.disks, contents.goal].map((state) => disksOn(state, number));
      const words = [
        `Peg ${name}`,
        disks.length ? `From the bottom: ${disks.join(", ")}` : "Empty",
        goal.length && `Goal: ${goal.join(", ")}`,
      ];
      const props = {
        class: marks.some((mark) => mark.at[0] === number) && "lit",
        "aria-label": words.filter(Boolean).join(". "),
      };
      if (!is_playable) return peg("div", contents, number, { ...props, role: "img" });
      return peg("button", contents, number, {
        ...props,
        tabindex: number === this.cursor ? 0 : -1,
        "aria-pressed": number === this.holding,
        "aria-disabled": !may_move,
        "data-peg": number,
      });
    });
    return stand(
      contents,
      pegs,
      this.aloft,
      marks.find((mark) => mark.role === "stroke"),
    );
  }

  /** @param {string} key */
  key(key) {
    const { pegs } = this.contents;
    const named = key.length === 1 ? pegs.toLowerCase().indexOf(key) : -1;
    const number = /^[1-8]$/.test(key) ? Number(key) - 1 : named;
    if (!this.view.board.may_move) return false;
    if (number >= 0 && number < pegs.length) this.choose(number);
    else if (key === "left" || key === "right") {
      this.cursor = clamp(this.cursor + (key === "left" ? -1 : 1), 0, pegs.length - 1);
      this.carryTo(this.cursor);
      this.focus();
    } else return false;
    return true;
  }

  /** The first choice lifts a disk, and the second puts it down. @param {number} number */
  async choose(number) {
    const { pegs, disks } = this.contents;
    const source = this.holding;
    if (!this.view.board.may_move) return;
    this.holding = null;
    if (source === null && (disks.includes(number) || isWaitingFor("Press"))) {
      this.holding = number;
      if (!isWaitingFor("Press")) announce(`Lifted disk ${disks.indexOf(number) + 1}.`);
    } else if (source !== number) {
      // A move from an empty peg is sent too, so that the session says why it can't be made.
      if (await this.act(`${pegs[source ?? number]} ${pegs[number]}`)) play("tap");
    } else announce("Put back.");
    if (!isWaitingFor("Press")) this.aloft = this.inHand(this.holding);
    this.paint();
  }

  /** The top disk of a peg, as `aloft` holds it. @param {number | null} number */
  inHand(number) {
    const disk = number === null ? -1 : this.contents.disks.indexOf(number);
    return number === null || disk < 0 ? null : { disk, peg: number };
  }

  /** @param {number} number */
  carryTo(number) {
    if (this.aloft) this.aloft.peg = number;
    this.paint();
  }

  /** A peg's column reaches from the top of the board to its bottom.
   * @param {Point} point @param {number} [margin] How many pixels off the board still count. */
  pegAt(point, margin = 0) {
    const { x, width } = this.part(".towers").getBoundingClientRect();
    const { y, height } = this.element.getBoundingClientRect();
    return columnAt(point, new DOMRect(x, y, width, height), this.contents.pegs.length, margin);
  }

  /** @param {Point} point */
  onHover(point) {
    const number = this.holding === null || this.drag ? null : this.pegAt(point);
    if (number !== null && number !== this.aloft?.peg) this.carryTo(number);
  }

  /** @param {Press} press */
  onDrag({ button, isFinger, from, at }) {
    const source = this.pegAt(from);
    if (button !== "left" || source === null) return;
    if (!this.drag) {
      this.drag = { hasLeftItsPeg: this.holding !== null };
      if (this.holding === null) this.choose(source);
    }
    this.drag.hasLeftItsPeg ||= this.pegAt(at) !== source;
    const disk = this.element.querySelector(`[data-disk="${this.aloft?.disk}"]`);
    if (this.holding === null || !(disk instanceof HTMLElement)) return;
    for (const flight of disk.getAnimations()) flight.cancel();
    disk.style.translate = "";
    const { x, y, width, height } = disk.getBoundingClientRect();
    const lift = isFinger ? height : 0; // The finger would hide it otherwise.
    disk.style.translate = `${at[0] - x - width / 2}px ${at[1] - y - height / 2 - lift}px`;
  }

  /** A drag that never left its peg counts as a tap, so the disk stays lifted. One that ends off
   * the board puts it back. @param {Press} press */
  onRelease({ button, at, overshoot }) {
    const [{ drag }, number] = [this, this.pegAt(at, this.drag ? overshoot : 0)];
    if (button !== "left" || number === null) return this.onCancel();
    this.drag = null;
    if (!drag || (drag.hasLeftItsPeg && this.holding !== null)) this.choose(number);
    else this.paint();
  }

  onCancel() {
    const wasDragged = this.drag !== null;
    this.drag = null;
    if (wasDragged && this.holding !== null) this.choose(this.holding);
  }

  /** @param {Element} control */
  onActivate(control) {
    const number = control.closest("[data-peg]")?.getAttribute("data-peg");
    if (number) this.choose(Number(number));
  }
}
