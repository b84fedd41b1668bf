// Where the reader is: the focus, and how far each page was scrolled.
import { specOf } from "./dom.js";
import { icon } from "./icons.js";
import { keep, recall } from "./storage.js";

/** @type {Record<"focus" | "reveal", WeakMap<Element, unknown>>} */
const seen = { focus: new WeakMap(), reveal: new WeakMap() };

// The browser would scroll before the server has sent the page.
history.scrollRestoration = "manual";

/** @param {HTMLElement} root */
const folds = (root) => [...root.querySelectorAll("details")];

/**
 * @param {HTMLElement} root
 * @param {string} address
 */
export function leavePlace(root, address) {
  keep("places", address, { top: scrollY, open: folds(root).map((fold) => fold.open) });
}

/**
 * @param {HTMLElement} root
 * @param {string} address
 */
export function returnToPlace(root, address) {
  const place = recall("places", address);
  if (!place) return;
  for (const [at, fold] of folds(root).entries()) fold.open ||= place.open[at];
  scrollTo(0, place.top);
}

/**
 * The last element whose `focus` or `reveal` is new.
 * @param {HTMLElement} root
 * @param {"focus" | "reveal"} name
 */
function fresh(root, name) {
  let found = null;
  for (const node of root.querySelectorAll("*")) {
    const value = specOf(node)[name];
    if (value && value !== seen[name].get(node)) found = node;
    seen[name].set(node, value);
  }
  return found;
}

/**
 * @param {HTMLElement} root
 * @param {boolean} newPage
 * @param {boolean} acted Whether this drawing answers a tap.
 */
export function moveAttention(root, newPage, acted) {
  if (newPage) scrollTo(0, 0);
  const lost = acted && !root.contains(document.activeElement);
  const fallback = newPage ? root.querySelector("h1") : lost && (root.querySelector(".felt") ?? root.querySelector("h1"));
  const target = fresh(root, "focus") ?? fallback;
  if (target instanceof HTMLElement) {
    if (!target.matches("a, button, input, textarea, select, [tabindex]")) target.tabIndex = -1;
    target.focus({ preventScroll: true });
    if (target.dataset.top) target.parentElement?.scrollIntoView();
  }
  fresh(root, "reveal")?.scrollIntoView({ block: "nearest" });
}

/**
 * Marks a board that is full, and any part that still scrolls, which the keyboard must then reach.
 * @param {HTMLElement} root
 */
export function markScrolling(root) {
  const board = root.querySelector(".one-screen .board");
  if (!board) return;
  /** @param {Element} part */
  const overflows = (part) => part.scrollHeight > part.clientHeight + 1;
  board.removeAttribute("data-full");
  board.toggleAttribute("data-full", [board, ...board.children].some(overflows));
  const parts = [...board.querySelectorAll(".board-words, .felt, .piles")];
  const scrolling = parts.filter(overflows);
  for (const part of parts) {
    part.toggleAttribute("data-scrolls", scrolling.includes(part));
    part.setAttribute("tabindex", scrolling.includes(part) ? "0" : "-1");
  }
}

/**
 * A button that takes the reader further down the same page.
 * @param {{ label: string, to: string }} data `to` is a selector.
 */
export function jump({ label, to }) {
  const tap = () => {
    const target = document.querySelector(to);
    if (!(target instanceof HTMLElement)) return;
    target.tabIndex = -1;
    target.focus({ preventScroll: true });
    target.scrollIntoView({ block: "center" });
  };
  return ["button", { class: "button", type: "button", tap }, label, icon({ icon: "down" })];
}
