/** @import { Child } from "../lib/dom.js" */
import { fill } from "../lib/dom.js";

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/** Fill an element of a live page only if its data has changed, so that focus and presses survive.
 * Returns whether it did. @param {Element} element @param {unknown} data @param {() => Child[]} content */
export function redraw(element, data, content) {
  if (drawn.get(element) === JSON.stringify([data])) return false;
  drawn.set(element, JSON.stringify([data]));
  const buttons = () => [...element.querySelectorAll("button")];
  const focused = buttons().indexOf(/** @type {HTMLButtonElement} */ (document.activeElement));
  fill(element, ...content());
  if (focused >= 0) (buttons()[focused] ?? buttons()[0])?.focus();
  return true;
}
