// Runs the desk's program in the bench's maze. The server records the whole run, and this plays it back a line at a time.

import { find, icon, iconButton, make } from "../shared/dom.js";
import { Clock, icons } from "../shared/playback.js";
import * as api from "./api.js";
import { LineReel } from "./linereel.js";
import { attempt } from "./notice.js";
import { Outcome } from "./outcome.js";

/** @import {Bench} from "./bench.js" */
/** @import {Desk} from "./desk.js" */
/** @import {Editor} from "./editor.js" */
/** @import {Specimen} from "./types.js" */

/** In lines a second. Unless the learner asks for more, the eye must be able to follow the light. */
const fastestStart = 16;

export class Lesson {
  #clock = new Clock("lines", (time) => this.#show(time));
  #runButton = make("button", { id: "run", type: "button", class: "primary" });
  #isSpeedChosen = false;
  /** @type {LineReel | undefined} */
  #reel;
  /** The recording that has been asked for, which a reset disowns. @type {{specimen: Specimen, loaded: Promise<void>} | undefined} */
  #asked;

  /**
   * @param {Bench} bench
   * @param {Editor} editor
   * @param {Desk} desk
   */
  constructor(bench, editor, desk) {
    this.bench = bench;
    this.editor = editor;
    this.desk = desk;
    this.outcome = new Outcome(desk.code);
    this.#addControls();
    bench.addEventListener("change", () => {
      if (bench.specimen !== this.#asked?.specimen) {
        this.reset();
      }
    });
    desk.addEventListener("change", () => this.reset());
    find("race-own", HTMLElement).addEventListener("click", () => this.reset());
    this.reset();
  }

  reset() {
    this.#asked = undefined;
    this.#reel = undefined;
    this.#clock.rewind(0);
    this.outcome.clear();
  }

  #addControls() {
    const clock = this.#clock;
    const run = () => this.#play(() => clock.toggle());
    const step = make("button", { id: "step", type: "button" }, icon(icons.step), "Step");
    step.addEventListener("click", () => this.#play(() => this.#step()));
    this.#runButton.addEventListener("click", run);
    find("run-bar", HTMLElement).append(
      this.#runButton,
      step,
      iconButton("Skip to the end", icons.end, () => this.#play(() => clock.skip())),
      iconButton("Reset", icons.again, () => this.reset()),
      make("label", {}, make("span", {}, "Speed"), clock.slider),
    );
    clock.slider.addEventListener("input", () => {
      this.#isSpeedChosen = true;
    });
    find("desk", HTMLElement).addEventListener("keydown", (event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) {
        event.preventDefault();
        run();
      }
    });
  }

  #step() {
    if (this.#clock.finished) {
      this.#clock.rewind(this.#reel?.length ?? 0);
    }
    this.#clock.step();
  }

  /** @param {() => void} control is used once there is a recording to use it on */
  #play(control) {
    attempt(async () => {
      const specimen = await this.bench.latest();
      if (!specimen) {
        return;
      }
      this.#asked ??= { specimen, loaded: this.#load(specimen) };
      const asked = this.#asked;
      await asked.loaded;
      if (asked === this.#asked) {
        control();
      }
    });
  }

  /** @param {Specimen} specimen */
  async #load(specimen) {
    const { drawing } = specimen;
    const program = this.desk.notebook.text;
    const recording = await api.record(drawing, program).catch((error) => {
      this.reset();
      throw error;
    });
    if (specimen !== this.#asked?.specimen || program !== this.desk.notebook.text) {
      return;
    }
    this.#reel = new LineReel(recording, drawing);
    if (!this.#isSpeedChosen) {
      this.#clock.suitSpeedTo(this.#reel.length, fastestStart);
    }
    this.#clock.rewind(this.#reel.length);
    find("sheet", HTMLElement).scrollIntoView({ block: "nearest" });
  }

  /** @param {number} time */
  #show(time) {
    const { playing } = this.#clock;
    const label = playing ? "Pause" : "Run";
    if (this.#runButton.textContent !== label) {
      this.#runButton.replaceChildren(icon(playing ? icons.pause : icons.play), label);
    }
    if (this.#reel) {
      this.#reel.seek(time);
      this.outcome.show(this.#reel, !playing && Number.isInteger(this.#clock.time));
    }
    this.editor.showRun(this.#reel);
  }
}
