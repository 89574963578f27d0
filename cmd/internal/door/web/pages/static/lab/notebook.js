// The learner's program, and those before it, as the browser keeps them. Whatever replaces a program puts it aside first.

import { keep, recall } from "../shared/storage.js";

/** It runs, and falls short, so the first thing to do is to improve it. */
export const starter = `# Press Run. Then help
# me find the cheese!
while wall_in_front():
    turn_left()
while front_is_clear():
    move()
print("A wall! Help!")
`;

const mostPutAside = 20;
const keys = { program: "program", earlier: "earlier-programs" };

/** @typedef {{text: string, time: number}} Earlier */

export class Notebook {
  text = recall("localStorage", keys.program) ?? starter;
  /** False once the browser has refused to keep something. */
  isKept = true;
  /** What this page last read or wrote. Anything else in its place is another tab's work. */
  #stored = this.text;
  /** Stands in for the browser's list where that cannot be written. @type {Earlier[] | undefined} */
  #unkept;

  get isWrittenIn() {
    return isWork(this.text);
  }

  /** The latest first. @returns {Earlier[]} */
  get earlier() {
    const all = this.#unkept ?? JSON.parse(recall("localStorage", keys.earlier) ?? "[]");
    return all.filter((/** @type {Earlier} */ { text }) => text !== this.text);
  }

  /** @param {string} text */
  write(text) {
    this.text = text;
    const stored = recall("localStorage", keys.program);
    if (stored !== null && stored !== this.#stored) {
      this.#putAside(stored);
    }
    const isWritten = keep("localStorage", keys.program, text);
    this.#stored = isWritten ? text : this.#stored;
    this.isKept = isWritten && !this.#unkept;
  }

  /**
   * Gives the text that was put aside, if there was any work in it.
   * @param {string} text
   */
  replace(text) {
    const before = this.text;
    this.write(text);
    const isPutAside = this.#putAside(before);
    return isPutAside ? before : undefined;
  }

  /** @param {string} text */
  #putAside(text) {
    if (!isWork(text) || text === this.text) {
      return false;
    }
    const others = this.earlier.filter((other) => other.text !== text);
    const all = [{ text, time: Date.now() }, ...others].slice(0, mostPutAside);
    const isWritten = keep("localStorage", keys.earlier, JSON.stringify(all));
    this.#unkept = isWritten ? undefined : all;
    this.isKept &&= isWritten;
    return true;
  }
}

/** @param {string} text */
function isWork(text) {
  return text !== starter && text.trim() !== "";
}
