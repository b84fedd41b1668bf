// Marks what holds a board, say, with `data-holds="board"`. `:has()` would select the same, but so
// high in the page it has the browser restyle nearly everything after each move.
const PARTS = ["board", "pinned", "preview", "projector"];

/** @type {Map<Element, Set<string>>} */
let holders = new Map();

/** @param {Element} root */
export function markHolders(root) {
  const earlier = holders;
  holders = new Map();
  for (const name of PARTS) {
    for (const part of root.getElementsByClassName(name)) {
      for (let node = part.parentElement; node; node = node.parentElement) holders.set(node, (holders.get(node) ?? new Set()).add(name));
    }
  }
  for (const node of earlier.keys()) if (!holders.has(node)) node.removeAttribute("data-holds");
  for (const [node, names] of holders) {
    const value = [...names].join(" ");
    if (node.getAttribute("data-holds") !== value) node.setAttribute("data-holds", value);
  }
}
