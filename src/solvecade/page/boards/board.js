// The base class of the games' boards: what the screens and the gesture recogniser call.

import { render } from "../dom.js";
import { isOver, Recogniser } from "./gestures.js";

/** @import {Child, Children} from "../dom.js" @import {Remark, View} from "../types.js" */
/** @import {Point, Press} from "./gestures.js" */

/** @template C The type of its contents. */
export class Board {
  /** How it is played by touch, for the text under a game for one. */
  static GESTURES = "";

  /** A small picture for the game's card in the menu. @returns {Child} */
  static emblem() {
    return null;
  }

  /** A preview of the starting position, for a set-up form.
   * @param {any} _contents @returns {Child} */
  static preview(_contents) {
    return null;
  }

  /** Its width divided by its height. */
  aspect = 1;
  usesLongPress = false;

  /**
   * @param {View<C>} view
   * @param {(action: string) => Promise<boolean>} act Sends a move, and says if it was taken.
   */
  constructor(view, act) {
    this.view = this.before = view;
    this.act = act;
    this.element = document.createElement("div");
    this.element.className = "board";
    new Recogniser(this.element, this);
  }

  /** How to play it as things are now, or "" where the view's own advice is right. */
  get help() {
    const isByTouch = this.view.board.is_playable && matchMedia("(hover: none)").matches;
    return isByTouch ? /** @type {typeof Board} */ (this.constructor).GESTURES : "";
  }

  get contents() {
    return this.view.board.contents;
  }

  get hasMoved() {
    return this.view.board.position !== this.before.board.position;
  }

  /** @param {View<C>} view */
  show(view) {
    [this.before, this.view] = [this.view, view];
    this.follow();
    this.paint();
  }

  paint() {
    render(this.element, this.draw());
  }

  /** Called when the view has changed, before the board is drawn. */
  follow() {}

  /** Called when the whole screen has been drawn, so the board can be measured. */
  drawn() {}

  /** @returns {Child | Children} */
  draw() {
    return null;
  }

  /** What has changed, for a screen reader. */
  describe() {
    return "";
  }

  /** Handle a key, and say whether it was used. @param {string} _key */
  key(_key) {
    return false;
  }

  // What the recogniser reports. `Listener` in gestures.js explains each.

  /** @returns {Element | null} */
  get panned() {
    return null;
  }

  /** @param {Point} _point */
  onHover(_point) {}

  /** @param {Press} _press */
  onPress(_press) {}

  /** @param {Press} _press */
  onDrag(_press) {}

  /** @param {Press} _press */
  onRelease(_press) {}

  onCancel() {}

  /** @param {Element} _control */
  onActivate(_control) {}

  /** The board's own buttons, such as Flag mode. @returns {Child} */
  tools() {
    return null;
  }

  /** What the overlay says of the place that the player points at. @returns {Remark | null} */
  pointed() {
    return null;
  }

  /** Move the focus to the place that has the cursor. */
  focus() {
    const place = this.element.querySelector("[tabindex='0']");
    /** @type {HTMLElement | null} */ (place)?.focus({ preventScroll: true });
  }

  /** A part of the board that is always drawn. @param {string} selector */
  part(selector) {
    return /** @type {HTMLElement} */ (this.element.querySelector(selector));
  }

  get hasFocus() {
    return this.element.contains(document.activeElement);
  }
}

/** Whether animation is turned off, in the settings or by the device. */
export function isStill() {
  const isOff = document.documentElement.classList.contains("still");
  return isOff || matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** @param {number} value @param {number} least @param {number} most */
export function clamp(value, least, most) {
  return Math.min(Math.max(value, least), most);
}

/** Which of a box's equal columns a point is in, or null if it is off the box.
 * @param {Point} point @param {DOMRect} box @param {number} count
 * @param {number} [margin] How many pixels off the box still count. */
export function columnAt(point, box, count, margin = 0) {
  if (!isOver(point, box, margin)) return null;
  return clamp(Math.floor(((point[0] - box.x) / box.width) * count), 0, count - 1);
}

/** @param {number} start @param {number} stop */
export function range(start, stop) {
  return Array.from({ length: stop - start }, (_, n) => start + n);
}
