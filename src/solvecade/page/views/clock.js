// A game's clock. The session keeps the time, and this only shows it running between views.

import { h } from "../dom.js";

/** @import {Clock} from "../types.js" */

/** With fewer seconds left than this, the bar turns red. */
const HURRY = 3;

const time = document.createElement("span");
const left = document.createElement("strong");
const bar = document.createElement("i");

let timer = 0;

/** @param {Clock | null} clock */
export function setClock(clock) {
  clearInterval(timer);
  if (!clock) return;
  const since = performance.now();
  const show = () => {
    const gone = clock.is_running ? (performance.now() - since) / 1000 : 0;
    const remains = Math.max(0, (clock.left ?? 0) - gone);
    time.textContent = onAClock(clock.seconds + gone, clock.digits);
    left.textContent = `${remains.toFixed(1)} s`;
    bar.style.setProperty("--share", `${remains / (clock.limit ?? 1)}`);
    bar.classList.toggle("hurry", remains < HURRY);
  };
  show();
  if (clock.is_running)
    timer = setInterval(() => (time.isConnected || left.isConnected) && show(), 71);
}

export function timeTaken() {
  return h("span", { role: "timer" }, time);
}

export function countdown() {
  return h(
    "div.card.countdown",
    { role: "timer" },
    h("span.muted", {}, "Time left"),
    left,
    h("div.track", {}, bar),
  );
}

/** @param {number} seconds @param {number} digits */
function onAClock(seconds, digits) {
  const whole = Number(seconds.toFixed(digits));
  return `${Math.floor(whole / 60)}:${(whole % 60).toFixed(digits).padStart(digits + 3, "0")}`;
}
