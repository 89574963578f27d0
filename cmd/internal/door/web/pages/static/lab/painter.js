// Paints a drawing: its floor, walls and ends.

import { drawBoard } from "../shared/board.js";
import { cheese, drawFigure, tint } from "../shared/figures.js";
import { drawWalls, groundOf } from "../shared/ground.js";

/** @import {Pen} from "../shared/canvas.js" */
/** @import {Bounds} from "../shared/squares.js" */
/** @import {Drawing} from "./types.js" */

/** An end stays this many pixels wide, however small its square, unless there are too many to tell apart. */
const leastEndSize = 22;
const mostEnlargedGoals = 4;
const noHeading = 4;

/** @param {Drawing} drawing */
export function extentOf(drawing) {
  return groundOf(drawing.grid).bounds;
}

/**
 * Adds a margin that shows however small the squares are, and so has room for an enlarged end.
 * @param {Bounds} bounds
 * @returns {Bounds}
 */
export function withMargin({ top, left, rows, cols }) {
  const margin = Math.max(0, Math.max(rows, cols) - 16) * 0.03;
  return { top: top - margin, left: left - margin, rows: rows + 2 * margin, cols: cols + 2 * margin };
}

/** @param {Pen} pen */
export function endScale(pen) {
  return Math.max(1, leastEndSize / pen.size);
}

/** Keeps a picture of the walls, since a large maze takes longer than a frame to draw. Canvases of one size can share it. */
export class Painter {
  #picture = document.createElement("canvas");
  #pictured = "";
  #view = "";

  /**
   * @param {Pen} pen
   * @param {Drawing} drawing
   * @param {() => void} drawOnFloor
   */
  paint(pen, drawing, drawOnFloor = () => {}) {
    const { grid, goals, rule, pieces = [] } = drawing;
    if (rule) {
      const frames = [{ you: drawing.start, heading: noHeading }];
      drawBoard(pen, { rule, how: "", waits: false, grid, goal: goals[0], frames, pieces }, 0, drawOnFloor);
      return;
    }
    const { rows, cols } = extentOf(drawing);
    pen.context.fillStyle = pen.colours.floor;
    pen.context.fillRect(-0.5, -0.5, cols, rows);
    tint(pen, goals, "cheese", 0.2);
    tint(pen, [drawing.start], "exit", 0.2);
    drawOnFloor();
    this.#paintWalls(pen, drawing);
    for (const goal of goals) {
      drawFigure(pen, cheese, goal, { scale: goals.length > mostEnlargedGoals ? 1 : endScale(pen) });
    }
  }

  /**
   * @param {Pen} pen
   * @param {Drawing} drawing
   */
  #paintWalls(pen, { grid, thin }) {
    const { context } = pen;
    const { width, height } = context.canvas;
    const view = [width, height, context.getTransform(), pen.colours.wall, grid.cols].join();
    const offstage = this.#picture.getContext("2d");
    if (offstage && (view !== this.#view || grid.walls !== this.#pictured)) {
      this.#view = view;
      this.#pictured = grid.walls;
      Object.assign(this.#picture, { width, height });
      offstage.setTransform(context.getTransform());
      offstage.lineCap = "round";
      // Beside a block, the floor's own sides say nothing more, and an edit leaves them out of date.
      const walls = thin ? grid.walls : grid.walls.replace(/[^#]/g, " ");
      drawWalls({ ...pen, context: offstage }, groundOf({ ...grid, walls }));
    }
    context.save();
    context.resetTransform();
    context.drawImage(this.#picture, 0, 0);
    context.restore();
  }
}
