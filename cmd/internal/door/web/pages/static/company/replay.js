// A player's run of a daily maze or puzzle, as a film for the mouse's controls.

import { drawOpenings } from "../game/chart.js";
import { drawBoard } from "../shared/board.js";
import { counted } from "../shared/dom.js";
import { circle, drawFigure, drawLine, start, stroked, tint, you } from "../shared/figures.js";
import { drawFloor, drawWalls, groundOf, unknown } from "../shared/ground.js";
import { apart, between, boundsOf, keyOf } from "../shared/squares.js";

/** @import {Film} from "../game/outing.js" */
/** @import {Outing, Replay} from "../game/types.js" */
/** @import {Pen} from "../shared/canvas.js" */
/** @import {Board, Square} from "../shared/types.js" */
/** @import {Bounds} from "../shared/squares.js" */

/** @typedef {{bounds: Bounds, focusAt: (time: number) => Square, paint: (pen: Pen, time: number) => void}} Scene */

const goal = [stroked("good", `${circle(4.5)}${circle(1.5)}`, 1.1)];

/**
 * @param {Outing} outing
 * @param {Replay} replay
 * @returns {Film}
 */
export function filmOfReplay(outing, { player, title, board, way = [], moves }) {
  const scene = board ? sceneOfBoard(board) : sceneOfMaze(outing, way);
  return {
    length: moves.length - 1,
    momentAt: (time) => ({
      framing: { bounds: scene.bounds, focus: scene.focusAt(time) },
      paint: (pen) => scene.paint({ ...pen, colours: { ...pen.colours, thread: pen.colours.person } }, time),
      counts: [title, `${player}: ${counted(moves[Math.floor(time)], "move")}`],
    }),
  };
}

/**
 * @param {Board} board
 * @returns {Scene}
 */
function sceneOfBoard(board) {
  const way = board.frames.map((frame) => frame.you);
  return {
    bounds: groundOf(board.grid).bounds,
    focusAt: (time) => way[Math.floor(time)],
    paint: (pen, time) => drawBoard(pen, board, time, () => drawLine(pen, way.slice(0, Math.floor(time) + 1), "person")),
  };
}

/**
 * The maze comes to light as the player goes.
 * @param {Outing} outing
 * @param {Square[]} way
 * @returns {Scene}
 */
function sceneOfMaze({ squares = [], goals = [] }, way) {
  const walls = new Map(squares.map(([row, col, sides]) => [keyOf([row, col]), sides]));
  const bounds = boundsOf(way);

  /** @param {number} time */
  function focusAt(time) {
    const [from, to] = [way[Math.floor(time)], way[Math.ceil(time)]];
    return apart(from, to) > 1 ? from : between(from, to, time % 1);
  }

  /** @type {Scene["paint"]} */
  function paint(pen, time) {
    const walked = way.slice(0, Math.floor(time) + 1);
    const lit = new Map(walked.map((square) => [keyOf(square), square]));
    /** @param {Square} square */
    const wallsAt = (square) => (lit.has(keyOf(square)) ? (walls.get(keyOf(square)) ?? unknown) : unknown);
    const ground = { bounds, wallsAt };
    drawOpenings(pen, ground);
    drawFloor(pen, ground);
    tint(pen, [...lit.values()], "person", 0.08);
    drawWalls(pen, ground);
    drawFigure(pen, start, way[0]);
    for (const square of goals) {
      drawFigure(pen, goal, square);
    }
    for (const stretch of stretchesOf([...walked, focusAt(time)])) {
      drawLine(pen, stretch, "person", Math.max(0.07, 1.5 / pen.size));
    }
    drawFigure(pen, you, focusAt(time), { scale: Math.max(1, 20 / pen.size) });
  }

  return { bounds, focusAt, paint };
}

/**
 * Cuts a way wherever the player left and came back, so that no line crosses a wall.
 * @param {Square[]} way
 */
function stretchesOf(way) {
  /** @type {Square[][]} */
  const stretches = [];
  for (const [i, square] of way.entries()) {
    if (i === 0 || apart(way[i - 1], square) > 1) {
      stretches.push([]);
    }
    stretches[stretches.length - 1].push(square);
  }
  return stretches;
}
