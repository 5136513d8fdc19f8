// What every screen with a board does: it sends actions, and follows views.

import { BOARDS } from "../boards/kinds.js";
import { button } from "../controls.js";
import { ask, copy } from "../dialogs.js";
import { fields, isWaitingFor, send } from "../link.js";
import { announce, notify } from "../notices.js";
import { goBack } from "../route.js";
import { copyImage } from "../snapshot.js";
import { play } from "../sound.js";
import { setClock } from "./clock.js";
import { whatIsNew } from "./speech.js";

/** @import {Board} from "../boards/board.js" @import {Action, Remark, View} from "../types.js" */

/** @type {Record<string, string>} */
const MORE_KEYS = { undo: "ctrl+z", redo: "ctrl+y", back: "up", next: "down", pause: "space" };

export const table = {
  /** @type {Board<unknown> | null} */
  board: null,
  /** @type {Remark | null} Why the last action was not taken. */
  refusal: null,
  redraw() {},
};

/** @param {View | null} view @param {() => void} redraw */
export function follow(view, redraw) {
  const before = view && table.board?.view.table === view.table ? table.board?.view : undefined;
  table.redraw = redraw;
  if (!view) {
    table.board = null;
    return;
  }
  if (view.clock !== before?.clock) setClock(view.clock);
  if (view.position !== before?.position) table.refusal = null;
  if (!(table.board && before)) table.board = new BOARDS[view.game](view, act, redraw);
  table.board.show(view);
  const news = whatIsNew(view, before, table.board.describe());
  if (news) announce(news);
  if (before && view.ending && !before.ending) {
    play(["lose", "draw", "win"][view.ending.result + 1], view.seat === undefined ? 0 : 0.4);
  }
}

/** Where seats take turns, a second click is not kept for the next turn.
 * @param {string} action */
export async function act(action) {
  const view = /** @type {View} */ (fields);
  const isBehind = isWaitingFor("act");
  const isATool = view.actions.some(({ name, group }) => name === action && group === "main");
  if (isBehind && view.prompt && view.seats.length > 1 && !(isATool || view.progress)) return false;
  const refusal = await send({ type: "act", action, at: isBehind ? undefined : view.at });
  const shown = table.refusal;
  table.refusal = null;
  if (refusal?.kind === "idle" && refusal.words) announce(refusal.words);
  else if (refusal?.words) {
    play("refuse");
    if (!view.prompt || view.progress) notify(refusal.words);
    else {
      table.refusal = { heading: view.refused, words: refusal.words };
      announce(refusal.words);
    }
  }
  if (shown !== table.refusal) table.redraw();
  return !refusal;
}

/** @param {View} view */
export function remarksOf(view) {
  return [table.refusal, view.request, ...view.remarks].filter((remark) => !!remark);
}

/** The first of those for what comes next is the main one.
 * @param {View} view @param {string[]} groups */
export function buttons(view, ...groups) {
  const main = view.actions.find(
    ({ group, refusal }) => (group === "next" || group === "answer") && !refusal && !view.progress,
  );
  return groups.flatMap((group) =>
    view.actions.filter((a) => a.group === group).map((a) => actionButton(a, a === main)),
  );
}

/** @param {Action} action @param {boolean} isMain */
function actionButton({ name, label, key, icon, refusal, about, is_on, question, copies }, isMain) {
  const onclick = async () => {
    if (copies) {
      document.querySelector("dialog")?.close();
      const drawing = name === "copy picture" && table.board?.element.querySelector("svg.frame");
      if (drawing instanceof SVGSVGElement) copyImage(drawing, copies);
      else
        copy(
          copies.startsWith("#")
            ? new URL(copies, location.href.replace(/[?#].*/, "")).href
            : copies,
        );
    } else if (name === "leave") goBack();
    else if (!question || (await ask(question, label))) act(name);
  };
  return button(label, icon, {
    key: name,
    keys: [key, MORE_KEYS[name]].filter(Boolean),
    class: (isMain || is_on) && "primary",
    title: refusal || about || null,
    "aria-label": label ? null : `${name} move`.replace("back", "previous"),
    "aria-pressed": name === "pause" || name === "solve" ? null : is_on,
    isOff: !!refusal,
    onclick,
  });
}
