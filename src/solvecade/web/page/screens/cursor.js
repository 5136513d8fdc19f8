// Going along a game's moves, for one seat or two.

import { isWaitingFor } from "../link.js";
import { act } from "./table.js";

/** @import {Move} from "../types.js" */

const TONES = ["bad", "muted", "good"];

/** @type {number | null} Where the track was dragged to while the last move was still out. */
let wanted = null;

/** @param {number} shown */
export function plyWanted(shown) {
  return wanted ?? shown;
}

/** A drag asks for more moves than can be fetched, so only its latest is kept.
 * @param {number} ply */
export async function goTo(ply) {
  const isUnderWay = wanted !== null && isWaitingFor("act");
  wanted = ply;
  if (isUnderWay) return;
  for (let asked = -1; wanted !== asked; ) {
    asked = wanted;
    await act(`go ${asked}`);
  }
  wanted = null;
}

/** @param {Move | undefined} move */
export function toneOf(move) {
  return TONES[(move?.verdict?.tone ?? 0) + 1];
}
