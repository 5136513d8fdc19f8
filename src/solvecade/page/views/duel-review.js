// The replay of a two-player game. Once the coach is asked, it has a verdict on each move.

import { clamp } from "../boards/board.js";
import { topBar } from "../commands.js";
import { button, disc, icon, titled } from "../controls.js";
import { ask } from "../dialogs.js";
import { h } from "../dom.js";
import { act, buttons } from "./current-board.js";
import { frame, rematchCall, stage } from "./panels.js";
import { plyWanted, showPly, toneOf } from "./stepping.js";

/** @import {Move, Player, Review, Screen, View} from "../types.js" */

/** How far the wheel must turn, in pixels, to step one move. */
const NOTCH = 50;

let turned = 0;
/** @type {Review | null} */
let shown = null;

/** @param {View} view @param {Screen} screen */
export function duelReview(view, screen) {
  const [{ seats, remarks }, review] = [view, /** @type {Review} */ (view.review)];
  const { moves, ply, is_coached } = review;
  const move = moves[ply - 1];
  const player = seats[move?.seat ?? view.board.mover ?? 0];
  const isAKeyMoment = review.moments.some((moment) => moment.ply === ply);
  const isExplained = isAKeyMoment || remarks.some(({ heading }) => !heading);
  if (ply !== shown?.ply || moves !== shown.moves) requestAnimationFrame(showTheMove);
  shown = review;
  return frame(
    view,
    topBar(view.title, buttons(view, "steps", "main"), is_coached && more(view)),
    stage({ onwheel: (/** @type {WheelEvent} */ event) => stepByWheel(review, event) }),
    is_coached && chart(view, review),
    h(
      "div.notes",
      {},
      rematchCall(screen),
      h(
        "div.card.verdict",
        { class: isExplained && "explained" },
        h("div.seat", {}, disc(player.colour), titled(player.name, review.progress)),
        remarks.map(({ heading, words }, n) =>
          heading
            ? h(
                "div",
                {},
                h("h2", { class: n === 0 && toneOf(move) }, heading),
                h("small.muted", {}, words),
              )
            : h("p", { tabindex: 0 }, words),
        ),
        isAKeyMoment && h("p.muted.ended", {}, howItEnded(view)),
      ),
      h(
        "ol.card.moves",
        { "aria-label": "Moves" },
        moves.map((move, n) => moveRow(move, n + 1, ply, seats[move.seat])),
      ),
      h("div.aside", {}, buttons(view, "aside", "next")),
    ),
  );
}

/** @param {View} view */
function more(view) {
  const playOn = view.commands.find(({ group }) => group === "levels")?.about;
  const levels = buttons(view, "levels");
  const choices = h(
    "div.more",
    {},
    buttons(view, "more"),
    levels.length > 0 && [
      h("small.muted", { "aria-hidden": true }, playOn),
      h("div.levels", { role: "group", "aria-label": playOn }, levels),
    ],
  );
  const onclick = () => ask({ heading: "More", words: "" }, "", choices);
  return button("", "menu", { keys: ["m"], "aria-label": "More", onclick });
}

/** @param {Review} review @param {WheelEvent} event */
function stepByWheel({ ply, moves }, { deltaY, deltaMode, ctrlKey }) {
  turned += ctrlKey ? 0 : deltaY * (deltaMode ? NOTCH : 1);
  if (Math.abs(turned) < NOTCH) return;
  showPly(clamp(plyWanted(ply) + Math.sign(turned), 0, moves.length));
  turned = 0;
}

/** @param {Move} move @param {number} number @param {number} ply @param {Player} player */
function moveRow(move, number, ply, player) {
  const isShown = number === ply;
  const props = {
    tabindex: number === Math.max(1, ply) ? 0 : -1,
    "aria-current": isShown || null,
    onclick: () => showPly(number),
  };
  return h(
    "li",
    { class: move.is_aside && "variation" },
    h(
      "button",
      props,
      h("small.muted", {}, number),
      disc(player.colour),
      h("span.unseen", {}, player.name),
      h("span", {}, move.words),
      move.note && [icon("note"), h("span.unseen", {}, "has a note")],
      h("small", { class: toneOf(move) }, move.verdict?.label),
      move.is_aside && h("span.unseen", {}, "in a variation"),
    ),
    move.others.map((other) => {
      const onclick = () => act(`go ${number - 1} ${other}`);
      return h(
        "button.other",
        { "aria-label": `Move ${number}: ${other} instead`, onclick },
        other,
      );
    }),
  );
}

/** A bar for each move: above the line if red is ahead, and below it if yellow is. An estimate's
 * bar is hollow, and a move that changed the outcome has a frame. A screen reader gets the same
 * facts from the list of moves.
 * @param {View} view @param {Review} review */
function chart(view, { moves, ply, accuracies }) {
  const { seats } = view;
  const sign = seats.some((seat) => seat.symbol === "X" && seat.colour === "red") ? 1 : -1;
  const bar = (/** @type {Move} */ { verdict }, /** @type {number} */ n) => {
    const lead = (verdict?.standing ?? 0) * sign;
    const side = ["yellow", "level", "red"][Math.sign(lead) + 1];
    return h(
      "div.slot",
      {
        class: `${side} ${n + 1 === ply ? "shown" : ""} ${verdict?.sign ? "turn" : ""}`,
        onclick: () => showPly(n + 1),
      },
      typeof verdict?.standing === "number" &&
        h("i", { class: !verdict.is_proved && "hollow", style: { "--lead": Math.abs(lead) } }),
      verdict?.sign && h("b", {}, verdict.sign),
    );
  };
  const accuracy = (/** @type {string} */ colour) =>
    h(
      "div",
      {},
      disc(colour),
      h("span.unseen", {}, colour),
      h("strong", {}, accuracies[seats.findIndex((seat) => seat.colour === colour)].value),
      h("small.muted", {}, "accuracy"),
    );
  return h(
    "div.card.chart",
    {},
    h("div.legend", {}, ["red", "yellow"].map(accuracy)),
    h("div.plot", { "aria-hidden": true }, moves.map(bar)),
    h("small.muted", {}, howItEnded(view)),
  );
}

/** @param {View} view */
function howItEnded({ advice }) {
  return advice && `${advice.heading}: ${advice.words}`;
}

function showTheMove() {
  const row = document.querySelector(".moves [aria-current]");
  row?.scrollIntoView({ block: "nearest", inline: "center" });
  if (row instanceof HTMLElement && document.activeElement?.closest(".moves")) row.focus();
}
