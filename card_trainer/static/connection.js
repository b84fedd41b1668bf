// The connection to the server. An event waits here until the server says that it has handled it,
// so one given while the connection is down is sent when it is back.
import { home } from "./address.js";
import { device } from "./device.js";
import { checkPulse, connected, noteLoss, noteReply } from "./streamlit.js";
import { noteTap, unsavedTaps } from "./unsaved.js";

/**
 * @typedef {{ session?: string, learner?: unknown, rules?: string, language?: string, from?: string }} Origin The page that an event was given on.
 * @typedef {Origin & { n: string, action: string, value: unknown, quiet: boolean, resent?: string }} Message
 * @typedef {object} Options
 * @property {boolean} [quiet] It only asks for news, so it is dropped when anything else is under way.
 * @property {boolean} [repeat] It counts even straight after the same event.
 * @property {boolean} [background] It carries part of a file, so it is slow, and no tap waits for it.
 * @property {Origin} [origin]
 * @typedef {{ message: Message, background: boolean, at: number, done: Promise<void>, finish: () => void }} Waiting
 */

const RESEND_MS = 2500;
const RESEND_PART_MS = 30_000;
const SILENCE_MS = 1000;
const pageId = Math.random().toString(36).slice(2);
/** @type {Waiting[]} */
const waiting = [];
/** @type {{ act: () => void, afterTravel: boolean }[]} */
const held = [];
let count = 0;
let sentAt = 0;
let resentAt = 0;
let wasConnected = false;
let takingTurn = false;

// Filled in by `app.js`.
export const connection = {
  /** @type {(name: string, value: unknown) => void} */
  trigger: () => {},
  /** @type {() => Origin} */
  origin: () => ({}),
  redraw: () => {},
  changed: () => {},
};

export const redraw = () => connection.redraw();

const taps = () => waiting.filter(({ message, background }) => !message.quiet && !background);

/** When the oldest tap that still has no answer was given. */
export const waitingSince = () => taps().at(0)?.at;

export const idle = () => !waiting.length && connected();

export const travelling = () => waiting.some(({ message }) => message.action === "go");

/**
 * Resolves once the page that answers the event is drawn.
 * @param {string} action
 * @param {unknown} [value]
 * @param {Options} [options]
 * @returns {Promise<void>}
 */
export function send(action, value = null, { quiet = false, repeat = false, background = false, origin } = {}) {
  if (quiet && !idle()) return Promise.resolve();
  const last = taps().at(-1);
  const twice = last?.message.action === action && JSON.stringify(last.message.value) === JSON.stringify(value);
  if (twice && !repeat) return last.done;
  if (!quiet && !background && action !== "go") resendUnsaved(); // first, so that the order holds
  return enqueue({ action, value, quiet, ...(origin ?? connection.origin()) }, background);
}

function resendUnsaved() {
  if (waiting.some(({ message }) => message.resent)) return;
  resentAt = Date.now();
  for (const tap of unsavedTaps()) enqueue({ ...tap, quiet: false, resent: tap.from }, true);
}

/**
 * @param {Omit<Message, "n">} event
 * @param {boolean} background
 */
function enqueue(event, background) {
  const message = { ...event, n: `${pageId} ${++count}` };
  let finish = () => {};
  /** @type {Promise<void>} */
  const done = new Promise((resolve) => {
    finish = resolve;
  });
  if (waiting.push({ message, background, at: Date.now(), done, finish }) === 1) transmit();
  connection.changed();
  return done;
}

/**
 * Takes an event off the queue, if it is the one that waits there.
 * @param {string} n
 * @param {boolean} unsaved Whether the server could not store it.
 */
export function handled(n, unsaved) {
  const first = waiting.at(0);
  if (first?.message.n !== n) return null;
  waiting.shift();
  noteTap(first.message, unsaved);
  if (unsaved) resentAt = Date.now();
  sentAt = 0;
  noteReply();
  first.finish();
  return { ...first.message, quiet: first.message.quiet || first.background };
}

/**
 * Runs `act` once earlier taps are answered, so that it finds the page as they leave it. It waits
 * for a move to another page only with `afterTravel`.
 * @param {() => void} act
 */
export function inTurn(act, afterTravel = false) {
  if (takingTurn) return act(); // as when a key presses a button
  held.push({ act, afterTravel });
  takeTurns();
}

export const holding = () => held.length > 0;

function takeTurns() {
  while (held.length && taps().every(({ message }) => message.action === "go" && !held[0].afterTravel)) {
    takingTurn = true;
    try {
      held.shift()?.act();
    } finally {
      takingTurn = false;
    }
  }
}

export function transmit() {
  if (!waiting.length || !connected()) return;
  sentAt = Date.now();
  const { message } = waiting[0];
  // A tap that is sent again says which page is on show by now.
  connection.trigger("event", { ...message, resent: message.resent && connection.origin().from, sentAt, browser: { ...device, home } });
}

/** Moves the queue on. It is called after every drawing, and several times a second. */
export function advance() {
  if (wasConnected !== connected()) {
    if (wasConnected) noteLoss();
    wasConnected = connected();
    sentAt = 0;
  }
  takeTurns();
  if (idle() && connection.origin().session && Date.now() - resentAt > RESEND_MS) resendUnsaved();
  const first = waiting.at(0);
  if (!first) return;
  if (Date.now() - sentAt > (first.background ? RESEND_PART_MS : RESEND_MS)) transmit();
  else if (Date.now() - sentAt > SILENCE_MS) checkPulse();
}
