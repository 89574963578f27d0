// Drawing by keyboard: what a key does at the cursor, and what a screen reader is told is there.

import { apart, directions, step } from "../shared/squares.js";
import { contains, hasWall, withGoal, withStart, withWall } from "./edits.js";

/** @import {Square} from "../shared/types.js" */
/** @import {Drawing} from "./types.js" */

const arrows = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];

/**
 * Gives nothing for a key that has no meaning here.
 * @param {KeyboardEvent} event
 * @param {Drawing} drawing
 * @param {Square} cursor
 * @returns {[Drawing, Square] | undefined}
 */
export function afterKey(event, drawing, cursor) {
  if (event.ctrlKey || event.metaKey || event.altKey) {
    return undefined;
  }
  const side = arrows.indexOf(event.key);
  if (side >= 0 && event.shiftKey) {
    const slot = slotBeside(drawing, cursor, side);
    return [withWall(drawing, slot, !hasWall(drawing, slot)), cursor];
  }
  if (side >= 0) {
    return [drawing, contains(drawing, step(cursor, side)) ? step(cursor, side) : cursor];
  }
  switch (event.key.toLowerCase()) {
    case "s":
      return [withStart(drawing, cursor), cursor];
    case "g":
      return [withGoal(drawing, cursor), cursor];
    default:
      return undefined;
  }
}

/**
 * @param {Drawing} drawing
 * @param {Square} square
 * @param {number} side
 */
function slotBeside(drawing, square, side) {
  return { square: drawing.thin ? square : step(square, side), side };
}

/**
 * @param {Drawing} drawing
 * @param {Square} square
 */
export function describe(drawing, square) {
  const isHere = (/** @type {Square} */ other) => apart(other, square) === 0;
  const walled = directions.filter((_, side) => hasWall(drawing, slotBeside(drawing, square, side)));
  const parts = [
    `Row ${square[0]}, column ${square[1]}`,
    !drawing.thin && hasWall(drawing, { square, side: 0 }) && "a wall",
    isHere(drawing.start) && "the start",
    drawing.goals.some(isHere) && "the goal",
    ...(drawing.pieces ?? []).filter((piece) => isHere(piece.square)).map((piece) => piece.name),
  ];
  return `${parts.filter(Boolean).join(", ")}. Walls: ${walled.join(", ") || "none"}.`;
}
