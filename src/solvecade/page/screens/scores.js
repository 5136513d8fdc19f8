// Wins, losses, draws and best times.

import { button, emptyPage, titled, topBar } from "../controls.js";
import { ask } from "../dialogs.js";
import { h } from "../dom.js";
import { request } from "../notices.js";

/** @import {Fields, Remark} from "../types.js" */
/** @typedef {[string, string, number, number, number, string]} Score */

/** @param {Fields & {title: string, heads: string[], rows: Score[], empty: Remark,
 *   question: Remark}} fields */
export function scores({ title, heads, rows, empty, question }) {
  const onclick = async () =>
    (await ask(question, "Reset")) && request({ type: "act", action: "reset" });
  const head = heads.map((words) => h("th", { scope: "col" }, words));
  return h(
    "main.sheet",
    {},
    topBar(title, "Menu", button("Reset", "delete", { isOff: !rows.length, onclick })),
    rows.length
      ? h("table.scores", {}, h("thead", {}, h("tr", {}, head)), h("tbody", {}, rows.map(row)))
      : emptyPage("scores", empty),
  );
}

/** @param {Score} score */
function row([name, detail, ...figures]) {
  return h(
    "tr",
    {},
    h("th", { scope: "row" }, titled(name, detail)),
    figures.map((figure) => h("td", { class: (!figure || figure === "-") && "muted" }, figure)),
  );
}
