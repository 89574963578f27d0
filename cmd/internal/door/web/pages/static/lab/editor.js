// The maze on the bench, on a canvas that can be drawn on.

import { MazeCanvas } from "../shared/canvas.js";
import { find, iconButton } from "../shared/dom.js";
import { afterKey, describe } from "./cursor.js";
import { cleared } from "./edits.js";
import { paintCursor, paintHover, paintSquares, paintWaitingMouse } from "./guides.js";
import { attempt } from "./notice.js";
import { extentOf, Painter, withMargin } from "./painter.js";
import { distance, dragged, squareAt, tapped } from "./strokes.js";
import { Toolbar } from "./toolbar.js";

/** @import {RunReel} from "../shared/runreel.js" */
/** @import {Square} from "../shared/types.js" */
/** @import {Bench} from "./bench.js" */
/** @import {Drawing} from "./types.js" */

const icons = {
  undo: "M9 5l-5 5 5 5M4 10h10a5 5 0 0 1 0 10h-3",
  clear: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  zoom: "M4 10.5a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0M15.5 15.5L21 21M8 10.5h5M10.5 8v5",
};

/** The size of a square when zoomed in, and at most, in pixels. */
const zoomedSize = 44;
const largestSize = 120;
/** A press that ends within this many squares of where it began is a tap. */
const tapRadius = 0.3;

export class Editor {
  /** Whether the mouse that waits is the learner's, which may face another way. */
  isTeaching = false;
  #sheet = find("sheet", HTMLElement);
  #canvas = new MazeCanvas(find("drawing", HTMLCanvasElement));
  #painter = new Painter();
  #toolbar = new Toolbar();
  #undo = iconButton("Undo", icons.undo, () => this.bench.undo());
  #zoom = iconButton("Zoom in", icons.zoom, () => this.#setZoom(!this.#zoomed));
  #zoomed = false;
  /** The keyboard's square, which a zoomed view keeps in the middle. @type {Square} */
  #cursor = [0, 0];
  /** @type {Square | undefined} */
  #hover;
  /** A press that is not yet over, and what it has drawn. @type {{first: Square, last: Square, drawing: Drawing} | undefined} */
  #stroke;
  /** @type {RunReel | undefined} */
  #reel;

  /** @param {Bench} bench */
  constructor(bench) {
    this.bench = bench;
    const clear = iconButton("Rub out every inner wall", icons.clear, () =>
      this.#commit(this.#drawing && cleared(this.#drawing)),
    );
    find("helpers", HTMLElement).append(this.#undo, clear, this.#zoom);
    this.#setZoom(false);
    bench.addEventListener("change", () => this.#show());
    this.#sheet.addEventListener("pointerdown", (event) => this.#press(event));
    this.#sheet.addEventListener("pointermove", (event) => this.#move(event));
    this.#sheet.addEventListener("pointerup", () => this.#release());
    this.#sheet.addEventListener("pointercancel", () => this.#forgetPointer());
    this.#sheet.addEventListener("pointerleave", () => this.#forgetPointer());
    // Otherwise the browser takes a quick stroke for a fling, and the next tap for the end of it.
    this.#sheet.addEventListener("touchmove", (event) => this.#claimTouch(event), { passive: false });
    this.#sheet.addEventListener("keydown", (event) => this.#type(event));
    this.#sheet.addEventListener("focus", () => this.#showCursor());
    this.#sheet.addEventListener("blur", () => this.#show());
  }

  /**
   * Shows a run in place of the waiting mouse. A zoomed view follows it.
   * @param {RunReel | undefined} reel
   */
  showRun(reel) {
    this.#reel = reel;
    if (reel && this.#zoomed) {
      this.#cursor = reel.pose().at;
    }
    this.#show();
  }

  get #drawing() {
    return this.#stroke?.drawing ?? this.bench.specimen?.drawing;
  }

  /** @param {Drawing | undefined} drawing */
  #commit(drawing) {
    if (drawing) {
      attempt(() => this.bench.edit(drawing));
    }
  }

  /** @param {boolean} zoomed */
  #setZoom(zoomed) {
    this.#zoomed = zoomed;
    this.#zoom.setAttribute("aria-pressed", String(zoomed));
    this.#sheet.classList.toggle("zoomed", zoomed);
    // With no tool in hand, a drag moves a zoomed view.
    this.#toolbar.choose(zoomed ? undefined : this.#toolbar.tool);
    this.#show();
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (this.#drawing && event.isPrimary && event.button === 0) {
      const point = this.#canvas.pointOf(event);
      this.#stroke = { first: point, last: point, drawing: this.#drawing };
      this.#sheet.setPointerCapture(event.pointerId);
    }
  }

  /** @param {PointerEvent} event */
  #move(event) {
    if (!event.isPrimary) {
      return;
    }
    const point = this.#canvas.pointOf(event);
    const stroke = this.#stroke;
    const { tool } = this.#toolbar;
    this.#hover = point;
    if (stroke && tool) {
      stroke.drawing = dragged(stroke.drawing, tool, stroke.last, point);
      stroke.last = point;
    } else if (stroke && this.#zoomed) {
      const [row, col] = this.#canvas.pointOf(middleOf(this.#sheet));
      this.#cursor = [row + stroke.first[0] - point[0], col + stroke.first[1] - point[1]];
    }
    this.#show();
  }

  #release() {
    const stroke = this.#stroke;
    const { tool } = this.#toolbar;
    this.#stroke = undefined;
    if (stroke && tool) {
      const isTap = stroke.drawing === this.#drawing && distance(stroke.first, stroke.last) < tapRadius;
      this.#commit(isTap ? tapped(stroke.drawing, tool, stroke.first) : stroke.drawing);
    }
  }

  /** @param {TouchEvent} event */
  #claimTouch(event) {
    if (event.cancelable && (this.#toolbar.tool || this.#zoomed)) {
      event.preventDefault();
    }
  }

  #forgetPointer() {
    this.#stroke = undefined;
    this.#hover = undefined;
    this.#show();
  }

  /** @param {KeyboardEvent} event */
  #type(event) {
    const after = this.#drawing && afterKey(event, this.#drawing, squareAt(this.#cursor));
    if (after) {
      event.preventDefault();
      this.#cursor = after[1];
      this.#commit(after[0]);
      this.#showCursor();
    }
  }

  #showCursor() {
    this.#show();
    if (this.#drawing) {
      find("cursor", HTMLElement).textContent = describe(this.#drawing, squareAt(this.#cursor));
    }
  }

  #show() {
    const drawing = this.#drawing;
    // It is not disabled, since that would drop the keyboard's focus.
    this.#undo.ariaDisabled = String(!this.bench.canUndo);
    if (!drawing) {
      return;
    }
    const bounds = extentOf(drawing);
    this.#cursor = [clamp(this.#cursor[0], bounds.rows - 1), clamp(this.#cursor[1], bounds.cols - 1)];
    this.#sheet.style.setProperty("--shape", String((bounds.cols + 1) / (bounds.rows + 1)));
    const part = { bounds, focus: this.#cursor, least: zoomedSize, most: largestSize };
    const whole = { bounds: withMargin(bounds), most: largestSize };
    this.#canvas.show(this.#zoomed ? part : whole, (pen) => {
      const { tool } = this.#toolbar;
      this.#painter.paint(pen, drawing, () => {
        paintSquares(pen, drawing);
        this.#reel?.drawMarks(pen);
      });
      if (this.#reel) {
        this.#reel.drawMouse(pen);
      } else {
        paintWaitingMouse(pen, drawing, this.isTeaching ? this.bench.specimen?.taughtFacing : undefined);
      }
      if (tool && this.#hover && !this.#stroke) {
        paintHover(pen, drawing, tool, this.#hover);
      }
      if (this.#sheet.matches(":focus-visible")) {
        paintCursor(pen, squareAt(this.#cursor));
      }
    });
  }
}

/**
 * @param {number} value
 * @param {number} most
 */
function clamp(value, most) {
  return Math.max(0, Math.min(most, value));
}

/** @param {HTMLElement} element */
function middleOf(element) {
  const box = element.getBoundingClientRect();
  return new MouseEvent("", { clientX: box.left + box.width / 2, clientY: box.top + box.height / 2 });
}
