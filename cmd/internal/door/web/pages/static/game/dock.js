// What can be tapped above the prompt: the commands that suit this moment, and the four ways.

import { find, icon, make } from "../shared/dom.js";
import { directions } from "../shared/squares.js";
import { fillRow, listenTo } from "./buttons.js";

/** @import {Choice, Tap} from "./buttons.js" */
/** @import {Message, Offer, Standing} from "./types.js" */

const arrows = ["M12 20V4M5 11l7-7 7 7", "M4 12h16M13 5l7 7-7 7", "M12 4v16M5 13l7 7 7-7", "M20 12H4M11 5l-7 7 7 7"];
/** West, north, south and east, as they lie in a row. */
const padOrder = [3, 0, 2, 1];
const mostCompletions = 8;

export class Dock {
  #offers = find("offers", HTMLElement);
  #staples = find("staples", HTMLElement);
  #ways = directions.map(wayButton);
  /** @type {Choice[]} */
  #choices = [];

  /** @param {Tap} onTap */
  constructor(onTap) {
    find("ways", HTMLElement).append(...padOrder.map((direction) => this.#ways[direction]));
    listenTo(this.#offers, onTap);
    listenTo(find("pad", HTMLElement), onTap);
  }

  /**
   * @param {Message} reply
   * @param {Standing} standing
   * @param {Choice[]} followUps
   */
  show(reply, standing, followUps) {
    const answers = [...(reply.choices ?? []), ...(reply.try ? [reply.try] : [])];
    const choices = [
      ...answers.map((command) => ({ command, role: "answer" })),
      ...followUps,
      ...standing.offers.filter(needsAButton).map(({ commands, note, role }) => ({ command: commands[0], note, role })),
      ...extrasOf(standing),
    ];
    this.choices = choices;
    fillRow(this.#staples, staplesOf(standing));
    this.#ways.forEach((button, direction) => showWay(button, directions[direction], standing));
  }

  get choices() {
    return this.#choices;
  }

  /** Of two with one command, the first stays. @param {Choice[]} choices */
  set choices(choices) {
    this.#choices = choices.filter(({ command }, i) => choices.findIndex((other) => other.command === command) === i);
    fillRow(this.#offers, this.#choices);
  }

  /** Shows some completions in place of the rest, or with none, puts the rest back. @param {string[]} lines */
  suggest(lines) {
    const completions = lines.slice(0, mostCompletions).map((command) => ({ command }));
    fillRow(this.#offers, lines.length > 0 ? completions : this.#choices);
  }
}

/**
 * The four ways have the pad, and the words of a description are tapped where they stand.
 * @param {Offer} offer
 */
function needsAButton({ role, name = "" }) {
  return role !== undefined && !(role === "exit" && directions.includes(name));
}

/** @param {Standing} standing */
function extrasOf({ board, isRacing }) {
  if (isRacing) {
    return board ? [{ command: "reset" }] : [];
  }
  const commands = board ? ["reset", "leave", "look"] : ["look", "journal", "help"];
  return commands.map((command) => ({ command, role: board ? "" : "spare" }));
}

/** @param {Standing} standing */
function staplesOf({ board, levelID, isRacing }) {
  const inMaze = levelID === "town" ? "puzzles" : "explore";
  const moves = board ? ["undo", ...(board.waits ? ["wait"] : [])] : [isRacing ? "back" : inMaze];
  const commands = isRacing ? moves : [...moves, "hint"];
  return commands.map((command) => ({ command }));
}

/**
 * @param {string} way
 * @param {number} direction
 */
function wayButton(way, direction) {
  return make("button", { type: "button", "data-command": `go ${way}` }, icon(arrows[direction]), make("span", {}, way));
}

/**
 * A wall's button still works, and so keeps the focus. The game says what is in the way.
 * @param {HTMLElement} button
 * @param {string} way
 * @param {Standing} standing
 */
function showWay(button, way, { offers, board }) {
  const exit = offers.find((offer) => offer.role === "exit" && offer.name === way);
  const note = exit || board ? exit?.note : "wall";
  button.title = note ? `go ${way} (${note})` : `go ${way}`;
  button.ariaLabel = button.title;
  button.dataset.note = note ?? "";
}
