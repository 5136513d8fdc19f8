// What the screens need of a game's board.

import { render } from "../dom.js";

/** @import {Child, Children} from "../dom.js" @import {Remark, View} from "../types.js" */

/** @template P Its picture. */
export class Board {
  /** How it is played by touch. */
  static GESTURES = "";

  /** For its card in the menu. @returns {Child} */
  static emblem() {
    return null;
  }

  /** For a set-up that shows its start. @param {any} _picture @returns {Child} */
  static still(_picture) {
    return null;
  }

  /** Its width for a height of 1. */
  aspect = 1;

  /**
   * @param {View<P>} view
   * @param {(action: string) => Promise<boolean>} act It says whether the action was taken.
   * @param {() => void} redraw Draws what is around the board again.
   */
  constructor(view, act, redraw) {
    this.view = this.before = view;
    this.act = act;
    this.redraw = redraw;
    this.element = document.createElement("div");
    this.element.className = "board";
  }

  get gestures() {
    return this.view.prompt && /** @type {typeof Board} */ (this.constructor).GESTURES;
  }

  get hasMoved() {
    return this.view.position !== this.before.position;
  }

  /** @param {View<P>} view */
  show(view) {
    [this.before, this.view] = [this.view, view];
    this.follow();
    this.paint();
  }

  paint() {
    render(this.element, this.draw());
  }

  /** The view has changed. */
  follow() {}

  /** The whole screen has been drawn, so the board has its place on it. */
  drawn() {}

  /** @returns {Child | Children} */
  draw() {
    return null;
  }

  /** What has changed, for a screen reader. */
  describe() {
    return "";
  }

  /** It says whether it has used the key. @param {string} _key */
  key(_key) {
    return false;
  }

  /** @returns {Child} */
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

  get hasFocus() {
    return this.element.contains(document.activeElement);
  }
}

export function isStill() {
  const isOff = document.documentElement.classList.contains("still");
  return isOff || matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** @param {number} value @param {number} least @param {number} most */
export function clamp(value, least, most) {
  return Math.min(Math.max(value, least), most);
}

/** @param {number} start @param {number} stop */
export function range(start, stop) {
  return Array.from({ length: stop - start }, (_, n) => start + n);
}
