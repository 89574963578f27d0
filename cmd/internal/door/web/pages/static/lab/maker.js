// The form that generates mazes. A recipe is its fields as a query, which the server and a link both take.

import { find, make } from "../shared/dom.js";
import * as api from "./api.js";
import { attempt } from "./notice.js";

/** @import {Bench} from "./bench.js" */
/** @import {Catalogue} from "./types.js" */

/** A few loops make the mice take different routes. */
const firstRecipe = "algo=backtracker&rows=12&cols=16&loops=20&walls=thin";
/** A seed is short enough to copy from a projector. */
const seeds = 10000;

export class Maker {
  #form = find("maker", HTMLFormElement);
  #kind = find("kind", HTMLSelectElement);
  /** @type {string | undefined} */
  #shown;

  /**
   * @param {Bench} bench
   * @param {Catalogue} catalogue
   */
  constructor(bench, catalogue) {
    this.bench = bench;
    this.#kind.append(
      make(
        "optgroup",
        { label: "Plain mazes, by algorithm" },
        ...catalogue.generators.map((name) => new Option(name, `algo=${name}`)),
      ),
      make(
        "optgroup",
        { label: "Logic mazes, by rule" },
        ...catalogue.rules.map(({ name }) => new Option(name, `rules=${name}`)),
      ),
    );
    find("rows", HTMLInputElement).max = String(catalogue.maxRooms);
    find("cols", HTMLInputElement).max = String(catalogue.maxRooms);
    this.#fill(`${firstRecipe}&seed=1`);
    this.#form.addEventListener("change", () => attempt(() => this.#makeChosen()));
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      attempt(() => this.#makeChosen());
    });
    find("another", HTMLElement).addEventListener("click", () => attempt(() => this.makeAnother()));
    bench.addEventListener("change", () => this.#follow());
  }

  makeAnother() {
    find("seed", HTMLInputElement).value = String(Math.floor(Math.random() * seeds));
    return this.#makeChosen();
  }

  /** @param {string} recipe */
  make(recipe) {
    const fields = new URLSearchParams(recipe);
    const title = `${fields.get("rules") || fields.get("algo") || "maze"}, seed ${fields.get("seed") ?? 0}`;
    return this.bench.load(api.generate(recipe), title, recipe);
  }

  async #makeChosen() {
    this.#showFields();
    const fields = [...new FormData(this.#form)].map(([name, value]) => [name, String(value)]);
    const recipe = `${this.#kind.value}&${new URLSearchParams(fields)}`;
    if (this.#form.reportValidity()) {
      this.#shown = recipe;
      await this.make(recipe);
    }
  }

  /** Shows a recipe that came from elsewhere: a link, or an undo. */
  #follow() {
    const recipe = this.bench.specimen?.recipe;
    if (recipe && recipe !== this.#shown) {
      this.#fill(recipe);
    }
  }

  /** @param {string} recipe */
  #fill(recipe) {
    this.#shown = recipe;
    for (const [name, value] of new URLSearchParams(recipe)) {
      const field = this.#form.elements.namedItem(name);
      if (name === "algo" || name === "rules") {
        this.#kind.value = `${name}=${value}`;
      } else if (field instanceof HTMLInputElement || field instanceof HTMLSelectElement) {
        field.value = value;
      }
    }
    this.#showFields();
  }

  #showFields() {
    const unwanted = this.#kind.value.startsWith("rules=") ? "for-plain" : "for-logic";
    for (const label of this.#form.querySelectorAll("label")) {
      label.hidden = label.classList.contains(unwanted);
      label.control?.toggleAttribute("disabled", label.hidden);
    }
  }
}
