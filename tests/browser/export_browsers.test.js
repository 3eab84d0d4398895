// An export and the studio in Firefox and in WebKit, which Playwright drives only in builds of its own.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { Builder, By, Key, until } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { faultsOfControls } from "./inspection.js";
import { scratch, shelby, staticHost, which } from "./programs.js";

const PATIENCE_MS = 120_000;

const BROWSERS = {
  Firefox() {
    const options = new firefox.Options().setBinary(which("firefox-esr")).addArguments("-headless");
    const service = new firefox.ServiceBuilder(which("geckodriver"));
    const builder = new Builder().forBrowser("firefox").setFirefoxOptions(options);
    return builder.setFirefoxService(service).build();
  },

  async WebKit(t) {
    const port = await findFreePort();
    const args = ["--auto-servernum", "WebKitWebDriver", `--port=${port}`];
    const driver = spawn("xvfb-run", args, { detached: true, stdio: "ignore" });
    t.after(() => process.kill(-driver.pid));
    await waitForServer(`http://127.0.0.1:${port}`, PATIENCE_MS);
    const builder = new Builder().usingServer(`http://127.0.0.1:${port}`);
    return builder.withCapabilities({ browserName: "MiniBrowser" }).build();
  },
};

/** What a player does, through WebDriver. */
function handsOn(browser) {
  const find = (locator) => browser.wait(until.elementLocated(locator), PATIENCE_MS);
  const steady = () => find(By.css("body:not(:has([data-busy], [data-changing]))"));
  const press = async (label) => {
    const button = await find(By.xpath(`//button[contains(., '${label}')]`));
    await steady();
    await browser.executeScript((it) => it.scrollIntoView({ block: "center" }), button);
    await button.click();
  };
  const type = async (line, keeper = ".viewport") => {
    await find(By.css(keeper));
    await steady();
    await browser.actions().sendKeys(line, Key.ENTER).perform();
  };
  const inspect = async () => {
    await steady();
    assert.deepEqual(await browser.executeScript(faultsOfControls), []);
  };
  return { find, press, type, inspect };
}

async function walkTheHall(browser, url) {
  const { find, press, type, inspect } = handsOn(browser);
  await browser.get(url);
  for (const label of ["Skip", "New game"]) await press(label);
  await type("Ann", "dialog input");
  await press("Mathematics");
  await press("Read technical papers");
  await find(By.xpath("//*[@role='log']//*[contains(., 'stack of papers')]"));
  await inspect();
  await press("Menu");
  await inspect();
  for (const label of ["Quit", "Yes"]) await press(label);
  await find(By.css(".stamp"));
  await inspect();
}

async function playKlotski(browser, url) {
  const { find, press, type, inspect } = handsOn(browser);
  const moves = (count) => find(By.xpath(`//*[@class='meter']//b[.='${count}']`));

  await browser.get(url);
  for (const label of ["Skip", "New game"]) await press(label);
  await type("Ann", "dialog input");
  await moves(0);
  await inspect();
  await type("h left");
  await moves(1);
  await browser.navigate().refresh();
  await moves(1);
  await type("i right");
  await moves(2);
  await type("a down");
  assert.equal(await (await find(By.css(".stamp"))).getAttribute("textContent"), "You win");
  assert.deepEqual(await browser.findElements(By.css("body > .unsaved")), []);
}

async function writeAndShare(browser, url) {
  const { find, press, type } = handsOn(browser);
  async function inGame(task) {
    await browser.switchTo().frame(await find(By.css("iframe")));
    await task();
    await browser.switchTo().defaultContent();
  }
  await browser.get(url);
  await press("A story");
  await type("Last Bus", "dialog input");
  await inGame(() => find(By.xpath("//*[contains(text(), 'a red spark')]")));
  await (await find(By.xpath("//*[@class='cm-line'][contains(., 'title:')]"))).click();
  await browser.actions().sendKeys(Key.END, Key.ARROW_LEFT, "es").perform();
  await inGame(() => find(By.xpath("//h1[contains(., 'Last Buses')]")));
  await browser.navigate().refresh();
  await find(By.xpath("//*[@class='cm-line'][contains(., 'Last Buses')]"));
  await press("Share");
  await find(By.xpath("//*[.='Check finds no errors.']"));
  await browser.get(await (await find(By.css("[aria-label='The link']"))).getAttribute("value"));
  await inGame(async () => {
    await press("New game");
    await type("Bo", "dialog input");
    for (const label of ["Set off", "Go right"]) await press(label);
    await find(By.xpath("//*[contains(text(), 'One window')]"));
  });
}

for (const [name, launch] of Object.entries(BROWSERS)) {
  test(`a story is written in the studio in ${name}, and played from its link`, async (t) => {
    const site = join(scratch, "studio");
    shelby(["export", "--all", "--studio", "--mods=klotski", "-o", site]);
    const host = await staticHost(site);
    t.after(host.close);
    const browser = await launch(t);
    await writeAndShare(browser, `${host.url}studio/`).finally(() => browser.quit());
  });

  test(`the hall is walked in ${name}, and Klotski is solved from a file and a host`, async (t) => {
    const [file, site] = [join(scratch, "klotski.html"), join(scratch, "site")];
    for (const output of [file, site]) shelby(["export", "klotski", "--variant=1", "-o", output]);
    const hall = join(scratch, "hall.html");
    shelby(["export", "hall", "--mods=core,campus", "-o", hall]);
    const host = await staticHost(site);
    t.after(host.close);
    const browser = await launch(t);
    try {
      await walkTheHall(browser, pathToFileURL(hall).href);
      for (const url of [pathToFileURL(file).href, host.url]) await playKlotski(browser, url);
    } finally {
      await browser.quit();
    }
  });
}
