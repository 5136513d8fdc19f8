// The board that is on the screen, if there is one. This passes it each view, and sends its moves.

import { BOARDS } from "../boards/kinds.js";
import { commandButton, use } from "../commands.js";
import { redraw } from "../dom.js";
import { announce, notify } from "../notices.js";
import { isWaitingFor, latest, send } from "../session.js";
import { play } from "../sound.js";
import { setClock } from "./clock.js";
import { whatIsNew } from "./speech.js";

/** @import {Board} from "../boards/board.js" */
/** @import {Command, Remark, Screen, View} from "../types.js" */

/** @type {Record<string, string>} */
const MORE_KEYS = { undo: "ctrl+z", redo: "ctrl+y", back: "up", next: "down", pause: "space" };

export const current = {
  /** @type {Board<unknown> | null} */
  board: null,
  /** @type {Remark | null} Why the last move or command was refused. */
  refusal: null,
};

/** @param {Screen} screen @param {Screen | null} last The one before, if it had the same board. */
export function updateBoard(screen, last) {
  const [{ view }, before] = [screen, last?.view];
  if (!view) {
    current.board = null;
    return;
  }
  if (view.clock !== before?.clock) setClock(view.clock);
  if (view.board.position !== before?.board.position) current.refusal = null;
  if (!(current.board && before)) current.board = new BOARDS[view.board.game](view, act);
  current.board.show(view);
  const news = whatIsNew(screen, last, current.board.describe());
  if (news) announce(news);
  if (before && view.ending && !before.ending) {
    // Between friends, the ending comes while the last disc is still falling.
    play(["lose", "draw", "win"][view.ending.result + 1], screen.series ? 0.4 : 0);
  }
}

/** Send a move or a command, and say whether it was taken. While an earlier one is unanswered,
 * it is dropped if it could land in the next turn or the next game. @param {string} name */
export async function act(name) {
  const [{ view, stamp }, isBehind] = [latest, isWaitingFor("Press")];
  if (!view) return false;
  const isBeingPlayed = view.board.is_playable && !view.review;
  const group = view.commands.find((command) => command.name === name)?.group;
  const mayWait = view.seats.length > 1 ? group === "main" : group !== "next";
  if (isBehind && isBeingPlayed && !mayWait) return false;
  const refusal = await send({ type: "Press", name, stamp: isBehind ? undefined : stamp });
  const shown = current.refusal;
  current.refusal = null;
  if (refusal?.kind === "idle" && refusal.words) announce(refusal.words);
  else if (refusal?.words) {
    play("refuse");
    if (isBeingPlayed) {
      current.refusal = { heading: "That can't be done", words: refusal.words };
      announce(refusal.words);
    } else notify(refusal.words);
  }
  if (shown !== current.refusal) redraw();
  return !refusal;
}

/** @param {View} view */
export function remarksOf(view) {
  return current.refusal ? [current.refusal, ...view.remarks] : view.remarks;
}

/** The buttons of some groups of commands. Outside a review, the first usable one in the group
 * `next` or `answer` is highlighted.
 * @param {View} view @param {string[]} groups */
export function buttons({ commands, review }, ...groups) {
  const main = commands.find(({ group, refusal }) => /^(next|answer)$/.test(group) && !refusal);
  const button = (/** @type {Command} */ command) =>
    commandButton(command, {
      keys: [command.key, MORE_KEYS[command.name]].filter(Boolean),
      class: ((command === main && !review) || command.is_primary || command.is_on) && "primary",
      // Pause shows its state by changing its label.
      "aria-pressed": command.group === "pace" ? null : command.is_on,
      onclick: () => use(command, act),
    });
  return groups.flatMap((group) => commands.filter((own) => own.group === group).map(button));
}
