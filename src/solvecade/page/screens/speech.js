// What a screen reader is told of each new view.

/** @import {View} from "../types.js" */

/** The sentences to announce. The moves of a solver that plays by itself are left out.
 * @param {View} view @param {View | undefined} before @param {string} onTheBoard */
export function whatIsNew(view, before, onTheBoard) {
  const { seats, ending, mover } = view;
  const hasMoved = view.position !== before?.position;
  const isDuel = seats.length > 1;
  if (view.is_playing_itself && !isDuel) return "";
  const isANewGame = !before || view.number !== before.number;
  const isCoachedAlone = !isDuel && view.progress && view.remarks.length > 0;
  const move = view.progress ? !isCoachedAlone && view.moves[view.ply - 1] : view.made;
  const said = before ? [before.request, ...before.remarks].map((remark) => remark?.words) : [];
  const remarks = [view.request, ...view.remarks].filter((remark) => !!remark);
  const isBack = (/** @type {number} */ n) => before?.seats[n].is_away && !seats[n].is_away;
  const isEnded = ending && !view.progress && ending.words !== before?.ending?.words;
  const isToMove = view.may_move ? hasMoved || !before?.may_move : isANewGame && view.prompt;
  const hasATurn = isToMove && view.screen === "duel";
  return [
    isANewGame && introduction(view),
    hasMoved && view.progress,
    hasMoved && move && (isDuel ? `${seats[move.seat].name}: ${move.words}` : move.words),
    hasMoved && !(isANewGame || move || view.progress || ending) && "The board has changed",
    !isANewGame && onTheBoard,
    seats.map(({ name }, n) => isBack(n) && `${name} is back`),
    remarks.map(({ heading, words }) => !said.includes(words) && [heading, words]),
    isEnded && [ending.headline, ending.detail, ending.words, ending.note],
    hasATurn &&
      isDuel &&
      mover !== null &&
      `${seats[mover].name}: ${seats[mover].note || "To move"}`,
  ]
    .flat(3)
    .filter(Boolean)
    .map((words) => `${words}`.replace(/[^.!?…]$/, "$&."))
    .join(" ");
}

/** @param {View} view */
function introduction({ title, variant, seats, summary, progress }) {
  const sides = seats.map(({ name, colour }) => `${name}, ${colour}`).join(", against ");
  return [title, variant, seats.length > 1 && [sides, !progress && summary]];
}
