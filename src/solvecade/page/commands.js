// The button for a command, and what each of a command's effects does. Also the bar at the top.

import { backLabel, goBack, goTo } from "./address.js";
import { button, LOGO } from "./controls.js";
import { ask, askToPaste, copy } from "./dialogs.js";
import { h } from "./dom.js";
import { chooseFile, saveFile } from "./files.js";
import { isBySingleKey } from "./keys.js";
import { request } from "./notices.js";
import { copyImage } from "./snapshot.js";

/** @import {Children, Props} from "./dom.js" @import {Command} from "./types.js" */

/** @type {Record<string, (command: Command) => void>} The effects that send no `Press`. */
const EFFECTS = {
  back: goBack,
  copy: ({ text }) => copy(text),
  "copy-link": ({ text }) => copy(new URL(`#${text}`, location.origin + location.pathname).href),
  "copy-picture": ({ text }) => {
    const drawing = document.querySelector(".stage svg.frame");
    return drawing instanceof SVGSVGElement ? copyImage(drawing, text) : copy(text);
  },
  paste: ({ label }) => askToPaste(label),
  "open-file": ({ text }) => chooseFile(text),
  "save-file": ({ name }) => saveFile(name),
};

/** Ask the command's question if it has one, and then carry it out.
 * @param {Command} command @param {(name: string) => unknown} press Sends the `Press`. */
export async function use(command, press = (name) => request({ type: "Press", name })) {
  const question = command.question ?? (isBySingleKey() ? command.key_question : null);
  if (question && !(await ask(question, command.confirm_label || command.label))) return;
  document.querySelector("dialog")?.close();
  if (command.effect in EFFECTS) EFFECTS[command.effect](command);
  else press(command.name);
}

/** The props that make an element carry out a command. A link is a real one.
 * @param {Command} command @returns {Props} */
export function propsFor(command) {
  const isALink = command.effect === "link" && !command.refusal;
  return isALink ? { href: `#${command.text}` } : { onclick: () => use(command) };
}

/** @param {Command} command @param {Props} [props] */
export function commandButton(command, props = propsFor(command)) {
  const { name, label, icon, key, refusal, about, full_label, is_primary } = command;
  return button(label, icon, {
    key: name,
    keys: key ? [key] : [],
    class: is_primary && "primary",
    title: refusal || about || null,
    "aria-label": full_label || null,
    isOff: !!refusal,
    ...props,
  });
}

/** @param {Command[]} commands */
export function commandButtons(commands) {
  return commands.map((command) => commandButton(command));
}

/** @param {string} title @param {Children} tools */
export function topBar(title, ...tools) {
  const label = backLabel();
  const onclick = label === "Menu" ? () => goTo("") : goBack;
  return h(
    "header.bar",
    { "data-tools": /** @type {unknown[]} */ (tools).flat(Infinity).filter(Boolean).length },
    label
      ? button(label, "back", { class: "back", keys: ["escape"], onclick })
      : h("img", { src: LOGO, alt: "", width: 40, height: 40 }),
    h("h1", { tabindex: -1 }, title),
    h("div.tools", {}, tools),
  );
}
