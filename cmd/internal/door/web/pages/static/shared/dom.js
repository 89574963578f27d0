// Making and finding elements. Text only ever goes in as text: nothing here takes HTML.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {...(Node | string)} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    element.setAttribute(name, value);
  }
  element.append(...children);
  return element;
}

/**
 * @template {Element} Type
 * @param {string} id
 * @param {new () => Type} type
 */
export function find(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) {
    throw new Error(`the page has no ${type.name} #${id}`);
  }
  return element;
}

/** @param {string} path an outline, in a box of 24 by 24 */
export function icon(path) {
  const namespace = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(namespace, "svg");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  const outline = document.createElementNS(namespace, "path");
  outline.setAttribute("d", path);
  svg.append(outline);
  return svg;
}

/**
 * @param {string} label
 * @param {string} path
 * @param {() => void} onClick
 */
export function iconButton(label, path, onClick) {
  const button = make("button", { type: "button", class: "icon", "aria-label": label, title: label }, icon(path));
  button.addEventListener("click", onClick);
  return button;
}

/**
 * Gives "1 move" or "2 moves".
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export function wantsStillness() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
