// The one line that tells of waiting, of a lost connection, and of files on their way.
import { waitingSince } from "./connection.js";
import { connected } from "./streamlit.js";
import { unsavedTaps } from "./unsaved.js";

/** @typedef {"good" | "bad" | "busy"} Tone */

export const status = Object.assign(document.createElement("div"), { className: "status" });
status.setAttribute("role", "status");

/** @type {Record<string, string>} The messages `app-<name>`, in the page's language. */
export const words = {};
let toasted = { text: "", tone: /** @type {Tone} */ ("good"), until: 0 };
let progress = "";
let lostSince = 0;

/**
 * @param {string} name
 * @param {string} figure What stands in place of the message's #.
 */
const say = (name, figure) => (words[name] ?? "").replace("#", figure);

/**
 * @param {number} number
 * @param {Intl.NumberFormatOptions} options
 */
export const formatted = (number, options) => number.toLocaleString(document.documentElement.lang, options);

/**
 * @param {string} name
 * @param {Tone} tone
 */
export function toast(name, tone, figure = "") {
  toasted = { text: say(name, figure), tone, until: Date.now() + (tone === "bad" ? 8000 : 2000) };
  showStatus();
}

/** @param {string} name Empty once the work is over. */
export function showProgress(name, share = 0) {
  progress = say(name, formatted(share, { style: "percent" }));
  toasted.until = 0;
  showStatus();
}

/** @returns {[string | undefined, Tone]} */
function current() {
  const now = Date.now();
  const since = waitingSince();
  lostSince = connected() ? 0 : lostSince || now;
  if (now < toasted.until) return [toasted.text, toasted.tone];
  const silent = since && now - since > 3000 && !navigator.onLine;
  if (silent || (lostSince && (since || now - lostSince > 1500))) return [words[since ? "offline-waiting" : "offline"], "bad"];
  if (unsavedTaps().length) return [words.unsaved, "bad"];
  return [progress || (since && now - since > 400 ? words.busy : ""), "busy"];
}

export function showStatus() {
  const [text = "", tone] = current();
  if (status.textContent !== text) status.textContent = text;
  status.dataset.tone = tone;
}
