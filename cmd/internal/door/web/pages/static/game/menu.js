// The menu: commands that are wanted now and then, the settings, and logging out.

import { find } from "../shared/dom.js";
import { themeButton } from "../shared/theme.js";
import { logOut } from "./account.js";
import { keepsake } from "./blocks.js";
import { fillRow, listenTo } from "./buttons.js";

/** @import {Tap} from "./buttons.js" */

const everywhere = [
  "look",
  "inventory",
  "journal",
  "status",
  "go home",
  "mouse",
  "teach mouse",
  "league",
  "puzzles",
  "share",
  "medals",
  "scores",
  "help",
];
const onAServer = ["password", "web"];
const companyAlone = ["race mouse", "race ghost", "replay"];
const companyOnAServer = ["who", "say ", "shout ", "chalk ", "race", "races", "follow ", "watch ", "replay"];
/** @type {Record<string, string>} */
const notes = { web: "for another device" };
const mostPlaces = 40;

export class Menu {
  #dialog = find("menu", HTMLDialogElement);
  #places = find("menu-places", HTMLElement);
  #inWords = find("in-words", HTMLInputElement);

  /**
   * @param {{name: string, local: boolean}} player
   * @param {Tap} onTap
   * @param {() => void} onLogOut
   */
  constructor({ name, local }, onTap, onLogOut) {
    /** @type {Tap} */
    const choose = (command) => {
      this.#dialog.close();
      onTap(command);
    };
    const rows = {
      "menu-commands": [...everywhere, ...(local ? [] : onAServer)],
      "menu-company": local ? companyAlone : companyOnAServer,
    };
    for (const [id, commands] of Object.entries(rows)) {
      const row = find(id, HTMLElement);
      const choices = commands.map((command) => ({ command, note: notes[command] }));
      fillRow(row, choices);
      listenTo(row, choose);
    }
    listenTo(this.#places, choose);
    this.#inWords.addEventListener("change", () => choose(`set screen-reader ${this.#inWords.checked ? "on" : "off"}`));
    find("menu-name", HTMLElement).textContent = name;
    find("menu-close", HTMLElement).before(themeButton());
    find("menu-close", HTMLElement).addEventListener("click", () => this.#dialog.close());
    find("menu-open", HTMLElement).addEventListener("click", () => this.#dialog.showModal());
    this.#dialog.addEventListener("click", ({ target }) => {
      if (target === this.#dialog) {
        this.#dialog.close();
      }
    });
    find("log-out", HTMLElement).addEventListener("click", () => leave(name, local, onLogOut));
  }

  /** @param {string | undefined} passphrase */
  showPassphrase(passphrase) {
    const place = find("menu-passphrase", HTMLElement);
    place.hidden = !passphrase;
    place.replaceChildren(passphrase ? keepsake(passphrase, "Your passphrase, which opens this name anywhere:") : "");
  }

  /**
   * @param {string[]} places
   * @param {boolean} inWords
   */
  show(places, inWords) {
    // The town's come first, and are the least wanted from below it.
    const choices = places.slice(-mostPlaces).map((label) => ({ label, command: `go to ${label.toLowerCase()}` }));
    fillRow(this.#places, choices);
    this.#inWords.checked = inWords;
  }
}

/**
 * @param {string} name
 * @param {boolean} local
 * @param {() => void} onLogOut
 */
async function leave(name, local, onLogOut) {
  if (!local && !confirm(`Log out? To play as ${name} again you will need its password or passphrase, or a link.`)) {
    return;
  }
  const forgotten = await logOut();
  if (forgotten) {
    onLogOut();
  } else {
    alert("The server cannot be reached, so you are still logged in.");
  }
}
