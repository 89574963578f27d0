// Completing a half-typed line.

import { directions } from "../shared/squares.js";

/** @typedef {{commands: string[], verbs: string[], things: string[], places: string[]}} Vocabulary */

/**
 * Gives the whole lines that some typing may be the start of, the likeliest first.
 * @param {string} typed
 * @param {Vocabulary} vocabulary
 */
export function completions(typed, vocabulary) {
  const chain = /^.*(?:;|\. |, | then )\s*/.exec(typed)?.[0] ?? "";
  const command = typed.slice(chain.length).toLowerCase();
  if (command.trim() === "") {
    return [];
  }
  const endings = [...vocabulary.commands.filter((whole) => whole.startsWith(command)), ...byLastWords(command, vocabulary)];
  return [...new Set(endings.map((ending) => chain + ending))].filter((line) => line.trim() !== typed.trim().toLowerCase());
}

/**
 * A name may be several words, so the longest ending that begins one wins.
 * @param {string} command
 * @param {Vocabulary} vocabulary
 */
function byLastWords(command, vocabulary) {
  const words = command.split(" ");
  for (let start = 0; start < words.length; start++) {
    const before = words.slice(0, start);
    const begun = words.slice(start).join(" ");
    const candidates = wordsAfter(before.join(" "), vocabulary).map((word) => word.toLowerCase());
    const fits = candidates.filter((word) => word.startsWith(begun));
    if (fits.length > 0) {
      return fits.map((word) => [...before, word].join(" "));
    }
  }
  return [];
}

/**
 * @param {string} before
 * @param {Vocabulary} vocabulary
 */
function wordsAfter(before, { verbs, things, places }) {
  if (before === "" || before === "help") {
    return [...directions, ...verbs].map((verb) => `${verb} `);
  }
  if (/^(go to|go to the|enter)$/.test(before)) {
    return places;
  }
  if (/^(say|shout|emote|answer|tell \S+)( |$)/.test(before)) {
    return [];
  }
  return /^(go|run|flee|send mouse)$/.test(before) ? directions : things;
}
