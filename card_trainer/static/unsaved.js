// The taps that the server could not store. They are sent again until it can, also after a reload.
import { keep, recall } from "./storage.js";

/** @typedef {{ action: string, value: unknown, from?: string }} Tap */

/** @type {Tap[]} */
let taps = recall("unsaved", "taps") ?? [];

export const unsavedTaps = () => taps;

/**
 * A later tap on the same thing takes the place of an earlier one.
 * @param {Tap} tap
 * @param {boolean} isUnsaved
 */
export function noteTap(tap, isUnsaved) {
  const at = taps.findIndex(({ action, from }) => action === tap.action && from === tap.from);
  if (at < 0 && !isUnsaved) return;
  taps = [...taps];
  taps.splice(at < 0 ? taps.length : at, 1, ...(isUnsaved ? [tap] : []));
  keep("unsaved", "taps", taps);
}
