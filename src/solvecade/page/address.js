// The address bar, and the browser's history.
// Each entry's state holds the key of the game that was open there, and the label of its way back.

import { LONGEST_ADDRESS } from "./limits.js";
import { isWaitingFor } from "./session.js";

/** @import {Arrival} from "./session.js" @import {Screen} from "./types.js" */

/** How many of the entries before this one are the page's own. */
let depth = history.state?.depth ?? 0;
let isLeaving = false;
let shownHash = "";

/** The message that leads to the address in the address bar. A huge one is cut to just past the
 * limit, which the session then reports. */
export function goHere() {
  const address = location.hash.slice(1).slice(0, LONGEST_ADDRESS + 1);
  return { type: "Go", address, key: history.state?.key ?? "" };
}

/** @param {() => void} onNavigation */
export function listenForNavigation(onNavigation) {
  addEventListener("popstate", () => {
    depth = history.state?.depth ?? depth + 1;
    isLeaving = false;
    onNavigation();
  });
}

/** An entry keeps its way back, since a session forgets that when the page is reloaded.
 * @param {Screen} screen @param {Arrival} arrival */
export function showAddress({ location: shown, is_owner }, arrival) {
  // The address has just been changed by hand, and the browser is about to say so.
  if (!arrival && location.hash !== shownHash) return;
  const hash = shown.address && is_owner ? `#${shown.address}` : "";
  const url = location.pathname + location.search + hash;
  const keptLabel = arrival !== "sent" && shown.back_label && history.state?.backLabel;
  const state = { depth, key: shown.key, backLabel: keptLabel || shown.back_label };
  if (arrival && shown.adds_to_history) history.pushState({ ...state, depth: ++depth }, "", url);
  else if (JSON.stringify(state) !== JSON.stringify(history.state) || location.hash !== hash) {
    history.replaceState(state, "", url);
  }
  shownHash = location.hash;
}

/** @returns {string} */
export function backLabel() {
  return history.state?.backLabel ?? "";
}

/** Unlike a link, it leaves the screen even if the address is the same. @param {string} address */
export function goTo(address) {
  history.pushState(null, "", `#${address}`);
  dispatchEvent(new PopStateEvent("popstate"));
}

export function goBack() {
  if (isWaitingFor("Go") || isLeaving) return;
  isLeaving = depth > 0;
  if (depth) history.back();
  else goTo("");
}
