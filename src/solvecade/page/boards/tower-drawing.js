// Pegs and disks. Each disk's place is given to the style sheet as its peg and its level.

import { h } from "../dom.js";

/** @import {Children, Props} from "../dom.js" @import {Mark} from "../types.js" */
/** @typedef {{pegs: string, disks: number[], goal: number[]}} Towers */

/** The stand's height, counted in disks. It has room to lift one.
 * @param {Towers} contents */
export function levelsOf(contents) {
  return Math.max(contents.disks.length, 4) + 3;
}

/** How many lines the longest goal under a peg takes on a phone of 320 pixels.
 * @param {Towers} contents */
function goalLines(contents) {
  const lettersInALine = Math.floor(56 / contents.pegs.length);
  const labels = [...contents.pegs].map((_, number) => goalOf(contents, number));
  // A number is never split, so a line may end 2 letters short.
  return Math.max(1, ...labels.map(({ length }) => Math.ceil(length / (lettersInALine - 2))));
}

/** Disks may hide the outlines of a goal that is on several pegs, so it is also given in words.
 * @param {Towers} contents @param {number} number */
function goalOf({ goal }, number) {
  const wanted = new Set(goal).size > 1 ? disksOn(goal, number).join(", ") : "";
  return wanted && `Goal: ${wanted}`;
}

/** The disks' numbers, from the bottom. @param {number[]} state @param {number} peg */
export function disksOn(state, peg) {
  return state.flatMap((own, disk) => (own === peg ? disk + 1 : [])).reverse();
}

/** @param {Towers} contents @param {Children} pegs
 * @param {{disk: number, peg: number} | null} [aloft] @param {Mark} [hinted] */
export function stand(contents, pegs, aloft, hinted) {
  const { disks, goal } = contents;
  const shape = (/** @type {number[]} */ state, /** @type {number} */ disk) => {
    const isAloft = state === disks && aloft?.disk === disk;
    const level = state.slice(disk + 1).filter((peg) => peg === state[disk]).length;
    return {
      "--peg": isAloft ? aloft.peg : state[disk],
      "--level": isAloft ? levelsOf(contents) - 1.4 : level,
      "--share": disks.length > 1 ? disk / (disks.length - 1) : 0.5,
      "--colour": colourOf(disk, disks.length),
    };
  };
  const style = {
    "--pegs": contents.pegs.length,
    "--levels": levelsOf(contents),
    "--goal-lines": goalLines(contents),
  };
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

/** @param {string} tag @param {Towers} contents @param {number} number @param {Props} [props] */
export function peg(tag, contents, number, props) {
  const goal = goalOf(contents, number);
  const foot = [h("strong", {}, contents.pegs[number]), goal && h("small", {}, goal)];
  return h(`${tag}.peg`, props, h("span.pole"), h("span.name", {}, foot));
}

/** A hint's arrow, which arches over the pegs. @param {Mark} mark */
function arrow({ at: [source], to: [target] }) {
  const style = { "--peg": Math.min(source, target), "--span": Math.abs(target - source) };
  return h("div.arrow", { class: target < source && "leftward", style });
}

/** The colours follow the rainbow. In a tall tower every other disk is paler than its neighbours.
 * @param {number} disk @param {number} count */
function colourOf(disk, count) {
  const hue = (281 * disk) / Math.max(count - 1, 4);
  const lightness = (disk % 2 && count > 8 ? 72 : 62) + (hue > 209 ? 12 : 0);
  return `hsl(${hue} 86% ${lightness}%)`;
}
