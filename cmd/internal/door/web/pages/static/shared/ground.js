// A maze's floor and walls.

import { tint } from "./figures.js";

/** @import {Grid, Square} from "./types.js" */
/** @import {Bounds} from "./squares.js" */
/** @import {Pen} from "./canvas.js" */

export const unknown = -1;
export const solid = -2;

/**
 * wallsAt gives unknown, solid, or a bit for each direction that is walled.
 * @typedef {{bounds: Bounds, wallsAt: (square: Square) => number}} Ground
 */

/**
 * @param {Grid} grid
 * @returns {Ground}
 */
export function groundOf(grid) {
  const [top, left] = grid.corner;
  const rows = grid.walls.length / grid.cols;
  return {
    bounds: { top, left, rows, cols: grid.cols },
    wallsAt(square) {
      const character = grid.walls[indexIn(grid, square)] ?? " ";
      if (character === " ") {
        return unknown;
      }
      return character === "#" ? solid : parseInt(character, 16);
    },
  };
}

/**
 * A square's place in reading order, or -1 outside the grid.
 * @param {Grid} grid
 * @param {Square} square
 */
export function indexIn(grid, square) {
  const row = square[0] - grid.corner[0];
  const col = square[1] - grid.corner[1];
  const index = row * grid.cols + col;
  return row >= 0 && col >= 0 && col < grid.cols && index < grid.walls.length ? index : -1;
}

/**
 * Yields each square in sight that is known, with its walls.
 * @param {Pen} pen
 * @param {Ground} ground
 * @returns {Generator<[Square, number]>}
 */
export function* squaresInSight({ visible }, { bounds, wallsAt }) {
  const bottom = Math.min(visible.top + visible.rows, bounds.top + bounds.rows);
  const right = Math.min(visible.left + visible.cols, bounds.left + bounds.cols);
  for (let row = Math.max(visible.top, bounds.top); row < bottom; row++) {
    for (let col = Math.max(visible.left, bounds.left); col < right; col++) {
      const walls = wallsAt([row, col]);
      if (walls !== unknown) {
        yield [[row, col], walls];
      }
    }
  }
}

/**
 * @param {Pen} pen
 * @param {Ground} ground
 */
export function drawFloor(pen, ground) {
  const { context, colours } = pen;
  // One path has no seams between its squares.
  context.beginPath();
  for (const [[row, col], walls] of squaresInSight(pen, ground)) {
    if (walls !== solid) {
      context.rect(col - 0.5, row - 0.5, 1, 1);
    }
  }
  context.fillStyle = colours.floor;
  context.fill();
}

/**
 * Shades every other square, so that the eye can count rooms.
 * @param {Pen} pen
 * @param {Ground} ground
 */
export function drawChequers(pen, ground) {
  const squares = Array.from(squaresInSight(pen, ground), ([square]) => square);
  const shaded = squares.filter(([row, col]) => (row + col) % 2 === 0);
  tint(pen, shaded, "wall", 0.05);
}

/**
 * @param {Pen} pen
 * @param {Ground} ground
 */
export function drawWalls(pen, ground) {
  const { context, colours, size } = pen;
  const blocks = new Path2D();
  context.beginPath();
  for (const [square, walls] of squaresInSight(pen, ground)) {
    if (walls === solid) {
      blocks.rect(square[1] - 0.5, square[0] - 0.5, 1, 1);
      continue;
    }
    for (const side of [0, 1, 2, 3].filter((side) => walls & (1 << side))) {
      traceSide(context, square, side);
    }
  }
  context.fillStyle = colours.wall;
  context.fill(blocks);
  context.strokeStyle = colours.wall;
  context.lineWidth = Math.min(0.12, 7 / size);
  context.stroke();
}

/**
 * Adds one side of a square to the path.
 * @param {CanvasRenderingContext2D} context
 * @param {Square} square
 * @param {number} side
 */
export function traceSide(context, [row, col], side, length = 1) {
  const out = side === 0 || side === 3 ? -0.5 : 0.5;
  if (side % 2 === 0) {
    context.moveTo(col - length / 2, row + out);
    context.lineTo(col + length / 2, row + out);
  } else {
    context.moveTo(col + out, row - length / 2);
    context.lineTo(col + out, row + length / 2);
  }
}
