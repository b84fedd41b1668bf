// The card table: draws a Scene, keeps what is tapped, and sends only the finished answer.
import { card, chip, spread, suit } from "./cards.js";
import { icon } from "./icons.js";
import { redraw, send } from "./line.js";

const COMPASS = ["south", "west", "north", "east"];
const tables = new Map(); // what is tapped on each, by key

function tappedOn(key) {
  if (!tables.has(key)) tables.set(key, { cards: [], groups: [] });
  if (tables.size > 20) tables.delete(tables.keys().next().value);
  return tables.get(key);
}

export function table(data, above, beside) {
  const { scene } = data;
  const tapped = tappedOn(data.key);
  const prompt = data.prompt && ["p", { class: "prompt", key: "prompt" }, scene.prompt];
  return [
    "div",
    { class: "board" },
    ["div", { class: "board-above", key: "above" }, above],
    felt(data, tapped),
    ["div", { class: "board-beside", key: "beside" }, prompt, data.action ? choices(data, tapped) : given(data), beside],
  ];
}

function felt(data, tapped) {
  const { scene, words } = data;
  const draw = (code, row) => drawCard(data, tapped, code, row);
  const facts = [
    scene.trump && ["span", { class: "fact trump" }, suit(scene.trump.suit), scene.trump.text],
    ...scene.facts.map((fact) => ["span", { class: "fact" }, fact]),
  ].filter(Boolean);
  const rows = scene.rows.map((row, place) => {
    const cards = [...backs(row.hidden, words), ...row.cards.map((code) => draw(code, row))];
    return [
      "div",
      { class: `felt-row ${row.kind}`, role: "group", "aria-label": row.label, key: `${row.kind} ${place}` },
      ["span", { class: "felt-label", "aria-hidden": "true" }, row.label],
      cards.length ? spread(cards, row.kind === "pile" ? "small" : "") : ["span", { class: "empty" }, words.empty],
    ];
  });
  return [
    "div",
    { class: "felt", key: "felt", role: "group", "aria-label": words.name, tabindex: "-1" },
    facts.length > 0 && ["div", { class: "facts", key: "facts" }, ...facts],
    scene.seats.length > 0 && seats(scene, draw, words),
    ...rows,
  ];
}

function drawCard(data, tapped, code, row) {
  const { scene, action } = data;
  const classes = `${data.lit.includes(code) ? "lit" : ""} ${data.shown.includes(code) ? "given" : ""}`;
  if (!action || !row || row.tap === "no") return card(code, { classes });
  if (scene.answerBy === "card") return card(code, { classes, tap: () => send(action, { cards: [code] }) });
  const pressed = tapped.cards.includes(code);
  const tap = () => {
    const kept = tapped.cards.filter((other) => other !== code && !(row.tap === "one" && row.cards.includes(other)));
    tapped.cards = pressed ? kept : [...kept, code];
    redraw();
  };
  return card(code, { classes, tap, pressed });
}

function backs(count, words) {
  const spec = { class: "backs", role: "img", "aria-label": `${words["face-down"]}: ${count}`, key: "backs" };
  return count ? [["span", spec, ...Array.from({ length: count }, () => ["i", {}])]] : [];
}

// Four seats sit round the trick, or above the table's cards. Any other number stands in a line.
function seats(scene, draw, words) {
  const round = scene.seats.length === 4 && !scene.rows.some((row) => row.kind === "table");
  const trick = round && scene.seats.some((seat) => seat.played || seat.turn);
  const drawn = scene.seats.flatMap((seat, place) => {
    const where = round ? COMPASS[place] : "";
    const played = seat.played && draw(seat.played, scene.tapPlayed ? { tap: "one", cards: [] } : null);
    const name = [
      "div",
      { class: `seat ${where} ${seat.ours ? "ours" : ""} ${seat.turn ? "turn" : ""}`, key: `seat ${place}` },
      ["span", { class: "seat-name", dir: "auto" }, seat.label, ...seat.notes.map((note) => ["small", {}, note])],
      seat.call && ["span", { class: "call", dir: "auto" }, seat.call],
      ...backs(seat.hidden, words),
      seat.cards.length > 0 && spread(seat.cards.map((code) => draw(code)), "small"),
      !round && played,
    ];
    const spot = { class: `spot ${where} ${seat.turn ? "turn" : ""}`, key: `spot ${place}` };
    return trick ? [name, ["div", spot, played]] : [name];
  });
  const layout = round ? `round ${trick ? "with-trick" : ""}` : `line ${scene.seats.length > 4 ? "crowded" : scene.seats.length === 4 ? "four" : ""}`;
  return ["div", { class: `seats ${layout}`, dir: "ltr", key: "seats" }, ...drawn];
}

const sum = (codes) => ["span", { class: "sum", dir: "ltr" }, ...codes.map(chip)];
const label = (choice) => [choice.suit && suit(choice.suit), ["span", {}, choice.label], choice.cards.length > 0 && sum(choice.cards)];

function choices({ scene, action, words }, tapped) {
  const collecting = scene.answerBy === "groups";
  const isNew = tapped.cards.length > 0 && !tapped.groups.some((group) => `${[...group].sort()}` === `${[...tapped.cards].sort()}`);
  const groups = collecting && isNew ? [...tapped.groups, tapped.cards] : tapped.groups;
  const singles = scene.rows.filter((row) => row.tap === "one");
  const ready = (tapped.cards.length || groups.length) && singles.every((row) => row.cards.some((code) => tapped.cards.includes(code)));
  const buttons = scene.choices.map((choice) => {
    const taps = !choice.needsCards ? {} : collecting ? { groups } : { cards: tapped.cards };
    const spec = {
      class: `button choice ${choice.needsCards ? "primary" : "plain"}`,
      type: "button",
      key: choice.id,
      disabled: choice.needsCards && !ready,
      tap: () => send(action, { ...taps, choice: choice.id }),
    };
    return ["button", spec, ...label(choice)];
  });
  if (!buttons.length) return null;
  const longest = Math.max(...scene.choices.map((choice) => choice.label.length + 4 * choice.cards.length));
  const size = longest <= 6 && buttons.length > 2 ? "short" : longest > 20 ? "long" : "";
  const offered = ["div", { class: `choices ${size}`, key: "choices" }, ...buttons];
  return collecting ? ["div", { class: "stack tight", key: "groups" }, collected(tapped, groups, words), offered] : offered;
}

function collected(tapped, groups, words) {
  const set = (kept, cards) => () => {
    Object.assign(tapped, { groups: kept, cards });
    redraw();
    if (!document.activeElement?.matches("button:enabled")) document.querySelector(".felt")?.focus({ preventScroll: true });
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

// The button that was pressed, where the cards alone do not show the answer.
function given({ scene, choice: id }) {
  const choice = scene.choices.find((other) => other.id === id);
  return choice && !choice.needsCards && ["p", { class: "chosen", key: "chosen" }, ...label(choice)];
}
