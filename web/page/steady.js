// A tap that lands as the buttons change was meant for the old ones, as the second half of a double
// click is. styles/parts/forms.css lets no tap through to what is marked as changing.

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
