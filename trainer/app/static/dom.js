// Makes the page match a tree of [tag, attributes, ...children], keeping elements that stay.
// Text is only ever set as text.
import { withCards } from "./cards.js";

const SVG = "http://www.w3.org/2000/svg";
const NOT_ATTRIBUTES = new Set(["key", "click", "change", "submit", "upload", "focus", "reveal", "copy", "tap", "value"]);
const PLAIN_TEXT = new Set(["option", "textarea", "text", "title"]);

// Each takes (data, ...children) and gives a tree. `ui.widget("name")` calls `widgets.name`.
export const widgets = {};

export function patch(parent, children, inSvg = false) {
  const wanted = expand(children, inSvg || PLAIN_TEXT.has(parent.localName) || parent.spec?.plain);
  const keys = new Set(wanted.map(identity));
  for (const node of [...parent.childNodes]) if (!keys.has(node.identity)) node.remove();
  wanted.forEach((child, place) => {
    const id = identity(child);
    let node = parent.childNodes[place];
    while (node && node.identity !== id) node = node.nextSibling;
    node ??= create(child, inSvg);
    node.identity = id;
    if (node !== parent.childNodes[place]) parent.insertBefore(node, parent.childNodes[place] ?? null);
    if (typeof child !== "string") update(node, child);
    else if (node.data !== child) node.data = child;
  });
  while (parent.childNodes.length > wanted.length) parent.lastChild.remove();
}

function expand(children, plain) {
  return children.flatMap((child) => {
    if (typeof child === "string") return plain ? child : withCards(child);
    if (!child) return [];
    const [tag, data, ...inner] = child;
    return tag.startsWith("x-") ? expand([widgets[tag.slice(2)](data, ...inner)], plain) : [child];
  });
}

const identity = (child) => (typeof child === "string" ? "text" : `${child[0]} ${child[1].key ?? ""}`);

function create(child, inSvg) {
  if (typeof child === "string") return document.createTextNode(child);
  return inSvg || child[0] === "svg" ? document.createElementNS(SVG, child[0]) : document.createElement(child[0]);
}

function update(node, [, spec, ...children]) {
  const old = node.spec ?? {};
  node.spec = spec;
  for (const name of new Set([...Object.keys(old), ...Object.keys(spec)])) {
    const value = spec[name];
    if (NOT_ATTRIBUTES.has(name) || name === "plain" || value === old[name]) continue;
    if (value === undefined || value === null || value === false) node.removeAttribute(name);
    else node.setAttribute(name, value === true ? "" : value);
  }
  patch(node, children, node.namespaceURI === SVG);
  // What is being typed stays, unless the page itself sets a new value.
  if (spec.value !== old.value) node.value = spec.value ?? "";
}
