// The drawing tools. At most one is in hand.

import { find, icon, make } from "../shared/dom.js";

/** @import {Tool} from "./strokes.js" */

/** @type {{tool: Tool, label: string, path: string, hint: string}[]} */
const tools = [
  { tool: "draw", label: "Draw", path: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4", hint: "Drag on the maze to draw walls." },
  { tool: "rub", label: "Rub out", path: "M9 20l-5-5L14 5l7 7-8 8zM8 11l7 7M13 20h8", hint: "Drag over walls to rub them out." },
  { tool: "start", label: "Start", path: "M5 12a7 7 0 1 0 14 0a7 7 0 1 0-14 0", hint: "Choose a square for the start." },
  { tool: "goal", label: "Goal", path: "M3 11l12-6q5 1 6 6v8H3v-8h18M8 15v.1M15 15v.1", hint: "Choose a square for the goal." },
];

export class Toolbar {
  /** @type {Tool | undefined} */
  tool;
  #buttons = tools.map(({ tool, label, path }) => {
    const button = make("button", { type: "button" }, icon(path), make("span", {}, label));
    button.addEventListener("click", () => this.choose(this.tool === tool ? undefined : tool));
    return button;
  });

  constructor() {
    find("tools", HTMLElement).append(...this.#buttons);
    // A finger must be able to scroll the page.
    this.choose(matchMedia("(pointer: coarse)").matches ? undefined : "draw");
  }

  /** @param {Tool | undefined} chosen */
  choose(chosen) {
    this.tool = chosen;
    tools.forEach(({ tool }, i) => this.#buttons[i].setAttribute("aria-pressed", String(tool === chosen)));
    const sheet = find("sheet", HTMLElement);
    sheet.classList.toggle("drawing", Boolean(chosen));
    const idle = sheet.classList.contains("zoomed") ? "Drag to look around, or pick a tool." : "Pick a tool to change the maze.";
    find("hint", HTMLElement).textContent = tools.find(({ tool }) => tool === chosen)?.hint ?? idle;
  }
}
