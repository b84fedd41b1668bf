// The drawings on the cards and the bots' faces. Each is made once, and shown with <use>.

/** @type {Record<string, string>} In a box of 100. */
export const SUITS = {
  S: "M50 4C38 26 8 40 8 62c0 13 10 21 21 21 7 0 13-3 17-9-1 10-5 17-12 22h32c-7-5-11-12-12-22 4 6 10 9 17 9 11 0 21-8 21-21C92 40 62 26 50 4z",
  H: "M50 94C38 72 6 56 6 31 6 17 16 8 28 8c10 0 18 6 22 16C54 14 62 8 72 8c12 0 22 9 22 23 0 25-32 41-44 63z",
  D: "M50 2C60 20 73 36 88 50 73 64 60 80 50 98 40 80 27 64 12 50 27 36 40 20 50 2z",
  C: "M50 4a21 21 0 0 0-16 35A21 21 0 1 0 46 68c-1 12-5 22-12 28h32c-7-6-11-16-12-28A21 21 0 1 0 66 39 21 21 0 0 0 50 4z",
};

const [INK, GOLD, SKIN, BLUE, ROBE] = ["#2a2320", "#e3ac2b", "#fbdcb9", "#28508f", "var(--suit)"];
/** @type {(d: string, fill: string) => string} */
const part = (d, fill) => `<path d="${d}" style="fill:${fill}"/>`;
/** @type {(x: number, y: number, r: number, fill: string) => string} */
const dot = (x, y, r, fill) => `<circle cx="${x}" cy="${y}" r="${r}" fill="${fill}" stroke="none"/>`;

const SHOULDERS = part("M1 60c1-12 9-17 20-19h18c11 2 19 7 20 19z", ROBE);
const HEAD = part("M20 19h20v11a10 11 0 0 1-20 0z", SKIN) + dot(26, 27, 1.3, INK) + dot(34, 27, 1.3, INK);
/** @type {Record<string, string>} Head and shoulders, in a box of 60. The jack is a gendarme, as in the game's name. */
const COURTS = {
  K: [
    SHOULDERS,
    part("M13 44l8-3 9 9 9-9 8 3-11 16H24z", "#fff"),
    part("M19 18c-6 8-5 17-2 22h26c3-5 4-14-2-22z", "#d9d6cf"),
    HEAD,
    part("M20 30q4 5 10 2 6 3 10-2c1 10-4 17-10 21-6-4-11-11-10-21z", "#d9d6cf"),
    part("M27 37h6", "none"),
    part("M18 21L14 5l9 7 7-11 7 11 9-7-4 16z", GOLD),
    dot(30, 15, 2.2, "#c4161c"),
  ].join(""),
  Q: [
    part("M20 15C10 24 16 36 10 48h40c-6-12 0-24-10-33z", "#a8652a"),
    SHOULDERS,
    part("M25 38h10l6 4q-11 17-22 0z", SKIN),
    part("M19 42q11 17 22 0l4 1q-15 27-30 0z", GOLD),
    HEAD,
    part("M27 34.5q3 3 6 0z", "#c4161c"),
    part("M19 26q8-2 11-7 3 5 11 7v-9H19z", "#a8652a"),
    part("M19 18L16 9l8 4 6-8 6 8 8-4-3 9q-11-3-22 0z", GOLD),
    dot(30, 4, 2.4, BLUE),
  ].join(""),
  J: [
    SHOULDERS,
    part("M3 51q3-8 13-9l2 5zM57 51q-3-8-13-9l-2 5zM22 39h16l1 7H21z", GOLD),
    dot(30, 50, 1.7, GOLD),
    dot(30, 56, 1.7, GOLD),
    HEAD,
    part("M22 34q5-4 8-1.5 3-2.5 8 1.5-5 2.5-8 .5-3 2-8-.5z", "#6b3d17"),
    part("M21 5q9-4 18 0l2 14H19z", BLUE),
    part("M19 15h22v4H19z", GOLD),
    part("M19 19h22l4 4q-15-1-30 0z", INK),
    dot(30, 9, 2.2, GOLD),
  ].join(""),
};

const [L, M, R] = [37, 50, 63];
/** @type {Record<string, [number, number][]>} The pips down to the middle line. The lower half is their mirror. */
const PIPS = {
  2: [[M, 32]],
  3: [[M, 32], [M, 69]],
  4: [[L, 32], [R, 32]],
  5: [[L, 32], [R, 32], [M, 69]],
  6: [[L, 32], [R, 32], [L, 69], [R, 69]],
  7: [[L, 32], [R, 32], [L, 69], [R, 69]],
  8: [[L, 32], [R, 32], [M, 50.5], [L, 69], [R, 69]],
  9: [[L, 24], [R, 24], [L, 52], [R, 52], [M, 69]],
  10: [[L, 21], [R, 21], [M, 38], [L, 55], [R, 55]],
};

/** @type {(suit: string, x: number, y: number, size: number) => string} */
const pip = (suit, x, y, size) => `<path d="${SUITS[suit]}" transform="translate(${x - size / 2} ${y - size / 2}) scale(${size / 100})"/>`;
/** @type {(inner: string) => string} */
const bothWays = (inner) => `${inner}<g transform="rotate(180 50 69)">${inner}</g>`;
/** @type {(rank: string, transform: string) => string} */
const court = (rank, transform) => `<g transform="${transform}" stroke="${INK}" stroke-width=".9" stroke-linejoin="round">${COURTS[rank]}</g>`;

/**
 * All of a full face but the upper index, which is text, in a box of 100 by 138.
 * @param {string} rank
 * @param {string} suit
 */
function fullFace(rank, suit) {
  const narrow = rank === "10" ? 'textLength="24" lengthAdjust="spacingAndGlyphs"' : "";
  const index = `<text x="15" y="24" text-anchor="middle" font-size="23" font-weight="700" font-family="Georgia, serif" ${narrow}>${rank}</text>`;
  const corner = `<g transform="rotate(180 50 69)">${index}${pip(suit, 15, 36, 15)}</g>`;
  if (rank === "A") return corner + pip(suit, M, 69, 50);
  if (COURTS[rank]) return corner + bothWays(court(rank, "translate(21 11) scale(.97)")) + part("M22 67h56v4H22z", GOLD);
  const size = Number(rank) > 6 ? 18 : 21;
  /** @param {[number, number][]} places */
  const pips = (places) => places.map(([x, y]) => pip(suit, x, y, size)).join("");
  const middle = pips(PIPS[rank].filter(([, y]) => y === 69)) + (rank === "7" ? pip(suit, M, 50.5, size) : "");
  return corner + bothWays(pips(PIPS[rank].filter(([, y]) => y < 69))) + middle;
}

const EYES = dot(14.5, 20, 1.8, INK) + dot(25.5, 20, 1.8, INK);
/** @type {(fur: string) => string} */
const head = (fur) => dot(20, 22, 14, fur);
/** @type {(fur: string, muzzle: string) => string} */
const furry = (fur, muzzle) => head(fur) + dot(20, 28, 6, muzzle) + EYES + part("M17 25h6l-3 4z", INK);
/** @type {(x: number, y: number, r: number, fill: string) => string} */
const pair = (x, y, r, fill) => dot(x, y, r, fill) + dot(40 - x, y, r, fill);
/** @type {(fur: string) => string} */
const pointedEars = (fur) => part("M6 20L5 3l13 8zM34 20l1-17-13 8z", fur);
/** @type {Record<string, string>} In a box of 40, by the ids in `playing/names.py`. */
const ANIMALS = {
  fox: pointedEars("#c4551a") + part("M4 19q16-19 32 0L20 37z", "#ee7d2d") + part("M4 19l11 5 5 9 5-9 11-5q-5 13-16 18Q9 32 4 19z", "#fff") + EYES + dot(20, 33, 2.4, INK),
  owl: pointedEars("#6f4b2a") + head("#96683b") + pair(14, 20, 6, "#fff6dc") + pair(14, 20, 2.7, INK) + part("M17 24h6l-3 7z", GOLD),
  bear: pair(9, 10, 5.5, "#6b4226") + furry("#86552f", "#e5c39b"),
  frog: pair(12, 12, 6.5, "#58a83c") + part("M4 24a16 12 0 1 0 32 0 16 12 0 1 0-32 0", "#58a83c") + pair(12, 12, 4, "#fff") + pair(12, 12, 2, INK) + part("M10 25q10 9 20 0-10 4-20 0z", INK),
  cat: pointedEars("#e0a73c") + furry("#f0bf5a", "#fff3d6"),
  panda: pair(9, 10, 5.5, INK) + head("#fff") + pair(14, 20, 4.3, INK) + pair(14.5, 19.5, 1.4, "#fff") + dot(20, 27, 2.2, INK),
  pig: pointedEars("#e5849a") + head("#f5aab9") + EYES + dot(20, 27, 5.5, "#e5849a") + pair(18, 27, 1.1, INK),
  mouse: pair(8, 11, 7.5, "#9a9aa5") + pair(8, 11, 4.5, "#f5aab9") + furry("#b4b4bf", "#e6e6ec"),
  hare: part("M10 14Q7-6 17 4l1 10zM30 14Q33-6 23 4l-1 10z", "#b08d62") + furry("#cfae82", "#fff"),
  lion: dot(20, 21, 19, "#a8571c") + furry("#edb449", "#fff3d6"),
  wolf: pointedEars("#4d5864") + furry("#768493", "#e6e6ec"),
  duck: head("#f7d63e") + EYES + part("M12 28q8-9 16 0-8 6-16 0z", "#ee7d2d"),
};

const sheet = document.createElementNS("http://www.w3.org/2000/svg", "svg");

/**
 * The address of a drawing, which is made when it is first asked for.
 * @param {string} id
 * @param {() => string} draw
 */
function drawing(id, draw) {
  if (!sheet.isConnected) document.body.append(sheet);
  if (!sheet.getElementById(id)) sheet.insertAdjacentHTML("beforeend", `<defs><g id="${id}">${draw()}</g></defs>`);
  return `#${id}`;
}

/** @type {(cls: string, box: string, href: string) => any[]} */
const shown = (cls, box, href) => ["svg", { class: cls, viewBox: box, "aria-hidden": "true" }, ["use", { href }]];

/**
 * What a card shows where there is room. table.css picks by the card's width.
 * @param {string} rank
 * @param {string} suit
 */
export function cardArt(rank, suit) {
  const full = shown("art", "0 0 100 138", drawing(`art-${rank}${suit}`, () => fullFace(rank, suit)));
  return COURTS[rank] ? [full, shown("bust", "0 0 60 60", drawing(`bust-${rank}`, () => court(rank, "")))] : [full];
}

/** @param {{ face: string }} seat `face` is an animal's id, or a person's initial. */
export function portrait({ face }) {
  if (!Object.hasOwn(ANIMALS, face)) return ["span", { class: "portrait", "aria-hidden": "true", "data-initial": face }];
  return shown("portrait", "-2 -2 44 44", drawing(`animal-${face}`, () => ANIMALS[face]));
}
