// A race, large enough for the back of a room.

import { Lanes, hasBegun, headlineOf, write } from "../company/lanes.js";
import { Stopwatch } from "../company/stopwatch.js";
import { find, make } from "../shared/dom.js";
import { themeButton } from "../shared/theme.js";

/** @import {Race} from "../shared/types.js" */

/** A class of 40, its teacher and the mouse. Any more could not be read, so the rest are counted. */
const mostLanes = 42;
const mostRows = 14;

export class Projection {
  #title = find("title", HTMLElement);
  #headline = find("headline", HTMLElement);
  #trouble = find("trouble", HTMLElement);
  #invitation = find("invitation", HTMLElement);
  #link = find("link", HTMLAnchorElement);
  #command = find("command", HTMLElement);
  #countdown = find("countdown", HTMLElement);
  #field = find("field", HTMLElement);
  #others = find("others", HTMLElement);
  #stopwatch = new Stopwatch();
  #lanes = new Lanes();
  #picture = make("img", { alt: "The same link, as a QR code" });
  #isOver = false;

  /** @param {string} pictureAddress */
  constructor(pictureAddress) {
    this.pictureAddress = pictureAddress;
    this.#stopwatch.show(undefined);
    this.#headline.after(this.#stopwatch.element, themeButton());
    this.#invitation.prepend(this.#picture);
    this.#field.append(this.#lanes.element);
  }

  /**
   * @param {Race} race
   * @param {string} link
   */
  show(race, link) {
    this.#isOver = race.stage === "over";
    write(this.#trouble, "");
    write(this.#title, `Race in ${race.course}`);
    write(this.#headline, headlineOf(race));
    write(this.#countdown, race.stage === "countdown" ? String(race.countdown) : "");
    this.#stopwatch.show(race);
    this.#invitation.hidden = race.stage !== "open";
    if (race.stage === "open") {
      this.#invite(race, link);
    }
    this.#showField(race);
  }

  /** @param {string} why */
  showTrouble(why) {
    write(this.#trouble, why);
    this.#stopwatch.stop();
  }

  /**
   * A result stays in sight, since the room may still be reading it.
   * @param {string} why
   */
  showGone(why) {
    this.showTrouble(this.#isOver ? "This race has closed. That was its result." : why);
    if (!this.#isOver) {
      for (const part of [this.#headline, this.#stopwatch.element, find("room", HTMLElement), this.#others]) {
        part.hidden = true;
      }
    }
  }

  /**
   * @param {Race} race
   * @param {string} link
   */
  #invite(race, link) {
    if (this.#link.getAttribute("href") === link) {
      return;
    }
    this.#link.href = link;
    const [site, query] = link.replace("http://", "").split(/(?=\?)/);
    this.#link.replaceChildren(site, make("wbr"), make("span", {}, query));
    this.#command.textContent = `join ${race.code}`;
    this.#picture.src = this.pictureAddress;
  }

  /** @param {Race} race */
  #showField(race) {
    const shown = hasBegun(race) ? race.racers.slice(0, mostLanes) : race.racers;
    const columns = Math.ceil(shown.length / mostRows) || 1;
    const letters = shown.reduce((sum, { name }) => sum + name.length + 3, 0);
    this.#field.style.setProperty("--columns", String(columns));
    this.#field.style.setProperty("--rows", String(Math.ceil(shown.length / columns) || 1));
    this.#field.style.setProperty("--letters", String(Math.sqrt(letters) || 1));
    this.#field.classList.toggle("narrow", columns > 2);
    this.#lanes.show(race, shown);
    write(this.#others, shown.length < race.field ? `and ${race.field - shown.length} more` : "");
  }
}
