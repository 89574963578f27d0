// Another player's map, while they are watched. It has a canvas of its own, which lies over the player's and takes no taps.

import { Stage } from "../game/stage.js";
import { MazeCanvas } from "../shared/canvas.js";
import { counted, find, make } from "../shared/dom.js";

/** @import {Watched} from "../game/types.js" */
/** @import {Block} from "../shared/types.js" */

/** After a move of their own, a player keeps their map for this many milliseconds, or the two would flicker. */
const ownTime = 3000;

export class WatchPanel {
  #title = make("strong");
  #details = make("small");
  #swap = make("button", { type: "button" });
  #stop = make("button", { type: "button" }, "Stop watching");
  #bar = make("section", { id: "watching", "aria-label": "Watching", hidden: "" });
  #canvas = new MazeCanvas(make("canvas", { id: "watched", role: "img", hidden: "" }));
  /** Whose map is on the canvas. @type {{name: string, stage: Stage} | undefined} */
  #drawn;
  /** @type {string | undefined} */
  #name;
  #isOwnChosen = false;
  #ownUntil = 0;

  /** @param {() => void} onStop */
  constructor(onStop) {
    this.#bar.append(make("p", {}, this.#title, " ", this.#details), this.#swap, this.#stop);
    find("stage", HTMLElement).before(this.#bar);
    find("drawing", HTMLElement).after(this.#canvas.element);
    this.#bar.addEventListener("mousedown", (event) => event.preventDefault());
    this.#stop.addEventListener("click", onStop);
    this.#swap.addEventListener("click", () => {
      this.#isOwnChosen = !this.#canvas.element.hidden;
      this.#turnTo(!this.#isOwnChosen);
    });
  }

  /**
   * Brings back the player's own map.
   * @param {string | undefined} name of whoever is still being watched
   */
  showOwn(name) {
    const hadFocus = this.#bar.contains(document.activeElement);
    this.#ownUntil = name === this.#name ? performance.now() + ownTime : 0;
    this.#setName(name);
    this.#turnTo(false);
    if (hadFocus && !name) {
      find("drawing", HTMLElement).focus();
    }
  }

  /**
   * @param {Watched} watched
   * @param {Block[]} blocks
   */
  showTheirs({ name, standing }, blocks) {
    if (this.#drawn?.name !== name) {
      this.#drawn?.stage.stop();
      this.#drawn = { name, stage: new Stage(this.#canvas, `${name} is`) };
    }
    this.#setName(name);
    this.#drawn.stage.show(standing, blocks.findLast((block) => block.trail)?.trail ?? []);
    const { level, health, fullHealth, coins, isRacing } = standing;
    this.#details.textContent = isRacing ? level : `${level}, health ${health}/${fullHealth}, ${counted(coins, "coin")}`;
    this.#swap.hidden = false;
    if (!this.#isOwnChosen && performance.now() >= this.#ownUntil) {
      this.#turnTo(true);
    }
  }

  /** @param {string | undefined} name */
  #setName(name) {
    if (name === this.#name) {
      return;
    }
    this.#name = name;
    this.#isOwnChosen = false;
    this.#bar.hidden = !name;
    this.#swap.hidden = true;
    this.#title.textContent = `Watching ${name}`;
    this.#details.textContent = "";
  }

  /** @param {boolean} theirs */
  #turnTo(theirs) {
    this.#canvas.element.hidden = !theirs;
    this.#swap.textContent = theirs ? "My map" : "Their map";
  }
}
