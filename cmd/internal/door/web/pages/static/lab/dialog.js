import { find } from "../shared/dom.js";

/**
 * Finds a dialog, and lets its cross or a press outside it close it.
 * @param {string} id
 */
export function closable(id) {
  const dialog = find(id, HTMLDialogElement);
  find(`${id}-close`, HTMLElement).addEventListener("click", () => dialog.close());
  dialog.addEventListener("mousedown", (event) => {
    if (event.target === dialog) {
      dialog.close();
    }
  });
  return dialog;
}
