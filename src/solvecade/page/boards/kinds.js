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
