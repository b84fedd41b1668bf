// Plays the frames of a game one by one on the card table.
import { cardPlaces, moveCards } from "./card_motion.js";
import { suit } from "./cards.js";
import { icon } from "./icons.js";
import { redraw } from "./connection.js";
import { playSound } from "./sound.js";
import { keep, recall } from "./storage.js";

/**
 * @typedef {import("./dom.js").Tree} Tree
 * @typedef {{scene: {prompt: string}, seat: number, lit: string[], gathers: boolean, note: string, lesson: string, habit: string, moment: string}} Frame
 * @typedef {{key: string, turn: string, resumed: boolean, frames: Frame[], pace: number, sound: boolean, words: Record<string, string>}} Reel
 * @typedef {{at: number, timer?: number}} Playback
 */

const MOST_KEPT = 20;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
/** @type {Map<string, Playback>} */
const playbacks = new Map();
/** @type {{key?: string, at?: number, frame?: Frame}} */
let shown = {};

/**
 * Draws the frame that is due, or `table` after the last one.
 * @param {Reel} data
 * @param {Tree} table
 * @returns {Tree}
 */
export function reel(data, table) {
  const { key, frames, pace, words } = data;
  const playback = playbackOf(data);
  while (!pace && frames[playback.at] && !frames[playback.at].lesson) playback.at++;
  const frame = frames[playback.at];
  afterDrawing(data, playback.at);
  if (!frame) return table;

  /** @param {number} to */
  const go = (to) => () => {
    clearTimeout(playback.timer);
    Object.assign(playback, { at: to, timer: undefined });
    redraw();
  };
  if (!frame.lesson) playback.timer ??= setTimeout(go(playback.at + 1), pace * timeToRead(frame));
  const lessons = frames.flatMap((other, at) => (other.lesson ? [at] : []));
  const earlier = lessons.filter((at) => at < playback.at).pop();
  const later = lessons.find((at) => at > playback.at) ?? frames.length;
  const text = `${frame.note} ${frame.lesson}`.trim();
  // A new key makes a new button, so that a screen reader reads the next lesson with it.
  const onward = frame.lesson
    ? button("primary way-on", words["go-on"], go(playback.at + 1), { key: playback.at, "aria-describedby": "lesson" })
    : button("quiet way-on", words.skip, go(later), { key: "skip" });
  const back = frame.lesson && earlier !== undefined ? button("plain", words["go-back"], go(earlier), { key: "back" }) : null;
  /** @type {Tree} */
  const told = text ? ["p", { class: "hint", id: "lesson", key: "told" }, icon({ icon: "hint" }), ["span", {}, ...withBold(text, frame.habit)]] : null;
  return [
    "div",
    { class: `playing reeling ${frame.moment ? "moment" : ""}`, style: frame.moment ? `--cry:${JSON.stringify(frame.moment)}` : null },
    [
      "x-table",
      { key, scene: frame.scene, lit: frame.lit, advised: [], shown: [], words },
      frame.scene.prompt ? ["p", { class: "ticker" }, ["span", {}, frame.scene.prompt]] : null,
      told,
      back,
      onward,
    ],
  ];
}

/**
 * @param {string} text
 * @param {string} part
 */
function withBold(text, part) {
  const at = part ? text.indexOf(part) : -1;
  return at < 0 ? [text] : [text.slice(0, at), ["strong", {}, part], text.slice(at + part.length)];
}

/**
 * As a multiple of the pace.
 * @param {Frame} frame
 */
const timeToRead = (frame) => (frame.moment ? 1.9 : frame.gathers ? 1.4 : 0.85) + Math.min(2, frame.note.length / 30);

/**
 * @param {string} look
 * @param {string} label
 * @param {() => void} tap
 * @param {Record<string, string | number>} more
 * @returns {Tree}
 */
const button = (look, label, tap, more) => ["button", { class: `button ${look}`, type: "button", tap, ...more }, label];

/**
 * @param {Reel} data
 * @returns {Playback}
 */
function playbackOf(data) {
  const playback = playbacks.get(data.key) ?? { at: (data.resumed && recall("frames", data.turn)) || 0 };
  playbacks.set(data.key, playback);
  for (const old of [...playbacks.keys()].slice(0, -MOST_KEPT)) playbacks.delete(old);
  return playback;
}

/**
 * Moves the cards and the focus once something new is on the page.
 * @param {Reel} data
 * @param {number} at
 */
function afterDrawing(data, at) {
  const [frame, last] = [data.frames[at], shown.frame];
  if (shown.key === data.key && shown.at === at) return;
  const animated = Boolean(frame || last);
  const before = animated && data.pace && !reducedMotion.matches ? cardPlaces() : null;
  // The buttons are about to go, and Chromium lays out the half-drawn page if one has the focus.
  if (animated && !(frame && last)) moveFocus("main .felt");
  shown = { key: data.key, at, frame };
  if (data.sound && frame) playSound(frame.moment ? "moment" : frame.gathers ? "gather" : "card");
  if (data.frames.length) keep("frames", data.turn, at); // for a reload
  queueMicrotask(() => {
    if (before) moveCards(before, frame?.seat, last?.gathers ? last.seat : undefined, Math.min(450, data.pace * 0.45));
    if (animated) moveFocus(frame ? ".reeling .way-on" : "main .felt");
  });
}

/** @param {string} selector */
function moveFocus(selector) {
  const target = document.querySelector(selector);
  if (target instanceof HTMLElement && !document.activeElement?.closest("header")) target.focus({ preventScroll: true });
}

/** @param {{ sound: boolean }} data */
export function confetti({ sound }) {
  if (sound && !document.querySelector(".confetti")) playSound("won");
  const pieces = Array.from({ length: 24 }, (_, n) => {
    const [tag, spec, path] = suit("SHCD"[n % 4]);
    return [tag, Object.assign(spec, { style: `--n:${n};--wait:${(n * 7) % 11}` }), path];
  });
  return ["div", { class: "confetti", "aria-hidden": "true" }, ...pieces];
}
