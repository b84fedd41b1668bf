// What the page needs of Streamlit's own script: the state of its socket, and a free hand with history.
const PATIENCE_MS = 4000;
let patience = PATIENCE_MS;
let askedUntil = 0;

const app = () => document.querySelector("[data-testid=stApp]");

export const connected = () => app()?.getAttribute("data-test-connection-state") === "CONNECTED";

// Streamlit would answer Back by running its own idea of the page and mounting the component anew.
// Chromium calls its listener before any that is added later, so the event cannot be stopped.
export function takeOverHistory() {
  let fiber = Object.entries(app() ?? {}).find(([name]) => name.startsWith("__reactFiber"))?.[1];
  while (fiber && !fiber.stateNode?.onHistoryChange) fiber = fiber.return;
  if (fiber) removeEventListener("popstate", fiber.stateNode.onHistoryChange);
}

// A socket can die with no sign, as when a phone locks. Streamlit opens a new one if its heartbeat
// goes unanswered. The server answers that at once, however busy the page's own script is.
export function checkPulse() {
  if (!connected() || Date.now() < askedUntil) return;
  askedUntil = Date.now() + patience + 500; // asking again would start Streamlit's timer anew
  postMessage({ stCommVersion: 1, type: "SEND_APP_HEARTBEAT", ackTimeoutMilliseconds: patience }, location.origin);
}

// On a network so slow that it only seems dead, each new socket is given longer.
export function noteLoss() {
  if (Date.now() < askedUntil) patience = Math.min(2 * patience, 16 * PATIENCE_MS);
  askedUntil = 0;
}

export function noteReply() {
  patience = PATIENCE_MS;
}
