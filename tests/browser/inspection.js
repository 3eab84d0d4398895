// What is wrong with the screen in view: its controls, and what axe-core finds.

import axe from "axe-core";

/** Runs in the page. Each control is scrolled to, as a player would, if a sign says that it is there. */
export async function faultsOfControls() {
  const LEAST_PX = 44;
  const faults = [];
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const controls = [...top.querySelectorAll("a[href], button, input")]
    .filter((it) => it.checkVisibility())
    // A radio button is pressed by its label, and a game's link by its whole card.
    .map((it) => it.closest("fieldset label, .notice") ?? it);
  const scrollers = [document.documentElement, ...document.querySelectorAll("dialog, .scrolls")];
  const scrolled = scrollers.map(({ scrollTop }) => scrollTop);

  function isInView(control) {
    const { left, top, right, bottom } = control.getBoundingClientRect();
    // A corner is round, and a card hangs askew.
    const points = [left + 8, (left + right) / 2, right - 8].flatMap((x) =>
      [top + 4, (top + bottom) / 2, bottom - 4].map((y) => [x, y]),
    );
    const tried = control.matches(".notice") ? [points[4]] : points;
    return tried.every((point) => control.contains(document.elementFromPoint(...point)));
  }

  const hidden = controls.filter((control) => !isInView(control));
  const name = (control) => JSON.stringify(control.textContent.trim() || control.ariaLabel);
  for (const control of hidden) {
    const isPassed =
      scrolled.some(Boolean) && control.getBoundingClientRect().top < innerHeight / 2;
    if (!isPassed && !control.closest("[data-more~=down]"))
      faults.push(`${name(control)} is out of view, with no sign`);
  }
  for (const control of hidden) {
    control.scrollIntoView({ block: "center" });
    // The signs follow a frame later.
    await new Promise(requestAnimationFrame);
    if (!isInView(control)) faults.push(`${name(control)} is cut off or covered`);
  }
  for (const control of controls) {
    const { width, height } = control.getBoundingClientRect();
    if (Math.min(width, height) < LEAST_PX - 0.5)
      faults.push(`${name(control)} is ${width}x${height}`);
    const spills =
      control.scrollWidth > control.clientWidth + 1 ||
      control.scrollHeight > control.clientHeight + 1;
    if (spills && control.matches(".button, .ticket"))
      faults.push(`${name(control)} spills its words`);
  }
  scrollers.forEach((scroller, at) => (scroller.scrollTop = scrolled[at]));
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  return faults;
}

/** Waits until the page has taken in its size, and then gives the faults of its controls. */
export async function faultsOfLayout(page) {
  const frames = () =>
    new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  await page.evaluate(frames);
  await page.waitForFunction(() => !document.querySelector("[data-busy], [data-changing]"));
  await page.evaluate(frames);
  return page.evaluate(faultsOfControls);
}

/** The words on the screen that make sense only at a terminal. A board takes typed moves here too. */
export async function faultsOfWording(page) {
  const OF_A_TERMINAL =
    /Enter (alone|to|for)|Type (?!a move|the letter)\S+|shelby \w+|the keyboard|full screen/g;
  return (await page.locator("body").innerText()).match(OF_A_TERMINAL) ?? [];
}

export async function faultsOfAccess(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  return page.evaluate(async () => {
    // To preload imported styles, axe-core would add them inline, which the page's policy forbids.
    const { violations } = await window.axe.run({ resultTypes: ["violations"], preload: false });
    return violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
  });
}
