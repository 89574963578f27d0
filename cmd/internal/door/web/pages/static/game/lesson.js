// The editor in which a player teaches their mouse.

import { find } from "../shared/dom.js";
import { levelOf, lineBreak } from "../shared/indent.js";

/** @import {Message} from "./types.js" */

/**
 * @typedef {object} LessonListener
 * @property {(program: string) => boolean} send reports whether the program was taken
 * @property {() => void} onEdit
 */

export class Lesson {
  /** What has been written and not yet taught. It is there again when the editor next opens. */
  draft = "";
  #mostBytes = 0;
  #dialog = find("lesson", HTMLDialogElement);
  #text = find("lesson-text", HTMLTextAreaElement);
  #problem = find("lesson-problem", HTMLElement);

  /** @param {LessonListener} listener */
  constructor(listener) {
    this.listener = listener;
    onEditingButton("lesson-teach", () => this.#submit());
    onEditingButton("lesson-close", () => this.#dialog.close());
    onEditingButton("lesson-indent", () => this.#insert(levelOf(this.#text.value)));
    onEditingButton("lesson-clear", () => {
      this.#text.select();
      this.#insert("");
    });
    this.#text.addEventListener("input", () => {
      this.draft = this.#text.value;
      listener.onEdit();
    });
    this.#text.addEventListener("beforeinput", (event) => {
      if (event.inputType === "insertLineBreak") {
        event.preventDefault();
        this.#insert(lineBreak(this.#text.value, this.#text.selectionStart));
      }
    });
    this.#text.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) {
        this.#submit();
      }
    });
  }

  /** @param {NonNullable<Message["asksProgram"]>} asked */
  open({ source, mostBytes }) {
    this.#mostBytes = mostBytes;
    this.#text.value = this.draft || source;
    this.warn("");
    this.#dialog.showModal();
    // A paste then takes the place of the last program, and is not added to it.
    this.#text.setSelectionRange(0, this.draft ? 0 : source.length, "backward");
  }

  /** Stays open at the fault, if the program was refused. @param {Message} reply */
  answer({ failed, blocks, faultLine }) {
    if (!failed) {
      this.draft = "";
      this.#dialog.close();
      return;
    }
    this.warn(blocks[0].paragraphs[0].map((span) => span.text).join(""));
    if (faultLine) {
      this.#select(faultLine);
    }
  }

  /** @param {string} problem */
  warn(problem) {
    this.#problem.textContent = problem;
  }

  #submit() {
    const program = this.#text.value;
    // JSON spells most control characters in six, which could take a message past what the server reads.
    const isTooLong = bytesIn(program) > this.#mostBytes || bytesIn(JSON.stringify(program)) > 2 * this.#mostBytes + 2;
    if (isTooLong) {
      this.warn(`A program may have at most ${this.#mostBytes / 1024} KiB.`);
      return;
    }
    const taken = this.listener.send(program);
    this.warn(taken ? "" : "The game is not connected, so try again in a moment. Your program is kept here.");
  }

  /** @param {string} text */
  #insert(text) {
    this.#text.focus();
    // Only this way can be undone.
    document.execCommand(text ? "insertText" : "delete", false, text);
  }

  /** @param {number} number from 1 */
  #select(number) {
    const lines = this.#text.value.split("\n");
    const start = lines.slice(0, number - 1).reduce((length, line) => length + line.length + 1, 0);
    this.#text.focus();
    const line = lines[number - 1] ?? "";
    const end = start + line.length;
    this.#text.setSelectionRange(end - line.trimStart().length, end);
    const lineHeight = Number.parseFloat(getComputedStyle(this.#text).lineHeight);
    this.#text.scrollTo({ left: 0, top: number * lineHeight - this.#text.clientHeight / 2 });
  }
}

/**
 * The focus stays in the text, or a phone would put its keyboard away, and Chromium would give the prompt no caret afterwards.
 * @param {string} id
 * @param {() => void} edit
 */
function onEditingButton(id, edit) {
  const button = find(id, HTMLElement);
  button.addEventListener("mousedown", (event) => event.preventDefault());
  button.addEventListener("click", edit);
}

/** @param {string} text */
function bytesIn(text) {
  return new TextEncoder().encode(text).length;
}
