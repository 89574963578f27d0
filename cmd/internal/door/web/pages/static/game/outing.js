// The mouse's run on the map, the search of a logic maze or a replay, with the controls that play it.

import { drawSearch, searchLength } from "../shared/board.js";
import { counted, find, iconButton, make } from "../shared/dom.js";
import { cheese, drawFigure, start } from "../shared/figures.js";
import { drawFloor, drawWalls, groundOf, unknown } from "../shared/ground.js";
import { Playback } from "../shared/playback.js";
import { RunReel } from "../shared/runreel.js";
import { boundsOf, keyOf } from "../shared/squares.js";
import { drawOpenings } from "./chart.js";

/** @import {Block, Search, Square} from "../shared/types.js" */
/** @import {Framing, MazeCanvas, Pen} from "../shared/canvas.js" */
/** @import {Mouse, Outing, Play} from "./types.js" */

/**
 * Something that plays in beats. Its moment at a time is what to draw, and a line for each mouse.
 * @typedef {{length: number, momentAt: (time: number) => Moment}} Film
 * @typedef {{framing: Framing, paint: (pen: Pen) => void, counts: string[]}} Moment
 */

export class OutingPanel {
  /** @type {Film | undefined} */
  #film;
  /** The verdict, until it has been told. @type {Block[]} */
  #untold = [];
  /** @type {Mouse[]} */
  #mice = [];
  #panel = find("outing", HTMLElement);
  #counts = find("outing-counts", HTMLElement);
  #choice = find("outing-mouse", HTMLSelectElement);
  playback = new Playback((time) => this.#draw(time));

  /**
   * @param {MazeCanvas} canvas
   * @param {{play: Play, onVerdict: (verdict: Block[]) => void, onClose: () => void}} listener
   */
  constructor(canvas, listener) {
    this.canvas = canvas;
    this.listener = listener;
    this.#panel.append(this.playback.element);
    this.#counts.after(iconButton("Back to the map", "M6 6l12 12M18 6L6 18", () => this.close()));
    this.#choice.addEventListener("change", () => listener.play(`mouse ${this.#choice.value}`));
  }

  get isOpen() {
    return this.#film !== undefined;
  }

  /** @param {Mouse[]} mice */
  offer(mice) {
    this.#mice = mice;
    this.#choice.replaceChildren(...mice.map(({ name, how }) => make("option", { title: how }, name)));
  }

  /** Says what there is to watch. @param {Outing} outing */
  introduce({ runs, race }) {
    if (!runs) {
      return "The mouse tries every position, the nearest first.";
    }
    const names = runs.slice(0, race ? runs.length : 1).map((run) => run.mouse);
    return names.map((name) => `${titleOf(name)} ${this.#mice.find((mouse) => mouse.name === name)?.how}.`).join(" ");
  }

  /** @param {Outing} outing */
  open(outing, film = outing.search ? filmOfSearch(outing.search) : filmOfRuns(outing)) {
    this.#film = film;
    this.#panel.ariaLabel = outing.replay ? "The replay" : "The mouse";
    this.#untold = outing.verdict;
    this.#choice.hidden = !outing.runs;
    this.#choice.value = outing.runs?.[0].mouse ?? "";
    this.#panel.hidden = false;
    this.playback.load(this.#film.length, outing.paused);
  }

  /** Tells the verdict, as a terminal does to one who leaves early. */
  finish() {
    if (this.#untold.length > 0) {
      this.listener.onVerdict(this.#untold);
    }
    this.#untold = [];
  }

  close() {
    if (!this.isOpen) {
      return;
    }
    this.finish();
    this.playback.stop();
    this.#film = undefined;
    if (this.#panel.contains(document.activeElement)) {
      this.canvas.element.focus();
    }
    this.#panel.hidden = true;
    this.listener.onClose();
  }

  /** @param {number} time */
  #draw(time) {
    if (!this.#film) {
      return;
    }
    const { framing, paint, counts } = this.#film.momentAt(time);
    this.canvas.show({ ...framing, least: 14, most: 110 }, paint);
    this.#counts.replaceChildren(...counts.map((count) => make("span", {}, count)));
    if (this.playback.finished) {
      this.finish();
    }
  }
}

/** @param {string} name */
function titleOf(name) {
  return name === "mine" ? "Your mouse" : `The ${name} mouse`;
}

/**
 * @param {Search} search
 * @returns {Film}
 */
function filmOfSearch(search) {
  const { bounds } = groundOf(search.board.grid);
  return {
    length: searchLength(search),
    momentAt: (time) => ({
      framing: { bounds },
      paint: (pen) => drawSearch(pen, search, time),
      counts: [time < search.waves.length ? "Searching" : "The best route"],
    }),
  };
}

/**
 * The maze comes to light as the mice go.
 * @param {Outing} outing
 * @returns {Film}
 */
function filmOfRuns({ runs = [], squares = [], goals = [], race }) {
  const walls = new Map(squares.map(([row, col, sides]) => [keyOf([row, col]), sides]));
  const bounds = boundsOf(squares.map(([row, col]) => [row, col]));
  const reels = runs.map((run) => new RunReel(run, bounds));
  const delays = reels.map((_, i) => (race || i === 0 ? 0 : reels[0].length));
  /** @param {Square} square */
  const isLit = (square) => reels.some((reel) => reel.touched.has(keyOf(square)));
  const ground = {
    bounds,
    /** @param {Square} square */
    wallsAt: (square) => (isLit(square) ? (walls.get(keyOf(square)) ?? unknown) : unknown),
  };

  /**
   * @param {Pen} pen
   * @param {RunReel[]} running
   */
  function paint(pen, running) {
    drawOpenings(pen, ground);
    drawFloor(pen, ground);
    if (!race) {
      running[0].drawMarks(pen);
    }
    drawWalls(pen, ground);
    drawFigure(pen, start, [squares[0][0], squares[0][1]]);
    for (const goal of goals) {
      drawFigure(pen, cheese, goal);
    }
    running.forEach((reel, i) => reel.drawMouse(pen, i === 0 ? "thread" : "exit")); // the style sheet gives their counts the same
  }

  return {
    length: Math.max(...reels.map((reel, i) => delays[i] + reel.length)),
    momentAt(time) {
      reels.forEach((reel, i) => reel.seek(Math.max(0, time - delays[i])));
      const begun = reels.filter((_, i) => time >= delays[i]);
      const running = race ? begun : begun.slice(-1);
      const counts = running.map(({ run, moves, turns }) =>
        reels.length > 1 ? `${run.mouse} ${counted(moves, "move")}` : `${counted(moves, "move")}, ${counted(turns, "turn")}`,
      );
      return { framing: { bounds, focus: running[0].pose().at }, paint: (pen) => paint(pen, running), counts };
    },
  };
}
