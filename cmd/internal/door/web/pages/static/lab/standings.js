// A race's table. Its counts run with the clock, and a mouse takes its place once its run is over.

import { counted, make } from "../shared/dom.js";

/** @import {Colour} from "../shared/canvas.js" */
/** @import {RunReel} from "../shared/runreel.js" */
/** @import {Run} from "../shared/types.js" */
/** @import {Race} from "./types.js" */

/** @type {Record<string, string>} */
const ordinalEndings = { one: "st", two: "nd", few: "rd", other: "th" };
const ordinals = new Intl.PluralRules("en", { type: "ordinal" });
const numbers = new Intl.NumberFormat("en");

export class Standings {
  #body = make("tbody");
  #notes = make("ul");
  /** @type {{reel: RunReel, row: HTMLElement}[]} */
  #entries = [];

  /** @param {Race} race */
  constructor({ runs, shortest }) {
    this.runs = runs;
    const titles = ["Place", "Mouse", "Moves", "Turns", "Route"].map((title) => make("th", { scope: "col" }, title));
    const best = shortest === null ? "There is no route to a goal." : `The shortest route is ${counted(shortest, "move")}.`;
    this.elements = [
      make("table", {}, make("thead", {}, make("tr", {}, ...titles)), this.#body),
      make("p", {}, best),
      this.#notes,
      make(
        "p",
        { class: "aside" },
        "Fewest moves wins. A jump counts as one. Route is the way that a mouse found, without its detours.",
      ),
    ];
  }

  /** @param {Run} run */
  placeOf(run) {
    const place = 1 + this.runs.filter((other) => other.solved && other.moves < run.moves).length;
    return run.solved ? place + ordinalEndings[ordinals.select(place)] : "lost";
  }

  /**
   * Adds a row, and gives the way to bring it up to date.
   * @param {RunReel} reel
   * @param {Colour} colour
   */
  add(reel, colour) {
    const { run } = reel;
    const [place, moves, turns, route] = [make("td", { class: run.solved ? "good" : "bad" }), make("td"), make("td"), make("td")];
    const row = make("tr", {}, place, make("th", { scope: "row" }, run.mouse), moves, turns, route);
    row.style.setProperty("--own", `var(--${colour})`);
    this.#entries.push({ reel, row });
    this.#body.append(row);
    return () => {
      moves.textContent = numbers.format(reel.moves);
      turns.textContent = numbers.format(reel.turns);
      const standing = reel.finished ? this.placeOf(run) : "";
      if (standing !== place.textContent) {
        place.textContent = standing;
        route.textContent = standing && (run.path.length > 0 ? numbers.format(run.path.length - 1) : "–");
        this.#sort();
      }
    };
  }

  /** Those that have arrived come first, and those that never will come last. */
  #sort() {
    const stillRunning = Number.MAX_SAFE_INTEGER - 1;
    /** @param {RunReel} reel */
    const rank = ({ finished, run }) => {
      if (!finished) {
        return stillRunning;
      }
      return run.solved ? run.moves : stillRunning + 1;
    };
    const sorted = this.#entries.toSorted((a, b) => rank(a.reel) - rank(b.reel));
    this.#body.replaceChildren(...sorted.map(({ row }) => row));
    this.#notes.replaceChildren(...notesOn(sorted.filter(({ reel }) => reel.finished).map(({ reel }) => reel.run)));
  }
}

/**
 * Gives each thing that there is to say once, with the mice that it is true of.
 * @param {Run[]} runs
 */
function notesOn(runs) {
  /** @type {Map<string, string[]>} */
  const miceByNote = new Map();
  for (const run of runs) {
    const notes = [run.reason, run.cut ? "too long a run to show in full, but the counts are for all of it" : ""];
    for (const note of notes.filter(Boolean)) {
      miceByNote.set(note, [...(miceByNote.get(note) ?? []), run.mouse]);
    }
  }
  return [...miceByNote].map(([note, mice]) => make("li", {}, make("strong", {}, mice.join(", ")), ` – ${note}.`));
}
