// A press often moves the page. The second half of a double tap must not land on what came under it.

/** Two presses this close in time and place are one double tap. */
const DOUBLE_TAP = { milliseconds: 400, pixels: 12 };

const controlAt = (/** @type {Event} */ { target }) =>
  /** @type {Element} */ (target).closest?.("a, button, label, summary") ?? target;

export function ignoreStrayTaps() {
  /** @type {{ event: MouseEvent, control: EventTarget | null } | undefined} */
  let last;
  addEventListener("click", judge, { capture: true });

  /** @param {MouseEvent} event */
  function judge(event) {
    // A click by a key has no place.
    if (event.detail === 0) return;
    const isSecondHalf =
      last &&
      event.timeStamp - last.event.timeStamp < DOUBLE_TAP.milliseconds &&
      Math.hypot(event.clientX - last.event.clientX, event.clientY - last.event.clientY) <
        DOUBLE_TAP.pixels;
    const control = controlAt(event);
    const isOnOneBoard = [control, last?.control].every(
      (it) => it instanceof Element && it.matches("#board *"),
    );
    if (isSecondHalf && control !== last?.control && !isOnOneBoard) {
      event.preventDefault();
      event.stopPropagation();
    } else last = { event, control };
  }
}
