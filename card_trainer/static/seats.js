// The players round the card table, and the tokens that lie by them.
import { portrait } from "./card_art.js";
import { spread } from "./cards.js";

/**
 * @typedef {import("./table.js").Scene} Scene
 * @typedef {import("./table.js").Seat} Seat
 * @typedef {import("./dom.js").Tree} Tree
 * @typedef {(code: string, row?: {tap: string, cards: string[]} | null) => Tree} Draw
 * @typedef {Record<string, string>} Words
 */

const COMPASS = ["south", "west", "north", "east"];

/**
 * @param {number} count
 * @param {Words} words
 */
export function backs(count, words) {
  const spec = { class: "backs", role: "img", "aria-label": `${words["face-down"]}: ${count}`, key: "backs" };
  return count ? [["span", spec, ...Array.from({ length: count }, () => ["i", {}])]] : [];
}

/**
 * @param {Seat} seat
 * @param {{ place: number, where: string, draw: Draw, words: Words, played?: Tree }} how
 * @returns {Tree}
 */
function drawSeat(seat, { place, where, draw, words, played }) {
  const notes = seat.notes.map((note, n) => ["small", { "data-token": seat.tokens[n] || null }, note]);
  return [
    "div",
    { class: `seat ${where} ${seat.ours ? "ours" : ""} ${seat.turn ? "turn" : ""}`, key: `seat ${place}`, "data-seat": place },
    ["span", { class: "seat-name" }, seat.face && portrait(seat), ["span", { class: "name" }, seat.label]],
    notes.length > 0 && ["span", { class: "seat-notes", dir: "auto" }, ...notes],
    seat.call && ["span", { class: "call", dir: "auto" }, seat.call],
    ...backs(seat.hidden, words),
    seat.cards.length > 0 && spread(seat.cards.map((code) => draw(code)), "small"),
    played,
  ];
}

/**
 * Whether the players sit round cards that lie on the table. An onlooker has no hand, but sees faces.
 * @param {Scene} scene
 */
export function sitInRing({ seats, rows }) {
  const inGame = rows.some((row) => row.kind === "hand") || seats.some((seat) => seat.face);
  return seats.length > 1 && inGame && rows.some((row) => row.kind === "table") && !seats.some((seat) => seat.played);
}

/**
 * Clockwise from the bottom: up the left side, along the top, and down the right.
 * @param {Scene} scene
 * @param {Tree[]} middle
 * @param {Draw} draw
 * @param {Words} words
 */
export function ring({ seats }, middle, draw, words) {
  const aside = Math.floor(seats.length / 3);
  const ends = [0, 1, 1 + aside, seats.length - aside, seats.length];
  const [south, west, north, east] = COMPASS.map((where, n) => {
    const drawn = seats.slice(ends[n], ends[n + 1]).map((seat, k) => drawSeat(seat, { place: ends[n] + k, where: "", draw, words }));
    return ["div", { class: `edge ${where}`, key: where }, ...drawn];
  });
  const centre = ["div", { class: "middle", key: "middle" }, ...middle];
  return ["div", { class: "seats ring", dir: "ltr", key: "seats" }, west, north, east, centre, south];
}

/**
 * Four seats sit round the trick. Any other number stands in a line.
 * @param {Scene} scene
 * @param {Draw} draw
 * @param {Words} words
 */
export function seats(scene, draw, words) {
  const round = scene.seats.length === 4 && !scene.rows.some((row) => row.kind === "table");
  /** @param {Seat} seat */
  const played = (seat) => seat.played && draw(seat.played, scene.tapPlayed ? { tap: "one", cards: [] } : null);
  const drawn = scene.seats.map((seat, place) => drawSeat(seat, { place, where: round ? COMPASS[place] : "", draw, words, played: !round && played(seat) }));
  if (!round) return ["div", { class: `seats line ${scene.seats.length > 4 ? "crowded" : ""}`, dir: "ltr", key: "seats" }, ...drawn];
  const spots = scene.seats.map((seat, place) => seat.played && ["div", { class: `spot ${COMPASS[place]}`, key: place, role: "group", "aria-label": seat.label }, played(seat)]);
  const trick = scene.seats.some((seat) => seat.played || seat.turn) && ["div", { class: "trick", key: "trick" }, ...spots];
  return ["div", { class: "seats round", dir: "ltr", key: "seats" }, ...drawn, trick];
}

/**
 * A fact, beside the stack of cards or the race that it tells of.
 * @param {string} text
 * @param {import("./table.js").Prop | null} prop
 * @returns {Tree}
 */
export function fact(text, prop) {
  if (!prop) return ["span", { class: "fact" }, text];
  const parts = prop.shares.map((share) => ["i", { style: `--share:${share}` }]);
  return ["span", { class: `fact with-${prop.kind}` }, ["span", { class: `prop-${prop.kind}`, "aria-hidden": "true" }, ...parts], ["span", {}, text]];
}
