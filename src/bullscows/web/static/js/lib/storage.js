/**
 * JSON in the browser's storage. Where that is forbidden or full, values are held in memory, and
 * last as long as the page.
 */

/** @type {Map<string, string>} */
const unsaved = new Map();

/** The value under this key, or null. @param {string} key @returns {any} */
export function stored(key) {
  try {
    return JSON.parse(unsaved.get(key) ?? localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/** Keep a value, or forget it if it is null. Returns whether that will outlast the page.
 * @param {string} key @param {unknown} value */
export function store(key, value) {
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify(value));
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, JSON.stringify(value));
    return false;
  }
}

/** Every key that starts with this and has a value. @param {string} prefix */
export function keysUnder(prefix) {
  const keys = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage)) keys.add(key);
  } catch {
    // Only what is in memory, then.
  }
  return [...keys].filter((key) => key.startsWith(prefix) && stored(key) !== null);
}
