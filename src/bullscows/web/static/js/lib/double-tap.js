/** A double tap is one action. Its second half must not press whatever the first brought there. */

const QUICK_MILLISECONDS = 450;
const SAME_SPOT_PIXELS = 24;

/** @type {{control: Element, x: number, y: number, at: number} | undefined} */
let first;
let isTouch = false;

/** A mouse counts its own clicks. Not every browser does so for a finger. @param {MouseEvent} click */
const isSecondHalf = ({ detail, clientX, clientY, timeStamp }) =>
  detail > 1 ||
  (isTouch &&
    !!first &&
    timeStamp - first.at < QUICK_MILLISECONDS &&
    Math.hypot(clientX - first.x, clientY - first.y) < SAME_SPOT_PIXELS);

/** The same button again, or a screen that has changed. A pad's keys, but for Hint, are for pressing twice.
 * @param {Element} control */
function isUnmeant(control) {
  if (!first || control.matches(".peg")) return false;
  if (control === first.control) return control.matches(".button, .tool:not(.turn), .key.hint");
  return !first.control.contains(document.elementFromPoint(first.x, first.y));
}

addEventListener("pointerdown", ({ pointerType }) => {
  isTouch = pointerType === "touch";
});

addEventListener(
  "click",
  (event) => {
    const { target, detail, clientX: x, clientY: y, timeStamp: at } = event;
    // The keyboard's clicks have no detail.
    const control =
      detail && target instanceof Element && target.closest("a, button, label, dialog");
    if (!control) return;
    if (isSecondHalf(event) && isUnmeant(control)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else first = { control, x, y, at };
  },
  { capture: true },
);
