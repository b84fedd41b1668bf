// Speaks each line that waits to be read, with a voice on the device: no text goes to another host.
import { aloud } from "./cards.js";
import { redraw, send } from "./connection.js";

const LINES = ".prose, .prompt, .hint, .verdict-title, .verdict-text, .note, .count li, .first-habits li";
const speech = globalThis.speechSynthesis;
/** @type {string[]} The lines on the page when it was last read. */
let read = [];

// Voices may arrive after the first drawing.
speech?.addEventListener("voiceschanged", () => redraw());
// A page without the switch would otherwise go on with the last page's line.
const watcher = new MutationObserver(() => readPage());

function localVoice() {
  const own = (speech?.getVoices() ?? []).filter((voice) => voice.localService && voice.lang.split(/[-_]/)[0] === document.documentElement.lang);
  return own.find((voice) => voice.default) ?? own[0];
}

/** @param {string[]} lines */
function speak(lines) {
  const voice = localVoice();
  speech.cancel();
  for (const line of lines) speech.speak(Object.assign(new SpeechSynthesisUtterance(line), { voice, lang: voice.lang }));
}

function readPage() {
  if (!document.querySelector(".read-aloud[aria-checked=true]")) {
    watcher.disconnect();
    read = [];
    return speak([]);
  }
  const lines = [...document.querySelectorAll(`main :is(${LINES})`)].map((node) => aloud(node.textContent ?? "").replaceAll("\ufe0e", ""));
  const fresh = lines.filter((line) => !read.includes(line));
  if (fresh.length || lines.length < read.length) speak(fresh);
  read = lines;
}

/**
 * @param {{ on: boolean, action: string, label: string }} data
 * @returns {import("./dom.js").Tree}
 */
export function readAloud({ on, action, label }) {
  if (!localVoice()) return null;
  if (on) watcher.observe(document.body, { subtree: true, childList: true, characterData: true, attributeFilter: ["aria-checked"] });
  const tap = () => {
    if (!on) speak([label]); // Safari speaks only once it has done so during a tap
    send(action);
  };
  const spec = { class: "button quiet read-aloud", key: "read-aloud", type: "button", role: "switch", "aria-checked": String(on), "aria-label": label, title: label, tap };
  return ["button", spec, ["x-icon", { icon: on ? "speaking" : "silent" }]];
}
