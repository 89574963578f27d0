// The search of a logic maze, as something for the race view to show.

import { drawSearch, searchLength } from "../shared/board.js";
import { make } from "../shared/dom.js";
import { groundOf } from "../shared/ground.js";

/** @import {Lane, Show} from "./raceview.js" */
/** @import {Searched} from "./types.js" */

/**
 * @param {Searched} searched
 * @returns {Show}
 */
export function showOfSearch({ search, verdict }) {
  const { board, waves } = search;
  const [result, ...route] = verdict.map((block) => block.paragraphs[0].map((span) => span.text).join(""));
  const stage = make("span", { class: "count" });
  const directions = make("p", {}, ...route);
  const length = searchLength(search);
  let now = 0;
  /** @type {Lane} */
  const lane = {
    name: "the search",
    caption: make("figcaption", {}, make("strong", {}, "Breadth-first search"), stage),
    length,
    seek(time) {
      now = time;
      const hasRoute = board.frames.length > 1;
      const ending = hasRoute ? "the best route" : "no route";
      stage.textContent = time < waves.length ? `wave ${Math.floor(time) + 1} of ${waves.length}` : ending;
      directions.hidden = time < length;
    },
    paint: (pen) => drawSearch(pen, search, now),
  };
  const method = "A mouse cannot follow a rule, so a search tries every move at once. Then the best route is played.";
  const details = [directions, make("p", {}, board.how), make("p", { class: "aside" }, method)];
  return { title: `The search: ${board.rule}`, bounds: groundOf(board.grid).bounds, lanes: [lane], details, verdict: result };
}
