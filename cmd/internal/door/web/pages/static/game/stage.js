// The drawing beside the story: the map as the player walks it, or a logic maze's board.

import { drawBoard } from "../shared/board.js";
import { wantsStillness } from "../shared/dom.js";
import { drawFigure, drawLine, mouse, tint } from "../shared/figures.js";
import { groundOf } from "../shared/ground.js";
import { apart, between, directionTo, directions, keyOf } from "../shared/squares.js";
import { drawChart, drawContents, drawNeighbours, wayBetween } from "./chart.js";

/** @import {Board, Square} from "../shared/types.js" */
/** @import {MazeCanvas, Pen} from "../shared/canvas.js" */
/** @import {Chart, Room, Standing} from "./types.js" */

// These are in milliseconds.
const stepTime = 130;
const mouseStepTime = 220;
const longestWalk = 1100;
const longestErrand = 5000;
const timeToAdmire = 1400;

/** The least and the most size of a square, in pixels. */
const sizes = { least: 30, most: 132 };
/** A racer needs the goal in sight, more than squares that are easy to tap. */
const racingSizes = { ...sizes, least: 18 };

export class Stage {
  /** The rooms that are known in this level, by their keys. @type {Map<string, Room>} */
  rooms = new Map();
  /** @type {Standing | undefined} */
  #standing;
  /** @type {Room[]} */
  #neighbours = [];
  /** @type {Set<string>} */
  #places = new Set();
  /** The square that a pointer is over. @type {Square | undefined} */
  #pointed;
  #request = 0;
  #timer = 0;

  /**
   * @param {MazeCanvas} canvas
   * @param {string} whoIs begins what a screen reader is told of the player's place
   */
  constructor(canvas, whoIs = "You are") {
    this.canvas = canvas;
    this.whoIs = whoIs;
  }

  /**
   * @param {Standing} standing
   * @param {Square[]} trail the way that a mouse or the like has just run
   */
  show(standing, trail) {
    const before = this.#standing?.levelID === standing.levelID ? this.#standing : undefined;
    this.stop();
    this.#standing = standing;
    this.#places = standing.places ? new Set(standing.places) : this.#places;
    if (!before) {
      this.rooms.clear();
    }
    for (const room of standing.chart?.rooms ?? []) {
      this.rooms.set(keyOf(room.square), room);
    }
    if (standing.solved) {
      this.#playBoard(standing.solved, () => {
        this.#timer = setTimeout(() => this.resume(), timeToAdmire);
      });
    } else if (standing.board) {
      this.#playBoard(standing.board);
    } else if (standing.chart) {
      this.#walk(
        standing.chart,
        wayBetween(standing.chart, before?.square ?? standing.square, standing.square),
        trail,
        Boolean(before),
      );
    }
    this.#describe(standing);
  }

  /** Leaves the canvas to something else, until resume. */
  stop() {
    cancelAnimationFrame(this.#request);
    clearTimeout(this.#timer);
  }

  /** Shows things as they stand, with no animation. */
  resume() {
    const { board, chart, square } = this.#standing ?? {};
    if (board) {
      this.#showBoard(board, board.frames.length - 1);
    } else if (chart && square) {
      this.#walk(chart, [square], [], false);
    }
  }

  /** @param {Room[]} neighbours */
  setNeighbours(neighbours) {
    this.#neighbours = neighbours;
    this.canvas.redraw();
    if (this.#standing) {
      this.#describe(this.#standing);
    }
  }

  /** @param {Square | undefined} square */
  point(square) {
    this.#pointed = square;
    this.canvas.redraw();
  }

  /**
   * What a tap on a square stands for, and how one would type that.
   * @param {Square} square
   * @returns {{line: string, shown: string} | undefined}
   */
  commandFor(square) {
    const { square: here = square, offers = [], board } = this.#standing ?? {};
    const way = directions[directionTo(here, square)];
    const room = this.rooms.get(keyOf(square));
    const isInLine = here[0] === square[0] || here[1] === square[1];
    const isNextDoor = apart(here, square) === 1 && offers.some(({ role, name }) => role === "exit" && name === way);
    if (apart(here, square) === 0) {
      const line = board?.waits ? "wait" : "look";
      return { line, shown: line };
    }
    if (board ? isInLine : isNextDoor) {
      return { line: `go ${way}`, shown: `go ${way}` };
    }
    if (!room) {
      return undefined;
    }
    const line = `go to square ${square[0]} ${square[1]}`;
    const namesakes = [...this.rooms.values()].filter(({ name }) => name === room.name);
    return { line, shown: namesakes.length === 1 ? `go to ${room.name.toLowerCase()}` : line };
  }

  /** @param {Standing} standing */
  #describe({ level, board, square }) {
    const others = this.#neighbours.map(({ name, square }) => ` ${name} is at ${this.rooms.get(keyOf(square))?.name}.`);
    this.canvas.element.ariaLabel = board
      ? `The board of ${level}. ${this.whoIs} in row ${square[0] + 1}, column ${square[1] + 1}. The menu can put boards in words.`
      : `A map of ${level}, with ${this.rooms.size} known. ${this.whoIs} at ${this.rooms.get(keyOf(square))?.name}.${others.join("")}`;
  }

  /**
   * @param {Board} board
   * @param {() => void} [onEnd]
   */
  #playBoard(board, onEnd) {
    const frames = board.frames.length - 1;
    this.#animate(Math.min(frames * stepTime, longestWalk), (share) => this.#showBoard(board, share * frames), onEnd);
  }

  /**
   * @param {Board} board
   * @param {number} time
   */
  #showBoard(board, time) {
    const focus = board.frames[Math.floor(time)].you;
    this.canvas.element.classList.add("board");
    this.canvas.show({ bounds: groundOf(board.grid).bounds, focus, least: 14, most: sizes.most }, (pen) =>
      drawBoard(pen, board, time),
    );
  }

  /**
   * @param {Chart} chart
   * @param {Square[]} way
   * @param {Square[]} trail
   * @param {boolean} glides
   */
  #walk(chart, way, trail, glides) {
    const walking = Math.min((way.length - 1) * stepTime, longestWalk);
    const running = Math.min(trail.length * mouseStepTime, longestErrand);
    const bounds = groundOf(chart).bounds;
    const range = this.#standing?.isRacing ? racingSizes : sizes;
    this.canvas.element.classList.remove("board");
    this.#animate(Math.max(walking, running), (share) => {
      const at = pointAlong(way, running > 0 ? 1 : share);
      const focus = running > 0 ? pointAlong(trail, share) : at;
      this.canvas.show({ bounds, focus, ...range }, (pen) => this.#drawWalk(pen, chart, at, trail, share), glides);
    });
  }

  /**
   * @param {Pen} pen
   * @param {Chart} chart
   * @param {Square} at
   * @param {Square[]} trail
   * @param {number} share of the trail that has been run
   */
  #drawWalk(pen, chart, at, trail, share) {
    drawChart(pen, chart, () => tint(pen, this.#pointed ? [this.#pointed] : [], "exit", 0.18));
    drawTrail(pen, trail, share);
    drawContents(pen, chart, at, (square) => this.#placeAt(square));
    drawNeighbours(
      pen,
      this.#neighbours.filter(({ square }) => this.rooms.has(keyOf(square))),
    );
  }

  /** A room's name, if it is a place that one can go to by that name. @param {Square} square */
  #placeAt(square) {
    const name = this.rooms.get(keyOf(square))?.name ?? "";
    return this.#places.has(name) ? name : undefined;
  }

  /**
   * @param {number} duration
   * @param {(share: number) => void} onFrame
   * @param {() => void} [onEnd]
   */
  #animate(duration, onFrame, onEnd) {
    const began = performance.now();
    const tick = () => {
      const share = duration === 0 || wantsStillness() ? 1 : Math.min(1, (performance.now() - began) / duration);
      onFrame(share);
      if (share < 1) {
        this.#request = requestAnimationFrame(tick);
      } else {
        onEnd?.();
      }
    };
    tick();
  }
}

/**
 * @param {Pen} pen
 * @param {Square[]} trail
 * @param {number} share of it that has been run
 */
function drawTrail(pen, trail, share) {
  if (trail.length < 2) {
    return;
  }
  const passed = Math.min(Math.floor(share * (trail.length - 1)), trail.length - 2);
  const runner = pointAlong(trail, share);
  drawLine(pen, [...trail.slice(0, passed + 1), runner], "thread", 2.5 / pen.size);
  drawFigure(pen, mouse, runner, { turns: directionTo(trail[passed], trail[passed + 1]), scale: 0.7 });
}

/**
 * @param {Square[]} way
 * @param {number} share from 0 to 1
 */
function pointAlong(way, share) {
  const steps = share * (way.length - 1);
  return between(way[Math.floor(steps)], way[Math.ceil(steps)], steps % 1);
}
