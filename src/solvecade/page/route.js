// The address bar. It names the place, and the entry's state holds the table that was there.

import { isWaitingFor } from "./link.js";

/** @import {Fields} from "./types.js" */

let depth = history.state?.depth ?? 0;
let isLeaving = false;

export function where() {
  return { type: "go", place: location.hash.slice(1, 5001), table: history.state?.table ?? "" };
}

/** @param {() => void} went */
export function onNavigation(went) {
  addEventListener("popstate", () => {
    depth = history.state?.depth ?? depth + 1;
    isLeaving = false;
    went();
  });
}

/** @param {Fields} fields @param {boolean} isANewEntry */
export function showAddress({ place, table, is_owner }, isANewEntry) {
  const hash = place && is_owner ? `#${place}` : "";
  const url = location.pathname + location.search + hash;
  if (isANewEntry) history.pushState({ depth: ++depth, table }, "", url);
  else if (!history.state || history.state.table !== table || location.hash !== hash) {
    history.replaceState({ depth, table }, "", url);
  }
}

/** Unlike a link, it leaves the table even if the address is the same. @param {string} place */
export function goTo(place) {
  history.pushState(null, "", `#${place}`);
  dispatchEvent(new PopStateEvent("popstate"));
}

export function goBack() {
  if (isWaitingFor("go") || isLeaving) return;
  isLeaving = depth > 0;
  if (depth) history.back();
  else goTo("");
}
