// Shows the page that the server sends, and keeps the address, focus and notices in step.
import { asset, here, home, withBase } from "./address.js";
import { jump, leavePlace, markScrolling, moveAttention, returnToPlace } from "./attention.js";
import { portrait } from "./card_art.js";
import { cardsLanded } from "./card_motion.js";
import { aloud, namedSuit, picture, spoken } from "./cards.js";
import { adoptToken, device } from "./device.js";
import { patch, widgets } from "./dom.js";
import { arrived, download, transferring } from "./files.js";
import { markHolders } from "./holders.js";
import { icon } from "./icons.js";
import { listen } from "./input.js";
import { takeSecret } from "./link_secret.js";
import { advance, connection, handled, holding, send, transmit, travelling, waitingSince } from "./connection.js";
import { confetti, reel } from "./play.js";
import { readAloud } from "./read_aloud.js";
import { shieldLastTap } from "./double_tap.js";
import { checkPulse, tellHost } from "./streamlit.js";
import { showStatus, status, words } from "./status.js";
import { keep, recall } from "./storage.js";
import { table } from "./table.js";
import { sendTyped } from "./typing.js";
import { keepWatch, watching } from "./watch.js";

/**
 * @typedef {object} Drawing What `Session.draw` gives.
 * @property {string} session
 * @property {string} home Where the server takes the app to be.
 * @property {string} [offer] A token. It comes alone, from a server that has seen no cookie.
 * @property {unknown} learner
 * @property {string} rules The game and the rules that the page was drawn under.
 * @property {string} handled The number of the last event that was handled.
 * @property {boolean} unsaved Whether that event must be sent again.
 * @property {string} address
 * @property {boolean} push Whether the address is a new step in the history.
 * @property {import("./files.js").Download[]} effects
 * @property {string} [part] Of a download.
 * @property {string} title
 * @property {string} announce
 * @property {string} language
 * @property {string} direction
 * @property {string} theme
 * @property {string} deck
 * @property {string} faces
 * @property {Record<string, string>} [words] These two are left out while the language stays the same.
 * @property {Record<string, string>} [cards]
 * @property {import("./dom.js").Tree} page
 */

Object.assign(widgets, { cards: picture, suit: namedSuit, confetti, icon, jump, portrait, readAloud, reel, table });

// These outlive the component, which Streamlit may mount anew after a restart.
const root = Object.assign(document.createElement("div"), { className: "trainer" });
const announcer = Object.assign(document.createElement("div"), { className: "unseen" });
const styles = Object.assign(document.createElement("link"), { rel: "stylesheet", href: asset("all.css") });
const styled = new Promise((done) => styles.addEventListener("load", done));
const darkDevice = matchMedia("(prefers-color-scheme: dark)");
/** @type {WeakMap<Element, number>} When each `ui.every` is next due. */
const timers = new WeakMap();
/** @type {Drawing | null} */
let data = null;
let address = here();
let secret = takeSecret();
// Whether the page to come is one that the reader has been on, as after Back or a reload.
let returning = performance.getEntriesByType("navigation").some((entry) => "type" in entry && entry.type !== "navigate");

for (const link of document.querySelectorAll("link[rel~=icon]")) link.setAttribute("href", asset("icon.svg"));
for (const [rel, name] of [["manifest", "manifest.json"], ["apple-touch-icon", "icon-192.png"]]) {
  document.head.append(Object.assign(document.createElement("link"), { rel, href: asset(name) }));
}
document.head.append(styles);
announcer.setAttribute("aria-live", "polite");
// Otherwise Streamlit's hidden "connection error" dialog would make the page inert.
for (const part of [root, announcer, status]) part.dataset.reactAriaTopLayer = "true";
styled.then(() => document.body.append(root, announcer, status));
connection.redraw = () => {
  patch(root, [data?.page]);
  markHolders(root);
  queueMicrotask(shieldLastTap); // once the page has been scrolled too
  requestAnimationFrame(() => cardsLanded().then(() => markScrolling(root)));
};
connection.changed = showWaiting;
connection.origin = () => ({ session: data?.session, learner: data?.learner, rules: data?.rules, language: data?.language, from: address });
darkDevice.addEventListener("change", setTheme);
addEventListener("resize", () => markScrolling(root));
listen(root, go);

/** @param {{ data: Uint8Array, setTriggerValue: typeof connection.trigger }} component */
export default async function show(component) {
  await styled;
  /** @type {Drawing} */
  const next = JSON.parse(new TextDecoder().decode(component.data));
  connection.trigger = component.setTriggerValue;
  if (next.offer) adoptToken(next.offer);
  if (next.offer || (!data && !next.handled && (next.home !== home || device.token))) return askAgain(); // every event introduces the browser
  const event = handled(next.handled, next.unsaved);
  if (secret !== null) return sendSecret(); // first, since the page without it would only mislead
  // A new session may start on a page that was shown earlier. Any event leads it back here.
  if (data && data.session !== next.session && !event && next.address !== address) return askAgain();
  const before = data;
  const went = event?.action === "go";
  if (before && (went || next.address !== before.address)) leavePlace(root, before.address);
  data = next;
  arrived.part = data.part ?? "";
  Object.assign(spoken, data.cards);
  Object.assign(words, data.words);
  change(document.documentElement, { lang: data.language, "data-deck": data.deck, "data-faces": data.faces });
  setTheme();
  for (const part of [root, status]) change(part, { dir: data.direction });
  document.title = data.title;
  if (!travelling()) settleAddress(data);
  connection.redraw();
  const moved = before && (went || (data.push && data.address !== before.address));
  moveAttention(root, Boolean(moved && !sameButLanguage(before.address, data.address)), Boolean(event && !event.quiet));
  if (returning && (went || !before)) returnToPlace(root, data.address);
  if (!travelling()) returning = false;
  if (data.announce !== before?.announce) announcer.textContent = aloud(data.announce);
  data.effects.forEach(download);
  noteLearner(data.learner, !before);
  advance();
  keepWatch();
  setTimeout(showWaiting); // after whatever was waiting for this reply has had its turn
}

function askAgain() {
  if (waitingSince()) return transmit();
  returning ||= Boolean(data);
  send("go", address);
}

/**
 * After a reload, only this tab knows that it showed someone else before.
 * @param {unknown} learner
 * @param {boolean} isFirstDrawing
 */
function noteLearner(learner, isFirstDrawing) {
  const earlier = recall("learner", "shown") ?? null;
  if (learner === earlier) return;
  keep("learner", "shown", learner);
  if (isFirstDrawing && earlier) send("reloaded", earlier);
}

/**
 * Setting `lang` or `dir` restyles the whole page, even to the value that it has.
 * @param {Element} node
 * @param {Record<string, string>} attributes
 */
function change(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) if (node.getAttribute(name) !== value) node.setAttribute(name, value);
}

function setTheme() {
  const auto = darkDevice.matches ? "dark" : "light";
  document.documentElement.dataset.theme = !data || data.theme === "auto" ? auto : data.theme;
}

/** @param {string} href */
function go(href) {
  if (href !== address) history.pushState(null, "", withBase(href));
  address = href;
  returning = false;
  send("go", href);
}

function sendSecret() {
  if (secret !== null) send("secret", secret);
  secret = null;
}

/** @param {Drawing} drawing */
function settleAddress(drawing) {
  const isNew = drawing.address !== address;
  address = drawing.address;
  if (here() !== address) history[isNew && drawing.push ? "pushState" : "replaceState"](null, "", withBase(address));
  tellHost(address, drawing.title);
}

/**
 * @param {string} one
 * @param {string} other
 */
function sameButLanguage(one, other) {
  const [bare, otherBare] = [one, other].map((href) => href.replace(/[?&]lang=\w+/, ""));
  return one !== other && bare === otherBare;
}

function showWaiting() {
  root.setAttribute("aria-busy", String(Boolean(waitingSince()) || holding() || transferring()));
  showStatus();
}

function runTimers() {
  for (const timer of /** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll("[data-every]"))) {
    if (timer.dataset.watch && watching()) continue;
    const due = timers.get(timer) ?? Date.now() + 1000 * Number(timer.dataset.every);
    timers.set(timer, due);
    if (Date.now() < due) continue;
    timers.delete(timer);
    send(timer.dataset.action ?? "", null, { quiet: true });
  }
}

addEventListener("popstate", () => {
  sendTyped();
  address = here();
  returning = true;
  secret = takeSecret(); // a link to the page on show does not load it again
  send("go", address);
  sendSecret();
});

// A phone may throw a hidden page away, or cut its socket without a word.
document.addEventListener("visibilitychange", () => {
  if (!document.hidden) return checkPulse();
  if (data) leavePlace(root, data.address);
  document.getElementById("cover")?.click(); // whoever wakes a shared tablet must not see a hand
});
addEventListener("pagehide", () => data && leavePlace(root, data.address));
addEventListener("online", checkPulse);

setInterval(() => {
  advance();
  keepWatch();
  showWaiting();
  if (!document.hidden) runTimers();
}, 200);
