// Starts the page, and draws each screen that its session describes.

import { goHere, listenForNavigation, showAddress } from "./address.js";
import { drawBlocks } from "./blocks/blocks.js";
import { byId, onRedraw, render } from "./dom.js";
import { guardDoubleClicks } from "./double-clicks.js";
import { hasUsedAKey, listenForKeys, moveFocusByArrow } from "./keys.js";
import { addNotice, notify, request, showTrouble } from "./notices.js";
import { latest, send, startSession } from "./session.js";
import { duel, exercise } from "./views/duel.js";
import { duelReview } from "./views/duel-review.js";
import { follow, host } from "./views/host.js";
import { solo } from "./views/solo.js";
import { soloReview } from "./views/solo-review.js";

/** @import {Child} from "./dom.js" @import {Arrival} from "./session.js" */
/** @import {Screen, View} from "./types.js" */

/** @type {Record<string, (view: View, screen: Screen) => Child>} */
const LAYOUTS = { solo, duel, exercise, "solo-review": soloReview, "duel-review": duelReview };

/** @type {Screen | null} */
let shown = null;

function draw() {
  if (!shown) return;
  const { view } = shown;
  render(byId("screen"), view ? LAYOUTS[view.layout](view, shown) : drawBlocks(shown));
}

/** Screens with the same identity, such as two pages of a list, keep the focus and the scroll.
 * @param {Screen} screen */
function identityOf({ view, location }) {
  return `${location.key} ${view?.layout ?? location.address.split(/[/?]/)[0]}`;
}

/** @param {Arrival} arrival */
function show(arrival) {
  const [screen, before, root] = [latest, shown, document.documentElement];
  shown = screen;
  showAddress(screen, arrival);
  root.dataset.theme = screen.preferences.theme;
  root.classList.toggle("still", !screen.preferences.animation);
  document.title = [...new Set([screen.title, "Solvecade"])].filter(Boolean).join(" · ");

  const isNew = !before || identityOf(screen) !== identityOf(before);
  const hadFocus = document.activeElement !== document.body;
  // A question's answer would go to whatever is on the screen by then.
  const hasEndingChanged = !screen.view?.ending !== !before?.view?.ending;
  if (isNew || hasEndingChanged) document.querySelector("dialog")?.close("");
  if (isNew) {
    notify("");
    byId("screen").replaceChildren();
  }
  follow(screen, isNew ? null : before);
  draw();
  host.board?.drawn();
  if (isNew) scrollTo(0, 0);
  if (isNew || (hadFocus && document.activeElement === document.body)) {
    const wanted = ["[autofocus]", ".stage [tabindex='0']", "h1"];
    const found = wanted.map((selector) => byId("screen").querySelector(selector)).find(Boolean);
    /** @type {HTMLElement} */ (found).focus({ preventScroll: true, focusVisible: hasUsedAKey() });
  }
}

function showRefusal() {
  shown = host.board = null;
  document.querySelector("dialog")?.close("");
  const template = /** @type {HTMLTemplateElement} */ (byId("refusal"));
  byId("screen").replaceChildren(template.content.cloneNode(true));
}

onRedraw(draw);
listenForKeys((key) => host.board?.key(key) ?? moveFocusByArrow(".menu", key));
guardDoubleClicks();
listenForNavigation(() => send(goHere()));
document.addEventListener("paste", (event) => {
  const text = event.clipboardData?.getData("text") ?? "";
  const isTyping = /** @type {Element} */ (event.target).matches("input[type=text], textarea");
  if (shown?.takes_paste && !isTyping) request({ type: "Paste", text });
});
startSession({
  onScreen: show,
  onNotice: addNotice,
  onTrouble: showTrouble,
  onRefusal: showRefusal,
  goHere,
});
