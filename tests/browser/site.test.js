// The project's own site, as release/site makes it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { freshFolder, staticHost } from "./programs.js";
import { arrive } from "./rig.js";

const SCRIPT = fileURLToPath(new URL("../../release/site", import.meta.url));

/** Each link and picture of the page at `url`, and the ids that a link to it may name. */
function readPage(page, url) {
  return page.evaluate(async (url) => {
    const html = new DOMParser().parseFromString(await (await fetch(url)).text(), "text/html");
    const all = (selector) => [...html.querySelectorAll(selector)];
    const target = (it) => new URL(it.getAttribute("href") ?? it.getAttribute("src"), url).href;
    return { links: all("[href], [src]").map(target), ids: all("[id]").map(({ id }) => id) };
  }, url);
}

test("the site leads to the games, the examples, the studio and all of the manual", async (t) => {
  const top = freshFolder();
  execFileSync(SCRIPT, [join(top, "shelby")], { stdio: "pipe" });
  const host = await staticHost(top);
  t.after(host.close);
  const player = await arrive(t, { touch: true, url: `${host.url}shelby/` });
  const { page } = player;
  await page.goto("./");
  for (const title of ["Klotski", "The Night Ferry", "Le système solaire"])
    await player.link(title).waitFor();

  await player.press(player.link("Write your own game"));
  await player.button(/^A story/).waitFor();
  await page.goBack();
  await player.press(player.link("Manual"));
  await page.getByRole("heading", { name: "Teacher" }).waitFor();

  const [manual, pages] = [`${host.url}shelby/studio/manual/`, new Map()];
  const unread = [page.url()];
  for (const link of unread) {
    const [url, id] = link.split("#");
    assert.ok((await fetch(url)).ok, link);
    if (!url.endsWith(".html")) continue;
    if (!pages.has(url)) {
      pages.set(url, await readPage(page, url));
      unread.push(...pages.get(url).links.filter((it) => it.startsWith(host.url)));
    }
    assert.ok(!id || pages.get(url).ids.includes(decodeURIComponent(id)), link);
  }
  const written = readdirSync(join(top, "shelby/studio/manual"), { recursive: true });
  const unreached = written.filter((path) => path.endsWith(".html") && !pages.has(manual + path));
  assert.deepEqual(unreached, []);
});
