// Animates the cards of a game from where they were to where they are now.

/** @typedef {Map<string | null, {node: Element, box: DOMRect}>} Places */

/** @type {Animation[]} Those of the latest move. */
let moving = [];

/** Resolves once the cards lie still. Until then, one may reach past the edge of the felt. */
export const cardsLanded = () => Promise.allSettled(moving.map((motion) => motion.finished));

/**
 * Call it before the table is redrawn.
 * @returns {Places}
 */
export const cardPlaces = () => placesOf(document.querySelectorAll(".playing .felt .card"));

/**
 * @param {NodeListOf<Element>} cards
 * @returns {Places}
 */
const placesOf = (cards) => new Map([...cards].map((node) => [node.getAttribute("data-card"), { node, box: boxOf(node) }]));

/**
 * @param {Places} before
 * @param {number | undefined} from the seat that new cards come from
 * @param {number | undefined} to the seat that gathers the cards that have left
 * @param {number} duration
 */
export function moveCards(before, from, to, duration) {
  const felt = document.querySelector("main .felt");
  if (!felt) return;
  // All is measured before anything moves, since a measure after a move lays the page out again.
  const now = placesOf(felt.querySelectorAll(".card"));
  const [source, sink] = [seatBox(felt, from), seatBox(felt, to)];
  const leaving = sink ? [...before].filter(([code]) => !now.has(code)) : [];
  if (sink) for (const [, { node, box }] of leaving) gather(node, box, sink, duration);
  let dealt = 0;
  moving = [];
  for (const [code, { node, box }] of now) {
    const old = before.get(code)?.box;
    if (old && Math.hypot(old.x - box.x, old.y - box.y, old.width - box.width) < 1) continue;
    /** @type {KeyframeAnimationOptions} */
    const timing = { duration, easing: "ease-out", fill: "backwards" };
    if (old) moving.push(node.animate({ transform: [towards(box, old), "none"] }, timing));
    else if (source) {
      const delay = duration * ((leaving.length ? 0.6 : 0) + 0.12 * dealt++);
      moving.push(node.animate({ transform: [towards(box, source, 0.3), "none"], opacity: [0, 1, 1] }, { ...timing, delay }));
    }
  }
}

/**
 * On the page rather than the screen, since the page may scroll between two drawings.
 * @param {Element} node
 */
function boxOf(node) {
  const { x, y, width, height } = node.getBoundingClientRect();
  return new DOMRect(x + scrollX, y + scrollY, width, height);
}

/**
 * @param {Element} felt
 * @param {number | undefined} seat
 */
function seatBox(felt, seat) {
  if (seat === undefined) return null;
  const node = felt.querySelector(`[data-seat="${seat}"] .seat-name`) ?? felt.querySelector(".hand .felt-label");
  return node ? boxOf(node) : null;
}

/**
 * The card is gone from the table, so it makes the trip outside the redrawn page.
 * @param {Element} card
 * @param {DOMRect} box
 * @param {DOMRect} sink
 * @param {number} duration
 */
function gather(card, box, sink, duration) {
  const ghost = Object.assign(document.createElement("div"), { className: "trainer ghost", inert: true });
  ghost.style.cssText = `left:${box.x}px;top:${box.y}px;--w:${box.width}px`;
  ghost.append(card);
  document.body.append(ghost);
  const path = { transform: ["none", towards(box, sink, 0.3)], opacity: [1, 1, 0] };
  ghost.animate(path, { duration, easing: "ease-in" }).onfinish = () => ghost.remove();
}

/**
 * The transform that lays one box over another.
 * @param {DOMRect} box
 * @param {DOMRect} other
 */
function towards(box, other, scale = other.width / box.width) {
  const x = other.x + other.width / 2 - (box.x + box.width / 2);
  const y = other.y + other.height / 2 - (box.y + box.height / 2);
  return `translate(${x}px, ${y}px) scale(${scale})`;
}
