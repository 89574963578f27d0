// Squares, directions and rectangles. Directions are 0 to 3, clockwise from north.

/** @import {Square} from "./types.js" */

/** @typedef {{top: number, left: number, rows: number, cols: number}} Bounds */

export const directions = ["north", "east", "south", "west"];

const rowSteps = [-1, 0, 1, 0];
const colSteps = [0, 1, 0, -1];

/**
 * @param {Square} square
 * @param {number} direction
 * @returns {Square}
 */
export function step([row, col], direction, distance = 1) {
  return [row + rowSteps[direction] * distance, col + colSteps[direction] * distance];
}

/**
 * @param {Square} from
 * @param {Square} to
 * @param {number} share how far along, from 0 to 1
 * @returns {Square}
 */
export function between(from, to, share) {
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}

/**
 * @param {Square} a
 * @param {Square} b
 */
export function apart(a, b) {
  return Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]);
}

/**
 * The way that leads most nearly from one point to another.
 * @param {Square} from
 * @param {Square} to
 */
export function directionTo(from, to) {
  const down = to[0] - from[0];
  const across = to[1] - from[1];
  if (Math.abs(down) > Math.abs(across)) {
    return down < 0 ? 0 : 2;
  }
  return across > 0 ? 1 : 3;
}

/**
 * A square as a key for a Map, which would tell two equal arrays apart.
 * @param {Square} square
 */
export function keyOf([row, col]) {
  return `${row},${col}`;
}

/**
 * The least rectangle that holds one or more squares.
 * @param {Square[]} squares
 * @returns {Bounds}
 */
export function boundsOf(squares) {
  let [top, left] = squares[0];
  let [bottom, right] = squares[0];
  for (const [row, col] of squares) {
    top = Math.min(top, row);
    left = Math.min(left, col);
    bottom = Math.max(bottom, row);
    right = Math.max(right, col);
  }
  return { top, left, rows: bottom - top + 1, cols: right - left + 1 };
}
