// The card table: draws a Scene, keeps what is tapped, and sends only the finished answer.
import { ACROSS_A_PHONE, card, chip, fan, spread, suit } from "./cards.js";
import { icon } from "./icons.js";
import { redraw, send } from "./connection.js";
import { backs, fact, ring, seats, sitInRing } from "./seats.js";
import { keep, recall } from "./storage.js";

/**
 * As `ui/card_table.py` writes them.
 * @typedef {{ label: string, cards: string[], kind: string, tap: string, hidden: number }} Row
 * @typedef {{ label: string, face: string, played?: string, call?: string, notes: string[], tokens: string[], cards: string[], ours: boolean, hidden: number, turn: boolean }} Seat
 * @typedef {{ id: string, label: string, cards: string[], suit?: string, needsCards: boolean }} Choice
 * @typedef {{ kind: string, shares: number[] }} Prop
 * @typedef {object} Scene
 * @property {string} prompt
 * @property {{ suit: string, text: string }} [trump]
 * @property {string[]} facts
 * @property {(Prop | null)[]} props One for each fact.
 * @property {string[]} aside The facts and seats' notes that wait for a tap.
 * @property {string[]} offTrumps
 * @property {string} answerBy
 * @property {boolean} tapPlayed
 * @property {Row[]} rows
 * @property {Seat[]} seats
 * @property {Choice[]} choices
 * @typedef {object} Table
 * @property {string} key
 * @property {Scene} scene
 * @property {string} action Empty if the table is only to look at.
 * @property {boolean} prompt
 * @property {boolean} listsChoices
 * @property {string[]} lit
 * @property {string[]} advised
 * @property {string} [advisedChoice]
 * @property {string[]} shown
 * @property {string} choice
 * @property {Record<string, string>} words
 *
 * @typedef {{ cards: string[], groups: string[][] }} Tapped
 * @typedef {Pick<Row, "tap" | "cards">} Tappable
 * @typedef {import("./dom.js").Tree} Tree
 */

/** @type {Map<string, Tapped>} What is tapped on each, by its key and its position. */
const tables = new Map();
// Pixels of each card in a fan: enough for a finger, or for its index.
const [TO_TAP, TO_READ] = [44, 30];
let showsAll = false;

/**
 * The same after a reload or in a new session, which a table's key need not be.
 * @param {Table} data
 */
const positionOf = ({ action, scene }) => JSON.stringify([action, scene.rows.map((row) => row.cards)]);

/**
 * @param {Table} data
 * @returns {Tapped}
 */
function tappedOn(data) {
  const nothing = { cards: [], groups: [] };
  if (!data.action) return nothing;
  const key = data.key + positionOf(data);
  const tapped = tables.get(key) ?? recall("tapped", positionOf(data)) ?? nothing;
  tables.set(key, tapped);
  if (tables.size > 20) tables.delete([...tables.keys()][0]);
  return tapped;
}

/**
 * @param {Table} data
 * @param {Partial<Tapped>} change
 */
function select(data, change) {
  keep("tapped", positionOf(data), Object.assign(tappedOn(data), change));
  redraw();
}

/**
 * @param {Table} data
 * @param {object} taps
 */
async function answer(data, taps) {
  await send(data.action, taps);
  keep("tapped", positionOf(data), null);
}

/**
 * The words come first, to be read before the cards.
 * @param {Table} data
 * @param {Tree} above
 * @param {Tree} beside
 * @param {Tree[]} ways
 */
export function table(data, above, beside, ...ways) {
  const { scene } = data;
  const tapped = tappedOn(data);
  const answered = data.action ? null : given(data);
  const prompt = data.prompt ? ["p", { class: "prompt", key: "prompt" }, scene.prompt, answered] : answered;
  return [
    "div",
    { class: "board" },
    ["div", { class: "board-words", key: "words" }, ["div", { class: "board-above", key: "above" }, above], prompt, data.listsChoices && listed(scene), beside],
    felt(data, tapped),
    ["div", { class: "board-ways", key: "ways" }, data.action && choices(data, tapped), ...ways],
  ];
}

/**
 * @param {Table} data
 * @param {Tapped} tapped
 */
function felt(data, tapped) {
  const { words } = data;
  const scene = showsAll ? data.scene : withoutAside(data.scene);
  /** @type {(code: string, row?: Tappable | null) => Tree} */
  const draw = (code, row) => drawCard(data, tapped, code, row);
  const facts = [
    scene.trump && ["span", { class: "fact trump" }, suit(scene.trump.suit), scene.trump.text],
    ...scene.facts.map((text, n) => !isHistory(text) && fact(text, scene.props[n])),
  ].filter(Boolean);
  /** @param {string} kind */
  const rows = (kind) => scene.rows.filter((row) => row.kind === kind).map((row, place) => drawRow(data, row, place, draw));
  const piles = [...scene.facts.filter(isHistory).map((text) => fact(text, null)), ...rows("pile")];
  const piled = piles.length > 0 && ["div", { class: "piles", key: "piles" }, ...piles];
  const hands = rows("hand");
  const seated = sitInRing(scene) ? [ring(scene, rows("table"), draw, words)] : [scene.seats.length > 0 && seats(scene, draw, words), ...rows("table")];
  const toggle = () => {
    showsAll = !showsAll;
    redraw();
  };
  const showAll = { class: "show-all", key: "all", type: "button", tap: toggle, "aria-label": words["show-all"], title: words["show-all"], "aria-expanded": String(showsAll) };
  return [
    "div",
    { class: "felt", key: "felt", role: "group", "aria-label": words.name, tabindex: "-1", style: `--load:${load(data.scene)}` },
    scene.aside.length > 0 && ["button", showAll, icon({ icon: "info" })],
    facts.length > 0 && ["div", { class: "facts", key: "facts" }, ...facts],
    ...(hands.length ? [piled, ...seated, ...hands] : [...seated, piled]),
  ];
}

/**
 * A fact that tells of several moves lies with the piles, which can scroll.
 * @param {string} text
 */
const isHistory = (text) => text.length > 80;

/**
 * @param {Scene} scene
 * @returns {Scene}
 */
function withoutAside(scene) {
  /** @type {<T>(items: T[], texts: string[]) => T[]} */
  const needed = (items, texts) => items.filter((_, n) => !scene.aside.includes(texts[n]));
  const seated = scene.seats.map((seat) => ({ ...seat, notes: needed(seat.notes, seat.notes), tokens: needed(seat.tokens, seat.notes) }));
  return { ...scene, seats: seated, facts: needed(scene.facts, scene.facts), props: needed(scene.props, scene.facts) };
}

/**
 * About how many cards high the felt and its buttons are. table_felt.css sizes the cards by it.
 * @param {Scene} scene
 */
function load({ rows, seats: seated, facts, choices: offered }) {
  const lines = rows.reduce((sum, row) => sum + (row.kind === "pile" ? 1.3 : Math.ceil((row.cards.length || 1) / ACROSS_A_PHONE)), 0);
  const round = seated.length > 0 && !rows.some((row) => row.kind === "table");
  const players = (round ? 1.5 : seated.length ? 1 : 0) + (seated.some((seat) => seat.cards.length) ? 1 : 0);
  const buttons = !seated.length && offered.length > 2 ? 1 : 0;
  return 1 + lines + players + buttons + (facts.length ? 0.6 : 0);
}

/**
 * @param {Table} data
 * @param {Row} row
 * @param {number} place
 * @param {import("./seats.js").Draw} draw
 * @returns {Tree}
 */
function drawRow({ scene, words, action, shown, choice }, row, place, draw) {
  // The cards on the table keep their places between turns, and close up only for a verdict.
  const spaced = row.kind === "table" ? !shown.length && !choice : action && row.tap !== "no";
  /** @param {string} code */
  const inRow = (code) => draw(code, row);
  /** @param {string} code */
  const suitOf = (code) => (row.kind === "table" ? "" : scene.trump && scene.offTrumps.includes(code) ? scene.trump.suit : code.slice(-1));
  const cards = row.kind === "pile" ? spread(row.cards.map(inRow), "small") : fan(row.cards, inRow, spaced ? TO_TAP : TO_READ, suitOf);
  return [
    "div",
    { class: `felt-row ${row.kind}`, role: "group", "aria-label": row.label, key: `${row.kind} ${place}` },
    ["span", { class: "felt-label", "aria-hidden": "true" }, row.label],
    ...backs(row.hidden, words),
    row.cards.length ? cards : !row.hidden && ["span", { class: "empty" }, words.empty],
  ];
}

/**
 * @param {Table} data
 * @param {Tapped} tapped
 * @param {string} code
 * @param {Tappable | null} [row]
 */
function drawCard(data, tapped, code, row) {
  const { scene, action } = data;
  const classes = data.shown.includes(code) ? "given" : data.advised.includes(code) ? "advised" : data.lit.includes(code) ? "lit" : "";
  const trump = scene.offTrumps.includes(code) ? scene.trump : null;
  if (!action || !row || row.tap === "no") return card(code, { classes, trump });
  if (scene.answerBy === "card") return card(code, { classes, trump, tap: () => send(action, { cards: [code] }) });
  const pressed = tapped.cards.includes(code);
  const tap = () => {
    const kept = tapped.cards.filter((other) => other !== code && !(row.tap === "one" && row.cards.includes(other)));
    select(data, { cards: pressed ? kept : [...kept, code] });
  };
  return card(code, { classes, trump, tap, pressed });
}

/** @param {string[]} codes */
const sum = (codes) => ["span", { class: "sum", dir: "ltr" }, ...codes.map(chip)];
/** @param {Choice} choice */
const label = (choice) => [choice.suit && suit(choice.suit), ["span", {}, choice.label], choice.cards.length > 0 && sum(choice.cards)];

/**
 * @param {Table} data
 * @param {Tapped} tapped
 */
function choices(data, tapped) {
  const { scene } = data;
  const collecting = scene.answerBy === "groups";
  const isNew = tapped.cards.length > 0 && !tapped.groups.some((group) => `${[...group].sort()}` === `${[...tapped.cards].sort()}`);
  const groups = collecting && isNew ? [...tapped.groups, tapped.cards] : tapped.groups;
  const singles = scene.rows.filter((row) => row.tap === "one");
  const ready = (tapped.cards.length || groups.length) && singles.every((row) => row.cards.some((code) => tapped.cards.includes(code)));
  const buttons = scene.choices.map((choice) => {
    const taps = !choice.needsCards ? {} : collecting ? { groups } : { cards: tapped.cards };
    const spec = {
      class: `button choice ${choice.needsCards ? "primary" : choice.id === data.advisedChoice ? "advised" : "plain"}`,
      type: "button",
      key: choice.id,
      disabled: choice.needsCards && !ready,
      tap: () => answer(data, { ...taps, choice: choice.id }),
    };
    return ["button", spec, ...label(choice)];
  });
  if (!buttons.length) return null;
  const longest = Math.max(...scene.choices.map((choice) => choice.label.length + 4 * choice.cards.length));
  const most = longest <= 6 ? 5 : longest <= 18 && buttons.length !== 4 ? 3 : 2;
  const across = Math.ceil(buttons.length / Math.ceil(buttons.length / most));
  const offered = ["div", { class: `choices ${across === buttons.length ? "one-line" : ""}`, key: "choices", style: `--across:${across}` }, ...buttons];
  return collecting ? ["div", { class: "stack tight", key: "groups" }, collected(data, tapped, groups), offered] : offered;
}

/**
 * @param {Table} data
 * @param {Tapped} tapped
 * @param {string[][]} groups
 */
function collected(data, tapped, groups) {
  const { words } = data;
  /** @type {(kept: string[][], cards: string[]) => () => void} */
  const set = (kept, cards) => () => {
    select(data, { groups: kept, cards });
    const cloth = /** @type {HTMLElement | null} */ (document.querySelector(".felt"));
    if (!document.activeElement?.matches("button:enabled")) cloth?.focus({ preventScroll: true });
  };
  const found = tapped.groups.map((group) => [
    "button",
    { class: "chip", type: "button", tap: set(tapped.groups.filter((other) => other !== group), tapped.cards) },
    ["span", { class: "unseen" }, words["remove-group"]],
    sum(group),
    icon({ icon: "wrong" }),
  ]);
  const add = { class: "chip add", type: "button", key: "add", disabled: !tapped.cards.length, tap: set(groups, []) };
  return ["div", { class: "chips", key: "found" }, ["button", add, icon({ icon: "add" }), words["add-group"]], ...found];
}

/**
 * What there is to choose from. The ways to send tapped cards are no options.
 * @param {Scene} scene
 */
function listed(scene) {
  if (!scene.choices.length || scene.choices.some((choice) => choice.needsCards)) return null;
  return ["ul", { class: "listed", key: "listed" }, ...scene.choices.map((choice) => ["li", {}, ...label(choice)])];
}

/**
 * The button that was pressed, where the cards alone do not show the answer.
 * @param {Table} data
 */
function given({ scene, choice: id }) {
  const choice = scene.choices.find((other) => other.id === id);
  return choice && !choice.needsCards && ["span", { class: "chosen", key: "chosen" }, ...label(choice)];
}
