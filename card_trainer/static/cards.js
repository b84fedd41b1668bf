// Draws cards: large ones on the table, and small ones inside sentences.
import { cardArt, SUITS } from "./card_art.js";
import { send } from "./connection.js";

/** @type {Record<string, string>} A crown, a coronet and a gendarme's cap. */
const COURT = {
  K: "M8 78 2 26l26 22L50 10l22 38 26-22-6 52zM8 85h84v11H8z",
  Q: "M14 80 4 44l22 14 4-26 14 22 6-30 6 30 14-22 4 26 22-14-10 36zM14 86h72v9H14zM50 6a7 7 0 1 0 .1 0z",
  J: "M22 28q28-12 56 0l5 40H17zM16 74h68l14 16Q50 78 2 90z",
};
/** @type {Record<string, string>} */
const SYMBOLS = { "♠": "S", "♥": "H", "♦": "D", "♣": "C" };
const CARD = /(?<![0-9A-Za-z])(10|[2-9AJQK])([♠♥♦♣])/g;
const RUN = `${CARD.source}(?:(?: \\+)? ${CARD.source})*`;
// In a right-to-left sentence, the server puts each card and each sum between two direction marks.
const MARKED_CARD = new RegExp(`\u2066(${CARD.source})\u2069`, "g");
const MARKED_RUN = `\u2066(?<marked>[^\u2066-\u2069♠♥♦♣]*${CARD.source}[^\u2066-\u2069]*)\u2069`;
const PUNCTUATED_RUN = new RegExp(`(?<opening>[(«“]?)(?:${MARKED_RUN}|(?<bare>${RUN}))(?<closing>[.,:;!?)»”،؛؟]*)`, "g");

export const ACROSS_A_PHONE = 8; // cards that can each be tapped
const UNBROKEN = 4;

/** @type {Record<string, string>} "10D": "ten of diamonds", in the page's language. */
export const spoken = {};

/**
 * @param {string} path
 * @param {string} cls
 */
const shape = (path, cls) => ["svg", { viewBox: "0 0 100 100", class: cls, "aria-hidden": "true" }, ["path", { d: path }]];

/** @param {string} code */
export const suit = (code) => shape(SUITS[code], `suit suit-${code}`);

/**
 * With `tap`, a button; otherwise a picture. Both are named as the card is spoken.
 * @param {string} code
 * @param {{ tap?: (() => unknown) | null, pressed?: boolean, classes?: string, trump?: { suit: string, text: string } | null }} [options] `trump` marks a trump from another suit.
 */
export function card(code, { tap, pressed, classes = "", trump } = {}) {
  const [rank, own] = [code.slice(0, -1), code.slice(-1)];
  const spec = { key: code, class: `card suit-${code.at(-1)} ${classes}`, "data-card": code, "aria-label": spoken[code], title: trump?.text };
  const face = [["b", { "aria-hidden": "true" }, rank], COURT[rank] && shape(COURT[rank], "court"), suit(own)];
  if (document.documentElement.dataset.faces === "drawn") face.push(shape(SUITS[own], "index-suit"), ...cardArt(rank, own));
  if (trump) face.push(shape(SUITS[trump.suit], `trump-mark suit-${trump.suit}`));
  if (!tap) return ["span", { ...spec, role: "img" }, ...face];
  return ["button", { ...spec, type: "button", tap, "aria-pressed": pressed === undefined ? null : String(pressed) }, ...face];
}

/** @param {string} code */
export function chip(code) {
  const symbol = Object.keys(SYMBOLS).find((s) => SYMBOLS[s] === code.at(-1));
  const spec = { class: `pip suit-${code.at(-1)}`, role: "img", "aria-label": spoken[code], dir: "ltr", plain: true };
  return ["span", spec, `${code.slice(0, -1)}${symbol}\ufe0e`];
}

/**
 * Draws the cards in a sentence. A sum or row of them is kept left to right, whichever way the
 * sentence runs, and no line breaks between it and its punctuation.
 * @param {string} text
 */
export function withCards(text) {
  return split(text.replace(MARKED_CARD, "$1"), PUNCTUATED_RUN, ({ groups = {} }) => {
    const { opening, marked, bare, closing } = groups;
    const parts = split(marked ?? bare, CARD, (found) => chip(found[1] + SYMBOLS[found[2]]));
    const run = parts.length > 1 ? ["span", { class: "run", dir: "ltr", plain: true }, ...parts] : parts[0];
    return opening || closing ? ["span", { class: "unbroken", plain: true }, opening || null, run, closing || null] : run;
  });
}

/**
 * @param {string} text
 * @param {RegExp} pattern
 * @param {(found: RegExpExecArray) => any[] | string} make
 */
function split(text, pattern, make) {
  const parts = [];
  let from = 0;
  for (const found of text.matchAll(pattern)) {
    parts.push(text.slice(from, found.index), make(found));
    from = found.index + found[0].length;
  }
  return [...parts, text.slice(from)].filter(Boolean);
}

/** @param {string} text */
export const aloud = (text) => text.replace(CARD, (_, rank, symbol) => spoken[rank + SYMBOLS[symbol]]);

/**
 * As many to a line as stay large enough to tap, in lines of even length.
 * @param {import("./dom.js").Tree[]} nodes
 */
export function spread(nodes, kind = "", most = 6) {
  const columns = Math.ceil(nodes.length / Math.ceil(nodes.length / most));
  return ["div", { class: `cards ${kind}`, dir: "ltr", style: `--columns:${Math.max(columns || 0, 5)}` }, ...nodes];
}

/**
 * One row of cards, which table_felt.css breaks in two only if less than `least` pixels of each would show.
 * @param {string[]} codes
 * @param {(code: string) => import("./dom.js").Tree} draw
 * @param {number} least
 * @param {(code: string) => string} suitOf
 */
export function fan(codes, draw, least, suitOf) {
  const at = breakBetweenSuits(codes.map(suitOf));
  const halves = [codes.slice(0, at), codes.slice(at)];
  const style = `--count:${codes.length};--half:${Math.max(at, codes.length - at)};--least:${least}px`;
  return ["div", { class: "fan", dir: "ltr", style }, ...halves.map((half, n) => ["span", { key: n }, ...half.map(draw)])];
}

/**
 * The change of suit nearest the middle that leaves both halves short enough; else the middle.
 * @param {string[]} suits
 */
function breakBetweenSuits(suits) {
  const count = suits.length;
  if (count <= UNBROKEN) return count;
  /** @param {number} at */
  const longer = (at) => Math.max(at, count - at);
  const changes = [...suits.keys()].filter((at) => at > 0 && suits[at] !== suits[at - 1] && longer(at) <= ACROSS_A_PHONE);
  return changes.sort((one, other) => longer(one) - longer(other))[0] ?? Math.ceil(count / 2);
}

/** @param {{ rows: string[][], small: boolean, lit: string[], action: string | null }} data */
export function picture({ rows, small, lit, action }) {
  /** @param {string} code */
  const draw = (code) => card(code, { classes: lit.includes(code) ? "lit" : "", tap: action ? () => send(action, code) : null });
  return ["div", { class: "picture" }, ...rows.map((codes) => spread(codes.map(draw), small ? "small" : ""))];
}

/** @param {{ suit: string, name: string }} data */
export const namedSuit = ({ suit: code, name }) => ["span", { class: "suit-name", role: "img", "aria-label": name }, suit(code)];
