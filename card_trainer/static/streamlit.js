// The messages that Streamlit exchanges with the page that hosts it. Without a frame, that is this one.
const PATIENCE_MS = 4000;
let patience = PATIENCE_MS;
let askedUntil = 0;
let isConnected = true; // or this script would not have been loaded
let toldHost = "";

export const connected = () => isConnected;

export const framed = window !== parent;

addEventListener("message", ({ source, data }) => {
  if (source !== window) return;
  if (data?.type === "WEBSOCKET_CONNECTED") isConnected = true;
  if (data?.type === "WEBSOCKET_DISCONNECTED") isConnected = false;
});

/**
 * A host that frames the app keeps its own address in step, so that a reload opens the same page.
 * @param {string} address
 * @param {string} title
 */
export function tellHost(address, title) {
  if (!framed || toldHost === address + title) return;
  toldHost = address + title;
  const { pathname, search } = new URL(address, location.origin);
  for (const message of [
    { type: "SET_CURRENT_PAGE_NAME", currentPageName: pathname.slice(1), currentPageScriptHash: "" },
    { type: "SET_QUERY_PARAM", queryParams: search },
    { type: "UPDATE_HASH", hash: "" },
    { type: "SET_PAGE_TITLE", title },
  ]) {
    parent.postMessage({ stCommVersion: 1, ...message }, location.origin);
  }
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
