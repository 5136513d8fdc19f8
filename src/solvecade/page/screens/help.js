// How to play: each game's rules, keys and gestures.

import { gesturesOf } from "../boards/kinds.js";
import { topBar } from "../controls.js";
import { h } from "../dom.js";

/** @import {Fields} from "../types.js" */
/** @typedef {[string, string][]} Pairs */

/** @param {Fields & {title: string, games: Record<string, string>, kind: string, rules: Pairs,
 *   keys: Pairs, everywhere: Pairs}} fields */
export function help({ title, games, kind, rules, keys, everywhere }) {
  const tab = (/** @type {[string, string]} */ [own, name]) =>
    h("a", { href: `#help/${own}`, "aria-current": own === kind ? "page" : null }, name);
  const paragraphs = [...rules, ["By touch", gesturesOf(kind)]];
  return h(
    "main.sheet",
    {},
    topBar(title, "Menu"),
    h("nav.segments", { "aria-label": "Games" }, Object.entries(games).map(tab)),
    h(
      "div.manual",
      {},
      h(
        "div.card",
        {},
        paragraphs.map(([heading, words]) => [h("h2", {}, heading), h("p.muted", {}, words)]),
      ),
      h("div.card", {}, keyList("In a game", keys), keyList("Everywhere", everywhere)),
    ),
  );
}

/** @param {string} heading @param {Pairs} keys */
function keyList(heading, keys) {
  const pairs = keys.map(([key, use]) => [h("dt", {}, h("kbd", {}, key)), h("dd.muted", {}, use)]);
  return [h("h2", {}, heading), h("dl", {}, pairs)];
}
