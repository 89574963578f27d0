// The lab as a whole: it joins the bench, the arena and the page's address.

import { copy } from "../shared/clipboard.js";
import { find } from "../shared/dom.js";
import * as api from "./api.js";
import { Arena } from "./arena.js";
import { Bench } from "./bench.js";
import { showCaption } from "./caption.js";
import { Editor } from "./editor.js";
import { fragmentOf, longestFragment, parseFragment, unpack } from "./link.js";
import { Maker } from "./maker.js";
import { MouseChooser } from "./mice.js";
import { attempt, tell } from "./notice.js";
import { Opener } from "./opener.js";
import { showOfRace } from "./race.js";
import { offerDownloads } from "./saver.js";
import { showOfSearch } from "./search.js";

/** @import {Catalogue, Specimen} from "./types.js" */

/** Browsers limit how often a page may rewrite its address, so that waits for a pause of this many milliseconds. */
const addressDelay = 300;

export class Lab {
  #bench = new Bench();
  #arena = new Arena();
  #go = find("go", HTMLElement);
  /** The maze of the race that is on, or on its way. @type {Specimen | undefined} */
  #raced;
  #addressTimer = 0;

  /** @param {Catalogue} catalogue */
  constructor(catalogue) {
    this.catalogue = catalogue;
    this.maker = new Maker(this.#bench, catalogue);
    this.mice = new MouseChooser(catalogue.mice, () => this.#noteChange());
    new Editor(this.#bench);
    new Opener(this.#bench, catalogue);
    offerDownloads(this.#bench, catalogue);
    this.#bench.addEventListener("change", () => this.#showSpecimen());
    this.#go.addEventListener("click", () => attempt(() => this.#raceFromBench()));
    find("back", HTMLElement).addEventListener("click", () => this.#leaveRace());
    find("copy-link", HTMLElement).addEventListener("click", () => attempt(() => this.#copyLink()));
    addEventListener("popstate", () => attempt(() => this.followLink()));
    addEventListener("keydown", (event) => this.#shortcut(event));
  }

  /** Shows what the address says. Where that is nothing, or is refused, there is a new maze to look at. */
  async followLink() {
    const fragment = location.hash.slice(1);
    const link = parseFragment(fragment);
    clearTimeout(this.#addressTimer);
    try {
      if (fragment !== (await this.#fragment(link.racing))) {
        await this.#load(link);
      }
    } finally {
      if (!this.#bench.specimen) {
        await this.maker.makeAnother();
      }
    }
    if (link.racing) {
      await this.#race();
    } else {
      this.#leaveRace();
    }
  }

  /** @param {ReturnType<typeof parseFragment>} link */
  async #load({ recipe, packed, title, mice }) {
    if (mice) {
      this.mice.choose(mice);
    }
    if (packed !== null) {
      await this.#bench.load(unpack(packed, this.catalogue.maxBytes).then(api.study), title);
    } else if (recipe) {
      await this.maker.make(recipe);
    }
  }

  #showSpecimen() {
    const { specimen } = this.#bench;
    if (specimen) {
      showCaption(specimen, this.catalogue);
    }
    if (specimen !== this.#raced) {
      this.#leaveRace();
    }
    this.#noteChange();
  }

  /** Adds to the browser's history, so that its own Back leaves the race and not the lab. */
  async #raceFromBench() {
    await this.#updateAddress();
    await this.#race();
    history.pushState(null, "");
  }

  async #race() {
    const specimen = await this.#bench.latest();
    if (!specimen) {
      return;
    }
    const { drawing } = specimen;
    this.#raced = specimen;
    const show = drawing.rule
      ? showOfSearch(await api.search(drawing))
      : showOfRace(drawing, await api.race(drawing, this.mice.chosen), this.catalogue.mice);
    if (specimen === this.#raced) {
      this.#arena.open(show);
      this.#noteChange();
    }
  }

  #leaveRace() {
    this.#raced = undefined;
    if (this.#arena.isOpen) {
      this.#arena.close();
      this.#go.focus({ preventScroll: true });
      this.#noteChange();
    }
  }

  /** @param {KeyboardEvent} event */
  #shortcut(event) {
    const isTyping = event.target instanceof Element && event.target.matches("dialog *, form input");
    const isUndo = event.key === "z" && (event.ctrlKey || event.metaKey);
    if (isTyping) {
      return;
    }
    if (event.key === "Escape") {
      this.#leaveRace();
    } else if (isUndo && !this.#arena.isOpen) {
      event.preventDefault();
      this.#bench.undo();
    }
  }

  #noteChange() {
    clearTimeout(this.#addressTimer);
    this.#addressTimer = setTimeout(() => this.#updateAddress(), addressDelay);
  }

  /** @param {boolean} racing */
  async #fragment(racing) {
    const specimen = await this.#bench.latest();
    return specimen && fragmentOf(specimen, this.mice.chosen, racing);
  }

  /** Reports whether the address holds it all. One that cannot holds nothing, and not an earlier maze. */
  async #updateAddress() {
    const fragment = await this.#fragment(this.#arena.isOpen);
    const fits = fragment !== undefined && fragment.length <= longestFragment;
    history.replaceState(null, "", fits ? `#${fragment}` : location.pathname);
    return fits;
  }

  async #copyLink() {
    const fits = await this.#updateAddress();
    if (!fits) {
      throw new api.Refusal("This maze is too large for a link. Download it as a file, and send that.");
    }
    const isCopied = await copy(location.href);
    tell(isCopied ? "The link is copied." : "The browser would not copy it. The link is in the address bar.");
  }
}
