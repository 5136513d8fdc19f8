// The layouts for playing a two-player series, and for an exercise on a board.

import { linkButton, offerToOpenUp } from "../blocks/invitation.js";
import { commandButtons, topBar } from "../commands.js";
import { button, disc, remarkCard, titled } from "../controls.js";
import { h, redraw } from "../dom.js";
import { isMuted, toggleSound } from "../sound.js";
import { countdown } from "./clock.js";
import { buttons, current, remarksOf } from "./current-board.js";
import { frame, practiceMark, rematchCall, speedStepper, stage } from "./panels.js";

/** @import {Ending, Remark, Screen, View} from "../types.js" */

/** @param {View} view @param {Screen} screen */
export function duel(view, { series, tools, is_owner }) {
  const [{ ending, clock, advice }, request, share] = [view, series?.request, series?.share];
  const [answers, remarks] = [buttons(view, "answer"), remarksOf(view)];
  const pace = [...buttons(view, "pace"), !ending && speedStepper(view)].filter(Boolean);
  const pointed = !ending && current.board?.remarkAtThePointer();
  // After a restart, the friend may have no way back until the server is opened up again.
  const isGuestCutOff = series?.is_guest_awaited && share && !share.links.length;
  return frame(
    view,
    topBar(
      view.variant,
      buttons(view, "main"),
      share && linkButton(share),
      commandButtons(tools),
      !is_owner && soundButton(),
    ),
    seatCards(view),
    stage(),
    h(
      "div.notes",
      { tabindex: -1 },
      request && !ending && remarkCard(request, answers.length > 0 && h("div.pair", {}, answers)),
      ending && endCard(view, ending, request),
      !ending && typeof clock?.left === "number" && countdown(),
      pace.length > 0 && h("div.pace", {}, pace),
      remarks.map((remark) => remarkCard(remark)),
      advice && !(remarks.length || request || ending) && remarkCard(advice),
      pointed && remarkCard(pointed),
      isGuestCutOff && offerToOpenUp(share),
      !ending && h("div.aside", {}, buttons(view, "aside")),
    ),
  );
}

/** @param {View} view @param {Screen} screen */
export function exercise(view, screen) {
  return frame(
    view,
    topBar(view.title, buttons(view, "main")),
    stage(),
    h(
      "div.notes",
      {},
      rematchCall(screen),
      h(
        "div.remarks",
        { tabindex: 0, role: "group", "aria-label": "Remarks" },
        remarksOf(view).map((remark) => remarkCard(remark)),
      ),
      h("div.pace", {}, buttons(view, "next", "aside")),
    ),
  );
}

/** @param {View} view */
function seatCards(view) {
  const cards = view.seats.map(({ name, note, colour, wins, is_away }, number) => {
    const looks = [number === view.board.mover && "to-move", is_away && "away"];
    return h(
      "div.card.seat",
      { class: looks.filter(Boolean).join(" ") },
      disc(colour),
      h("span.unseen", {}, colour),
      titled(name, note),
      h("div.wins", {}, h("strong", {}, wins), " ", h("small.muted", {}, "won")),
    );
  });
  const summary = h("small.muted.facts", {}, view.play?.summary);
  return h("section.seats", { "aria-label": "Players" }, cards, summary, practiceMark(view));
}

/** @param {View} view @param {Ending} ending @param {Remark | null} [request] */
function endCard(view, { headline, detail, words, note }, request) {
  return h(
    "div.card.ending",
    {},
    h("h2", {}, headline),
    h("small.muted", {}, detail),
    h("p", {}, request?.words ?? `${words} ${note}`),
    h("div.pace", {}, buttons(view, "answer", "next")),
  );
}

/** A guest has no settings, so the sound has a button of its own. */
function soundButton() {
  const onclick = () => {
    toggleSound();
    redraw();
  };
  return button("Sound", isMuted() ? "muted" : "sound", { "aria-pressed": !isMuted(), onclick });
}
