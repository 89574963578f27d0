// The race that the player is in, above the map. Nothing here is read aloud: the story has the words for that.

import { find, iconButton, make } from "../shared/dom.js";
import { Lanes, hasBegun, headlineOf, write } from "./lanes.js";
import { Stopwatch } from "./stopwatch.js";

/** @import {Race} from "../shared/types.js" */

/** A small screen has room for this many lanes. */
const fewLanes = 3;

export class RacePanel {
  #title = make("h2");
  #headline = make("p");
  #projector = make("a", { target: "_blank" }, "Projector");
  #close = iconButton("Hide the result", "M6 6l12 12M18 6L6 18", () => this.#hideResult());
  #stopwatch = new Stopwatch();
  #lanes = new Lanes();
  #countdown = make("p", { id: "countdown", "aria-hidden": "true" });
  #panel = make("section", { id: "race", "aria-label": "The race", hidden: "" });
  #isResultHidden = false;

  constructor() {
    const head = make("div", {}, this.#title, this.#headline, this.#projector, this.#stopwatch.element, this.#close);
    this.#panel.append(head, this.#lanes.element);
    find("stage", HTMLElement).before(this.#panel);
    find("stage", HTMLElement).append(this.#countdown);
  }

  /** @param {Race | undefined} race */
  show(race) {
    this.#isResultHidden &&= race?.stage === "over";
    this.#panel.hidden = !race || this.#isResultHidden;
    this.#stopwatch.show(race);
    write(this.#countdown, race?.stage === "countdown" ? String(race.countdown) : "");
    if (!race) {
      return;
    }
    this.#panel.dataset.stage = race.stage;
    write(this.#title, `Race in ${race.course}`);
    write(this.#headline, headlineOf(race));
    this.#projector.href = `/race/${race.code}`;
    this.#projector.hidden = race.stage !== "open";
    this.#close.hidden = race.stage !== "over";
    const kept = fewestWorthShowing(race);
    for (const [i, lane] of this.#lanes.show(race, race.racers).entries()) {
      lane.classList.toggle("spare", !kept.includes(i));
    }
  }

  #hideResult() {
    this.#isResultHidden = true;
    this.#panel.hidden = true;
    find("drawing", HTMLElement).focus();
  }
}

/**
 * Gives the places in the list of the player and the leaders, or before the start the latest to join.
 * @param {Race} race
 */
function fewestWorthShowing(race) {
  const last = race.racers.length - 1;
  const you = race.racers.findIndex(({ isYou }) => isYou);
  const wanted = hasBegun(race) ? [you, 0, 1, 2] : [you, last, last - 1, last - 2];
  return [...new Set(wanted)].filter((i) => i >= 0 && i <= last).slice(0, fewLanes);
}
