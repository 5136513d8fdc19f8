// Each game's board, by its kind in the catalog.

import { DiscBoard } from "./discs.js";
import { MinefieldBoard } from "./minefield.js";
import { MosaicBoard } from "./mosaic.js";
import { TowerBoard } from "./towers.js";

/** @import {Board} from "./board.js" */

/** @type {Record<string, typeof Board<any>>} */
export const BOARDS = {
  connect: DiscBoard,
  mines: MinefieldBoard,
  mosaic: MosaicBoard,
  hanoi: TowerBoard,
};

/** @param {string} kind */
export const emblemOf = (kind) => BOARDS[kind].emblem();

/** @param {string} kind */
export const gesturesOf = (kind) => BOARDS[kind].GESTURES;

/** @param {string} kind @param {unknown} picture */
export const stillOf = (kind, picture) => BOARDS[kind]?.still(picture);
