// The time of anything that plays in beats, and its controls.

import { icon, iconButton, make, wantsStillness } from "./dom.js";

/** A run starts at a speed that takes about this many seconds, if that is not too slow to be worth watching. */
const usualSeconds = 20;
const slowestStart = 4;
/** Speeds are in beats a second, and the slider holds their logarithms. */
const fastest = 4096;

export const icons = {
  play: "M7 4.5v15l12-7.5z",
  pause: "M8 5v14M16 5v14",
  step: "M6 5.5v13l9-6.5zM18.5 5v14",
  end: "M4 6l6 6-6 6M11 6l6 6-6 6M20.5 6v12",
  again: "M4.5 12a7.5 7.5 0 1 0 2.5-5.6L4 9M4 4v5h5",
};

export class Clock {
  /** In beats. */
  time = 0;
  playing = false;
  slider = make("input", { type: "range", min: "0", max: String(Math.log2(fastest)), step: "0.5", value: "2" });
  #length = 0;
  /** Where the clock stops: the end, or the next beat while stepping. */
  #until = 0;
  #request = 0;
  #tickedAt = 0;

  /**
   * @param {string} beats what they are, such as "moves"
   * @param {(time: number) => void} onTime is called whenever there is something new to draw
   */
  constructor(beats, onTime) {
    this.beats = beats;
    this.onTime = onTime;
    this.slider.addEventListener("input", () => this.#describeSpeed());
    this.#describeSpeed();
  }

  get finished() {
    return this.time >= this.#length;
  }

  /**
   * Starts something new, and waits at its beginning.
   * @param {number} length in beats
   */
  rewind(length) {
    this.#length = length;
    this.time = 0;
    this.#runTo(0);
  }

  /** @param {number} length in beats */
  suitSpeedTo(length, most = fastest) {
    this.slider.valueAsNumber = Math.log2(Math.min(most, Math.max(slowestStart, length / usualSeconds)));
    this.#describeSpeed();
  }

  toggle() {
    if (this.finished) {
      this.time = 0;
    }
    this.#runTo(this.playing ? Math.ceil(this.time) : this.#length, !this.playing);
  }

  step() {
    const from = this.playing ? Math.floor(this.time) : this.#until;
    this.#runTo(Math.min(this.#length, from + 1), false);
  }

  skip() {
    this.time = this.#length;
    this.#runTo(this.#length);
  }

  /** @param {number} notches positive for faster */
  changeSpeed(notches) {
    this.slider.valueAsNumber += notches;
    this.#describeSpeed();
  }

  stop() {
    cancelAnimationFrame(this.#request);
  }

  #describeSpeed() {
    this.slider.ariaValueText = `${Math.round(2 ** this.slider.valueAsNumber)} ${this.beats} a second`;
  }

  /** @param {number} until */
  #runTo(until, playing = until > this.time) {
    this.#until = until;
    this.playing = playing;
    this.#tickedAt = performance.now();
    this.stop();
    this.#tick();
  }

  #tick() {
    const now = performance.now();
    // A tab that was hidden goes on from where it was.
    const seconds = Math.min(now - this.#tickedAt, 250) / 1000;
    this.#tickedAt = now;
    this.time = Math.min(this.#until, this.time + seconds * 2 ** this.slider.valueAsNumber);
    if (this.time < this.#until) {
      this.#request = requestAnimationFrame(() => this.#tick());
    } else {
      this.playing = false;
    }
    this.onTime(wantsStillness() ? Math.floor(this.time) : this.time);
  }
}

export class Playback extends Clock {
  #playButton = iconButton("Pause", icons.pause, () => this.toggle());

  /** @param {(time: number) => void} onTime is called whenever there is something new to draw */
  constructor(onTime) {
    super("moves", (time) => {
      this.#showButton();
      onTime(time);
    });
    this.element = make(
      "div",
      { class: "controls", role: "group", "aria-label": "Playback" },
      this.#playButton,
      iconButton("Step", icons.step, () => this.step()),
      iconButton("Skip to the end", icons.end, () => this.skip()),
      make("label", {}, "Speed", this.slider),
    );
  }

  /**
   * Starts something new. One who wants no motion finds it paused.
   * @param {number} length in beats
   * @param {number} usualLength is what the speed is chosen to suit
   */
  load(length, paused = false, usualLength = length) {
    this.suitSpeedTo(usualLength);
    this.rewind(length);
    if (!paused && !wantsStillness()) {
      this.toggle();
    }
  }

  #showButton() {
    const idle = this.finished ? ["Play again", icons.again] : ["Play", icons.play];
    const [label, path] = this.playing ? ["Pause", icons.pause] : idle;
    if (this.#playButton.title !== label) {
      this.#playButton.title = label;
      this.#playButton.ariaLabel = label;
      this.#playButton.replaceChildren(icon(path));
    }
  }
}
