// A screen with no board. There is one function for each type of block in app/screen.py.

import { BOARDS } from "../boards/kinds.js";
import { commandButton, commandButtons, propsFor, topBar } from "../commands.js";
import { icon, LOGO, titled } from "../controls.js";
import { h } from "../dom.js";
import * as forms from "./forms.js";
import { Invited, ShareLink } from "./invitation.js";
import * as lists from "./lists.js";

/** @import {Child, Children} from "../dom.js" */
/** @import {Block, BoardView, Command, Remark, Screen} from "../types.js" */

/** @type {Record<string, (block: any) => Child | Children>} */
const BLOCKS = {
  ...{ Banner, Buttons, Card, Checklist, GameCards, Invited, Keys, LinkCard, Placeholder },
  ...{ Preview, ShareLink, SideBySide, Text, ...forms, ...lists },
};

/** @type {Record<string, string>} A screen that starts with one of these has no bar at the top. */
const OWN_FRAMES = { Banner: "main.blocks.menu", Invited: "main.lone" };

/** @param {Screen} screen */
export function drawBlocks({ title, tools, blocks }) {
  const frame = OWN_FRAMES[blocks[0]?.type];
  const bar = !frame && topBar(title, commandButtons(tools));
  return h(frame ?? "main.blocks", {}, bar, blocks.map(draw));
}

/** @param {Block} block @returns {Child | Children} */
function draw(block) {
  return BLOCKS[block.type](block);
}

/** @param {{heading: string, blocks: Block[]}} block */
function Card({ heading, blocks }) {
  return h("section.card.plain", {}, heading && h("h2", {}, heading), blocks.map(draw));
}

/** @param {{left: Block, right: Block, is_sidebar: boolean}} block */
function SideBySide({ left, right, is_sidebar }) {
  return h(is_sidebar ? "div.with-sidebar" : "div.pair", {}, draw(left), draw(right));
}

/** @param {{tagline: string}} block */
function Banner({ tagline }) {
  return h(
    "header.banner",
    {},
    h("img", { src: LOGO, alt: "" }),
    h("div", {}, h("h1", { tabindex: -1 }, "Solvecade"), h("p.muted", {}, tagline)),
  );
}

/** @param {{cards: [string, Command][]}} block */
function GameCards({ cards }) {
  const card = (/** @type {[string, Command]} */ [kind, command]) =>
    h(
      "a.card.game.lit",
      propsFor(command),
      h("div.emblem", { "aria-hidden": true }, BOARDS[kind]?.emblem()),
      h("h2", {}, command.label),
      h("p.muted", {}, command.about),
    );
  return h("nav.games", { "aria-label": "Games" }, cards.map(card));
}

/** @param {{command: Command}} block */
function LinkCard({ command }) {
  const props = { ...propsFor(command), "data-keys": command.key };
  return h("a.card.row.lit", props, icon(command.icon), titled(command.label, command.about));
}

/** @param {{commands: Command[]}} block */
function Buttons({ commands }) {
  return h("div.button-row", {}, commandButtons(commands));
}

/** @param {{commands: Command[]}} block */
function Checklist({ commands }) {
  const item = (/** @type {Command} */ command) => {
    const mark = command.is_on ? icon("tick", "good") : icon("dot", "muted");
    const children = [mark, h("span", {}, command.label), h("small", {}, command.about)];
    return { ...commandButton(command, { ...propsFor(command), title: null }), children };
  };
  return h("div.plain.checklist", {}, commands.map(item));
}

/** @param {{paragraphs: Remark[]}} block */
function Text({ paragraphs }) {
  return paragraphs.map(({ heading, words }) =>
    h("div.paragraph", {}, heading && h("h2", {}, heading), words && h("p.muted", {}, words)),
  );
}

/** @param {{icon: string, remark: Remark}} block */
function Placeholder({ icon: picture, remark: { heading, words } }) {
  return h("div.lone", {}, icon(picture), h("h2", {}, heading), h("p.muted", {}, words));
}

/** @param {{board: BoardView | null}} block */
function Preview({ board }) {
  const drawing = board && BOARDS[board.game]?.preview(board.contents);
  return h("div.preview", { "aria-hidden": true }, drawing);
}

/** @param {{heading: string, keys: [string, string][]}} block */
function Keys({ heading, keys }) {
  const pairs = keys.map(([key, use]) => [h("dt", {}, h("kbd", {}, key)), h("dd.muted", {}, use)]);
  return h("div.keys", {}, h("h2", {}, heading), h("dl", {}, pairs));
}
