// A logic maze, and the search of one.

import { beast, circle, drawFigure, drawLine, drawText, filled, stroked, tint, you } from "./figures.js";
import { drawChequers, drawFloor, drawWalls, groundOf, traceSide } from "./ground.js";
import { between, step } from "./squares.js";

/** @import {Board, Piece, Search, Square} from "./types.js" */
/** @import {Colour, Pen} from "./canvas.js" */

const arrow = [stroked("exit", "M-3.5 0L0-3.5L3.5 0M-3.5 4.5L0 1L3.5 4.5", 1.3)];
const pointer = [filled("thread", "M-3.2-5.5L0-9.2L3.2-5.5Z")];
const ring = [stroked("ink", circle(5), 1.2)];
const token = [filled("ink", circle(3.6))];
const flag = [filled("good", "M-3.5-6.5L6-3.2L-3.5 0Z"), stroked("good", "M-3.5-6.5V6.5M-5.5 6.5H-1.5", 1.2)];

/** A switch shares its colour with its gates, and its letter too, for those who cannot tell colours apart. @type {Colour[]} */
const groupColours = ["person", "thing", "exit", "danger", "good"];

/**
 * @param {Pen} pen
 * @param {Board} board
 * @param {number} time in frames, with a fraction between two
 * @param {() => void} drawOnFloor
 */
export function drawBoard(pen, board, time, drawOnFloor = () => {}) {
  const last = board.frames.length - 1;
  const index = Math.min(Math.floor(time), last);
  const now = board.frames[index];
  const next = board.frames[Math.min(index + 1, last)];
  const ground = groundOf(board.grid);
  drawFloor(pen, ground);
  drawChequers(pen, ground);
  tint(pen, [board.goal], "good", 0.16);
  drawOnFloor();
  drawWalls(pen, ground);
  drawFigure(pen, flag, board.goal);

  const pieces = [...board.pieces];
  for (const frame of board.frames.slice(0, index + 1)) {
    Object.assign(pieces, frame.changed);
  }
  const at = between(now.you, next.you, time % 1);
  const underfoot = pieces.find((piece) => piece.look === "number" && String(piece.square) === String(at));
  pieces.forEach((piece, i) => {
    const bound = next.changed?.[i] ?? piece;
    drawPiece(pen, { ...piece, square: between(piece.square, bound.square, time % 1) });
  });
  drawPlayer(pen, at, now.heading, underfoot);
}

/**
 * @param {Pen} pen
 * @param {Square} at
 * @param {number} heading
 * @param {Piece | undefined} underfoot a number, which must not be hidden
 */
function drawPlayer(pen, at, heading, underfoot) {
  if (heading < 4) {
    drawFigure(pen, pointer, at, { turns: heading });
  }
  if (underfoot) {
    drawFigure(pen, you, at, { colour: "thread" });
    drawText(pen, underfoot.symbol, at, { colour: "on-thread", height: 0.45 });
  } else {
    drawFigure(pen, you, at);
  }
}

/**
 * @param {Pen} pen
 * @param {Piece} piece
 */
function drawPiece(pen, piece) {
  const colour = groupColours[piece.group % groupColours.length];
  switch (piece.look) {
    case "arrow":
      drawFigure(pen, arrow, piece.square, { turns: piece.side });
      break;
    case "number":
      drawText(pen, piece.symbol, piece.square, { colour: "ink", height: 0.45, halo: true });
      break;
    case "chaser":
      drawFigure(pen, beast, piece.square);
      break;
    case "switch":
      drawFigure(pen, ring, piece.square, { colour });
      drawText(pen, piece.symbol, piece.square, { colour, height: 0.32, halo: true });
      break;
    default:
      drawGate(pen, piece, colour);
  }
}

/**
 * @param {Pen} pen
 * @param {Piece} gate
 * @param {Colour} colour
 */
function drawGate(pen, gate, colour) {
  const { context, colours } = pen;
  const isShut = gate.look === "shut-gate";
  const middle = step(gate.square, gate.side, 0.5);
  context.save();
  context.beginPath();
  traceSide(context, gate.square, gate.side, 0.8);
  context.setLineDash(isShut ? [] : [0.001, 0.133]);
  context.lineWidth = isShut ? 0.16 : 0.05;
  context.strokeStyle = colours[colour];
  context.stroke();
  context.restore();
  drawFigure(pen, token, middle, { colour: isShut ? colour : "floor" });
  drawText(pen, gate.symbol, middle, { colour: isShut ? "floor" : colour, height: 0.24 });
}

/** @param {Search} search */
export function searchLength({ waves, board }) {
  return waves.length + board.frames.length - 1;
}

/**
 * Draws the search's waves spreading, a beat each, and then its route being played.
 * @param {Pen} pen
 * @param {Search} search
 * @param {number} time in beats
 */
export function drawSearch(pen, { waves, board }, time) {
  const played = Math.max(0, time - waves.length);
  const spread = Math.floor(time);
  const route = board.frames.slice(0, Math.floor(played) + 1).map((frame) => frame.you);
  drawBoard(pen, board, played, () => {
    tint(pen, waves.slice(0, spread).flat(), "exit", 0.16);
    tint(pen, waves[spread] ?? [], "cheese", 0.5);
    drawLine(pen, route, "thread");
  });
}
