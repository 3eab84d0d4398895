// Where the studio starts. Its address is "#KEY" for a project, and else it shows them all.

import { clearTrouble, report, showTrouble } from "../page/trouble.js";
import { listenForDrops } from "./arrivals.js";
import { loadParts } from "./engine.js";
import { openCopy, showHome } from "./home.js";
import { COPY } from "./link.js";
import { openProject } from "./project.js";
import { showWorkshop } from "./workshop.js";

async function start() {
  const { hash } = location;
  const isAKey = hash.length > 1 && !hash.startsWith(COPY);
  const project = isAKey && (await openProject(hash.slice(1)).catch(() => undefined));
  if (project) return showWorkshop(project);
  await showHome();
  if (hash.startsWith(COPY)) await openCopy(hash.slice(COPY.length));
  else if (isAKey)
    showTrouble("That project is not in this browser. Open its zip, or a link from its Share.");
}

addEventListener("unhandledrejection", (event) => {
  if (report(event.reason)) event.preventDefault();
});
// Each project gets a fresh page, and so has nothing of the last one's.
addEventListener("hashchange", () => location.reload());
addEventListener("keydown", ({ key }) => key === "Escape" && clearTrouble());
listenForDrops(window);
loadParts();
start();
