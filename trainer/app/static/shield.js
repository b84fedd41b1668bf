// The second tap of a double tap must not press whatever has just come under the finger. So when
// a tapped control changes or moves away, a small shield covers the spot for a moment.
import { labelOf, specOf } from "./dom.js";

const DOUBLE_TAP_MS = 500;
const shield = Object.assign(document.createElement("div"), { className: "shield" });
/** @type {{ control: Element, meaning: string, x: number, y: number } | null} */
let last = null;
let timer = 0;

shield.dataset.reactAriaTopLayer = "true";
shield.addEventListener("mousedown", (event) => event.preventDefault()); // which would take the focus

/** @param {Element} control */
const meaningOf = (control) => JSON.stringify([specOf(control).click, specOf(control).href, labelOf(control)]);

function lower() {
  last = null;
  shield.remove();
}

/**
 * @param {Element} control
 * @param {MouseEvent} click
 */
export function noteTap(control, click) {
  clearTimeout(timer);
  lower();
  if (!click.detail || control.hasAttribute("data-repeat")) return; // a key has no spot
  last = { control, meaning: meaningOf(control), x: click.clientX, y: click.clientY };
  timer = setTimeout(lower, DOUBLE_TAP_MS);
}

/** Called after every drawing. */
export function shieldLastTap() {
  if (!last || shield.isConnected) return;
  const { control, meaning, x, y } = last;
  if (control.contains(document.elementFromPoint(x, y)) && meaningOf(control) === meaning) return;
  shield.style.cssText = `left:${x}px;top:${y}px`;
  document.body.append(shield);
}
