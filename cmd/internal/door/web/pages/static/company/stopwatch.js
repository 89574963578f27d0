// A race's clock, which runs on between the server's words.

import { make, wantsStillness } from "../shared/dom.js";

/** @import {Race} from "../shared/types.js" */

/** A time that is this many milliseconds behind the clock is not merely late: it is another race's. */
const longestDelay = 1500;

/**
 * Gives "1:05.2".
 * @param {number} millis
 */
function timeOf(millis) {
  const tenths = Math.floor(millis / 100);
  const seconds = ((tenths % 600) / 10).toFixed(1);
  return `${Math.floor(tenths / 600)}:${seconds.padStart(4, "0")}`;
}

/**
 * Gives "12.3 s", or from a minute on "1:05.2", as the game's own words do.
 * @param {number} millis
 */
export function durationOf(millis) {
  return millis < 60_000 ? `${(Math.floor(millis / 100) / 10).toFixed(1)} s` : timeOf(millis);
}

export class Stopwatch {
  element = make("span", { class: "stopwatch", role: "timer", "aria-label": "Time" });
  #began = -Infinity;
  #lastHeard = -1;
  #timer = 0;

  /** @param {Race | undefined} race */
  show(race) {
    this.stop();
    this.element.hidden = race?.stage !== "running";
    if (race?.stage !== "running") {
      this.#began = -Infinity;
      this.#lastHeard = -1;
      return;
    }
    if (race.millis !== this.#lastHeard) {
      const began = performance.now() - race.millis;
      this.#began = began - this.#began > longestDelay ? began : Math.min(began, this.#began);
    }
    this.#lastHeard = race.millis;
    this.#tick();
  }

  stop() {
    clearTimeout(this.#timer);
  }

  #tick() {
    const time = timeOf(performance.now() - this.#began);
    // The tenths are a flicker.
    this.element.textContent = wantsStillness() ? time.split(".")[0] : time;
    this.#timer = setTimeout(() => this.#tick(), 100);
  }
}
