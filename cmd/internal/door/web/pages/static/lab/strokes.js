// What a pointer's way over a drawing does to it. A point is in fractions of a square.

import { between, directionTo, step } from "../shared/squares.js";
import { contains, withGoal, withStart, withWall } from "./edits.js";

/** @import {Square} from "../shared/types.js" */
/** @import {Slot} from "./edits.js" */
/** @import {Drawing} from "./types.js" */

/** @typedef {"draw" | "rub" | "start" | "goal"} Tool */

/**
 * A drag takes the thin walls whose middles it comes this near. So one along a line takes no wall
 * that only meets the line, and one from room to room takes those that it crosses.
 */
const reach = 0.3;
const samplesPerSquare = 8;

/**
 * @param {Square} point
 * @returns {Square}
 */
export function squareAt([row, col]) {
  return [Math.round(row), Math.round(col)];
}

/**
 * @param {Drawing} drawing
 * @param {Square} point
 * @returns {Slot}
 */
export function slotAt(drawing, point) {
  const square = squareAt(point);
  const side = directionTo(square, point);
  // The outer wall can be reached from outside.
  return drawing.thin && !contains(drawing, square) ? { square: step(square, side), side: (side + 2) % 4 } : { square, side };
}

/**
 * @param {Drawing} drawing
 * @param {Tool} tool
 * @param {Square} point
 */
export function tapped(drawing, tool, point) {
  if (tool === "start") {
    return withStart(drawing, squareAt(point));
  }
  if (tool === "goal") {
    return withGoal(drawing, squareAt(point));
  }
  return withWall(drawing, slotAt(drawing, point), tool === "draw");
}

/**
 * @param {Drawing} drawing
 * @param {Tool} tool
 * @param {Square} from
 * @param {Square} to
 */
export function dragged(drawing, tool, from, to) {
  const needsAim = drawing.thin && (tool === "draw" || tool === "rub");
  const samples = Math.ceil(distance(from, to) * samplesPerSquare) || 1;
  for (let i = 0; i <= samples; i++) {
    const point = between(from, to, i / samples);
    const { square, side } = slotAt(drawing, point);
    if (!needsAim || distance(point, step(square, side, 0.5)) < reach) {
      drawing = tapped(drawing, tool, point);
    }
  }
  return drawing;
}

/**
 * @param {Square} a
 * @param {Square} b
 */
export function distance(a, b) {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}
