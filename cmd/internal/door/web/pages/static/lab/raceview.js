// Lanes side by side, on one clock, with their results.

import { MazeCanvas } from "../shared/canvas.js";
import { find, make } from "../shared/dom.js";
import { Playback } from "../shared/playback.js";

/** @import {Pen} from "../shared/canvas.js" */
/** @import {Bounds} from "../shared/squares.js" */

/**
 * @typedef {object} Lane
 * @property {string} name
 * @property {HTMLElement} caption
 * @property {number} length in beats
 * @property {(time: number) => void} seek brings its counts up to a time
 * @property {(pen: Pen) => void} paint
 */

/**
 * Something to watch.
 * @typedef {object} Show
 * @property {string} title
 * @property {Bounds} bounds of what each lane keeps in sight
 * @property {Lane[]} lanes
 * @property {Node[]} details
 * @property {string} verdict for when it is over
 */

/** The height of a lane's caption, in pixels. */
const captionHeight = 48;

export class RaceView {
  #section = find("race", HTMLElement);
  #lanes = find("lanes", HTMLElement);
  #playback = new Playback((time) => this.#seek(time));
  /** @type {Show | undefined} */
  #show;
  /** @type {MazeCanvas[]} */
  #canvases = [];
  #time = 0;

  constructor() {
    find("race-bar", HTMLElement).append(this.#playback.element);
    new ResizeObserver(() => this.#arrange()).observe(this.#lanes);
  }

  get isOpen() {
    return Boolean(this.#show);
  }

  /** @param {Show} show */
  open(show) {
    this.close();
    this.#show = show;
    this.#time = -1;
    for (const lane of show.lanes) {
      const element = make("canvas", { role: "img", "aria-label": `The maze, with ${lane.name} in it` });
      this.#lanes.append(make("figure", {}, lane.caption, element));
      const canvas = new MazeCanvas(element);
      canvas.show({ bounds: show.bounds, most: 120 }, lane.paint);
      this.#canvases.push(canvas);
    }
    find("race-title", HTMLElement).textContent = show.title;
    find("details", HTMLElement).replaceChildren(...show.details);
    this.#reveal(true);
    this.#arrange();
    const lengths = show.lanes.map((lane) => lane.length).sort((a, b) => a - b);
    // The middle one sets the speed, so that a straggler does not turn the rest into a blur.
    this.#playback.load(Math.max(...lengths), false, lengths[Math.floor((lengths.length - 1) / 2)]);
    this.#playback.element.querySelector("button")?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  close() {
    this.#playback.stop();
    this.#canvases.splice(0).forEach((canvas) => canvas.close());
    this.#lanes.replaceChildren();
    this.#show = undefined;
    this.#reveal(false);
  }

  /** @param {boolean} isShown */
  #reveal(isShown) {
    this.#section.hidden = !isShown;
    find("bench", HTMLElement).hidden = isShown;
  }

  /** @param {number} time */
  #seek(time) {
    const show = this.#show;
    show?.lanes.forEach((lane, i) => {
      const wasOver = this.#time >= lane.length;
      if (!wasOver || time < lane.length) {
        lane.seek(time);
        this.#canvases[i].redraw();
      }
    });
    this.#time = time;
    const verdict = find("verdict", HTMLElement);
    const words = show && this.#playback.finished ? show.verdict : "";
    if (verdict.textContent !== words) {
      verdict.textContent = words;
    }
  }

  /** Chooses the number of columns that makes the mazes largest. A narrow page scrolls instead, and its style chooses. */
  #arrange() {
    if (!this.#show) {
      return;
    }
    const { lanes, bounds } = this.#show;
    const { clientWidth: width, clientHeight: height } = this.#lanes;
    const sizes = lanes.map((_, i) => {
      const rows = Math.ceil(lanes.length / (i + 1));
      return Math.min(width / (i + 1) / (bounds.cols + 1), (height / rows - captionHeight) / (bounds.rows + 1));
    });
    this.#lanes.style.setProperty("--columns", String(sizes.indexOf(Math.max(...sizes)) + 1));
    this.#lanes.style.setProperty("--shape", String((bounds.cols + 1) / (bounds.rows + 1)));
  }
}
