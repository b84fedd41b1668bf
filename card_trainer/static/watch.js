// Hears from the server when a topic on the page has changed, and asks for the page again.
// The socket is open only while the page is in view and holds a `watch` element.
import { withBase } from "./address.js";
import { idle, send } from "./connection.js";

const PULSE_MS = 8000;
const SILENCE_MS = 4000; // after a pulse, until the socket is taken for dead
const RETRY_MS = 2000;

/** @type {Map<string, number>} The newest version heard of each topic. */
const versions = new Map();
/** @type {Map<string, { version: number, at: number }>} What was last asked for. */
const asked = new Map();
/** @type {WebSocket | null} */
let socket = null;
let openedAt = 0;
let wishes = "";
let sentAt = 0;
let heardAt = 0;

/** Whether changes are being told. While they are not, each `watch` acts as a timer. */
export const watching = () => socket?.readyState === WebSocket.OPEN;

/** It is called after every drawing, and several times a second. */
export function keepWatch() {
  const marks = [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-watch]"))];
  if (document.hidden || !marks.length) return close();
  if (socket && heardAt < sentAt && Date.now() - sentAt > SILENCE_MS) close();
  if (!socket && Date.now() - openedAt > RETRY_MS) open();
  if (watching()) subscribe(marks);
  if (idle()) marks.some(catchUp);
}

function open() {
  const opened = new WebSocket(`${location.origin.replace("http", "ws")}${withBase("/ui/watch")}`);
  opened.onopen = keepWatch;
  opened.onclose = () => socket === opened && close();
  opened.onmessage = ({ data }) => {
    heardAt = Date.now();
    for (const [topic, version] of Object.entries(JSON.parse(data))) versions.set(topic, version);
    keepWatch();
  };
  socket = opened;
  openedAt = sentAt = Date.now();
  heardAt = 0;
}

function close() {
  socket?.close();
  socket = null;
  wishes = "";
  versions.clear();
  asked.clear();
  if (document.hidden) openedAt = 0;
}

/** @param {HTMLElement[]} marks */
function subscribe(marks) {
  /** @param {string} name */
  const all = (name) => [...new Set(marks.flatMap(({ dataset }) => dataset[name] ?? []))];
  const now = JSON.stringify({ topics: all("watch"), who: all("who") });
  if (now === wishes && Date.now() - sentAt < PULSE_MS) return;
  wishes = now;
  sentAt = Date.now();
  socket?.send(now);
}

/**
 * Says whether it asked for the page.
 * @param {HTMLElement} mark
 */
function catchUp({ dataset: { watch: topic = "", version: drawn, action = "", pause = "0" } }) {
  const version = versions.get(topic) ?? 0;
  const last = asked.get(topic);
  // A page drawn during an outage stays behind, and must not be asked for over and over.
  const wait = Math.max(1000 * Number(pause), last?.version === version ? RETRY_MS : 0);
  if (version <= Number(drawn) || (last && Date.now() - last.at < wait)) return false;
  asked.set(topic, { version, at: Date.now() });
  send(action, null, { quiet: true });
  return true;
}

document.addEventListener("visibilitychange", keepWatch);
