// Hosts the board of a screen that has one: it passes on each new view, and sends the moves.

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

export const host = {
  /** @type {Board<unknown> | null} */
  board: null,
  /** @type {Remark | null} Why the last move or command was refused. */
  refusal: null,
};

/** @param {Screen} screen @param {Screen | null} last The one before, if it had the same board. */
export function follow(screen, last) {
  const [{ view }, before] = [screen, last?.view];
  if (!view) {
    host.board = null;
    return;
  }
  if (view.clock !== before?.clock) setClock(view.clock);
  if (view.board.position !== before?.board.position) host.refusal = null;
  if (!(host.board && before)) host.board = new BOARDS[view.board.game](view, act);
  host.board.show(view);
  const news = whatIsNew(screen, last, host.board.describe());
  if (news) announce(news);
  if (before && view.ending && !before.ending) {
    // Between friends, the ending comes while the last disc is still falling.
    play(["lose", "draw", "win"][view.ending.result + 1], screen.series ? 0.4 : 0);
  }
}

/** Send a move or a command, and say whether it was taken.
 * A second click is not kept for the next turn, or for the next game. @param {string} name */
export async function act(name) {
  const [{ view, stamp }, isBehind] = [latest, isWaitingFor("Press")];
  if (!view) return false;
  const isBeingPlayed = view.board.is_playable && !view.review;
  const group = view.commands.find((command) => command.name === name)?.group;
  const mayWait = view.seats.length > 1 ? group === "main" : group !== "next";
  if (isBehind && isBeingPlayed && !mayWait) return false;
  const refusal = await send({ type: "Press", name, stamp: isBehind ? undefined : stamp });
  const shown = host.refusal;
  host.refusal = null;
  if (refusal?.kind === "idle" && refusal.words) announce(refusal.words);
  else if (refusal?.words) {
    play("refuse");
    if (isBeingPlayed) {
      host.refusal = { heading: "That can't be done", words: refusal.words };
      announce(refusal.words);
    } else notify(refusal.words);
  }
  if (shown !== host.refusal) redraw();
  return !refusal;
}

/** @param {View} view */
export function remarksOf(view) {
  return host.refusal ? [host.refusal, ...view.remarks] : view.remarks;
}

/** The buttons of some groups. Outside a review, the first for what comes next stands out.
 * @param {View} view @param {string[]} groups */
export function buttons({ commands, review }, ...groups) {
  const main = commands.find(({ group, refusal }) => /^(next|answer)$/.test(group) && !refusal);
  const button = (/** @type {Command} */ command) =>
    commandButton(command, {
      keys: [command.key, MORE_KEYS[command.name]].filter(Boolean),
      class: ((command === main && !review) || command.is_primary || command.is_on) && "primary",
      // Pause changes its label instead.
      "aria-pressed": command.group === "pace" ? null : command.is_on,
      onclick: () => use(command, act),
    });
  return groups.flatMap((group) => commands.filter((own) => own.group === group).map(button));
}
