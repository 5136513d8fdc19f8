// The first screen, and the one for an address that leads nowhere.

import { emblemOf } from "../boards/kinds.js";
import { button, emptyPage, gameRow, icon, pasteButton, titled, topBar } from "../controls.js";
import { h } from "../dom.js";

/** @import {Fields, Remark, Row} from "../types.js" */
/** @typedef {{kind: string, title: string, blurb: string}} Listing */

/** @param {Fields & {tagline: string, games: Listing[], friend: Listing, series: Row[],
 *   unfinished: Row | null, nothing: string, places: Record<string, string>}} fields */
export function menu({ tagline, games, friend, series, unfinished, nothing, places, paste }) {
  return h(
    "main.sheet.menu",
    {},
    h(
      "header.banner",
      {},
      h("img", { src: "page/logo.svg", alt: "" }),
      h("div", {}, h("h1", { tabindex: -1 }, "Solvecade"), h("p.muted", {}, tagline)),
    ),
    h("nav.games", { "aria-label": "Games" }, games.map(card)),
    h(
      "div.pair",
      {},
      h(
        "a.card.row.lit",
        { href: `#new/${friend.kind}`, "data-keys": "f" },
        icon("friend"),
        titled(friend.title, friend.blurb),
      ),
      h(
        "ul.rows",
        {},
        unfinished
          ? gameRow(
              unfinished,
              button("Continue", "next", { href: `#${unfinished.resume}`, keys: ["c"] }),
            )
          : h("li.card.row.muted", {}, nothing),
      ),
    ),
    seriesList(series),
    h(
      "nav.places",
      { "aria-label": "Everything else" },
      Object.entries(places).map(([name, label]) => button(label, name, { href: `#${name}` })),
      pasteButton(paste),
    ),
  );
}

/** @param {Row[]} series */
export function seriesList(series) {
  const row = (/** @type {Row} */ row) =>
    gameRow(row, button("Open", "friend", { href: `#${row.resume}` }));
  return series.length > 0 && h("ul.rows", { "aria-label": "Games with friends" }, series.map(row));
}

/** @param {Listing} game */
function card({ kind, title, blurb }) {
  return h(
    "a.card.game.lit",
    { href: `#new/${kind}` },
    h("div.emblem", { "aria-hidden": true }, emblemOf(kind)),
    h("h2", {}, title),
    h("p.muted", {}, blurb),
  );
}

/** @param {Fields & Remark & {is_final: boolean}} fields */
export function dead(fields) {
  const way = fields.is_owner ? "Menu" : fields.is_final ? "" : "Back";
  return h("main.sheet", {}, topBar("Solvecade", way), emptyPage("help", fields));
}

/** The arrows move the focus, as in the window. It says whether it has used the key.
 * @param {string} key */
export function stepThrough(key) {
  const by = { left: -1, up: -1, right: 1, down: 1 }[key];
  const stops = /** @type {HTMLElement[]} */ ([
    ...document.querySelectorAll("main :is(a, button)"),
  ]);
  const at = stops.findIndex((stop) => stop.matches(":focus"));
  if (by) stops[Math.max(0, at + by)]?.focus();
  return !!by;
}
