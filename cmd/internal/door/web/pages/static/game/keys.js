// The keys that work outside a half-typed line.

import { directions } from "../shared/squares.js";

/** @import {OutingPanel} from "./outing.js" */
/** @import {Prompt} from "./prompt.js" */
/** @import {Play, Standing} from "./types.js" */

const arrowKeys = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];

/**
 * @param {{prompt: Prompt, outing: OutingPanel, standing: () => Standing | undefined, play: Play}} game
 */
export function listenForKeys({ prompt, outing, standing, play }) {
  const board = () => standing()?.board;

  /**
   * On an empty line, Up and Down are history's, unless this is a logic maze or a race.
   * @param {KeyboardEvent} event
   * @returns {(() => void) | undefined}
   */
  function actionFor({ key, target, repeat }) {
    const onEmptyLine = target === prompt.field && prompt.field.value === "" && !prompt.isSecret;
    const onDrawing = target === document.body || target instanceof HTMLCanvasElement;
    const isFree = onEmptyLine || onDrawing;
    if (outing.isOpen) {
      return isFree || key === "Escape" ? outingAction(key) : undefined;
    }
    const isAllMoves = board() || standing()?.isRacing;
    const movesByArrows = isAllMoves ? isFree || target instanceof HTMLButtonElement : onDrawing;
    const way = movesByArrows && directions[arrowKeys.indexOf(key)];
    const line = way ? `go ${way}` : isFree && puzzleLine(key);
    if (!line) {
      return undefined;
    }
    // A key that is held down must not run on into moves, as Backspace would after emptying the line.
    return repeat ? () => {} : () => play(line);
  }

  /** @param {string} key */
  function puzzleLine(key) {
    if (key === " " && board()?.waits) {
      return "wait";
    }
    return key === "Backspace" && board() ? "undo" : "";
  }

  /** @param {string} key */
  function outingAction(key) {
    /** @type {Record<string, () => void>} */
    const actions = {
      " ": () => outing.playback.toggle(),
      Enter: () => outing.playback.step(),
      "+": () => outing.playback.changeSpeed(1),
      "-": () => outing.playback.changeSpeed(-1),
      Escape: () => outing.close(),
    };
    return actions[key];
  }

  /** @param {KeyboardEvent} event */
  function press(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing || document.querySelector("dialog[open]")) {
      return;
    }
    const action = actionFor(event);
    const isTyping = /^\S$/u.test(event.key) && !(event.target instanceof HTMLSelectElement);
    if (action) {
      event.preventDefault();
      action();
    } else if (isTyping) {
      // The focus is taken only now, so that text can be selected and copied until then.
      prompt.field.focus();
    }
  }

  document.addEventListener("keydown", press, { capture: true });
}
