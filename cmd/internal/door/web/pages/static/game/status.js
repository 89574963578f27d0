// The level's name and colour, and what the player has.

import { find } from "../shared/dom.js";
import { fillRow, listenTo } from "./buttons.js";

/** @import {Tap} from "./buttons.js" */
/** @import {Offer, Standing} from "./types.js" */

export class Status {
  #level = find("level", HTMLElement);
  #health = find("health", HTMLElement);
  #healthBar = find("health-bar", HTMLElement);
  #coins = find("coins", HTMLElement);
  #pack = find("pack", HTMLElement);

  /** @param {Tap} onTap */
  constructor(onTap) {
    listenTo(this.#pack, onTap);
  }

  /**
   * @param {Standing} standing
   * @param {Offer[]} pack
   */
  show({ level, levelID, colour, health, fullHealth, coins }, pack) {
    this.#level.textContent = level;
    document.documentElement.style.setProperty("--level", colour || colourOf(levelID));
    this.#health.textContent = `${health}/${fullHealth}`;
    this.#healthBar.style.setProperty("--share", String(health / fullHealth));
    this.#healthBar.classList.toggle("low", 3 * health <= fullHealth);
    this.#coins.textContent = String(coins);
    fillRow(
      this.#pack,
      pack.map(({ name, note, role, commands }) => ({ command: commands[0], label: name, note, role, subject: name })),
    );
  }
}

/**
 * Gives a level whose author chose no colour one that is always the same.
 * @param {string} levelID
 */
function colourOf(levelID) {
  const hue = [...levelID].reduce((sum, letter) => (sum * 31 + 47 * letter.charCodeAt(0)) % 360, 0);
  return `oklch(56% 0.12 ${hue})`;
}
