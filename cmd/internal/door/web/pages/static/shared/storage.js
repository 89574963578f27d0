// A browser may refuse to keep anything, or be full. The pages then work on, and only forget.

/** @typedef {"localStorage" | "sessionStorage"} Shelf */

/**
 * @param {Shelf} shelf
 * @param {string} key
 */
export function recall(shelf, key) {
  try {
    return window[shelf].getItem(key);
  } catch {
    return null;
  }
}

/**
 * Reports whether the browser allowed it.
 * @param {Shelf} shelf
 * @param {string} key
 * @param {string} value
 */
export function keep(shelf, key, value) {
  try {
    window[shelf].setItem(key, value);
    return true;
  } catch {
    return false;
  }
}
