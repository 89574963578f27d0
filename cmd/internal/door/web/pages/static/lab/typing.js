// What Tab, Enter, Backspace and the list of words do to Python. Each function gives an edit, and changes nothing itself.

import { levelOf, lineBefore, lineBreak } from "../shared/indent.js";

/** @typedef {{value: string, selectionStart: number, selectionEnd: number}} Field */
/** Puts text in place of a range. The caret follows it, unless there is a range to select. */
/** @typedef {{from: number, to: number, text: string, select?: [number, number]}} Edit */

/**
 * @param {Field} field
 * @returns {Edit}
 */
export function newLine({ value, selectionStart: from, selectionEnd: to }) {
  return { from, to, text: lineBreak(value, from) };
}

/**
 * Types a word from the list, on a new line if the caret is after a whole statement.
 * @param {Field} field
 * @param {string} word
 * @returns {Edit}
 */
export function addWord(field, word) {
  const { value, selectionStart: from, selectionEnd: to } = field;
  const before = lineBefore(value, from);
  if (/^(and|or) /.test(word)) {
    return { from, to, text: before.endsWith(" ") ? word : ` ${word}` };
  }
  return { from, to, text: /[):] *$/.test(before) ? newLine(field).text + word : word };
}

/**
 * Indents or outdents every line that the selection touches.
 * @param {Field} field
 * @param {boolean} outwards
 * @returns {Edit}
 */
export function shift({ value, selectionStart: start, selectionEnd: end }, outwards) {
  const level = levelOf(value);
  const from = start - lineBefore(value, start).length;
  // A selection that ends at the start of a line leaves that line out.
  const to = `${value}\n`.indexOf("\n", Math.max(start, end - 1));
  const oneLevel = new RegExp(`^(\t| {1,${level.length}})`);
  const lines = value.slice(from, to).split("\n");
  const text = lines.map((line) => (outwards ? line.replace(oneLevel, "") : level + line)).join("\n");
  const caret = Math.max(from, start + text.length - (to - from));
  return { from, to, text, select: start === end ? [caret, caret] : [from, from + text.length] };
}

/**
 * In an indent of spaces, goes back to the level before.
 * @param {Field} field
 * @returns {Edit | undefined}
 */
export function backspace({ value, selectionStart: at, selectionEnd }) {
  const before = lineBefore(value, at);
  if (at !== selectionEnd || !/^ +$/.test(before)) {
    return undefined;
  }
  const width = levelOf(value).length;
  return { from: at - (before.length % width || width), to: at, text: "" };
}

/**
 * Undoes the curl that a phone gives to a quote as it is typed.
 * @param {Field} field
 * @param {string} typed
 * @returns {Edit | undefined}
 */
export function straightQuote({ selectionStart: from, selectionEnd: to }, typed) {
  const text = typed.replace(/^[‘’‚]$/, "'").replace(/^[“”„]$/, '"');
  return text === typed ? undefined : { from, to, text };
}
