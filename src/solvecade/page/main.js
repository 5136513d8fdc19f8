// Starts the page, and draws each screen that the server names.

import { byId, render } from "./dom.js";
import { guardDoubleClicks } from "./double-clicks.js";
import { hasUsedAKey, listenForKeys } from "./keys.js";
import { connect, fields, send } from "./link.js";
import { notify, request, showTrouble } from "./notices.js";
import { onNavigation, showAddress, where } from "./route.js";
import { duel, exercise } from "./screens/duel.js";
import { invite, join } from "./screens/friend.js";
import { help } from "./screens/help.js";
import { gameList } from "./screens/history.js";
import { learn, progress } from "./screens/learn.js";
import { dead, menu, stepThrough } from "./screens/menu.js";
import { replay } from "./screens/replay.js";
import { review } from "./screens/review.js";
import { scores } from "./screens/scores.js";
import { settings, setUp } from "./screens/set-up.js";
import { solo } from "./screens/solo.js";
import { follow, table } from "./screens/table.js";

/** @import {Child} from "./dom.js" @import {Update, View} from "./types.js" */

/** @type {Record<string, (fields: any) => Child>} */
const WITH_A_BOARD = { duel, exercise, replay, review, solo };
/** @type {Record<string, (fields: any) => Child>} */
const SCREENS = {
  ...{ dead, help, history: gameList, invite, join, menu, scores, settings, "set-up": setUp },
  ...{ learn, progress },
  ...WITH_A_BOARD,
};

let [shown, isOver] = ["", false];

function draw() {
  render(byId("screen"), SCREENS[fields.screen](fields));
}

/** @param {Update} update */
function hear(update) {
  if (update.arrival || Object.keys(update.fields).length) show(update);
  update.notices.forEach(notify);
}

/** @param {Update} update */
function show(update) {
  showAddress(fields, update.arrival === "push");
  const root = document.documentElement;
  root.dataset.theme = fields.settings.theme;
  root.classList.toggle("still", !fields.settings.animation);
  document.title = [fields.title, "Solvecade"].filter(Boolean).join(" · ");

  const now = `${fields.screen} ${fields.table}`;
  const isNew = now !== shown;
  const hadFocus = document.activeElement !== document.body;
  const wasOver = isOver;
  [shown, isOver] = [now, "ending" in fields && !!fields.ending];
  // A question's answer would go to whatever is on the screen by then.
  if (isNew || isOver !== wasOver) document.querySelector("dialog")?.close("");
  if (isNew) {
    notify("");
    byId("screen").replaceChildren();
  }
  follow(fields.screen in WITH_A_BOARD ? /** @type {View} */ (fields) : null, draw);
  draw();
  table.board?.drawn();
  if (isNew) scrollTo(0, 0);
  if (isNew || (hadFocus && document.activeElement === document.body)) {
    const wanted = ["[autofocus]", ".stage [tabindex='0']", "h1"];
    const found = wanted.map((selector) => byId("screen").querySelector(selector)).find(Boolean);
    /** @type {HTMLElement} */ (found).focus({ preventScroll: true, focusVisible: hasUsedAKey() });
  }
}

listenForKeys((key) => (fields.screen === "menu" ? stepThrough(key) : !!table.board?.key(key)));
guardDoubleClicks();
onNavigation(() => send(where()));
document.addEventListener("paste", (event) => {
  const text = event.clipboardData?.getData("text");
  const isTyping = /** @type {Element} */ (event.target).matches("input[type=text], textarea");
  if (fields.paste && !isTyping) request({ type: "paste", text: text ?? "" });
});
connect({ hear, where, trouble: showTrouble });
