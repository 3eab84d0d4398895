// Ignores taps for a moment after the buttons change. Such a tap, like the second half of a double
// click, was meant for the old buttons. styles/parts/forms.css blocks it.

/** Longer than a double click, and about as long as it takes to see a change and aim. */
const CHANGING_MS = 350;

/** @type {WeakMap<HTMLElement, number>} */
const timers = new WeakMap();

/** @param {HTMLElement} element Its buttons have just changed. */
export function markChanging(element) {
  clearTimeout(timers.get(element));
  element.dataset.changing = "";
  timers.set(
    element,
    setTimeout(() => delete element.dataset.changing, CHANGING_MS),
  );
}
