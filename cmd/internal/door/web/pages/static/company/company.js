// Races, watching and replays on the game's page. This is fetched when the first of them begins.

import { make } from "../shared/dom.js";
import { RacePanel } from "./racepanel.js";
import { filmOfReplay } from "./replay.js";
import { WatchPanel } from "./watchpanel.js";

/** @import {Screen} from "../game/screen.js" */
/** @import {Message} from "../game/types.js" */
/** @import {Race} from "../shared/types.js" */

const stopWatching = "stop watching";
/** These are what a race waits for, so their buttons come first. */
const nextSteps = ["start", "rematch"];

await Promise.all([addStyles("/static/company/lanes.css"), addStyles("/static/company/company.css")]);

/** @param {string} href */
function addStyles(href) {
  return new Promise((resolve, reject) => {
    const link = make("link", { rel: "stylesheet", href });
    link.addEventListener("load", resolve);
    link.addEventListener("error", reject);
    document.head.append(link);
  });
}

export class Company {
  #race = new RacePanel();
  #hasStarted = false;

  /** @param {Screen} screen */
  constructor(screen) {
    this.screen = screen;
    this.watch = new WatchPanel(() => screen.listener.play(stopWatching));
  }

  /**
   * @param {Message} message
   * @param {boolean} isLatest false if the player has been shown a newer standing than this one has
   */
  show(message, isLatest) {
    const { standing, outing, event } = message;
    if (standing || event === "race") {
      this.#race.show(message.race);
      this.#noteStart(message.race);
    }
    if (standing) {
      document.body.classList.toggle("racing", standing.isRacing ?? false);
    }
    if (standing || event === "unwatch") {
      this.watch.showOwn(message.watching);
    }
    this.#amendButtons(message);
    if (message.watched) {
      this.watch.showTheirs(message.watched, message.blocks);
    }
    if (outing?.replay && isLatest) {
      this.screen.stage.stop();
      this.screen.outing.open(outing, filmOfReplay(outing, outing.replay));
    }
  }

  /**
   * Only a standing brings offers, so news of a race lends the buttons the commands that it names.
   * @param {Message} message
   */
  #amendButtons({ race, event, standing, blocks }) {
    const { dock } = this.screen;
    const named = event === "race" ? blocks.flatMap((block) => block.paragraphs.flat()) : [];
    const commands = standing
      ? standing.offers.flatMap((offer) => offer.commands)
      : named.filter(({ role }) => role === "command").map(({ text }) => text);
    const next = race ? commands.filter((command) => nextSteps.includes(command)) : [];
    if (next.length > 0) {
      dock.choices = [...next.map((command) => ({ command, role: "answer" })), ...dock.choices];
    }
    if (event === "unwatch") {
      dock.choices = dock.choices.filter(({ command }) => command !== stopWatching);
    }
  }

  /** @param {Race | undefined} race */
  #noteStart(race) {
    const isUnderWay = race?.stage === "countdown" || race?.stage === "running";
    const hasStarted = isUnderWay && race.racers.some(({ isYou }) => isYou);
    if (hasStarted && !this.#hasStarted) {
      this.#clearTheWay();
    }
    this.#hasStarted = hasStarted;
  }

  /** Nothing may cover the countdown or the course. What was being typed is kept. */
  #clearTheWay() {
    for (const dialog of document.querySelectorAll("dialog")) {
      dialog.close();
    }
    if (matchMedia("(pointer: coarse)").matches) {
      this.screen.prompt.field.blur();
    }
  }
}
