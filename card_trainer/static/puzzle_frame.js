// Draws one embedded puzzle, inside the frame that `puzzle.js` makes.
import { moveAttention } from "./attention.js";
import { portrait } from "./card_art.js";
import { aloud, namedSuit, spoken } from "./cards.js";
import { connection, handled, send } from "./connection.js";
import { patch, specOf, widgets } from "./dom.js";
import { icon } from "./icons.js";
import { table } from "./table.js";

/**
 * @typedef {object} Page
 * @property {Pick<import("./app.js").Drawing, "page" | "announce" | "title" | "language" | "direction" | "cards">} drawing
 * @property {string} theme
 * @property {(tap: object) => void} tell
 * @property {(height: number) => void} fit
 */

Object.assign(widgets, { suit: namedSuit, icon, portrait, table });
const frame = /** @type {Element & { page: Page }} */ (frameElement);
const root = Object.assign(document.createElement("div"), { className: "trainer embedded" });
const announcer = Object.assign(document.createElement("div"), { className: "unseen", ariaLive: "polite" });
let announced = "";

connection.redraw = () => patch(root, [frame.page.drawing.page]);
connection.trigger = (_, event) => {
  const { n, action, value } = /** @type {import("./connection.js").Message} */ (event);
  frame.page.tell({ n, action, value });
  handled(n, false); // Streamlit keeps it from here on, as it keeps any widget's value
};

root.addEventListener("click", ({ target }) => {
  const control = target instanceof Element && target.closest("button");
  const { tap, click } = control ? specOf(control) : {};
  if (tap) tap();
  else if (click) send(click);
});

function show() {
  const { drawing, theme } = frame.page;
  const isInUse = document.hasFocus(); // another widget's rerun must not draw the focus here
  Object.assign(spoken, drawing.cards);
  Object.assign(document.documentElement, { lang: drawing.language, dir: drawing.direction });
  document.documentElement.dataset.theme = theme;
  document.title = drawing.title;
  connection.redraw();
  if (isInUse) moveAttention(root, false, true);
  if (drawing.announce !== announced) announcer.textContent = aloud(drawing.announce);
  announced = drawing.announce;
}

document.body.append(root, announcer);
new ResizeObserver(() => frame.page.fit(root.offsetHeight)).observe(root);
addEventListener("drawing", show);
show();
