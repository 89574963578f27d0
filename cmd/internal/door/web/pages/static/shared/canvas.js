// A canvas that is drawn on in squares. The middle of the square [row, col] is the point x = col, y = row.

import { wantsStillness } from "./dom.js";
import { onColours } from "./theme.js";

/** @import {Square} from "./types.js" */
/** @import {Bounds} from "./squares.js" */

const colourNames = /** @type {const} */ ([
  "rock",
  "floor",
  "wall",
  "ink",
  "faint",
  "thread",
  "on-thread",
  "exit",
  "thing",
  "good",
  "danger",
  "person",
  "cheese",
  "rind",
  "fur",
]);

/** @typedef {(typeof colourNames)[number]} Colour */

/**
 * @typedef {object} Pen
 * @property {CanvasRenderingContext2D} context
 * @property {Record<Colour, string>} colours
 * @property {number} size of a square, in CSS pixels
 * @property {Bounds} visible the squares that are in sight
 */

/**
 * What to keep in sight. Where it cannot all be shown with squares of the least size, the view follows the focus.
 * @typedef {{bounds: Bounds, focus?: Square, least?: number, most?: number}} Framing
 */

/** @typedef {{row: number, col: number, size: number}} Camera */

/** The room that is left round the bounds, in squares. */
const margin = 0.45;
/** The camera covers most of its way in this many milliseconds. */
const glideTime = 110;

export class MazeCanvas {
  /** @type {Framing} */
  #framing = { bounds: { top: 0, left: 0, rows: 1, cols: 1 } };
  /** @type {(pen: Pen) => void} */
  #paint = () => {};
  /** @type {Camera | undefined} */
  #camera;
  /** @type {Record<Colour, string> | undefined} */
  #colours;
  #request = 0;
  #drawnAt = 0;
  #closed = new AbortController();
  #resizes = new ResizeObserver(() => this.#snap());

  /** @param {HTMLCanvasElement} element whose size is set by CSS */
  constructor(element) {
    this.element = element;
    this.#resizes.observe(element);
    onColours(() => this.#forgetColours(), this.#closed.signal);
  }

  /** Lets go of a canvas that has left the page. */
  close() {
    this.#resizes.disconnect();
    this.#closed.abort();
    cancelAnimationFrame(this.#request);
  }

  /**
   * @param {Framing} framing
   * @param {(pen: Pen) => void} paint
   * @param {boolean} glides whether the view moves there smoothly
   */
  show(framing, paint, glides = false) {
    this.#framing = framing;
    this.#paint = paint;
    if (!glides || wantsStillness()) {
      this.#camera = undefined;
    }
    this.redraw();
  }

  redraw() {
    this.#request ||= requestAnimationFrame(() => this.#draw());
  }

  /**
   * Where a pointer is, in fractions of a square. Rounding gives the square.
   * @param {MouseEvent} event
   * @returns {Square}
   */
  pointOf(event) {
    const box = this.element.getBoundingClientRect();
    const { row, col, size } = this.#camera ?? this.#aim();
    return [row + (event.clientY - box.top - box.height / 2) / size, col + (event.clientX - box.left - box.width / 2) / size];
  }

  #forgetColours() {
    this.#colours = undefined;
    this.redraw();
  }

  /** Draws at once, or a new size would show one stretched frame. */
  #snap() {
    this.#camera = undefined;
    cancelAnimationFrame(this.#request);
    this.#draw();
  }

  /** @returns {Camera} */
  #aim() {
    const { bounds, focus, least = 0, most = Infinity } = this.#framing;
    const { clientWidth: width, clientHeight: height } = this.element;
    const fits = Math.min(width / (bounds.cols + 2 * margin), height / (bounds.rows + 2 * margin));
    const size = Math.max(least, Math.min(most, fits));
    return {
      row: middleOf(bounds.top, bounds.rows, height / size, focus?.[0]),
      col: middleOf(bounds.left, bounds.cols, width / size, focus?.[1]),
      size,
    };
  }

  #moveCamera() {
    const target = this.#aim();
    const from = this.#camera ?? target;
    const elapsed = Math.min(performance.now() - this.#drawnAt, glideTime / 3);
    const share = 1 - Math.exp(-elapsed / glideTime);
    const left = Math.hypot(target.row - from.row, target.col - from.col) * target.size + Math.abs(target.size - from.size);
    if (left < 0.1) {
      return target;
    }
    this.redraw();
    return {
      row: from.row + (target.row - from.row) * share,
      col: from.col + (target.col - from.col) * share,
      size: from.size + (target.size - from.size) * share,
    };
  }

  #draw() {
    this.#request = 0;
    const { clientWidth: width, clientHeight: height } = this.element;
    const context = this.element.getContext("2d");
    if (!context || width === 0 || height === 0) {
      return;
    }
    this.#camera = this.#moveCamera();
    this.#drawnAt = performance.now();
    this.#colours ??= coloursOf(this.element);
    const { row, col, size } = this.#camera;
    // Setting the size also clears the canvas.
    this.element.width = Math.round(width * devicePixelRatio);
    this.element.height = Math.round(height * devicePixelRatio);
    context.translate(this.element.width / 2, this.element.height / 2);
    context.scale(size * devicePixelRatio, size * devicePixelRatio);
    context.translate(-col, -row);
    context.lineCap = "round";
    context.lineJoin = "round";
    const rows = Math.ceil(height / size) + 3;
    const cols = Math.ceil(width / size) + 3;
    const visible = { top: Math.round(row - rows / 2), left: Math.round(col - cols / 2), rows, cols };
    this.#paint({ context, colours: this.#colours, size, visible });
  }
}

/**
 * Where to centre the view along one axis: on the whole if it fits, or else as near the focus as wastes no room.
 * @param {number} first
 * @param {number} count
 * @param {number} inSight
 * @param {number | undefined} focus
 */
function middleOf(first, count, inSight, focus) {
  const middle = first + (count - 1) / 2;
  const slack = Math.max(0, (count + 2 * margin - inSight) / 2);
  return Math.max(middle - slack, Math.min(middle + slack, focus ?? middle));
}

/**
 * A canvas cannot take CSS variables, so each is worked out by being the element's colour for a moment.
 * @param {HTMLElement} element
 */
function coloursOf(element) {
  const colours = /** @type {Record<Colour, string>} */ ({});
  for (const name of colourNames) {
    element.style.color = `var(--${name})`;
    colours[name] = getComputedStyle(element).color;
  }
  return colours;
}
