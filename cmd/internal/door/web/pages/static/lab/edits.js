// Changes to a drawing. Each gives a new one, or the same one where nothing changes.

import { groundOf, indexIn, solid, unknown } from "../shared/ground.js";
import { apart, step } from "../shared/squares.js";

/** @import {Square} from "../shared/types.js" */
/** @import {Drawing} from "./types.js" */

/**
 * Where a wall can stand: on one side of a room, or in a maze of blocks, on the square itself.
 * @typedef {{square: Square, side: number}} Slot
 */

/**
 * @param {Drawing} drawing
 * @param {Slot} slot
 */
export function hasWall(drawing, { square, side }) {
  const walls = groundOf(drawing.grid).wallsAt(square);
  return drawing.thin ? walls >= 0 && Boolean(walls & (1 << side)) : walls === solid;
}

/**
 * @param {Drawing} drawing
 * @param {Slot} slot
 * @param {boolean} stands
 */
export function withWall(drawing, slot, stands) {
  const { square, side } = slot;
  if (!contains(drawing, square) || hasWall(drawing, slot) === stands) {
    return drawing;
  }
  if (!drawing.thin) {
    const isEnd = [drawing.start, ...drawing.goals].some((end) => apart(end, square) === 0);
    return isEnd ? drawing : withSquare(drawing, square, stands ? "#" : "0");
  }
  const beyond = step(square, side);
  if (!contains(drawing, beyond)) {
    // A logic maze's outer wall is always whole.
    return drawing.rule ? drawing : withSideFlipped(drawing, square, side);
  }
  return withSideFlipped(withSideFlipped(drawing, square, side), beyond, (side + 2) % 4);
}

/**
 * Leaves only the outer wall.
 * @param {Drawing} drawing
 */
export function cleared(drawing) {
  const { rows, cols } = groundOf(drawing.grid).bounds;
  const squares = Array.from(drawing.grid.walls, (character, i) => {
    const [row, col] = [Math.floor(i / cols), i % cols];
    const facesOut = [row === 0, col === cols - 1, row === rows - 1, col === 0];
    const outerSides = facesOut.reduce((sides, isOuter, side) => sides | (Number(isOuter) << side), 0);
    if (drawing.thin) {
      return (parseInt(character, 16) & outerSides).toString(16);
    }
    return outerSides ? character : "0";
  });
  const walls = squares.join("");
  return walls === drawing.grid.walls ? drawing : changed(drawing, { grid: { ...drawing.grid, walls } });
}

/**
 * @param {Drawing} drawing
 * @param {Square} square
 */
export function withStart(drawing, square) {
  return isFloor(drawing, square) && apart(square, drawing.start) > 0 ? changed(drawing, { start: square }) : drawing;
}

/**
 * @param {Drawing} drawing
 * @param {Square} square which becomes the only goal
 */
export function withGoal(drawing, square) {
  return isFloor(drawing, square) && String(drawing.goals) !== String(square) ? changed(drawing, { goals: [square] }) : drawing;
}

/**
 * @param {Drawing} drawing
 * @param {Square} square
 */
export function contains(drawing, square) {
  return groundOf(drawing.grid).wallsAt(square) !== unknown;
}

/**
 * @param {Drawing} drawing
 * @param {Square} square
 */
function isFloor(drawing, square) {
  return groundOf(drawing.grid).wallsAt(square) >= 0;
}

/**
 * @param {Drawing} drawing
 * @param {Square} square
 * @param {number} side
 */
function withSideFlipped(drawing, square, side) {
  const sides = groundOf(drawing.grid).wallsAt(square) ^ (1 << side);
  return withSquare(drawing, square, sides.toString(16));
}

/**
 * @param {Drawing} drawing
 * @param {Square} square
 * @param {string} character
 */
function withSquare(drawing, square, character) {
  const { grid } = drawing;
  const index = indexIn(grid, square);
  return changed(drawing, { grid: { ...grid, walls: grid.walls.slice(0, index) + character + grid.walls.slice(index + 1) } });
}

/**
 * Drops the mouse's stance, which the server then works out afresh.
 * @param {Drawing} drawing
 * @param {Partial<Drawing>} changes
 * @returns {Drawing}
 */
function changed(drawing, changes) {
  return { ...drawing, ...changes, stance: undefined };
}
