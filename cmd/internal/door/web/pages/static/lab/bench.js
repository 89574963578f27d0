// The maze that is on the bench, and those before it. It sends "change" when there is another, or more is known of it.

import * as api from "./api.js";

/** @import {Drawing, Specimen, Study} from "./types.js" */

const mostUndone = 200;
const edited = ", edited";

export class Bench extends EventTarget {
  /** @type {Specimen | undefined} */
  specimen;
  /** @type {Specimen[]} */
  #earlier = [];
  /** Counts changes and requests for one, so that a slow answer never replaces something newer. */
  #turn = 0;
  /** @type {Promise<Study> | undefined} */
  #coming;

  /** Waits for any maze that is on its way, as when a field is left by pressing a button. */
  async latest() {
    await Promise.allSettled([this.#coming]);
    return this.specimen;
  }

  get canUndo() {
    return this.#earlier.length > 0;
  }

  /**
   * @param {Promise<Study>} coming
   * @param {string} title
   * @param {string} [recipe]
   */
  async load(coming, title, recipe) {
    this.#turn++;
    const turn = this.#turn;
    this.#coming = coming;
    const study = await coming;
    if (turn === this.#turn) {
      this.#replace({ ...study, title, recipe });
    }
  }

  /**
   * Shows an edit at once, and has the server measure it.
   * @param {Drawing} drawing
   */
  async edit(drawing) {
    const before = this.specimen;
    if (!before || drawing === before.drawing) {
      return;
    }
    const title = before.title.endsWith(edited) ? before.title : before.title + edited;
    const specimen = { ...before, drawing, title, recipe: undefined };
    this.#replace(specimen);
    let measured = { route: "not measured", solvable: false, facts: before.facts.slice(0, 1) };
    try {
      measured = await api.study(drawing);
    } finally {
      // The reader's notes stay, or the maze below them would jump.
      Object.assign(specimen, measured, { notes: before.notes });
      this.dispatchEvent(new Event("change"));
    }
  }

  undo() {
    this.#show(this.#earlier.pop() ?? this.specimen);
  }

  /** @param {Specimen} specimen */
  #replace(specimen) {
    if (this.specimen) {
      this.#earlier = [...this.#earlier, this.specimen].slice(-mostUndone);
    }
    this.#show(specimen);
  }

  /** @param {Specimen | undefined} specimen */
  #show(specimen) {
    this.#turn++;
    this.specimen = specimen;
    this.dispatchEvent(new Event("change"));
  }
}
