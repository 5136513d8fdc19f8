// Stepping through a game's moves, in a review or a replay.

import { isWaitingFor } from "../session.js";
import { act } from "./host.js";

/** @import {Move} from "../types.js" */

const TONES = ["bad", "muted", "good"];

/** @type {number | null} The move to show next, while the session is still answering. */
let wanted = null;

/** @param {number} shown */
export function plyWanted(shown) {
  return wanted ?? shown;
}

/** Show a move. A drag asks faster than the session answers, so only its latest request is kept.
 * @param {number} ply */
export async function goTo(ply) {
  const isUnderWay = wanted !== null && isWaitingFor("Press");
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
