// Keeps the game within what a phone's keyboard leaves of the screen. Safari lays its keyboard over the page.

/** @param {HTMLElement} element */
export function fitToViewport(element) {
  const viewport = window.visualViewport;
  if (!viewport) {
    return;
  }
  const fit = () => {
    // One who has zoomed in wants the page to stay as it was.
    const isZoomed = viewport.scale > 1.01;
    element.style.height = isZoomed ? "" : `${viewport.height}px`;
    element.style.top = isZoomed ? "" : `${viewport.offsetTop}px`;
  };
  viewport.addEventListener("resize", fit);
  viewport.addEventListener("scroll", fit);
  fit();
}
