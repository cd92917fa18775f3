import { readFileSync } from "node:fs";
import axe from "axe-core";
import { afterAll, beforeAll, describe, expect, onTestFinished } from "vitest";
import { CHROMIUM, launchChromium, NO_CHROMIUM } from "./chromium.ts";

/** Tests that are skipped, with a word, where there is no browser. `define` is given a function that opens a page. */
export function inBrowser(name, define) {
  if (!CHROMIUM && process.env.QUINTAIN_NEEDS_BROWSER) throw new Error(NO_CHROMIUM);
  if (!CHROMIUM) process.stderr.write(`Skipped the browser tests of ${name}: ${NO_CHROMIUM}.\n`);
  describe.skipIf(!CHROMIUM)(name, () => {
    let browser = null;
    beforeAll(async () => {
      browser = await launchChromium();
    });
    afterAll(() => browser.close());
    define((url, options) => openPage(browser, url, options));
  });
}

/** The test fails if the page logs an error, or asks for anything but itself and what `allowed` matches. */
async function openPage(browser, url, { allowed = /^blob:/, ...options } = {}) {
  const page = await browser.newPage(options);
  page.setDefaultTimeout(60_000);
  const trouble = [];
  page.on("console", (message) => ["error", "warning"].includes(message.type()) && trouble.push(message.text()));
  page.on("pageerror", (error) => trouble.push(error.message));
  page.on("dialog", (dialog) => trouble.push(dialog.message()));
  page.on("request", (request) => {
    const asked = request.url();
    if (asked.split("#")[0] !== url.split("#")[0] && !allowed.test(asked)) trouble.push(`asked for ${asked}`);
  });
  onTestFinished(async () => {
    await page.close();
    expect(trouble).toEqual([]);
  });
  await page.goto(url);
  return page;
}

export async function seriousViolations(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)}`);
}

/** What each chart's marks say, once every chart has been drawn. */
export async function readings(page) {
  await page.waitForFunction(() => {
    const drawings = [...document.querySelectorAll(".drawing")];
    return drawings.length > 0 && drawings.every((each) => each.querySelector(".role-mark [aria-label]"));
  });
  return page.$$eval(".drawing", (drawings) =>
    drawings.map((each) => [...each.querySelectorAll(".role-mark [aria-label]")].map((mark) => mark.ariaLabel)),
  );
}

export async function downloaded(page, button, encoding = "utf8") {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: button, exact: true }).first().click(),
  ]);
  return readFileSync(await download.path(), encoding);
}
