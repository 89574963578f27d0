// The small drawings that stand on squares. Each is a list of outlines, in a box from -10 to 10 each way, facing north.

/** @import {Square} from "./types.js" */
/** @import {Colour, Pen} from "./canvas.js" */

/** @typedef {{path: Path2D, colour: Colour, width: number}[]} Figure */

/**
 * @param {Colour} colour
 * @param {string} path
 */
export function filled(colour, path) {
  return { path: new Path2D(path), colour, width: 0 };
}

/**
 * @param {Colour} colour
 * @param {string} path
 */
export function stroked(colour, path, width = 1.2) {
  return { path: new Path2D(path), colour, width };
}

/** @param {number} radius */
export function circle(radius, x = 0, y = 0) {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
}

export const mouse = [
  stroked("thread", "M0 4.5q3 2.5 0 3.5t-1 2", 0.8),
  filled("fur", "M0-7.5C2-6 3.8-2.5 3.8 1.5a3.8 4 0 0 1-7.6 0C-3.8-2.5-2-6 0-7.5"),
  filled("fur", circle(2.3, -3.3, -2.6) + circle(2.3, 3.3, -2.6)),
  filled("thread", circle(1.1, -3.6, -2.7) + circle(1.1, 3.6, -2.7) + circle(0.8, 0, -7.3)),
  filled("floor", circle(0.5, -1.1, -4.8) + circle(0.5, 1.1, -4.8)),
];

export const cheese = [
  filled("cheese", "M-6.5-1L2.5-5.5Q6-4.5 6.5-1V5H-6.5Z"),
  filled("rind", circle(1.1, -3, 2) + circle(1.4, 2.5, 2.3) + circle(0.7, 0, 0.4)),
  stroked("rind", "M-6.5-1L2.5-5.5Q6-4.5 6.5-1V5H-6.5V-1H6.5", 0.7),
];

export const you = [filled("thread", circle(6.2)), filled("on-thread", circle(1.7, 0, -2) + "M-3.2 3.6a3.2 3.2 0 0 1 6.4 0Z")];

export const beast = [
  stroked("danger", "M-3-2.5Q-7-3-6-7M3-2.5Q7-3 6-7", 1.5),
  filled("danger", "M-4.8-2Q0-6.5 4.8-2L3 5Q0 7.5-3 5Z"),
  stroked("floor", "M-2.8-1l1.6 1M2.8-1l-1.6 1M-1 4v0.1M1 4v0.1", 1.1),
];

export const start = [stroked("exit", circle(4.5), 1.2)];

/**
 * @param {Pen} pen
 * @param {Figure} figure
 * @param {Square} at
 * @param {{turns?: number, scale?: number, colour?: Colour}} how in quarter turns clockwise; a colour replaces its own
 */
export function drawFigure({ context, colours }, figure, [row, col], { turns = 0, scale = 1, colour } = {}) {
  context.save();
  context.translate(col, row);
  context.rotate((turns * Math.PI) / 2);
  context.scale(scale / 20, scale / 20);
  for (const part of figure) {
    context.fillStyle = colours[colour ?? part.colour];
    context.strokeStyle = context.fillStyle;
    if (part.width > 0) {
      context.lineWidth = part.width;
      context.stroke(part.path);
    } else {
      context.fill(part.path);
    }
  }
  context.restore();
}

/**
 * @param {Pen} pen
 * @param {string} text
 * @param {Square} at
 * @param {{colour: Colour, height: number, halo?: boolean}} how with the height in squares
 */
export function drawText({ context, colours, size }, text, [row, col], { colour, height, halo = false }) {
  context.save();
  context.translate(col, row);
  // Browsers will not set type at a fraction of a pixel, however it is scaled afterwards.
  context.scale(1 / size, 1 / size);
  context.font = `600 ${height * size}px system-ui, sans-serif`;
  context.textAlign = "center";
  const baseline = 0.36 * height * size;
  if (halo) {
    context.strokeStyle = colours.floor;
    context.lineWidth = 4;
    context.strokeText(text, 0, baseline);
  }
  context.fillStyle = colours[colour];
  context.fillText(text, 0, baseline);
  context.restore();
}

/**
 * Draws a line through the middles of some squares.
 * @param {Pen} pen
 * @param {Square[]} squares
 * @param {Colour} colour
 */
export function drawLine({ context, colours }, squares, colour, width = 0.09) {
  context.beginPath();
  for (const [row, col] of squares) {
    context.lineTo(col, row);
  }
  context.strokeStyle = colours[colour];
  context.lineWidth = width;
  context.stroke();
}

/**
 * Washes some squares with a colour.
 * @param {Pen} pen
 * @param {Square[]} squares
 * @param {Colour} colour
 * @param {number} strength from 0 to 1
 */
export function tint({ context, colours }, squares, colour, strength) {
  context.save();
  context.beginPath();
  for (const [row, col] of squares) {
    context.rect(col - 0.5, row - 0.5, 1, 1);
  }
  context.globalAlpha = strength;
  context.fillStyle = colours[colour];
  context.fill();
  context.restore();
}
