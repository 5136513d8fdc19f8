// Inviting a friend, and taking the seat.

import { button, disc, stepper, topBar } from "../controls.js";
import { ask, copy } from "../dialogs.js";
import { h } from "../dom.js";
import { request } from "../notices.js";
import { isMuted, toggleSound } from "../sound.js";
import { remarkCard } from "./panels.js";
import { table } from "./table.js";

/** @import {Invitation, View} from "../types.js" */

const QUIET_ZONE = 4;
const OPENING_UP = {
  heading: "No other device can reach this yet",
  words:
    "Solvecade listens only on this computer. Open it to your local network, and a phone or " +
    "computer on the same Wi-Fi can join. That connection is not encrypted.",
};

/** Which of this machine's addresses is shown. */
let chosen = 0;

/** @param {View & {invitation: Invitation}} view */
export function invite(view) {
  return h(
    "main.sheet",
    {},
    topBar("Invite a friend", "Menu", closeButton(view.invitation)),
    h("div.card.invitation", {}, sharing(view.invitation, terms(view))),
  );
}

/** @param {View} view */
export function join(view) {
  const onsubmit = (/** @type {SubmitEvent & {target: HTMLFormElement}} */ event) => {
    event.preventDefault();
    request({ type: "join", name: new FormData(event.target).get("name") });
  };
  return h(
    "main.lone",
    {},
    h("div.versus", {}, disc(view.seats[0].colour), disc(view.seats[1].colour)),
    h("h1", { tabindex: -1 }, h("bdi", {}, view.seats[0].name), " invites you to a game"),
    h("p.muted", {}, terms(view)),
    h(
      "form.card.plain",
      { onsubmit },
      h("label", { for: "name" }, "Your name"),
      h("input", {
        ...{ id: "name", name: "name", type: "text", autocomplete: "nickname" },
        ...{ maxlength: view.longest, required: true, autofocus: true },
      }),
      button("Take the seat", "play", { type: "submit", class: "primary" }),
    ),
  );
}

/** For the top bar of a game with a friend.
 * @param {View} view */
export function friendTools({ invitation, is_owner }) {
  if (invitation) {
    const question = { heading: "The invitation", words: "Anyone else who opens it can watch." };
    const onclick = () => ask(question, "", h("div.invitation", {}, sharing(invitation, "")));
    return [button("Link", "friend", { onclick }), closeButton(invitation)];
  }
  const onclick = () => {
    toggleSound();
    table.redraw();
  };
  const look = { class: !isMuted() && "on", "aria-pressed": !isMuted() };
  return !is_owner && button("Sound", isMuted() ? "muted" : "sound", { ...look, onclick });
}

/** After a restart, the friend may have no way back until the server is opened up again.
 * @param {View} view */
export function stranded({ invitation }) {
  const isStranded = invitation?.is_awaited && !invitation.links.length;
  return isStranded && remarkCard(OPENING_UP, openUpButton());
}

/** @param {View} view */
function terms({ variant, clock }) {
  return clock?.limit ? `${variant}, with ${clock.limit} seconds a turn` : variant;
}

/** @param {Invitation} invitation @param {string} terms */
function sharing({ links, local }, terms) {
  const [link, rows] = links[chosen] ?? links[0] ?? [local, null];
  const addresses = links.map(([link]) => new URL(link).host);
  const choose = (/** @type {number} */ n) => {
    chosen = n;
    table.redraw();
  };
  const share = () => navigator.share({ url: link }).catch(() => {});
  return [
    rows && qrCode(rows),
    h(
      "div.plain",
      {},
      terms && [h("h2", {}, terms), h("p.waiting", { role: "status" }, "Waiting for your friend…")],
      terms && h("p.muted", {}, "The first to open the link takes the seat. Later ones watch."),
      !rows && h("div.offer", {}, remarkCard(OPENING_UP, openUpButton())),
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
          autofocus: !terms,
          onclick: () => copy(link),
        }),
        rows && "share" in navigator && button("Share", "", { onclick: share }),
      ),
      terms &&
        links.length > 1 &&
        stepper({ label: "Address", choices: addresses, value: chosen, keys: [] }, choose),
    ),
  ];
}

function openUpButton() {
  const onclick = () => {
    document.querySelector("dialog")?.close();
    request({ type: "act", action: "open-up" });
  };
  return button("Open to the local network", "", { class: "primary", onclick });
}

/** @param {Invitation} invitation */
function closeButton({ closing }) {
  const onclick = async () =>
    (await ask(closing, "End it")) && request({ type: "act", action: "close" });
  return button("End series", "cross", { onclick });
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
