import { make } from "./dom.js";

/**
 * Copies text, and reports whether the browser allowed that.
 * @param {string} text
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyBySelecting(text);
  }
}

/**
 * A page on plain HTTP, as in a classroom, has no navigator.clipboard.
 * @param {string} text
 */
function copyBySelecting(text) {
  const focused = document.activeElement;
  const field = make("textarea", { class: "unseen", readonly: "" }, text);
  // Nothing outside an open dialog can be selected.
  (document.querySelector("dialog[open]") ?? document.body).append(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) {
    focused.focus();
  }
  return copied;
}
