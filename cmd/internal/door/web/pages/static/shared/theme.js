// Light or dark. The system's choice holds until the visitor makes their own.

import { iconButton } from "./dom.js";
import { keep, recall } from "./storage.js";

const root = document.documentElement;
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
const halfMoon = "M12 3a9 9 0 1 0 0 18a9 9 0 1 0 0-18v18M12 8h7.5M12 12h9M12 16h7.5";

root.dataset.theme = recall("localStorage", "theme") ?? "";

function switchTheme() {
  const system = systemIsDark.matches ? "dark" : "light";
  const wanted = (root.dataset.theme || system) === "dark" ? "light" : "dark";
  root.dataset.theme = wanted === system ? "" : wanted;
  keep("localStorage", "theme", root.dataset.theme);
}

export function themeButton() {
  return iconButton("Switch between light and dark", halfMoon, switchTheme);
}

/**
 * Calls back when the page's colours may have changed: with the theme, or with the level.
 * @param {() => void} listener
 * @param {AbortSignal} signal
 */
export function onColours(listener, signal) {
  systemIsDark.addEventListener("change", listener, { signal });
  const observer = new MutationObserver(listener);
  observer.observe(root, { attributes: true });
  signal.addEventListener("abort", () => observer.disconnect());
}
