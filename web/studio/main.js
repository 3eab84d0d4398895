// Where the studio starts. The address "#KEY" opens a project, and any other lists them all.

import { clearTrouble, report, showTrouble } from "../page/trouble.js";
import { listenForDrops } from "./incoming_files.js";
import { loadParts } from "./engine.js";
import { openCopy, showHome } from "./home.js";
import { COPY } from "./link.js";
import { openProject } from "./project.js";
import { showProjectScreen } from "./project_screen.js";

async function start() {
  const { hash } = location;
  const isAKey = hash.length > 1 && !hash.startsWith(COPY);
  const project = isAKey && (await openProject(hash.slice(1)).catch(() => undefined));
  if (project) return showProjectScreen(project);
  await showHome();
  if (hash.startsWith(COPY)) await openCopy(hash.slice(COPY.length));
  else if (isAKey)
    showTrouble("That project is not in this browser. Open its zip, or a link from its Share.");
}

addEventListener("unhandledrejection", (event) => {
  if (report(event.reason)) event.preventDefault();
});
// Each project gets a fresh page, so that no state is left over from the last one.
addEventListener("hashchange", () => location.reload());
addEventListener("keydown", ({ key }) => key === "Escape" && clearTrouble());
listenForDrops(window);
loadParts();
start();
