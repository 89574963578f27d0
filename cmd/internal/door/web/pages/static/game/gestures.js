// Taps, swipes and hovering on the drawing.

import { find } from "../shared/dom.js";
import { directionTo, directions } from "../shared/squares.js";

/** @import {Square} from "../shared/types.js" */
/** @import {Stage} from "./stage.js" */
/** @import {Play} from "./types.js" */

/** A finger that moves this many pixels has swiped. */
const swipeLength = 22;

/**
 * @param {Stage} stage
 * @param {() => boolean} isOnShow false while the mouse has the canvas
 * @param {Play} play
 */
export function listenForGestures(stage, isOnShow, play) {
  const { element } = stage.canvas;
  const caption = find("caption", HTMLElement);
  /** @type {PointerEvent | undefined} */
  let pressed;

  /** @param {PointerEvent} event */
  const squareOf = (event) => /** @type {Square} */ (stage.canvas.pointOf(event).map(Math.round));

  /** @param {Square | undefined} square */
  function hover(square) {
    const command = square && isOnShow() ? stage.commandFor(square) : undefined;
    stage.point(command && square);
    caption.textContent = command?.shown ?? "";
    element.classList.toggle("tap", command !== undefined);
  }

  /**
   * @param {PointerEvent} from
   * @param {PointerEvent} to
   */
  function release(from, to) {
    if (Math.hypot(to.clientX - from.clientX, to.clientY - from.clientY) >= swipeLength) {
      play(`go ${directions[directionTo([from.clientY, from.clientX], [to.clientY, to.clientX])]}`);
      return;
    }
    const command = stage.commandFor(squareOf(to));
    if (command) {
      play(command.line, command.shown);
    }
  }

  element.addEventListener("pointerdown", (event) => {
    pressed = event.isPrimary && event.button === 0 ? event : undefined;
    element.setPointerCapture(event.pointerId);
  });
  element.addEventListener("pointerup", (event) => {
    if (pressed && isOnShow()) {
      release(pressed, event);
    }
    pressed = undefined;
    hover(undefined);
  });
  // Chrome would take a quick swipe for a fling, and swallow the next tap as what stops it.
  element.addEventListener("touchmove", (event) => {
    if (event.touches.length === 1) {
      event.preventDefault();
    }
  });
  element.addEventListener("pointermove", (event) => hover(event.pointerType === "mouse" ? squareOf(event) : undefined));
  element.addEventListener("pointerleave", () => hover(undefined));
}
