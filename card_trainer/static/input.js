// Turns taps, keys and picked files into events for the server, in the order that they were given.
import { withBase } from "./address.js";
import { labelOf, specOf } from "./dom.js";
import { upload } from "./files.js";
import { holding, inTurn, send, waitingSince } from "./connection.js";
import { noteTap } from "./double_tap.js";
import { toast, words } from "./status.js";
import { discardTyped, listenToTyping, sendTyped } from "./typing.js";

const THIS_MACHINE = ["localhost", "127.0.0.1", "[::1]", "0.0.0.0"];

/**
 * @param {HTMLElement} root
 * @param {(href: string) => void} go
 */
export function listen(root, go) {
  listenToTyping(root);

  // A tap beside an open menu closes it, and must not also play the card under the finger.
  let dismissing = false;
  root.addEventListener("pointerdown", ({ target }) => {
    const menu = [...root.querySelectorAll(".bar-menu, .extras")].find((one) => "showPopover" in one && one.matches(":popover-open"));
    dismissing = Boolean(menu && target instanceof Node && !menu.contains(target));
  });

  root.addEventListener("click", (event) => {
    if (dismissing && event.detail && !(event.target instanceof Element && event.target.closest("[popovertarget]"))) return event.preventDefault();
    const control = event.target instanceof Element && event.target.closest("a, button");
    if (!control) return;
    const { tap, click, copy, href, target } = specOf(control);
    const follows = href?.startsWith("/") && !target && !event.ctrlKey && !event.metaKey && !event.shiftKey;
    const repeat = control.hasAttribute("data-repeat");
    const form = control.closest("form");
    noteTap(control, event);
    if (form && click) discardTyped(form);
    if (control.matches("a, .button:not([popovertarget])")) closePopover(control);
    const typed = sendTyped(form);
    if (tap) tap();
    else if (click && typed) typed.then((taken) => (taken ? send(click, null, { repeat }) : undefined));
    else if (click && holding()) inTurn(() => send(click, null, { repeat }));
    else if (click) send(click, null, { repeat });
    else if (copy) share(new Promise((resolve) => withAddress(control, "copy", typed, resolve)));
    else if (follows) {
      event.preventDefault();
      withAddress(control, "href", typed, (address) => address && go(address));
    }
  });

  root.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement && specOf(target).upload) upload(target, specOf(target).upload);
  });

  addEventListener("keydown", (event) => {
    const { target, key, repeat } = event;
    if (!(target instanceof Element) || target.matches("input, textarea, select")) return;
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    // Held down, Enter would go on to press each button that takes the focus.
    if (key === "Enter" && repeat) event.preventDefault();
    if (!controlFor(root, key) && !(waitingSince() && root.querySelector("[data-key]") && /^(Arrow|Page)/.test(key))) return;
    event.preventDefault();
    if (!(repeat && waitingSince())) inTurn(() => controlFor(root, key)?.click(), true);
  });
}

/** @param {Element} control */
function closePopover(control) {
  const popover = control.closest("[popover]");
  if (popover instanceof HTMLElement) popover.hidePopover?.();
}

/**
 * A control with `data-key="ArrowRight"` is also pressed by that key.
 * @param {HTMLElement} root
 * @param {string} key
 */
function controlFor(root, key) {
  const controls = /** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll("[data-key]"));
  return [...controls].find((control) => control.dataset.key?.split(" ").includes(key));
}

/**
 * An address holds the position and the rules, so it is read once earlier taps have changed them.
 * @param {Element} control
 * @param {"href" | "copy"} name
 * @param {Promise<boolean> | null} typed
 * @param {(address: string | null) => void} use Given null if what was typed rules the tap out.
 */
function withAddress(control, name, typed, use) {
  const [tapped, label] = [specOf(control)[name], labelOf(control)];
  const read = () => {
    // Drawings may have put the element to another use, or taken it away and made it anew.
    const same = control.isConnected && (labelOf(control) === label || control.closest("header"));
    const twins = same ? [control] : [...document.querySelectorAll("main :is(a, button)")].filter((one) => labelOf(one) === label);
    use((twins.length === 1 && specOf(twins[0])[name]) || (typed ? null : tapped));
  };
  if (typed) typed.then((taken) => (taken ? inTurn(read) : use(null)));
  else inTurn(read, control.hasAttribute("data-repeat"));
}

/** @param {Promise<string | null>} address */
async function share(address) {
  const link = address.then((href) => href && new URL(withBase(href), location.href).href);
  try {
    // Safari lets a page copy only during the tap, so the text is handed over as a promise.
    const text = link.then((href) => (href ? new Blob([href], { type: "text/plain" }) : Promise.reject()));
    text.catch(() => {});
    if ("ClipboardItem" in window) await navigator.clipboard.write([new ClipboardItem({ "text/plain": text })]);
    else await navigator.clipboard.writeText(await (await text).text());
    const isLocal = THIS_MACHINE.includes(new URL(String(await link)).hostname);
    toast(isLocal ? "copied-here" : "copied", isLocal ? "bad" : "good");
  } catch {
    const href = await link;
    if (href) prompt(words["copy-by-hand"], href); // the clipboard needs HTTPS or localhost
  }
}
