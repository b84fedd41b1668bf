// Makes the page match a tree of [tag, attributes, ...children], keeping elements that stay.
// Text is only ever set as text.
import { withBase } from "./address.js";
import { withCards } from "./cards.js";

/**
 * @typedef {Record<string, any>} Spec An element's attributes, as `ui.el` describes them.
 * @typedef {any[] | string | false | null | undefined} Tree An array is [tag, Spec, ...Tree].
 * @typedef {{ spec?: Spec, identity?: string }} Drawn What a node keeps of its tree.
 */

const SVG = "http://www.w3.org/2000/svg";
const NOT_ATTRIBUTES = new Set(["key", "click", "change", "submit", "upload", "focus", "reveal", "copy", "tap", "value", "plain"]);
const PLAIN_TEXT = new Set(["option", "textarea", "text", "title"]);

/** @type {Record<string, (data: any, ...children: Tree[]) => Tree>} `ui.widget("name")` calls `widgets.name`. */
export const widgets = {};

/** @type {WeakSet<Element>} Fields with typing that the server has yet to take. A drawing leaves them alone. */
export const editing = new WeakSet();

/** @param {Node} node */
const drawn = (node) => /** @type {Drawn} */ (node);

/** @param {Node} node */
export const specOf = (node) => drawn(node).spec ?? {};

/** @param {Element} control */
export const labelOf = (control) => control.getAttribute("aria-label") ?? control.textContent;

/**
 * @param {Element} parent
 * @param {Tree[]} children
 */
export function patch(parent, children, inSvg = false) {
  const wanted = expand(children, inSvg || PLAIN_TEXT.has(parent.localName) || specOf(parent).plain);
  const keys = new Set(wanted.map(identity));
  for (const node of [...parent.childNodes]) if (!keys.has(drawn(node).identity ?? "")) node.remove();
  wanted.forEach((child, place) => {
    const id = identity(child);
    /** @type {Node | null} */
    let node = parent.childNodes[place];
    while (node && drawn(node).identity !== id) node = node.nextSibling;
    node ??= create(child, inSvg);
    drawn(node).identity = id;
    if (node !== parent.childNodes[place]) parent.insertBefore(node, parent.childNodes[place] ?? null);
    if (typeof child !== "string") update(/** @type {Element} */ (node), child);
    else if (node.nodeValue !== child) node.nodeValue = child;
  });
  while (parent.childNodes.length > wanted.length) parent.lastChild?.remove();
}

/**
 * @param {Tree[]} children
 * @param {boolean} plain Whether cards in text stay text.
 * @returns {(any[] | string)[]}
 */
function expand(children, plain) {
  return children.flatMap((child) => {
    if (typeof child === "string") return plain ? [child] : withCards(child);
    if (!child) return [];
    const [tag, data, ...inner] = child;
    return tag.startsWith("x-") ? expand([widgets[tag.slice(2)](data, ...inner)], plain) : [child];
  });
}

/** @param {any[] | string} child */
const identity = (child) => (typeof child === "string" ? "text" : `${child[0]} ${child[1].key ?? ""}`);

/**
 * @param {any[] | string} child
 * @param {boolean} inSvg
 * @returns {Node}
 */
function create(child, inSvg) {
  if (typeof child === "string") return document.createTextNode(child);
  return inSvg || child[0] === "svg" ? document.createElementNS(SVG, child[0]) : document.createElement(child[0]);
}

/**
 * @param {Element} node
 * @param {any[]} tree
 */
function update(node, [, spec, ...children]) {
  const old = specOf(node);
  drawn(node).spec = spec;
  for (const name of new Set([...Object.keys(old), ...Object.keys(spec)])) {
    const value = spec[name];
    if (NOT_ATTRIBUTES.has(name) || value === old[name]) continue;
    if (value === undefined || value === null || value === false) node.removeAttribute(name);
    else node.setAttribute(name, value === true ? "" : name === "href" ? withBase(value) : value);
  }
  patch(node, children, node.namespaceURI === SVG);
  if (spec.value === old.value) return;
  // A refused text gives way to a new value, as when a card is tapped instead.
  if (node.hasAttribute("aria-invalid") && !spec["aria-invalid"]) {
    node.removeAttribute("aria-invalid");
    editing.delete(node);
  }
  if (!editing.has(node)) Object.assign(node, { value: spec.value ?? "" });
}
