// The game's words as elements, with what can be tapped in them.

import { copy } from "../shared/clipboard.js";
import { make } from "../shared/dom.js";

/** @import {Block, Span} from "../shared/types.js" */
/** @import {Listing, Offer} from "./types.js" */

/**
 * @param {Block | Listing} block
 * @param {Offer[]} offers what is here now
 * @returns {HTMLElement[]}
 */
export function elementsOf(block, offers) {
  const [first, ...rest] = block.paragraphs;
  switch (block.kind) {
    case "room":
      return [make("h2", {}, first.map((span) => span.text).join("")), ...rest.map((spans) => paragraph(spans, offers))];
    case "table":
      return [table(block, offers)];
    case "listing":
      return [make("pre", {}, block.paragraphs.map(([line]) => line.text).join("\n"))];
    case "board":
      // Its title is over the board, and would be said at every move.
      return [paragraph(runTogether(rest), [])];
    default:
      return block.paragraphs.map((spans) => remark(spans, offers));
  }
}

/** @param {Span[][]} paragraphs */
function runTogether(paragraphs) {
  return paragraphs.flatMap((spans) => [...spans, { text: " " }]);
}

/**
 * A text with a button that copies it.
 * @param {string} text
 * @param {string} [about]
 */
export function keepsake(text, about) {
  const button = make("button", { type: "button" }, "Copy");
  button.addEventListener("click", async () => {
    button.textContent = (await copy(text)) ? "Copied" : "Select it to copy";
  });
  return make("div", { class: "to-copy" }, ...(about ? [make("p", {}, about)] : []), make("samp", {}, text), button);
}

/**
 * @param {Span[]} spans
 * @param {Offer[]} offers
 */
function remark(spans, offers) {
  const isALink = spans.length === 1 && /^https?:\/\/\S+$/.test(spans[0].text);
  // In "You drop a stick", a tap must not undo that. Topics and exits are safe anywhere.
  const safe = offers.filter(({ role }) => role === "person" || role === "exit");
  return isALink ? link(spans[0].text) : paragraph(spans, safe);
}

/**
 * A race's own page can be opened too. That is by its path, so no text can lead to another site.
 * @param {string} address
 */
function link(address) {
  const element = keepsake(address);
  const [path] = address.match(/\/race\/\w+$/) ?? [];
  element.append(path ? make("a", { href: path, target: "_blank" }, "Open") : "");
  return element;
}

/**
 * @param {Span[]} spans
 * @param {Offer[]} offers
 */
function paragraph(spans, offers) {
  return make("p", {}, ...spans.flatMap((span) => nodesOf(span, offers)));
}

/**
 * @param {Block} block
 * @param {Offer[]} offers
 */
function table(block, offers) {
  const wares = offers.filter((offer) => offer.role === "coins");
  const rows = block.paragraphs.map((cells) => make("tr", {}, ...cells.map((cell) => make("td", {}, ...nodesOf(cell, wares)))));
  if (block.head) {
    rows.unshift(make("tr", {}, ...block.head.map((text) => make(text ? "th" : "td", {}, text))));
  }
  return make("table", {}, ...rows);
}

/**
 * @param {Span} span
 * @param {Offer[]} offers
 * @returns {(Node | string)[]}
 */
function nodesOf({ role, text }, offers) {
  if (!role) {
    return proseNodes(text, offers);
  }
  if (role === "command") {
    return [make("code", { class: "tap", "data-command": text }, text)];
  }
  const element = make("span", { class: role }, text);
  const named = offers.filter((offer) => offer.role && offer.name && wordsPattern([offer.name]).test(text));
  const longest = named.sort((a, b) => String(b.name).length - String(a.name).length)[0];
  return [longest && role !== "faint" ? tappable(element, longest) : element];
}

/**
 * Marks each word of a description that can be examined.
 * @param {string} text
 * @param {Offer[]} offers
 */
function proseNodes(text, offers) {
  const byWord = new Map(offers.filter((offer) => !offer.role).map((offer) => [String(offer.name), offer]));
  if (byWord.size === 0) {
    return [text];
  }
  return text.split(wordsPattern([...byWord.keys()])).map((part) => {
    const offer = byWord.get(part.toLowerCase());
    return offer ? tappable(make("span", {}, part), offer) : part;
  });
}

/**
 * Matches any of some words whole, the longest first.
 * @param {string[]} words
 */
function wordsPattern(words) {
  const escaped = words.sort((a, b) => b.length - a.length).map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  return new RegExp(`(?<!\\p{L})(${escaped.join("|")})(?!\\p{L})`, "iu");
}

/**
 * It is no button, so that the text still wraps, copies and reads aloud as a sentence.
 * @param {HTMLElement} element
 * @param {Offer} offer
 */
function tappable(element, { name = "", commands }) {
  // One who taps a ware's name may only be curious, so buying is left to a button that says so.
  const command = commands.find((command) => command.startsWith("examine ")) ?? commands[0];
  element.classList.add("tap");
  element.dataset.command = command;
  element.dataset.offer = name;
  element.title = command;
  return element;
}
