// Pegs and disks. Each disk's place is given to the style sheet as its peg and its level.

import { h } from "../dom.js";

/** @import {Children, Props} from "../dom.js" @import {Mark} from "../types.js" */
/** @typedef {{pegs: string, disks: number[], goal: number[]}} Towers */

/** How many disks' thickness the stand is high, with room to lift one. @param {Towers} picture */
export function levelsOf(picture) {
  return Math.max(picture.disks.length, 4) + 3;
}

/** The disks' numbers, from the bottom. @param {number[]} state @param {number} peg */
export function disksOn(state, peg) {
  return state.flatMap((own, disk) => (own === peg ? disk + 1 : [])).reverse();
}

/** @param {Towers} picture @param {Children} pegs
 * @param {{disk: number, peg: number} | null} [aloft] @param {Mark} [hinted] */
export function stand(picture, pegs, aloft, hinted) {
  const { disks, goal } = picture;
  const shape = (/** @type {number[]} */ state, /** @type {number} */ disk) => {
    const isAloft = state === disks && aloft?.disk === disk;
    const level = state.slice(disk + 1).filter((peg) => peg === state[disk]).length;
    return {
      "--peg": isAloft ? aloft.peg : state[disk],
      "--level": isAloft ? levelsOf(picture) - 1.4 : level,
      "--share": disks.length > 1 ? disk / (disks.length - 1) : 0.5,
      "--colour": colourOf(disk, disks.length),
    };
  };
  const style = { "--pegs": picture.pegs.length, "--levels": levelsOf(picture) };
  return h(
    "div.towers",
    { style, class: disks.length > 6 && "many" },
    pegs,
    h(
      "div.disks",
      { "aria-hidden": true },
      hinted && arrow(hinted),
      goal.map((_, disk) => h("div.disk.goal", { style: shape(goal, disk) })),
      disks.map((_, disk) =>
        h("div.disk", { style: shape(disks, disk), "data-disk": disk }, h("span", {}, disk + 1)),
      ),
    ),
  );
}

/** Disks may hide the outlines of a mixed goal, so that is listed too.
 * @param {string} tag @param {Towers} picture @param {number} number @param {Props} [props] */
export function peg(tag, { pegs, goal }, number, props) {
  const wanted = new Set(goal).size > 1 ? disksOn(goal, number).join(", ") : "";
  const foot = [h("strong", {}, pegs[number]), wanted && h("small", {}, `Goal: ${wanted}`)];
  return h(`${tag}.peg`, props, h("span.pole"), h("span.name", {}, foot));
}

/** It arches over the pegs. @param {Mark} mark */
function arrow({ at: [source], to: [target] }) {
  const style = { "--peg": Math.min(source, target), "--span": Math.abs(target - source) };
  return h("div.arrow", { class: target < source && "leftward", style });
}

/** Round the rainbow, with every other disk paler, so that neighbours stand apart.
 * @param {number} disk @param {number} count */
function colourOf(disk, count) {
  const hue = (281 * disk) / Math.max(count - 1, 4);
  const lightness = (disk % 2 && count > 8 ? 72 : 62) + (hue > 209 ? 12 : 0);
  return `hsl(${hue} 86% ${lightness}%)`;
}
