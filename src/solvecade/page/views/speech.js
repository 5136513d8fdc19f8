// What a screen reader is told of each new view.

/** @import {Screen, View} from "../types.js" */

/** The sentences to announce. The moves of a solver that plays by itself are left out.
 * @param {Screen} screen @param {Screen | null} last @param {string} onTheBoard */
export function whatIsNew(screen, last, onTheBoard) {
  const [view, before] = [/** @type {View} */ (screen.view), last?.view];
  const { seats, ending, board, play, review } = view;
  const hasMoved = board.position !== before?.board.position;
  const isDuel = seats.length > 1;
  if (view.is_playing_itself && !isDuel) return "";
  const isANewGame = !before || play?.serial !== before.play?.serial;
  const isSoloVerdict = view.layout === "solo-review" && review?.is_coached;
  const move = review ? !isSoloVerdict && review.moves[review.ply - 1] : board.last_move;
  const said = last ? remarksOn(last).map(({ words }) => words) : [];
  const isBack = (/** @type {number} */ n) => before?.seats[n].is_away && !seats[n].is_away;
  const hasEnded = ending && !review && ending.words !== before?.ending?.words;
  const isNewTurn = board.may_move
    ? hasMoved || !before?.board.may_move
    : isANewGame && board.is_playable;
  const mover = isNewTurn && view.layout === "duel" && board.mover !== null && seats[board.mover];
  return [
    isANewGame && introduction(view),
    hasMoved && review?.progress,
    hasMoved && move && (isDuel ? `${seats[move.seat].name}: ${move.words}` : move.words),
    hasMoved && !(isANewGame || move || review || ending) && "The board has changed",
    !isANewGame && onTheBoard,
    seats.map(({ name }, n) => isBack(n) && `${name} is back`),
    remarksOn(screen).map(({ heading, words }) => !said.includes(words) && [heading, words]),
    hasEnded && [ending.headline, ending.detail, ending.words, ending.note],
    mover && `${mover.name}: ${mover.note || "To move"}`,
    play?.is_practice && !before?.play?.is_practice && "This game is practice",
  ]
    .flat(3)
    .filter(Boolean)
    .map((words) => `${words}`.replace(/[^.!?…]$/, "$&."))
    .join(" ");
}

/** @param {Screen} screen */
function remarksOn({ view, series }) {
  return [series?.request, ...(view?.remarks ?? [])].filter((remark) => !!remark);
}

/** @param {View} view */
function introduction({ title, variant, seats, play }) {
  const sides = seats.map(({ name, colour }) => `${name}, ${colour}`).join(", against ");
  return [title, variant, seats.length > 1 && [sides, play?.summary]];
}
