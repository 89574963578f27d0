// A race's racers, a lane each: for the game's page and for the projector.

import { counted, make, wantsStillness } from "../shared/dom.js";
import { durationOf } from "./stopwatch.js";

/** @import {Race, Racer} from "../shared/types.js" */

const slideTime = 300;
const progress = ["under a quarter of the way", "a quarter of the way", "half way", "three quarters of the way", "all the way"];

/** @param {Race} race */
export function hasBegun({ stage }) {
  return stage === "running" || stage === "over";
}

/** @param {Racer} racer */
function isWinner({ status, rank }) {
  return status === "finished" && rank === 1;
}

/**
 * Says in a few words how a race stands.
 * @param {Race} race
 */
export function headlineOf({ stage, field, finishers, racers }) {
  const winner = racers.find(isWinner);
  if (stage === "open") {
    return `${counted(field, "racer")} so far`;
  }
  if (stage === "countdown") {
    return "Get ready";
  }
  if (stage === "running") {
    return finishers > 0 ? `${finishers} of ${field} finished` : counted(field, "racer");
  }
  if (!winner) {
    return "Nobody finished";
  }
  return winner.isYou ? "You win!" : `${winner.name} wins`;
}

export class Lanes {
  element = make("ol", { class: "lanes", "aria-label": "Racers" });
  /** @type {Map<string, Lane>} */
  #lanes = new Map();

  /**
   * Gives the elements of the racers' lanes.
   * @param {Race} race
   * @param {Racer[]} racers
   */
  show(race, racers) {
    const before = this.#lanes;
    this.#lanes = new Map();
    for (const racer of racers) {
      const key = `${racer.isPacer} ${racer.name}`;
      const lane = before.get(key) ?? new Lane();
      lane.show(racer, hasBegun(race));
      this.#lanes.set(key, lane);
    }
    this.element.classList.toggle("begun", hasBegun(race));
    const elements = [...this.#lanes.values()].map((lane) => lane.element);
    this.#arrange(elements, hasBegun(race));
    return elements;
  }

  /**
   * @param {HTMLElement[]} elements
   * @param {boolean} slides whether one that has changed places is seen to
   */
  #arrange(elements, slides) {
    const { children } = this.element;
    if (elements.length === children.length && elements.every((element, i) => element === children[i])) {
      return;
    }
    const sliding = slides && !wantsStillness() ? elements.filter((element) => element.offsetParent) : [];
    const places = sliding.map((element) => [element.offsetLeft, element.offsetTop]);
    this.element.replaceChildren(...elements);
    const offsets = sliding.map((element, i) => [places[i][0] - element.offsetLeft, places[i][1] - element.offsetTop]);
    for (const [i, [across, down]] of offsets.entries()) {
      sliding[i].animate({ translate: [`${across}px ${down}px`, "0 0"] }, { duration: slideTime, easing: "ease-out" });
    }
  }
}

class Lane {
  #rank = make("span", { class: "rank" });
  #name = make("bdi", { class: "name" });
  #progress = make("span", { class: "unseen" });
  #time = make("b");
  #remark = make("span");
  #figures = make("span", { class: "figures" }, this.#time, " ", this.#remark);
  element = make("li", {}, this.#rank, this.#name, this.#progress, this.#figures);

  /**
   * @param {Racer} racer
   * @param {boolean} begun
   */
  show(racer, begun) {
    const quarters = racer.status === "finished" ? 4 : (racer.quarters ?? 0);
    this.element.dataset.status = racer.status;
    this.element.classList.toggle("you", racer.isYou ?? false);
    this.element.classList.toggle("pacer", racer.isPacer ?? false);
    this.element.classList.toggle("winner", isWinner(racer));
    this.element.style.setProperty("--quarters", String(quarters));
    write(this.#rank, quarters > 0 && racer.status !== "retired" ? String(racer.rank) : "");
    write(this.#name, racer.isYou ? `${racer.name} (you)` : racer.name);
    write(this.#progress, begun ? progress[quarters] : "");
    write(this.#time, racer.status === "finished" ? durationOf(racer.millis ?? 0) : "");
    write(this.#remark, remarkOn(racer));
  }
}

/** @param {Racer} racer */
function remarkOn({ status, moves = 0, assisted }) {
  if (status === "retired") {
    return "did not finish";
  }
  if (status === "away") {
    return "away";
  }
  return counted(moves, "move") + (assisted ? ", assisted" : "");
}

/**
 * Leaves text alone if it is the same, since a screen reader may lose its place in it or say it again.
 * @param {HTMLElement} element
 * @param {string} text
 */
export function write(element, text) {
  if (element.textContent !== text) {
    element.textContent = text;
  }
}
