// The lab as a whole: it joins the bench, the desk, the race view and the page's address.

import { copy } from "../shared/clipboard.js";
import { find } from "../shared/dom.js";
import * as api from "./api.js";
import { Bench } from "./bench.js";
import { showCaption } from "./caption.js";
import { Editor } from "./editor.js";
import { fragmentOf, longestFragment, parseFragment, unpack } from "./link.js";
import { Maker } from "./maker.js";
import { MouseChooser, ownMouse } from "./mice.js";
import { attempt, tell } from "./notice.js";
import { Opener } from "./opener.js";
import { showOfRace } from "./race.js";
import { RaceView } from "./raceview.js";
import { offerDownloads } from "./saver.js";
import { showOfSearch } from "./search.js";
import { Teaching } from "./teaching.js";

/** @import {Catalogue, Specimen} from "./types.js" */

/** Browsers limit how often a page may rewrite its address, so that waits for a pause of this many milliseconds. */
const addressDelay = 300;

export class Lab {
  #bench = new Bench();
  #raceView = new RaceView();
  #go = find("go", HTMLElement);
  /** The maze of the race that is on, or on its way. @type {Specimen | undefined} */
  #raced;
  #addressTimer = 0;

  /** @param {Catalogue} catalogue */
  constructor(catalogue) {
    this.catalogue = catalogue;
    this.maker = new Maker(this.#bench, catalogue);
    this.mice = new MouseChooser(catalogue.mice, () => this.#noteChange());
    this.teaching = new Teaching(this.#bench, new Editor(this.#bench), catalogue.maxProgramBytes);
    new Opener(this.#bench, catalogue, this.teaching);
    offerDownloads(this.#bench, catalogue, this.teaching.notebook);
    if (this.teaching.notebook.isWrittenIn) {
      this.mice.offerOwn();
    }
    this.teaching.addEventListener("toggle", () => this.#followDesk());
    find("desk", HTMLElement).addEventListener("input", () => this.#noteChange());
    find("other-maze", HTMLElement).addEventListener("click", () => attempt(() => this.maker.makeAnother()));
    find("race-own", HTMLElement).addEventListener("click", () => attempt(() => this.#raceOwnMouse()));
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
      await this.teaching.toggle(link.teaching);
      if (fragment !== (await this.#fragment(link))) {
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
  async #load({ recipe, packed, packedProgram, title, mice }) {
    if (mice) {
      this.mice.choose(mice);
    }
    if (packed !== null) {
      await this.#bench.load(unpack(packed, this.catalogue.maxBytes).then(api.study), title);
    } else if (recipe) {
      await this.maker.make(recipe);
    }
    if (packedProgram !== null) {
      await this.#takeProgram(await unpack(packedProgram, this.catalogue.maxProgramBytes));
    }
  }

  /** @param {Blob} program */
  async #takeProgram(program) {
    const desk = await this.teaching.desk();
    const isPutAside = desk.replace(await program.text(), "the link's program");
    if (isPutAside) {
      tell("This link brings a program. Yours is safe, under Earlier programs.");
    }
  }

  #followDesk() {
    if (this.teaching.isOpen) {
      this.mice.offerOwn();
      this.#leaveRace();
    }
    this.#noteChange();
  }

  #raceOwnMouse() {
    this.mice.choose([...this.mice.chosen, ownMouse.name]);
    return this.#raceFromBench();
  }

  /** The learner's program, if it is any part of what is shown. */
  get #program() {
    return this.teaching.isOpen || this.mice.chosen.includes(ownMouse.name) ? this.teaching.notebook.text : undefined;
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
      : showOfRace(drawing, await api.race(drawing, this.mice.chosen, this.#program), this.catalogue.mice);
    if (specimen === this.#raced) {
      this.#raceView.open(show);
      this.#noteChange();
    }
  }

  #leaveRace() {
    this.#raced = undefined;
    if (this.#raceView.isOpen) {
      this.#raceView.close();
      const startedBy = this.teaching.isOpen ? find("race-own", HTMLElement) : this.#go;
      startedBy.focus({ preventScroll: true });
      this.#noteChange();
    }
  }

  /** @param {KeyboardEvent} event */
  #shortcut(event) {
    const isTyping = event.target instanceof Element && event.target.matches("dialog *, form input, #desk *");
    const isUndo = event.key === "z" && (event.ctrlKey || event.metaKey);
    if (isTyping) {
      return;
    }
    if (event.key === "Escape") {
      this.#leaveRace();
    } else if (isUndo && !this.#raceView.isOpen) {
      event.preventDefault();
      this.#bench.undo();
    }
  }

  #noteChange() {
    clearTimeout(this.#addressTimer);
    this.#addressTimer = setTimeout(() => this.#updateAddress(), addressDelay);
  }

  /** @param {Parameters<typeof fragmentOf>[2]} doing */
  async #fragment(doing) {
    const specimen = await this.#bench.latest();
    return specimen && fragmentOf(specimen, this.mice.chosen, doing);
  }

  /**
   * Reports whether the address holds it all. One that cannot holds nothing, and not an earlier maze.
   * @param {string} [program] is only for a link that is copied, or a reload could bring back an older text
   */
  async #updateAddress(program) {
    const fragment = await this.#fragment({ racing: this.#raceView.isOpen, teaching: this.teaching.isOpen, program });
    const fits = fragment !== undefined && fragment.length <= longestFragment;
    history.replaceState(null, "", fits ? `#${fragment}` : location.pathname);
    return fits;
  }

  async #copyLink() {
    clearTimeout(this.#addressTimer);
    const program = this.#program;
    const fits = await this.#updateAddress(program);
    if (!fits) {
      const mazeFits = await this.#updateAddress();
      const subject = mazeFits ? "With the program, this is too much" : "This maze is too large";
      throw new api.Refusal(`${subject} for a link. Download it as a file, and send that.`);
    }
    const copied = await copy(location.href);
    if (!copied) {
      tell("The browser would not copy it. The link is in the address bar.");
      return;
    }
    await this.#updateAddress();
    tell(program === undefined ? "The link is copied." : "The link is copied. It holds the maze and the program.");
  }
}
