// Screens describe their elements, and `render` changes only what differs, so the focus stays put.
// Text is only ever set as text.

/**
 * @typedef {Record<string, any>} Props `on...` are handlers, `style` has custom properties, and
 *   `key` tells an element from its siblings. The rest are attributes.
 * @typedef {{selector: string, props: Props, children: Children}} Plan
 * @typedef {Plan | Element | string | number | false | null | undefined} Child
 * @typedef {Array<Child | Children>} Children
 */

const SVG = "http://www.w3.org/2000/svg";

/** @type {WeakMap<Node, {name: string, props: Props, plan?: Plan}>} */
const drawn = new WeakMap();

/**
 * @param {string} selector A tag with any classes, as in `button.primary`.
 * @param {Props} [props]
 * @param {Children} children
 * @returns {Plan}
 */
export function h(selector, props = {}, ...children) {
  return { selector, props, children };
}

/** Draws the screen again, after a change that only the page knows of. */
export let redraw = () => {};

/** @param {() => void} draw */
export function onRedraw(draw) {
  redraw = draw;
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {Element} parent @param {Children} children */
export function render(parent, ...children) {
  const old = new Map([...parent.childNodes].map((node) => [drawn.get(node)?.name, node]));
  /** @type {Map<string, number>} */
  const counts = new Map();
  const nodes = flat(children).map((child) => {
    if (child instanceof Element) return child;
    const kind = typeof child === "object" ? `${child.selector}#${child.props.key}` : "";
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
    const name = `${kind}/${counts.get(kind)}`;
    if (typeof child === "object") return element(parent, old.get(name), child, name);
    const text = old.get(name) ?? new Text();
    if (text.nodeValue !== `${child}`) text.nodeValue = `${child}`;
    drawn.set(text, { name, props: {} });
    return text;
  });
  const kept = new Set(nodes);
  for (const node of [...parent.childNodes]) if (!kept.has(node)) node.remove();
  let next = parent.firstChild;
  for (const node of nodes) {
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/** @param {Children} children @returns {(Plan | Element | string | number)[]} */
function flat(children) {
  return children.flatMap((child) => {
    if (Array.isArray(child)) return flat(child);
    return child || child === 0 ? child : [];
  });
}

/** A plan is skipped if it is the very object that was drawn last time.
 * @param {Element} parent @param {ChildNode | undefined} old @param {Plan} plan @param {string} name */
function element(parent, old, plan, name) {
  if (old && drawn.get(old)?.plan === plan) return old;
  const { selector, props, children } = plan;
  const [tag, ...classes] = selector.split(".");
  const space = tag === "svg" ? SVG : parent.namespaceURI;
  const node = /** @type {HTMLElement} */ (old ?? document.createElementNS(space, tag));
  const before = drawn.get(node)?.props ?? {};
  /** @type {Props} */
  const now = { ...props, class: [...classes, props.class].filter(Boolean).join(" ") || null };
  render(node, children);
  for (const key of Object.keys({ ...before, ...now })) {
    if (now[key] !== before[key] && key !== "key") set(node, key, now[key], before[key]);
  }
  drawn.set(node, { name, props: now, plan });
  return node;
}

/** @param {HTMLElement} node @param {string} key @param {any} value @param {any} before */
function set(node, key, value, before) {
  if (key === "style") {
    for (const name of Object.keys({ ...before, ...value })) {
      if (value?.[name] !== before?.[name]) node.style.setProperty(name, value?.[name] ?? "");
    }
  } else if (key.startsWith("on") || key === "checked" || key === "value") {
    const isBeingTyped = key === "value" && node.matches("input[type=text]:focus:read-write");
    if (!isBeingTyped) Reflect.set(node, key, value);
  } else if (value === null || value === undefined || (value === false && !key.includes("-"))) {
    node.removeAttribute(key);
  } else {
    node.setAttribute(key, value);
  }
}
