/** @type {Record<string, string>} */
const PATHS = {
  home: "M3 11 12 3l9 8M5 10v10h5v-6h4v6h5V10",
  learn: "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1zM12 6v14",
  puzzles: "M12 3a9 9 0 1 0 .1 0zM12 8a4 4 0 1 0 .1 0zM12 12h.1",
  play: "M11 3h8a1 1 0 0 1 1 1v13a1 1 0 0 1-1 1h-8a1 1 0 0 1-1-1V4a1 1 0 0 1 1-1zM7 6 3 7.5l4 13.5 5-1",
  ask: "M4 4h16v13h-9l-4 4v-4H4zM10 9a2 2 0 1 1 3 1.7c-.7.4-1 .7-1 1.3M12 14.5h.1",
  rules: "M6 3h12v18H6zM9 8h6M9 12h6M9 16h4",
  progress: "M4 20V4M4 20h16M8 15l4-5 3 3 5-7",
  teach: "M3 4h18v12H3zM8 21l4-5 4 5M7 9h6",
  class: "M9 5a3 3 0 1 0 .1 0zM3 20c0-7 12-7 12 0M16 5.5a3 3 0 0 1 0 5.5M18 15c2 .8 3 2.5 3 5",
  scorepad: "M6 3h12v18H6zM6 8h12M12 8v13M8.5 12h1M14.5 12h1M8.5 16h1",
  table: "M12 8a4 4 0 1 0 .1 0zM9 3h6M9 21h6M3 9v6M21 9v6",
  "house-rules": "M4 7h9M17 7h3M4 17h3M11 17h9M15 5a2 2 0 1 0 .1 0zM9 15a2 2 0 1 0 .1 0z",
  language: "M12 3a9 9 0 1 0 .1 0zM3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  more: "M4 7h16M4 12h16M4 17h16",
  back: "M15 5l-7 7 7 7",
  on: "M9 5l7 7-7 7",
  right: "M5 13l5 5L19 7",
  wrong: "M6 6l12 12M18 6 6 18",
  hint: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
  solution: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9a3 3 0 1 0 .1 0z",
  add: "M12 5v14M5 12h14",
  down: "M6 9l6 6 6-6",
  review: "M4 12a8 8 0 1 0 3-6.2L4 9M4 4v5h5",
  star: "M12 3l2.7 5.8 6.3.8-4.6 4.4 1.2 6.3L12 17.2l-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z",
  daily: "M4 6h16v14H4zM4 10h16M8 3v4M16 3v4M12 15h.1",
  streak: "M13 3 5 14h6l-1 7 9-11h-6z",
  print: "M7 9V3h10v6M7 17H4V9h16v8h-3M7 14h10v7H7z",
  up: "M12 19V5M6 11l6-6 6 6",
  share: "M10 14l4-4M8 11l-3 3a3.5 3.5 0 0 0 5 5l3-3M16 13l3-3a3.5 3.5 0 0 0-5-5l-3 3",
};

/** @param {{ icon: string }} data */
export const icon = ({ icon: name }) => [
  "svg",
  { viewBox: "0 0 24 24", class: `icon icon-${name}`, "aria-hidden": "true" },
  ["path", { d: PATHS[name] }],
];
