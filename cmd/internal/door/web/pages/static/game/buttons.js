// Rows of buttons, each of which stands for a command.

import { make } from "../shared/dom.js";

/**
 * A subject is the name of the offer that a button is about.
 * @typedef {{command: string, label?: string, note?: string, role?: string, subject?: string}} Choice
 * @typedef {(command: string, subject?: string) => void} Tap
 */

/**
 * Listens to a row. A press leaves the focus where it was, so that a phone's keyboard neither comes nor goes.
 * @param {HTMLElement} row
 * @param {Tap} onTap
 */
export function listenTo(row, onTap) {
  row.addEventListener("mousedown", (event) => event.preventDefault());
  row.addEventListener("click", ({ target }) => {
    const button = target instanceof Element ? target.closest("button") : null;
    if (button?.dataset.command) {
      onTap(button.dataset.command, button.dataset.subject);
    }
  });
}

/**
 * Replaces a row's buttons. One who is on them by keyboard stays on them.
 * @param {HTMLElement} row
 * @param {Choice[]} choices
 */
export function fillRow(row, choices) {
  const contents = JSON.stringify(choices);
  if (contents === contentsOf.get(row)) {
    return;
  }
  contentsOf.set(row, contents);
  const focused = row.querySelector(":focus");
  const buttons = choices.map(buttonFor);
  row.replaceChildren(...buttons);
  row.scrollTo(0, 0);
  if (focused) {
    const same = buttons.find((button) => button.dataset.command === focused.getAttribute("data-command"));
    (same ?? buttons[0])?.focus();
  }
}

/** @type {WeakMap<HTMLElement, string>} */
const contentsOf = new WeakMap();

/** @param {Choice} choice */
function buttonFor({ command, label, note, role = "", subject = "" }) {
  const text = label ?? (command.endsWith(" ") ? `${command.trim()}…` : command);
  const button = make("button", { type: "button", class: role, "data-command": command, "data-subject": subject }, text);
  if (label) {
    button.title = command;
  }
  if (note) {
    button.append(" ", make("small", {}, note));
  }
  return button;
}
