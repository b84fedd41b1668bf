// Files go to and from the server in parts, which `server/transfers.py` joins and cuts. Each part
// is sent once, and taps can pass between them.
import { connection, send } from "./connection.js";
import { formatted, showProgress, toast } from "./status.js";

/** @typedef {{ n: string, name: string, type: string, data?: string, length?: number }} Download In base64, whole or to be fetched. */

// Multiples of 3 and of 4, so that every part is whole base64.
const SMALLEST_PART = 24 * 1024;
const LARGEST_PART = 32 * SMALLEST_PART;
/** @type {Set<string>} */
const saved = new Set();
/** @type {Promise<void>} */
let transfers = Promise.resolve();
let underWay = 0;

/** What the last page brought of a download. */
export const arrived = { part: "" };

export const transferring = () => underWay > 0;

/**
 * One file at a time, which is all that the server keeps.
 * @param {() => Promise<void>} transfer
 */
function queue(transfer) {
  underWay++;
  connection.changed();
  transfers = transfers.then(transfer).catch(reportError).then(() => {
    underWay--;
    connection.changed();
  });
}

/**
 * Sends a part, and gives the size for the next, such that each takes about a second.
 * @param {string} action
 * @param {object} value
 * @param {number} size
 */
async function exchange(action, value, size) {
  const began = Date.now();
  await send(action, value, { background: true });
  const took = Date.now() - began;
  return took < 600 ? Math.min(LARGEST_PART, 2 * size) : took > 1500 ? Math.max(SMALLEST_PART, size / 2) : size;
}

/**
 * @param {Blob} blob
 * @returns {Promise<string | null>} Null if the file has gone or changed since it was picked.
 */
function base64(blob) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(typeof reader.result === "string" ? (reader.result.split(",")[1] ?? "") : null);
    reader.readAsDataURL(blob);
  });
}

/** @param {number} bytes */
function sizeInWords(bytes) {
  const [scale, unit] = bytes < 1e6 ? [1e3, "kilobyte"] : [1e6, "megabyte"];
  return formatted(bytes / scale, { style: "unit", unit });
}

/**
 * @param {HTMLInputElement} input
 * @param {string} action
 */
export function upload(input, action) {
  const file = input.files?.[0];
  const most = Number(input.dataset.most);
  const { learner } = connection.origin();
  input.value = "";
  if (!file) return;
  if (/^(image|video|audio)\//.test(file.type)) return toast("not-text", "bad");
  if (file.size > most) return toast("too-large", "bad", sizeInWords(most));
  queue(async () => {
    const fault = await sendParts(file, input);
    if (!fault) await send(action, { name: file.name, size: file.size }, { origin: { ...connection.origin(), learner } });
    showProgress("");
    if (fault) toast(fault, "bad");
  });
}

/**
 * @param {File} file
 * @param {HTMLInputElement} input
 * @returns {Promise<string>} The name of what went wrong, if anything did.
 */
async function sendParts(file, input) {
  let [at, size] = [0, SMALLEST_PART];
  do {
    const data = await base64(file.slice(at, at + size));
    if (data === null) return "unreadable";
    const [{ session }, end] = [connection.origin(), at + size];
    showProgress("sending", at / (file.size || 1));
    size = await exchange("upload part", { at, data }, size);
    if (!input.isConnected) return "sending-stopped";
    at = at && session !== connection.origin().session ? 0 : end; // a new session has none of the earlier parts
  } while (at < file.size);
  showProgress("sending", 1);
  return "";
}

/** @param {Download} file */
export function download(file) {
  if (saved.has(file.n)) return;
  saved.add(file.n);
  if (file.data !== undefined) return save(file, file.data);
  queue(async () => {
    const data = await fetchParts(file.n, file.length ?? 0);
    showProgress("");
    if (data === null) toast("download-stopped", "bad");
    else save(file, data);
  });
}

/**
 * @param {string} n
 * @param {number} length
 */
async function fetchParts(n, length) {
  let [data, size] = ["", 4 * SMALLEST_PART];
  while (data.length < length) {
    showProgress("receiving", data.length / length);
    size = await exchange("download part", { n, at: data.length, size }, size);
    if (!arrived.part) return null;
    data += arrived.part;
  }
  return data;
}

/**
 * @param {Download} file
 * @param {string} data
 */
function save({ name, type }, data) {
  const text = atob(data);
  const bytes = new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
  const href = URL.createObjectURL(new Blob([bytes], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
