// The page at /race/CODE: it asks how the race stands, for as long as there is one.

import { Projection } from "./projection.js";

/** @import {Race} from "../shared/types.js" */

// These are in milliseconds.
const pollTime = 400;
const retryTime = 2000;
const longestWait = 5000;

const address = `/api${location.pathname}`;
const projection = new Projection(`${address}/qr.png`);

/** @returns {Promise<{world: string, link: string, race: Race} | {reason: string, message: string}>} */
async function ask() {
  try {
    const response = await fetch(address, { signal: AbortSignal.timeout(longestWait) });
    return await response.json();
  } catch {
    return { reason: "unreachable", message: "The server cannot be reached. This page keeps trying." };
  }
}

async function poll() {
  const answer = await ask();
  if (!("reason" in answer)) {
    document.title = `A race in ${answer.world}`;
    projection.show(answer.race, answer.link);
    pollAfter(pollTime);
  } else if (answer.reason === "no_race") {
    projection.showGone(answer.message);
  } else {
    projection.showTrouble(answer.message);
    pollAfter(retryTime);
  }
}

/**
 * A hidden tab is given no frames, and so asks nothing until it is seen.
 * @param {number} delay
 */
function pollAfter(delay) {
  setTimeout(() => requestAnimationFrame(poll), delay);
}

poll();
