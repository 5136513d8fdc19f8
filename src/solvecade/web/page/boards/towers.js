// The Tower of Hanoi's board, with the disk that is in the player's hand or in the air.

import { h } from "../dom.js";
import { isWaitingFor } from "../link.js";
import { announce } from "../notices.js";
import { play } from "../sound.js";
import { Board, clamp, isStill } from "./board.js";
import { disksOn, peg, stand } from "./tower-drawing.js";

/** @import {Towers} from "./tower-drawing.js" */

/** A press that strays further than this is a drag, and not a click. */
const DRAG = 6;
const [TO_LIFT, TO_CARRY] = [130, 450];

/** @param {Towers} picture */
function plainStand(picture) {
  const pegs = [...picture.pegs].map((_, number) => peg("div", picture, number));
  return stand(picture, pegs);
}

/** @extends {Board<Towers>} */
export class TowerBoard extends Board {
  static GESTURES =
    "Bring each disk to its outline, never on to a smaller one. Drag a disk, or tap two pegs.";

  static emblem() {
    return plainStand({ pegs: "   ", disks: [1, 2, 2, 0, 0, 0], goal: [] });
  }

  /** @param {Towers | null} picture */
  static still(picture) {
    return h("div.preview", { "aria-hidden": true }, picture && plainStand(picture));
  }

  /** @type {number | null} The peg of a lifted disk. */
  holding = null;
  /** @type {{disk: number, peg: number} | null} It stays up until the server has answered. */
  aloft = null;
  /** @type {{x: number, y: number, isDrag: boolean} | null} */
  pressed = null;
  cursor = 0;
  lastMove = 0;
  flightTime = TO_LIFT;

  follow() {
    if (!this.hasMoved) return;
    const now = performance.now();
    this.flightTime = this.view.made ? Math.min(TO_CARRY, 0.9 * (now - this.lastMove)) : 0;
    if (this.aloft) this.flightTime = Math.min(this.flightTime, 1.6 * TO_LIFT);
    if (!this.view.made || this.view.is_playing_itself) this.holding = null;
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
      const isDropped = disk.style.translate && !this.pressed;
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
    const { picture, prompt, marks, may_move } = this.view;
    const pegs = [...picture.pegs].map((name, number) => {
      const [disks, goal] = [picture.disks, picture.goal].map((state) => disksOn(state, number));
      const words = [
        `Peg ${name}`,
        disks.length ? `From the bottom: ${disks.join(", ")}` : "Empty",
        goal.length && `Goal: ${goal.join(", ")}`,
      ];
      const props = {
        class: marks.some((mark) => mark.at[0] === number) && "lit",
        "aria-label": words.filter(Boolean).join(". "),
      };
      if (!prompt) return peg("div", picture, number, { ...props, role: "img" });
      return peg("button", picture, number, {
        ...props,
        tabindex: number === this.cursor ? 0 : -1,
        "aria-pressed": number === this.holding,
        "aria-disabled": !may_move,
        onclick: (/** @type {MouseEvent} */ event) => event.detail || this.choose(number),
        onpointerdown: (/** @type {PointerEvent} */ event) => this.press(number, event),
        onpointermove: (/** @type {PointerEvent} */ event) => this.drag(number, event),
        onpointerup: (/** @type {PointerEvent} */ event) => this.letGo(this.pegAt(event)),
        onpointercancel: () => this.letGo(this.holding ?? 0),
      });
    });
    return stand(
      picture,
      pegs,
      this.aloft,
      marks.find((mark) => mark.role === "stroke"),
    );
  }

  /** @param {string} key */
  key(key) {
    const { pegs } = this.view.picture;
    const named = key.length === 1 ? pegs.toLowerCase().indexOf(key) : -1;
    const number = /^[1-8]$/.test(key) ? Number(key) - 1 : named;
    if (!this.view.may_move) return false;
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
    const { pegs, disks } = this.view.picture;
    const source = this.holding;
    if (!this.view.may_move) return;
    this.holding = null;
    if (source === null && (disks.includes(number) || isWaitingFor("act"))) {
      this.holding = number;
      if (!isWaitingFor("act")) announce(`Lifted disk ${disks.indexOf(number) + 1}.`);
    } else if (source !== number) {
      // From an empty peg, the rules give the reason.
      if (await this.act(`${pegs[source ?? number]} ${pegs[number]}`)) play("tap");
    } else announce("Put back.");
    if (!isWaitingFor("act")) this.aloft = this.inHand(this.holding);
    this.paint();
  }

  /** @param {number | null} number */
  inHand(number) {
    const disk = number === null ? -1 : this.view.picture.disks.indexOf(number);
    return number === null || disk < 0 ? null : { disk, peg: number };
  }

  /** @param {number} number */
  carryTo(number) {
    if (this.aloft) this.aloft.peg = number;
    this.paint();
  }

  /** @param {number} number @param {PointerEvent} event */
  press(number, event) {
    if (event.button) return;
    const isLifting = this.holding === null;
    this.choose(number);
    if (!isLifting || this.holding === null) return;
    this.pressed = { x: event.clientX, y: event.clientY, isDrag: false };
    /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
  }

  /** @param {number} number @param {PointerEvent} event */
  drag(number, { clientX, clientY, pointerType }) {
    const { pressed, aloft } = this;
    if (!aloft || this.holding === null) return;
    if (!pressed) {
      if (pointerType === "mouse" && aloft.peg !== number) this.carryTo(number);
      return;
    }
    pressed.isDrag ||= Math.hypot(clientX - pressed.x, clientY - pressed.y) > DRAG;
    const disk = this.element.querySelector(`[data-disk="${aloft.disk}"]`);
    if (!(pressed.isDrag && disk instanceof HTMLElement)) return;
    for (const flight of disk.getAnimations()) flight.cancel();
    disk.style.translate = "";
    const { x, y, width, height } = disk.getBoundingClientRect();
    const lift = pointerType === "mouse" ? 0 : height; // Or the finger would hide it.
    disk.style.translate = `${clientX - x - width / 2}px ${clientY - y - height / 2 - lift}px`;
  }

  /** @param {number} number */
  letGo(number) {
    const isDrag = this.pressed?.isDrag;
    this.pressed = null;
    if (isDrag && this.holding !== null) this.choose(number);
  }

  /** The nearest. @param {PointerEvent} event */
  pegAt({ clientX }) {
    const { x, width } = /** @type {Element} */ (this.element.firstChild).getBoundingClientRect();
    const count = this.view.picture.pegs.length;
    return clamp(Math.floor(((clientX - x) / width) * count), 0, count - 1);
  }
}
