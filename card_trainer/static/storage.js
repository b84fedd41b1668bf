// What this tab keeps through a reload. A browser may refuse storage, and then nothing is kept.
const MOST_ENTRIES = 30;

/**
 * @param {string} shelf
 * @returns {Map<string, any>}
 */
function read(shelf) {
  try {
    return new Map(JSON.parse(sessionStorage.getItem(shelf) ?? "[]"));
  } catch {
    return new Map();
  }
}

/**
 * @param {string} shelf
 * @param {string} key
 */
export const recall = (shelf, key) => read(shelf).get(key);

/**
 * @param {string} shelf
 * @param {string} key
 * @param {unknown} value Null takes the entry away.
 */
export function keep(shelf, key, value) {
  const entries = read(shelf);
  entries.delete(key);
  if (value !== null) entries.set(key, value);
  try {
    sessionStorage.setItem(shelf, JSON.stringify([...entries].slice(-MOST_ENTRIES)));
  } catch {
    // Full, or turned off.
  }
}
