// The choice of mice to race.

import { find, make } from "../shared/dom.js";

/** @import {Described} from "./types.js" */

/** One of each sort: a wall follower, one that marks its way, a search, and a micromouse. */
const usualMice = ["right-hand", "tremaux", "queue", "flood-fill"];

export class MouseChooser {
  #all = find("all-mice", HTMLElement);
  /** @type {HTMLInputElement[]} */
  #boxes = [];

  /**
   * @param {Described[]} mice
   * @param {() => void} onChange
   */
  constructor(mice, onChange) {
    const how = find("mouse-how", HTMLElement);
    for (const mouse of mice) {
      const box = make("input", { type: "checkbox", value: mouse.name, "aria-description": mouse.how });
      const label = make("label", {}, box, mouse.name);
      const explain = () => how.replaceChildren(make("strong", {}, mouse.name), ` ${mouse.how}.`);
      label.addEventListener("pointerenter", explain);
      box.addEventListener("focus", explain);
      box.addEventListener("change", () => {
        this.choose(this.chosen);
        onChange();
      });
      find("mice", HTMLElement).append(label);
      this.#boxes.push(box);
      if (mouse.name === usualMice[0]) {
        explain();
      }
    }
    this.#all.addEventListener("click", () => {
      this.choose(this.chosen.length === mice.length ? [] : mice.map(({ name }) => name));
      onChange();
    });
    this.choose(usualMice);
  }

  get chosen() {
    return this.#boxes.filter((box) => box.checked).map((box) => box.value);
  }

  /** @param {string[]} names */
  choose(names) {
    for (const box of this.#boxes) {
      box.checked = names.includes(box.value);
    }
    this.#all.textContent = this.#boxes.every((box) => box.checked) ? "Choose none" : "Choose all";
  }
}
