// A race of mice, as something for the race view to show.

import { counted, make } from "../shared/dom.js";
import { RunReel } from "../shared/runreel.js";
import { contains } from "./edits.js";
import { ownMouse } from "./mice.js";
import { extentOf, Painter, withMargin } from "./painter.js";
import { Standings } from "./standings.js";

/** @import {Colour} from "../shared/canvas.js" */
/** @import {Run} from "../shared/types.js" */
/** @import {Lane, Show} from "./raceview.js" */
/** @import {Described, Drawing, Race} from "./types.js" */

/** @type {Colour[]} */
const threads = ["thread", "exit", "person", "good", "thing"];

/**
 * @param {Drawing} drawing
 * @param {Race} race
 * @param {Described[]} mice
 * @returns {Show}
 */
export function showOfRace(drawing, race, mice) {
  const bounds = extentOf(drawing);
  const painter = new Painter();
  const standings = new Standings(race);
  const lanes = race.runs.map((run, i) => {
    const reel = new RunReel(keptInside(run, drawing), bounds);
    const colour = threads[i % threads.length];
    const how = [...mice, ownMouse].find(({ name }) => name === run.mouse)?.how ?? "";
    const count = make("span", { class: "count" });
    const place = standings.placeOf(run);
    const badge = make("span", { class: "badge", "data-place": place });
    const caption = make("figcaption", {}, make("strong", {}, run.mouse), badge, count, make("small", { title: how }, how));
    caption.style.setProperty("--own", `var(--${colour})`);
    const showRow = standings.add(reel, colour);
    /** @type {Lane} */
    const lane = {
      name: run.mouse === ownMouse.name ? "your mouse" : `the ${run.mouse} mouse`,
      caption,
      length: reel.length,
      seek(time) {
        reel.seek(time);
        count.textContent = counted(reel.moves, "move");
        badge.textContent = reel.finished ? place : "";
        showRow();
      },
      paint(pen) {
        painter.paint(pen, drawing, () => reel.drawMarks(pen));
        reel.drawMouse(pen, colour);
      },
    };
    return lane;
  });
  return { title: "The race", bounds: withMargin(bounds), lanes, details: standings.elements, verdict: verdictOn(race.runs) };
}

/**
 * Leaves out the steps in from the outside and out to it, which count for nothing and go off the canvas.
 * @param {Run} run
 * @param {Drawing} drawing
 * @returns {Run}
 */
export function keptInside(run, drawing) {
  const afterEntry = contains(drawing, run.origin) ? run.actions : run.actions.slice(1);
  return { ...run, origin: drawing.start, actions: afterEntry.filter(([, row, col]) => contains(drawing, [row, col])) };
}

/** @param {Run[]} runs */
function verdictOn(runs) {
  const arrived = runs.filter((run) => run.solved);
  if (arrived.length === 0) {
    return "No mouse reached the goal.";
  }
  const fewest = Math.min(...arrived.map((run) => run.moves));
  const winners = arrived.filter((run) => run.moves === fewest).map((run) => run.mouse);
  const ofOneWinner = runs.length === 1 ? "arrives" : "wins";
  const verb = winners.length === 1 ? ofOneWinner : "tie";
  return `${new Intl.ListFormat("en-GB").format(winners)} ${verb}, in ${counted(fewest, "move")}.`;
}
