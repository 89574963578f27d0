// One player's game: lines out, views in, and picking up again after a dropped connection or a reload.

import { find } from "../shared/dom.js";
import { Connection } from "./connection.js";
import { invitation } from "./entry.js";
import { load, save } from "./memory.js";
import { Outbox, fateOf, mostWaiting } from "./outbox.js";
import { Screen } from "./screen.js";

/** @import {Block} from "../shared/types.js" */
/** @import {Line, SentLine} from "./outbox.js" */
/** @import {Message, Refusal} from "./types.js" */

const hidden = "(hidden)";
/** The game takes 1,000 characters, and says so. A line far past that is refused here, before it can end the connection. */
const longestLine = 2000;

export class Session {
  #outbox = new Outbox();
  #isLive = false;
  /** A new character is shown its passphrase after the first room. */
  #isNew = false;
  #connection = new Connection({
    onMessage: (message) => this.#receive(message),
    onRefusal: (refusal) => this.#turnedAway(refusal),
    onDrop: () => this.#setOffline("Reconnecting…", false),
  });
  #banner = find("banner", HTMLElement);
  #resume = find("resume", HTMLButtonElement);

  /** @param {{name: string, local: boolean, passphrase?: string}} player */
  constructor(player) {
    this.kept = load(player.name);
    this.kept.passphrase ??= player.passphrase;
    this.#isNew = player.passphrase !== undefined;
    this.#outbox.unanswered = this.kept.unanswered;
    this.screen = new Screen(
      { ...player, history: this.kept.history },
      {
        play: (line, shown) => this.#play(line, shown),
        sendSecret: (secret) => this.#send({ text: secret, shown: hidden }),
        sendProgram: (program) => this.#send({ text: "teach mouse", shown: "(your program)", program }),
        onChange: () => this.#save(),
        onLogOut: () => this.#startAfresh(),
      },
    );
    this.screen.lesson.draft = this.kept.draft ?? "";
    for (const entry of this.kept.entries) {
      this.screen.story.add(entry);
    }
    this.#resume.addEventListener("click", () => this.#connect());
    this.screen.reveal();
    this.#connect();
  }

  #connect() {
    this.#setOffline("Connecting…", false);
    this.#connection.open();
  }

  /**
   * Reports whether the line was taken. None is while a password is awaited, or a stray tap would become that.
   * @param {string} text
   */
  #play(text, shown = text) {
    const taken = !this.screen.prompt.isSecret && this.#send({ text, shown });
    if (taken) {
      this.screen.prompt.remember(shown);
      this.#save();
    }
    return taken;
  }

  /**
   * Reports whether the line was taken. None is while offline, or each impatient tap would be played later.
   * @param {Line} line
   */
  #send(line) {
    // A second secret would arrive when the game may be expecting a command.
    if (!this.#isLive || (line.shown === hidden && this.#outbox.unanswered)) {
      return false;
    }
    if (line.text.length > longestLine) {
      this.#note("That is too long: a line may have 1,000 characters.");
      return false;
    }
    if (this.#outbox.waiting.length >= mostWaiting) {
      this.#note(`At most ${mostWaiting} lines can wait.`);
      return false;
    }
    this.#outbox.waiting.push(line);
    this.#sendNext();
    return true;
  }

  #sendNext() {
    const line = this.#isLive ? this.#outbox.next(this.kept.place) : undefined;
    if (line) {
      this.screen.outing.finish();
      this.screen.story.add({ kind: "line", text: line.shown });
    }
    // Saved first, so that no reload can find the line sent and not kept.
    this.#save();
    if (line) {
      this.#connection.send(JSON.stringify({ line: line.text, receipt: line.receipt, program: line.program }));
    }
  }

  /** @param {Message} message */
  #receive(message) {
    if (message.type === "welcome") {
      this.#welcome(message);
    } else if (message.type === "reply") {
      this.#reply(message);
    } else if (message.event === "neighbours") {
      this.screen.stage.setNeighbours(message.neighbours ?? []);
      return;
    } else {
      this.kept.place = placeOf(message) ?? this.kept.place;
      this.screen.tell(message);
    }
    // A server that stops will be back. Any other ending is for the player to undo.
    if (message.last && message.event !== "shutdown") {
      this.#connection.close();
      this.#setOffline("You are out of the game.", true);
    }
    this.#sendNext();
  }

  /** @param {Message} reply */
  #reply(reply) {
    const line = this.#outbox.unanswered;
    this.#outbox.unanswered = undefined;
    if (line && reply.wasSecret) {
      this.screen.story.hideLine(hidden);
      this.screen.prompt.forget(line.shown);
    }
    if (reply.asksSecret || reply.asksProgram) {
      this.#dropWaiting();
    }
    if (line?.program !== undefined) {
      this.screen.lesson.answer(reply);
    }
    // A password ends the passphrase.
    if (line?.shown === hidden && line.text !== "" && !reply.asksSecret && !reply.failed) {
      this.kept.passphrase = undefined;
      this.screen.menu.showPassphrase(undefined);
    }
    this.kept.place = placeOf(reply) ?? this.kept.place;
    this.screen.show(reply);
  }

  /** @param {Message} welcome */
  #welcome(welcome) {
    const place = placeOf(welcome) ?? "";
    const unanswered = this.#outbox.unanswered;
    this.#outbox.unanswered = undefined;
    this.#outbox.receiptAtWelcome = welcome.receipt ?? "";
    this.#isLive = true;
    this.#banner.hidden = true;
    this.screen.story.turnPage();
    if (unanswered) {
      this.#settle(unanswered, welcome.receipt ?? "", place);
    }
    this.screen.stage.setNeighbours([]);
    this.screen.show({ ...welcome, blocks: this.#newsIn(welcome.blocks) });
    this.kept.place = place;
    if (this.#isNew && this.kept.passphrase) {
      const about = `This browser will remember you. To be ${this.kept.name} anywhere else, keep this passphrase:`;
      this.screen.story.add({ kind: "keepsake", about, text: this.kept.passphrase });
    }
    this.#isNew = false;
    this.screen.menu.showPassphrase(this.kept.passphrase);
    const code = invitation();
    if (code) {
      history.replaceState(null, "", location.pathname);
      this.#play(`join ${code}`);
    }
  }

  /**
   * Leaves out what the last welcome said too, apart from the room.
   * @param {Block[]} blocks
   */
  #newsIn(blocks) {
    const before = this.kept.greetings;
    this.kept.greetings = blocks.map((block) => JSON.stringify(block));
    return blocks.filter((block) => block.kind !== "text" || !before.includes(JSON.stringify(block)));
  }

  /**
   * Says what became of a line whose reply was lost, and sends it again if it never arrived.
   * @param {SentLine} line
   * @param {string} receipt
   * @param {string} place
   */
  #settle(line, receipt, place) {
    const fate = fateOf(line, receipt, place);
    if (line.shown === hidden) {
      this.#note("The connection dropped while you were setting a password. To be sure of it, set it again.");
    } else if (line.program !== undefined) {
      const doubt = "The connection dropped while you were teaching your mouse. To be sure of it, teach it again.";
      this.#note(doubt);
      this.screen.lesson.warn(doubt);
    } else if (fate === "played") {
      this.#note(`“${line.shown}” was played before the connection dropped. This is how things stand.`);
    } else if (fate === "overtaken") {
      this.#note(`You have played elsewhere since, so “${line.shown}” is not sent again. This is how things stand.`);
    } else {
      this.#note(`“${line.shown}” was not played before the connection dropped, so it is sent again.`);
      this.#outbox.waiting = [line];
    }
  }

  /** @param {Refusal} refusal */
  #turnedAway({ reason, message }) {
    if (reason === "logged_out") {
      this.#startAfresh();
    } else if (reason !== "unavailable") {
      this.#connection.close();
      this.#setOffline(message, true);
    }
  }

  /**
   * @param {string} why
   * @param {boolean} waitsForPlayer
   */
  #setOffline(why, waitsForPlayer) {
    this.#isLive = false;
    this.#dropWaiting();
    find("banner-text", HTMLElement).textContent = why;
    this.#resume.hidden = !waitsForPlayer;
    this.#banner.hidden = false;
  }

  #dropWaiting() {
    const dropped = this.#outbox.waiting.splice(0);
    if (dropped.length > 0) {
      this.#note(`Not sent: ${dropped.map((line) => line.shown).join("; ")}`);
    }
  }

  /** @param {string} text */
  #note(text) {
    this.screen.story.add({ kind: "note", text });
  }

  #save() {
    const { unanswered } = this.#outbox;
    save({
      ...this.kept,
      entries: this.screen.story.recent(),
      history: this.screen.prompt.history,
      draft: this.screen.lesson.draft,
      unanswered: unanswered?.shown === hidden ? { ...unanswered, text: "" } : unanswered,
    });
  }

  #startAfresh() {
    this.#connection.close();
    save(null);
    location.reload();
  }
}

/** @param {Message} message */
function placeOf({ standing }) {
  return standing && `${standing.levelID} ${standing.square} ${standing.moves}`;
}
