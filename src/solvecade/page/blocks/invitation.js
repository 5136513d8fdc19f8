// The blocks for inviting a friend, and for taking the seat.

import { commandButton, use } from "../commands.js";
import { button, disc, remarkCard, stepper } from "../controls.js";
import { ask, copy } from "../dialogs.js";
import { h, redraw } from "../dom.js";
import { request } from "../notices.js";

/** @import {Command, Field, Share} from "../types.js" */

const QUIET_ZONE = 4;

/** Which of this machine's addresses is shown. */
let chosen = 0;

/** @param {{host: string, words: string, terms: string, colours: string[], name: Field | null,
 *   join: Command}} block */
export function Invited({ host, words, terms, colours, name, join }) {
  const onsubmit = async (/** @type {SubmitEvent & {target: HTMLFormElement}} */ event) => {
    event.preventDefault();
    const value = new FormData(event.target).get("name");
    if (!name || (await request({ type: "SetField", name: name.name, value }))) use(join);
  };
  const nameField = name && [
    h("label", { for: "name" }, name.label),
    h("input", {
      ...{ id: "name", name: "name", type: "text", autocomplete: "nickname" },
      ...{ maxlength: name.longest, required: true, autofocus: true },
    }),
  ];
  return [
    h("div.versus", {}, colours.map(disc)),
    h("h1", { tabindex: -1 }, h("bdi", {}, host), ` ${words}`),
    h("p.muted", {}, terms),
    h("form.card.plain", { onsubmit }, nameField, commandButton(join, { type: "submit" })),
  ];
}

/** @param {Share} share */
export function ShareLink(share) {
  return h("div.card.invitation", {}, linkAndCode(share));
}

/** Until the seat is taken, the link is on the screen. After that, it is in a dialog.
 * @param {Share} share */
function linkAndCode(share) {
  const { terms, links, local_link, free_seat } = share;
  const [link, rows] = links[chosen] ?? links[0] ?? [local_link, null];
  const addresses = links.map(([link]) => new URL(link).host);
  const choose = (/** @type {number} */ n) => {
    chosen = n;
    redraw();
  };
  const sendIt = () => navigator.share({ url: link }).catch(() => {});
  return [
    rows && qrCode(rows),
    h(
      "div.plain",
      {},
      !free_seat && [
        h("h2", {}, terms),
        h("p.waiting", { role: "status" }, "Waiting for your friend…"),
        h("p.muted", {}, "The first to open the link takes the seat. Later ones watch."),
      ],
      !rows && h("div.offer", {}, offerToOpenUp(share)),
      h("label.muted", { for: "link" }, rows ? "The link" : "For another browser on this computer"),
      h(
        "div.group",
        {},
        h("input", {
          ...{ id: "link", type: "text", readonly: true, value: link },
          onfocus: (/** @type {{target: HTMLInputElement}} */ event) => event.target.select(),
        }),
        button("Copy", "copy", {
          class: rows && "primary",
          autofocus: !!free_seat,
          onclick: () => copy(link),
        }),
        rows && "share" in navigator && button("Share", "", { onclick: sendIt }),
      ),
      free_seat
        ? commandButton(free_seat)
        : links.length > 1 &&
            stepper({ label: "Address", choices: addresses, value: chosen, keys: [] }, choose),
    ),
  ];
}

/** @param {Share} share */
export function linkButton(share) {
  const question = { heading: "The invitation", words: "Anyone else who opens it can watch." };
  const onclick = () => ask(question, "", h("div.invitation", {}, linkAndCode(share)));
  return button("Link", "friend", { onclick });
}

/** @param {Share} share */
export function offerToOpenUp({ unreachable, open_up }) {
  return remarkCard(unreachable, commandButton(open_up));
}

/** @param {string[]} rows */
function qrCode(rows) {
  const squares = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`),
  );
  const side = rows.length + 2 * QUIET_ZONE;
  return h(
    "svg.qr",
    {
      viewBox: `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`,
      role: "img",
      "aria-label": "The link as a QR code",
    },
    h("path", { d: squares.join("") }),
  );
}
