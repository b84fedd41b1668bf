// The line to the server. An event waits here until the server says that it has handled it, so
// one given while the connection is down is sent when it is back.
const RESEND_MS = 2500;
const waiting = [];
const page = Math.random().toString(36).slice(2);
let count = 0;
let sentAt = 0;

export const line = { trigger: () => {}, redraw: () => {}, changed: () => {}, origin: () => ({}) };
export const redraw = () => line.redraw();
export const oldest = () => waiting.find((event) => !event.quiet);

export function connected() {
  const state = document.querySelector("[data-testid=stApp]")?.dataset.testConnectionState;
  return state === "CONNECTED";
}

// A `quiet` event only asks for news, so it is dropped when anything else is under way.
export function send(action, value = null, { quiet = false } = {}) {
  const same = (event) => event.action === action && JSON.stringify(event.value) === JSON.stringify(value);
  if (waiting.some(same) || (quiet && (waiting.length || !connected()))) return;
  const event = { n: `${page} ${++count}`, action, value, quiet, at: Date.now(), ...line.origin() };
  waiting.push(event);
  if (waiting[0] === event) transmit();
  line.changed();
}

export function handled(n) {
  if (waiting[0]?.n !== n) return null;
  const event = waiting.shift();
  sentAt = 0;
  return event;
}

export const travelling = () => waiting.some((event) => event.action === "go");

export function transmit() {
  if (!waiting.length || !connected()) return;
  sentAt = Date.now();
  line.trigger("event", { ...waiting[0], sentAt });
}

export function sendNext() {
  if (Date.now() - sentAt > RESEND_MS) transmit();
}
