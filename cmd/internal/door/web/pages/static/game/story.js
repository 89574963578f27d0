// The story so far.

import { find, make, wantsStillness } from "../shared/dom.js";
import { elementsOf, keepsake } from "./blocks.js";

/** @import {Block} from "../shared/types.js" */
/** @import {Offer} from "./types.js" */

/**
 * A line is the player's, a note is the page's own, and a keepsake is a text to copy.
 * @typedef {{kind: "reply" | "news" | "watched", blocks: Block[]} | {kind: "line" | "note", text: string} | Keepsake} Entry
 * @typedef {{kind: "keepsake", text: string, about: string}} Keepsake
 */

const mostShown = 400;
const mostKept = 60;

export class Story {
  /** @type {Entry[]} */
  #entries = [];
  #log = find("story", HTMLElement);
  #more = find("more", HTMLButtonElement);
  /** The latest line, or else the latest reply: the view stays where that is in sight. @type {HTMLElement | undefined} */
  #anchor;
  #isFollowing = true;
  /** Where the view was last put, and the height that it had. */
  #placedAt = { top: 0, height: 0 };

  /** @param {(command: string, offer?: string) => void} onTap */
  constructor(onTap) {
    this.#log.addEventListener("click", ({ target }) => {
      const isSelecting = getSelection()?.isCollapsed === false;
      if (target instanceof HTMLElement && target.dataset.command && !isSelecting) {
        onTap(target.dataset.command, target.dataset.offer);
      }
    });
    this.#log.addEventListener("scroll", () => this.#noteScroll());
    this.#more.addEventListener("mousedown", (event) => event.preventDefault());
    this.#more.addEventListener("click", () => this.#readOn());
    new ResizeObserver(() => this.#follow()).observe(this.#log);
  }

  /** The latest entries, to be added again after a reload. */
  recent() {
    return this.#entries.slice(-mostKept);
  }

  /**
   * @param {Entry} entry
   * @param {Offer[]} offers
   */
  add(entry, offers = []) {
    const element = make("div", { class: entry.kind }, ...contentsOf(entry, offers));
    if (entry.kind === "line" || !this.#anchor) {
      this.#anchor = element;
      this.#isFollowing = true;
    }
    if (this.#comesIntoSight(entry)) {
      this.#anchor = element;
    }
    this.#entries.push(entry);
    this.#log.append(element);
    if (this.#entries.length > mostShown) {
      this.#entries.shift();
      this.#log.firstElementChild?.remove();
    }
    this.#follow();
  }

  /** Says that someone has spoken, if that is out of sight. */
  pointToNews() {
    this.#more.classList.toggle("pressing", !this.#more.hidden);
  }

  /** Keeps what is added next in sight, as though a line had asked for it. */
  turnPage() {
    this.#anchor = undefined;
  }

  /** @param {string} text in place of the latest line, which may have held a password */
  hideLine(text) {
    const index = this.#entries.findLastIndex((entry) => entry.kind === "line");
    this.#entries[index] = { kind: "line", text };
    this.#log.children[index].replaceChildren(text);
  }

  /**
   * Makes what is no longer here plain text again.
   * @param {Offer[]} offers
   */
  keepTaps(offers) {
    for (const element of this.#log.querySelectorAll("[data-offer]")) {
      if (!offers.some(({ commands }) => commands.includes(element.getAttribute("data-command") ?? ""))) {
        element.classList.remove("tap");
        for (const attribute of ["data-offer", "data-command", "title"]) {
          element.removeAttribute(attribute);
        }
      }
    }
  }

  /**
   * A watched player's text also pushes aside unread news, though never the player's own reply.
   * @param {Entry} entry
   */
  #comesIntoSight({ kind }) {
    const isOnNews = this.#isFollowing && !this.#anchor?.matches(".line");
    return (kind === "watched" && isOnNews) || (["news", "watched"].includes(kind) && this.#isAtEnd());
  }

  #isAtEnd() {
    const end = this.#log.lastElementChild?.getBoundingClientRect().bottom ?? 0;
    return end <= this.#log.getBoundingClientRect().bottom + 1;
  }

  #showMore() {
    this.#more.hidden = this.#isAtEnd();
    if (this.#more.hidden) {
      this.#more.classList.remove("pressing");
    }
  }

  /** Goes down most of a page, or all the way to one who has spoken. */
  #readOn() {
    const top = this.#more.classList.contains("pressing") ? this.#log.scrollHeight : 0.85 * this.#log.clientHeight;
    this.#log.scrollBy({ top, behavior: wantsStillness() ? "instant" : "smooth" });
  }

  #noteScroll() {
    // A browser also scrolls by itself, when a keyboard comes or goes.
    const isResized = this.#log.clientHeight !== this.#placedAt.height;
    if (!isResized && Math.abs(this.#log.scrollTop - this.#placedAt.top) > 1) {
      this.#stayWithReader();
    }
    // This comes last, since it resizes the story.
    this.#showMore();
  }

  #stayWithReader() {
    this.#placedAt.top = this.#log.scrollTop;
    this.#isFollowing = this.#isAtEnd();
    if (this.#isFollowing) {
      this.#anchor = undefined;
    }
  }

  /** Goes to the end, unless that would hide the beginning of a long reply. */
  #follow() {
    if (this.#isFollowing) {
      this.#log.scrollTop = this.#anchor?.offsetTop ?? this.#log.scrollHeight;
      this.#placedAt.top = this.#log.scrollTop;
    }
    this.#placedAt.height = this.#log.clientHeight;
    this.#showMore();
  }
}

/**
 * @param {Entry} entry
 * @param {Offer[]} offers
 * @returns {(Node | string)[]}
 */
function contentsOf(entry, offers) {
  if ("blocks" in entry) {
    return entry.blocks.flatMap((block) => elementsOf(block, offers));
  }
  return entry.kind === "keepsake" ? [keepsake(entry.text, entry.about)] : [entry.text];
}
