// A program's run, in which a beat is a line and not a move. A line is lit while the mouse does what it says, and until the next.

import { kinds, RunReel, turnBetween } from "../shared/runreel.js";
import { between } from "../shared/squares.js";
import { contains } from "./edits.js";
import { extentOf } from "./painter.js";
import { keptInside } from "./race.js";

/** @import {Drawing, Recording} from "./types.js" */

export class LineReel extends RunReel {
  #skipped;

  /**
   * @param {Recording} recording
   * @param {Drawing} drawing
   */
  constructor(recording, drawing) {
    super(keptInside(recording.run, drawing), extentOf(drawing));
    this.recording = recording;
    this.length = recording.lines.length;
    // The step in from the outside is left out.
    this.#skipped = contains(drawing, recording.run.origin) ? 0 : 1;
  }

  /** From 1, or 0 before the first. */
  get line() {
    return this.recording.lines[Math.ceil(this.time) - 1]?.[0] ?? 0;
  }

  /**
   * How many things the program has printed before a beat.
   * @param {number} beat
   */
  printedBefore(beat) {
    return this.recording.lines[beat]?.[2] ?? this.recording.printed.length;
  }

  /** @param {number} index */
  isDue(index) {
    return index < this.#actionsBefore(Math.floor(this.time));
  }

  pose() {
    const beat = Math.floor(this.time);
    const during = this.run.actions.slice(this.#actionsBefore(beat), this.#actionsBefore(beat + 1));
    const move = during.find(([kind]) => kind !== kinds.mark);
    if (!move) {
      return { at: this.square, turns: this.facing };
    }
    const [, row, col, facing] = move;
    const share = this.time - beat;
    return { at: between(this.square, [row, col], share), turns: this.facing + turnBetween(this.facing, facing) * share };
  }

  /** @param {number} beat */
  #actionsBefore(beat) {
    const line = this.recording.lines[beat];
    return line ? line[1] - this.#skipped : this.run.actions.length;
  }
}
