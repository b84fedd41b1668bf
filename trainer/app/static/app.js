// Shows the page that the server sends, and keeps the address, focus and notices in step.
import { aloud, namedSuit, picture, spoken } from "./cards.js";
import { patch, widgets } from "./dom.js";
import { icon } from "./icons.js";
import { listen } from "./input.js";
import { connected, handled, line, oldest, send, sendNext, transmit, travelling } from "./line.js";
import { reel } from "./play.js";
import { table } from "./table.js";

Object.assign(widgets, { cards: picture, suit: namedSuit, icon, reel, table });

const make = (tag, fields) => Object.assign(document.createElement(tag), fields);
// These outlive the component, which Streamlit may mount anew after a restart.
const root = make("div", { className: "trainer" });
const announcer = make("div", { className: "unseen", ariaLive: "polite" });
const status = make("div", { className: "status", role: "status" });
const styles = make("link", { rel: "stylesheet", href: "/ui/all.css" });
const styled = new Promise((done) => (styles.onload = styles.onerror = done));
const darkDevice = matchMedia("(prefers-color-scheme: dark)");
const saved = new Set();
let data = null;
let address = location.pathname + location.search;
let lostSince = 0;

document.querySelectorAll("link[rel~=icon]").forEach((link) => (link.href = "/ui/icon.svg"));
document.head.append(styles);
// Otherwise Streamlit's hidden "connection error" dialog would make the page inert.
for (const part of [root, announcer, status]) part.dataset.reactAriaTopLayer = "true";
styled.then(() => document.body.append(root, announcer, status));
line.redraw = () => patch(root, [data.page]);
line.changed = showStatus;
line.origin = () => ({ session: data?.session, learner: data?.learner, from: address });
darkDevice.addEventListener("change", setTheme);
listen(root, go, (text) => toast(data.words[text]), () => data.words);

export async function show(component) {
  await styled;
  const next = JSON.parse(new TextDecoder().decode(component.data));
  line.trigger = component.setTriggerValue;
  const event = handled(next.handled);
  if (data && data.session !== next.session && !event && next.address !== address) {
    // A new session starts on the page that was first opened. Any event leads it back here.
    return oldest() ? transmit() : send("go", address);
  }
  const moved = data && (next.address !== data.address || event?.action === "go");
  const before = data;
  data = next;
  Object.assign(spoken, data.cards);
  Object.assign(document.documentElement, { lang: data.language });
  Object.assign(document.documentElement.dataset, { deck: data.deck });
  setTheme();
  root.dir = status.dir = data.direction;
  document.title = data.title;
  if (!travelling()) settleAddress();
  line.redraw();
  const newPage = moved && (event?.action === "go" || data.push) && !sameButLanguage(before.address, data.address);
  moveAttention(newPage, Boolean(event) && !event.quiet);
  if (data.announce !== before?.announce) announcer.textContent = aloud(data.announce);
  data.effects.forEach(download);
  showStatus();
  sendNext();
}

function setTheme() {
  const auto = darkDevice.matches ? "dark" : "light";
  document.documentElement.dataset.theme = !data || data.theme === "auto" ? auto : data.theme;
}

function go(href) {
  if (href !== address) history.pushState(null, "", href);
  address = href;
  send("go", href);
}

function settleAddress() {
  const isNew = data.address !== address;
  address = data.address;
  if (location.pathname + location.search !== address) history[isNew && data.push ? "pushState" : "replaceState"](null, "", address);
}

function sameButLanguage(one, other) {
  const bare = (href) => href.replace(/[?&]lang=\w+/, "");
  return one !== other && bare(one) === bare(other);
}

// Streamlit would answer Back by running its own idea of the page.
addEventListener("popstate", (event) => {
  event.stopImmediatePropagation();
  address = location.pathname + location.search;
  send("go", address);
}, true);

function moveAttention(newPage, acted) {
  const fresh = (name) =>
    [...root.querySelectorAll("*")].filter((node) => {
      const isNew = node.spec?.[name] && node.spec[name] !== node[`last ${name}`];
      node[`last ${name}`] = node.spec?.[name];
      return isNew;
    });
  if (newPage) scrollTo(0, 0);
  const lost = acted && !root.contains(document.activeElement);
  const fallback = newPage ? root.querySelector("h1") : lost && (root.querySelector(".felt") ?? root.querySelector("h1"));
  const target = fresh("focus").at(-1) ?? fallback;
  if (target) {
    if (!target.matches("a, button, input, textarea, select, [tabindex]")) target.tabIndex = -1;
    target.focus({ preventScroll: true });
    if (target.dataset.top) target.parentElement.scrollIntoView();
  }
  fresh("reveal").at(-1)?.scrollIntoView({ block: "nearest" });
}

function download({ n, name, data: content, type }) {
  if (saved.has(n)) return;
  saved.add(n);
  const href = URL.createObjectURL(new Blob([Uint8Array.from(atob(content), (c) => c.charCodeAt(0))], { type }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

let toastUntil = 0;
function toast(text) {
  setStatus(text, "good");
  toastUntil = Date.now() + 2000;
}

function setStatus(text, tone) {
  if (status.textContent !== text) status.textContent = text;
  status.dataset.tone = tone;
}

function showStatus() {
  const now = Date.now();
  const event = oldest();
  lostSince = connected() ? 0 : lostSince || now;
  root.ariaBusy = String(Boolean(event));
  if (!data || now < toastUntil) return;
  const silent = event && now - event.at > 3000 && !navigator.onLine;
  if (silent || (lostSince && (event || now - lostSince > 1500))) setStatus(data.words[event ? "offline-waiting" : "offline"], "bad");
  else setStatus(event && now - event.at > 400 ? data.words.busy : "", "busy");
}

setInterval(() => {
  sendNext();
  showStatus();
  for (const timer of document.hidden ? [] : root.querySelectorAll("[data-every]")) {
    timer.due ??= Date.now() + 1000 * timer.dataset.every;
    if (Date.now() < timer.due) continue;
    timer.due = null;
    send(timer.dataset.action, null, { quiet: true });
  }
}, 200);
