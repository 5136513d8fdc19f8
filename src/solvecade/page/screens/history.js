// The saved games.

import { button, emptyPage, gameRow, pasteButton, stepper, topBar } from "../controls.js";
import { ask, copy } from "../dialogs.js";
import { h } from "../dom.js";
import { fileButton } from "../files.js";
import { request } from "../notices.js";

/** @import {Field, Fields, Remark, Row} from "../types.js" */

/** @param {Fields & {title: string, filters: Field[], rows: Row[], empty: Remark, page: string,
 *   before: string | null, after: string | null}} fields */
export function gameList({ title, paste, files, filters, rows, empty, page, before, after }) {
  const filter = (/** @type {Field} */ field) =>
    stepper(field, (value) => request({ type: "choose", name: field.name, value }));
  return h(
    "main.sheet",
    {},
    topBar(title, "Menu", fileButton(files), pasteButton(paste)),
    h("div.filters", {}, filters.map(filter)),
    rows.length ? h("ul.rows", {}, rows.map(row)) : emptyPage("history", empty),
    (before || after) &&
      h(
        "nav.pager",
        { "aria-label": "Pages" },
        turn("Newer games", "back", "pageup", before),
        h("span.muted", {}, page),
        turn("Older games", "next", "pagedown", after),
      ),
  );
}

/** @param {Row} game */
function row(game) {
  const { id, resume, replay, question } = game;
  const name = (/** @type {string} */ deed) => ({ "aria-label": `${deed} game ${id}` });
  const remove = async () =>
    question && (await ask(question, "Delete")) && request({ type: "act", action: `delete ${id}` });
  return gameRow(
    game,
    resume && button("Resume", "play", { ...name("Resume"), href: `#${resume}`, class: "primary" }),
    replay && button("Replay", "review", { ...name("Replay"), href: `#${replay}` }),
    button("Copy", "", { ...name("Copy"), onclick: () => copy(game.copy ?? "") }),
    question && button("", "delete", { ...name("Delete"), onclick: remove }),
  );
}

/** @param {string} label @param {string} picture @param {string} key @param {string | null} place */
function turn(label, picture, key, place) {
  const way = place ? { href: `#${place}`, keys: [key] } : { isOff: true };
  return button("", picture, { ...way, key, "aria-label": label });
}
