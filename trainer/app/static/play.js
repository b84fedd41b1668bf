// Plays the frames of a game one by one on the card table, and moves the cards between them.
import { icon } from "./icons.js";
import { redraw } from "./line.js";

const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const reels = new Map(); // by key: which frame is due, and its timer
let shown = {};

export function reel({ key, frames, pace, remark, words }, table) {
  if (!reels.has(key)) reels.set(key, { at: 0 });
  if (reels.size > 20) reels.delete(reels.keys().next().value);
  const state = reels.get(key);
  while (!pace && frames[state.at] && !frames[state.at].lesson) state.at++;
  const frame = frames[state.at];
  const go = (to) => () => {
    clearTimeout(state.timer);
    Object.assign(state, { at: to, timer: null });
    redraw();
  };
  if (shown.key !== key || shown.at !== state.at) {
    const [before, last] = [places(), shown.frame];
    shown = { key, at: state.at, frame };
    queueMicrotask(() => {
      if (pace && !stillness.matches && (frame || last)) fly(before, last, frame, Math.min(450, pace * 0.45));
      if (frame || last) attend(frame);
    });
  }
  if (!frame) return table;
  if (!frame.lesson) state.timer ??= setTimeout(go(state.at + 1), pace * (frame.gathers ? 1.4 : 0.85));
  const lesson = frames.findIndex((other, at) => at > state.at && other.lesson);
  const beside = frame.lesson
    ? [told(frame.lesson), button("primary", words["go-on"], go(state.at + 1), state.at)]
    : [remark && told(remark), button("quiet", words.skip, go(lesson < 0 ? frames.length : lesson))];
  return [
    "div",
    { class: "playing reeling" },
    [
      "x-table",
      { key, scene: frame.scene, lit: frame.lit, shown: [], words },
      ["p", { class: "ticker" }, ["span", {}, frame.scene.prompt]],
      ["div", { class: "stack tight", key: "reel" }, ...beside],
    ],
  ];
}

const told = (text) => ["p", { class: "hint", id: "lesson", key: "told" }, icon({ icon: "hint" }), ["span", {}, text]];

// A new key makes a new button, so that a screen reader reads the next lesson with it.
function button(look, label, tap, key = "skip") {
  const spec = { class: `button ${look}`, type: "button", key, tap, "aria-describedby": look === "primary" && "lesson" };
  return ["button", spec, label];
}

// The keyboard's place follows the game: the button while frames play, then the table.
function attend(frame) {
  if (document.activeElement?.closest("header")) return;
  document.querySelector(frame ? ".reeling .button" : "main .felt")?.focus({ preventScroll: true });
}

function places() {
  const cards = [...document.querySelectorAll(".playing .felt .card")];
  return new Map(cards.map((node) => [node.dataset.card, { node: node.cloneNode(true), box: node.getBoundingClientRect() }]));
}

const middle = (box) => [box.x + box.width / 2, box.y + box.height / 2];

function towards(box, other, scale = other.width / box.width) {
  const [[x, y], [toX, toY]] = [middle(box), middle(other)];
  return `translate(${toX - x}px, ${toY - y}px) scale(${scale})`;
}

function fly(before, last, frame, duration) {
  const felt = document.querySelector("main .felt");
  if (!felt) return;
  const names = felt.querySelectorAll(".seat-name");
  const seat = (of) => of && (of.seat ? names[of.seat] : felt.querySelector(".seat.south, .hand .felt-label"))?.getBoundingClientRect();
  const now = new Map([...felt.querySelectorAll(".card")].map((node) => [node.dataset.card, node]));
  const [source, sink] = [seat(frame), last?.gathers && seat(last)];
  const leaving = sink ? [...before].filter(([code]) => !now.has(code)) : [];
  for (const [, { node, box }] of leaving) {
    // A stand-in, outside the part of the page that is redrawn.
    const ghost = Object.assign(document.createElement("div"), { className: "trainer ghost", inert: true });
    ghost.style.cssText = `left:${box.x}px;top:${box.y}px;--w:${box.width}px`;
    ghost.append(node);
    document.body.append(ghost);
    const path = { transform: ["none", towards(box, sink, 0.3)], opacity: [1, 1, 0] };
    ghost.animate(path, { duration, easing: "ease-in" }).onfinish = () => ghost.remove();
  }
  let dealt = 0;
  for (const [code, node] of now) {
    const [box, old] = [node.getBoundingClientRect(), before.get(code)?.box];
    const timing = { duration, easing: "ease-out", fill: "backwards" };
    if (old) node.animate({ transform: [towards(box, old), "none"] }, timing);
    else if (source) {
      const delay = duration * ((leaving.length ? 0.6 : 0) + 0.12 * dealt++);
      node.animate({ transform: [towards(box, source, 0.3), "none"], opacity: [0, 1, 1] }, { ...timing, delay });
    }
  }
}
