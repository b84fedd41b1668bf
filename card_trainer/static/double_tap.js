// The second tap of a double tap must not press whatever has just come under the finger, nor run
// an action twice. So once the page is redrawn, a small shield covers the spot for a moment.
import { labelOf, specOf } from "./dom.js";

const DOUBLE_TAP_MS = 500;
const BRISK_MS = 280; // for `data-brisk`: a key that one question after another may want
const FINGER_PX = 44;
const shield = Object.assign(document.createElement("div"), { className: "shield" });
/** @type {{ control: Element, meaning: string, x: number, y: number } | null} */
let last = null;
let timer = 0;

shield.dataset.reactAriaTopLayer = "true";
shield.addEventListener("mousedown", (event) => event.preventDefault()); // which would take the focus

/** @param {Element} control */
const meaningOf = (control) => `${specOf(control).href} ${labelOf(control)}`;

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
  timer = setTimeout(lower, control.hasAttribute("data-brisk") ? BRISK_MS : DOUBLE_TAP_MS);
}

/** Called after every drawing. */
export function shieldLastTap() {
  if (!last || shield.isConnected) return;
  const { control, meaning, x, y } = last;
  const stays = control.contains(document.elementFromPoint(x, y));
  const acts = specOf(control).click || control.matches("[type=submit]");
  if (stays && !acts && meaningOf(control) === meaning) return; // such as a card that is only selected
  const box = stays ? control.getBoundingClientRect() : new DOMRect(x - FINGER_PX / 2, y - FINGER_PX / 2, FINGER_PX, FINGER_PX);
  shield.style.cssText = `left:${box.x}px;top:${box.y}px;width:${box.width}px;height:${box.height}px`;
  document.body.append(shield);
}
