// Everything that the player sees of the game, kept up with what the server sends.

import { MazeCanvas } from "../shared/canvas.js";
import { copy } from "../shared/clipboard.js";
import { find } from "../shared/dom.js";
import { completions } from "./complete.js";
import { Dock } from "./dock.js";
import { listenForGestures } from "./gestures.js";
import { listenForKeys } from "./keys.js";
import { Lesson } from "./lesson.js";
import { Menu } from "./menu.js";
import { OutingPanel } from "./outing.js";
import { Prompt } from "./prompt.js";
import { Stage } from "./stage.js";
import { Status } from "./status.js";
import { Story } from "./story.js";
import { fitToViewport } from "./viewport.js";

/** @import {Block} from "../shared/types.js" */
/** @import {Company} from "../company/company.js" */
/** @import {Choice, Tap} from "./buttons.js" */
/** @import {Message, Offer, Standing} from "./types.js" */

/**
 * The first three report whether the line was taken.
 * @typedef {object} ScreenListener
 * @property {(line: string, shown?: string) => boolean} play
 * @property {(secret: string) => boolean} sendSecret
 * @property {(program: string) => boolean} sendProgram
 * @property {() => void} onChange
 * @property {() => void} onLogOut
 */

/** These verbs do nothing until words are put after them. */
const needsWords = /^(answer|say|shout|emote|tell|ask)$/;
/** Other news is of comings and goings, which can wait. */
const pressingNews = ["say", "shout", "tell", "emote", "give", "announce", "report", "watcher"];
/** A command that a text gives as a pattern, such as "tell NAME ...", is put in the prompt as far as it goes. */
const blankInCommand = /\b[A-Z]{3,}.*|\.\.\..*/;

export class Screen {
  /** @type {Standing | undefined} */
  #standing;
  /** @type {Offer[]} */
  #pack = [];
  /** @type {string[]} */
  #places = [];
  /** @type {string[]} */
  #verbs = [];
  /** What was last tapped: the name of an offer, and the command. */
  #tapped = { name: "", command: "" };
  /** @type {Promise<Company | void> | undefined} */
  #company;
  #page = find("game", HTMLElement);
  #enlarge = find("enlarge", HTMLButtonElement);

  /**
   * @param {{name: string, local: boolean, history: string[]}} player
   * @param {ScreenListener} listener
   */
  constructor(player, listener) {
    this.listener = listener;
    const { play } = listener;
    /** @type {Tap} */
    const tap = (command, subject) => this.#tap(command, subject);
    const canvas = new MazeCanvas(find("drawing", HTMLCanvasElement));
    this.story = new Story(tap);
    this.dock = new Dock(tap);
    this.status = new Status(tap);
    this.stage = new Stage(canvas);
    this.menu = new Menu(player, tap, listener.onLogOut);
    this.outing = new OutingPanel(canvas, {
      play,
      onVerdict: (blocks) => this.#tellVerdict(blocks),
      onClose: () => this.stage.resume(),
    });
    this.lesson = new Lesson({ send: listener.sendProgram, onEdit: listener.onChange });
    this.prompt = new Prompt(player.history, {
      onLine: play,
      onSecret: listener.sendSecret,
      onProgram: (program) => {
        this.lesson.draft = program;
        play("teach mouse");
      },
      complete: (typed) => this.#complete(typed),
      onEdit: () => this.#suggest(),
    });
    listenForGestures(this.stage, () => !this.outing.isOpen, play);
    listenForKeys({ prompt: this.prompt, outing: this.outing, standing: () => this.#standing, play });
    find("call-mouse", HTMLElement).addEventListener("click", () => play("mouse"));
    this.#enlarge.addEventListener("click", () => this.#setEnlarged(this.#enlarge.ariaPressed !== "true"));
    find("cancel", HTMLElement).addEventListener("click", () => listener.sendSecret(""));
    fitToViewport(this.#page);
    fitToViewport(find("lesson", HTMLElement));
  }

  reveal() {
    this.#page.hidden = false;
    // On a phone that would bring up the keyboard.
    if (matchMedia("(pointer: fine)").matches) {
      this.prompt.field.focus();
    }
  }

  /**
   * Shows a welcome or a reply.
   * @param {Message} message
   */
  show(message) {
    const standing = message.standing ?? this.#standing;
    this.#verbs = message.verbs ?? this.#verbs;
    this.prompt.isSecret = message.asksSecret ?? false;
    this.#page.classList.toggle("plain", message.noColour ?? false);
    if (message.mice) {
      this.outing.offer(message.mice);
    }
    if (standing) {
      this.#showStanding(message, standing);
    }
    this.story.add({ kind: "reply", blocks: message.blocks }, standing?.offers);
    this.#tellCompany(message);
    if (message.outing && !message.outing.replay) {
      this.story.add({ kind: "note", text: this.outing.introduce(message.outing) });
      this.stage.stop();
      this.outing.open(message.outing);
    }
    if (message.asksProgram) {
      this.lesson.open(message.asksProgram);
    }
    if (message.share) {
      this.#share(message.share);
    }
  }

  /**
   * @param {Message} message
   * @param {Standing} standing
   */
  #showStanding(message, standing) {
    const map = message.blocks.find((block) => block.kind === "map");
    const hasMoved = standing.levelID !== this.#standing?.levelID || standing.moves !== this.#standing.moves;
    this.#standing = standing;
    this.#pack = standing.pack ?? this.#pack;
    this.#places = standing.places ?? this.#places;
    this.menu.show(this.#places, message.inWords ?? false);
    this.story.keepTaps(hasMoved ? [] : standing.offers);
    this.status.show(standing, this.#pack);
    this.dock.show(message, standing, this.#takeFollowUps(standing));
    this.#suggest();
    this.stage.show(standing, map?.trail ?? []);
    if (message.type !== "event") {
      this.#setEnlarged(map !== undefined && !map.trail);
    }
    if (!message.outing) {
      this.outing.close();
    }
  }

  /**
   * Gives what else can be done with the thing that was just tapped.
   * @param {Standing} standing
   * @returns {Choice[]}
   */
  #takeFollowUps(standing) {
    const { name, command: tapped } = this.#tapped;
    this.#tapped = { name: "", command: "" };
    const commands = [...this.#pack, ...standing.offers].flatMap((offer) => (offer.name === name ? offer.commands : []));
    const others = commands.filter((command) => command !== tapped && !command.startsWith("examine "));
    return commands.length > 1 ? others.map((command) => ({ command, role: "answer", subject: name })) : [];
  }

  /**
   * Shows an event. One with a standing has moved the player.
   * @param {Message} news
   */
  tell(news) {
    const { standing, blocks, event = "" } = news;
    if (standing) {
      this.#showStanding(news, standing);
      this.story.turnPage();
    }
    if (blocks.length > 0) {
      this.story.add({ kind: event === "watch" ? "watched" : "news", blocks }, standing?.offers);
    }
    if (pressingNews.includes(event) || news.race?.stage === "countdown") {
      this.story.pointToNews();
    }
    this.#tellCompany(news);
  }

  /**
   * What shows races, watching and replays is fetched once it is wanted. Messages wait for it, in order.
   * @param {Message} message
   */
  #tellCompany(message) {
    if (message.race || message.watching || message.watched || message.outing?.replay) {
      this.#company ??= import("../company/company.js").then(
        ({ Company }) => new Company(this),
        () => this.story.add({ kind: "note", text: "Part of this page could not be fetched. Reload it to see everything." }),
      );
    }
    this.#company?.then((company) => company?.show(message, message.standing === this.#standing));
  }

  /** @param {boolean} enlarged */
  #setEnlarged(enlarged) {
    this.#enlarge.ariaPressed = String(enlarged);
    this.#page.classList.toggle("enlarged", enlarged);
  }

  /** @param {Block[]} blocks */
  #tellVerdict(blocks) {
    this.story.add({ kind: "reply", blocks });
    this.listener.onChange();
  }

  /** @param {string} text */
  async #share(text) {
    const copied = await copy(text);
    // Some browsers copy only in answer to a tap.
    this.story.add(
      copied ? { kind: "note", text: "Copied, to paste to your friends." } : { kind: "keepsake", about: "To paste:", text },
    );
  }

  /** @type {Tap} */
  #tap(command, subject = "") {
    if (this.prompt.isSecret) {
      return;
    }
    const begun = command.replace(blankInCommand, "").replace(needsWords, "$1 ");
    if (begun.endsWith(" ")) {
      this.prompt.fill(begun);
      return;
    }
    this.#tapped = { name: subject, command };
    const completesTheLine = this.#complete(this.prompt.field.value).includes(command);
    const taken = this.listener.play(command);
    if (taken && completesTheLine) {
      this.prompt.fill("");
    }
  }

  /** @param {string} typed */
  #complete(typed) {
    const offers = [...(this.#standing?.offers ?? []), ...this.#pack];
    // A tap on a player begins a line to them, and shows what else can be done with them.
    const [, ...others] = offers.find(({ commands }) => typed.endsWith(" ") && commands[0] === typed)?.commands ?? [];
    if (others.length > 0) {
      return others;
    }
    return completions(typed, {
      commands: offers.flatMap((offer) => offer.commands),
      verbs: this.#verbs,
      things: offers.flatMap(({ name, role }) => (name && role !== "exit" ? [name] : [])),
      places: [...this.#places, ...[...this.stage.rooms.values()].map((room) => room.name)],
    });
  }

  #suggest() {
    this.dock.suggest(this.prompt.isSecret ? [] : this.#complete(this.prompt.field.value));
  }
}
