// Telling the visitor what has happened, and what has gone wrong.

import { find } from "../shared/dom.js";
import { Refusal } from "./api.js";

const news = find("news", HTMLElement);
const problem = find("problem", HTMLElement);
const newsTime = 4000;
let newsTimer = 0;
let underWay = 0;

// A problem stays until the visitor goes on to something else.
for (const type of ["pointerdown", "keydown"]) {
  addEventListener(type, (event) => {
    if (event.target !== problem) {
      problem.textContent = "";
    }
  });
}

/** @param {string} message */
export function tell(message) {
  news.textContent = message;
  clearTimeout(newsTimer);
  newsTimer = setTimeout(() => news.replaceChildren(), newsTime);
}

/**
 * Does some work that may be refused, and reports whether it was done.
 * @param {() => Promise<void>} work
 * @param {HTMLElement} where a refusal is shown
 */
export async function attempt(work, where = problem) {
  where.textContent = "";
  countWork(1);
  try {
    await work();
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) {
      throw error;
    }
    news.textContent = "";
    where.textContent = error.message;
    return false;
  } finally {
    countWork(-1);
  }
}

/** @param {number} change */
function countWork(change) {
  underWay += change;
  document.body.classList.toggle("working", underWay > 0);
}
