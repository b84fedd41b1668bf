// What a board fails to show at once. Piles may scroll, and so may a felt with an oversized row.
() => {
  if (document.querySelector(".first-habits")) return document.documentElement.scrollHeight > innerHeight + 1 ? ["the page scrolls"] : [];
  const OVERSIZED = 10;
  const all = (selector) => [...document.querySelectorAll(`.board :is(${selector})`)].filter((node) => node.checkVisibility());
  const box = (node) => node.getBoundingClientRect();
  const inside = (a, b) => a.top >= b.top - 1 && a.bottom <= b.bottom + 1 && a.left >= b.left - 1 && a.right <= b.right + 1;
  const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const shows = (node) => [screen, box(node.closest(".board > *"))].every((frame) => inside(box(node), frame));
  const faults = [];
  const note = (fault, nodes) => faults.push(...nodes.map((node) => `${fault} ${node.classList[0]}`));

  const oversized = all(".fan").some((row) => row.querySelectorAll(".card").length >= OVERSIZED);
  const words = all(".prompt, .ticker, .verdict, .hint, .prose, .count, .board-ways .button");
  const felt = all(".fact, .seat-name, .seat-notes, .call, .card:not(.piles *)");
  note("hidden", [...words, ...(oversized ? [] : felt)].filter((node) => !shows(node)));
  if (!all(".prompt, .ticker, .playing .hint").length) faults.push("no question");
  if (!all(".board-ways .button, button.card").length) faults.push("no way on");
  if (document.documentElement.scrollHeight > innerHeight + 1) faults.push("the page scrolls");

  const parts = all(".fact, .seat-name, .seat-notes, .call, .spot, .fan, .seat .cards");
  note("covered", parts.filter((node, n) => parts.slice(0, n).some((other) => overlap(box(node), box(other)))));
  const targets = all("button.card, .board-ways .button");
  const exposed = (node, next) => (next && overlap(box(node), box(next)) ? box(next).left - box(node).left : box(node).width);
  note("small", targets.filter((node, n) => Math.min(exposed(node, targets[n + 1]), box(node).height) < 43.9));
  const size = (node) => Number.parseFloat(getComputedStyle(node).fontSize);
  note("small text", [...all(".prompt, .verdict-text, .hint").filter((node) => size(node) < 16), ...felt.filter((node) => size(node) < 13)]);
  return faults;
};
