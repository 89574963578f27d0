// Drawing the player's map.

import { circle, drawFigure, drawText, filled, stroked, you } from "../shared/figures.js";
import { drawChequers, drawFloor, drawWalls, groundOf, indexIn, squaresInSight, traceSide, unknown } from "../shared/ground.js";
import { apart, keyOf, step } from "../shared/squares.js";

/** @import {Square} from "../shared/types.js" */
/** @import {Pen} from "../shared/canvas.js" */
/** @import {Figure} from "../shared/figures.js" */
/** @import {Ground} from "../shared/ground.js" */
/** @import {Chart, Door, Room} from "./types.js" */

const landmark = "o";
const shop = "$";
const awning = "M-4-4.2h8L5.4-1a1.8 1.6 0 0 1-3.6 0a1.8 1.6 0 0 1-3.6 0a1.8 1.6 0 0 1-3.6 0Z";
const monster = [
  filled("danger", "M-5.5 5V-1L-5-6.5L-2-4.2h4L5-6.5L5.5-1V5L3.7 3.4L1.8 5L0 3.4L-1.8 5L-3.7 3.4Z"),
  stroked("floor", "M-3.4-1.6l2 1.2M3.4-1.6l-2 1.2", 1.2),
];

/** Each mark of a chart, by the letter that a terminal has for it. @type {Record<string, Figure | undefined>} */
const figures = {
  "?": [stroked("faint", "M-1.6-1.6a1.7 1.7 0 1 1 2.4 1.6q-0.8 0.4-0.8 1.2M0 3v0.1", 0.8)],
  ":": [filled("thing", circle(0.8, -2, 1) + circle(0.8, 1, -2) + circle(0.8, 2, 2))],
  [landmark]: [stroked("wall", "M0-3L3 0L0 3L-3 0Z", 0.9)],
  [shop]: [stroked("thing", "M-4 0v4.2h8V0M-1 4.2V1.8h2v2.4", 0.8), filled("cheese", awning), stroked("rind", awning, 0.7)],
  "*": [filled("cheese", "M-2.5-3.5h5L4.5-1L0 4.2L-4.5-1Z"), stroked("rind", "M-2.5-3.5h5L4.5-1L0 4.2L-4.5-1ZM-4.5-1h9", 0.7)],
  "=": [stroked("thing", "M-4.5 3.5v-5q0-2 2-2h5q2 0 2 2v5ZM-4.5-0.5h9M0-1v2", 1)],
  "<": [stroked("exit", "M-4.5-0.5L0-4.5L4.5-0.5M-3-1.5V4H3V-1.5", 1.1)],
  ">": [stroked("good", "M-4.5-4h3v2.7h3v2.7h3V4h-9Z", 1.1)],
  "!": monster,
  '"': [stroked("person", "M-4-2q1-2 2 0t2 0t2 0t2 0M-4 2q1-2 2 0t2 0t2 0", 0.9)],
  g: [stroked("person", "M-4 5V-1a4 4 0 0 1 8 0V5L2 3.4L0 5L-2 3.4ZM-1.4-1v0.6M1.4-1v0.6", 1.1)],
  G: [stroked("good", `${circle(4.5)}${circle(1.5)}`, 1.1)],
};

// These are sizes of a square, in pixels: the least for a name, the least for a name and a figure, and the most that figures grow to.
const roomForNames = 40;
const roomForBoth = 62;
const fullSize = 92;
/** How far the floor shows through an opening, in squares. */
const glimpse = 0.5;
const opening = new Path2D(`M-0.5-0.4v-0.1L-0.3 ${-0.5 - glimpse}h0.6L0.5-0.5v0.1Z`);
const neighbour = [filled("person", circle(6.2)), ...you.slice(1), stroked("floor", circle(6.2), 0.8)];

/**
 * @param {Pen} pen
 * @param {Chart} chart
 * @param {() => void} drawOnFloor
 */
export function drawChart(pen, chart, drawOnFloor) {
  const ground = groundOf(chart);
  drawOpenings(pen, ground);
  drawFloor(pen, ground);
  drawChequers(pen, ground);
  drawOnFloor();
  drawWalls(pen, ground);
  for (const door of chart.doors ?? []) {
    drawDoor(pen, door);
  }
}

/**
 * Draws what is in each room, and the player.
 * @param {Pen} pen
 * @param {Chart} chart
 * @param {Square} at where the player is, which may be between two rooms
 * @param {(square: Square) => string | undefined} nameOf gives the names that are worth showing
 */
export function drawContents(pen, chart, at, nameOf) {
  const scale = Math.min(1, fullSize / pen.size);
  const hasRoomForBoth = pen.size >= roomForBoth;
  const lift = hasRoomForBoth ? 0.1 : 0;
  for (const [index, mark] of [...chart.marks].entries()) {
    /** @type {Square} */
    const square = [chart.corner[0] + Math.floor(index / chart.cols), chart.corner[1] + (index % chart.cols)];
    const name = pen.size >= roomForNames ? nameOf(square) : undefined;
    // What shares the player's room stands aside, in a corner.
    const aside = Math.max(0, 1 - apart(square, at));
    if (name && !hasRoomForBoth && aside < 0.5 && [landmark, shop].includes(mark)) {
      drawName(pen, name, square);
      continue;
    }
    /** @type {Square} */
    const place = [square[0] - Math.max(lift, 0.31 * aside), square[1] - 0.31 * aside];
    const isHidden = mark === landmark && aside > 0.5;
    drawFigure(pen, isHidden ? [] : (figures[mark] ?? []), place, { scale: scale * (1 - 0.5 * aside) });
    if (name && hasRoomForBoth) {
      drawName(pen, name, step(square, 2, 0.28));
    }
  }
  drawFigure(pen, you, step(at, 0, lift), { scale: 0.8 * scale });
}

/**
 * The floor fades away through each side that leads to the unknown.
 * @param {Pen} pen
 * @param {Ground} ground
 */
export function drawOpenings(pen, ground) {
  const { context, colours } = pen;
  const fading = context.createLinearGradient(0, -0.5, 0, -0.5 - glimpse);
  fading.addColorStop(0, colours.floor);
  fading.addColorStop(1, colours.rock);
  for (const [square, walls] of squaresInSight(pen, ground)) {
    const sides = [0, 1, 2, 3].filter((side) => !(walls & (1 << side)) && ground.wallsAt(step(square, side)) === unknown);
    for (const side of sides) {
      context.save();
      context.translate(square[1], square[0]);
      context.rotate((side * Math.PI) / 2);
      context.fillStyle = fading;
      context.fill(opening);
      context.restore();
    }
  }
}

/**
 * @param {Pen} pen
 * @param {Door} door
 */
function drawDoor({ context, colours }, { square, side, kind }) {
  context.save();
  context.beginPath();
  traceSide(context, square, side, 0.72);
  context.strokeStyle = { locked: colours.danger, open: colours.thing, fence: colours.person }[kind];
  context.lineWidth = kind === "locked" ? 0.15 : 0.06;
  context.setLineDash({ locked: [], open: [0.001, 0.1438], fence: [0.14, 0.15] }[kind]);
  context.stroke();
  context.restore();
}

/**
 * Writes a name, on two lines if it is long.
 * @param {Pen} pen
 * @param {string} name
 * @param {Square} middle
 */
function drawName(pen, name, middle) {
  const height = Math.max(9.5, Math.min(13, 0.16 * pen.size)) / pen.size;
  const gap = name.indexOf(" ", Math.floor(name.length / 2) - 2);
  const cut = gap < 0 ? name.lastIndexOf(" ") : gap;
  const lines = name.length * height > 1.45 && cut > 0 ? [name.slice(0, cut), name.slice(cut + 1)] : [name];
  for (const [i, line] of lines.entries()) {
    const down = (i - (lines.length - 1) / 2) * 1.1 * height;
    drawText(pen, line, step(middle, 2, down), { colour: "ink", height, halo: true });
  }
}

/**
 * @param {Pen} pen
 * @param {Room[]} neighbours
 */
export function drawNeighbours(pen, neighbours) {
  for (const group of Map.groupBy(neighbours, ({ square }) => keyOf(square)).values()) {
    const [row, col] = group[0].square;
    const label = group.length > 1 ? `${group[0].name} +${group.length - 1}` : group[0].name;
    drawFigure(pen, neighbour, [row - 0.2, col + 0.3], { scale: 0.5 * Math.min(1, fullSize / pen.size) });
    drawText(pen, label, [row - 0.33 - 7 / pen.size, col + 0.3], { colour: "person", height: 12 / pen.size, halo: true });
  }
}

/**
 * The shortest way between two squares over known ground. It is only the second, if there is none.
 * @param {Chart} chart
 * @param {Square} from
 * @param {Square} to
 */
export function wayBetween(chart, from, to) {
  const ground = groundOf(chart);
  const ways = [[from]];
  const reached = new Set([indexIn(chart, from)]);
  for (const way of ways) {
    const end = way[way.length - 1];
    if (keyOf(end) === keyOf(to)) {
      return way;
    }
    for (const side of [0, 1, 2, 3].filter((side) => !(ground.wallsAt(end) & (1 << side)))) {
      const next = step(end, side);
      if (!reached.has(indexIn(chart, next))) {
        reached.add(indexIn(chart, next));
        ways.push([...way, next]);
      }
    }
  }
  return [to];
}
