import { readFileSync } from "node:fs";
import axe from "axe-core";
import { afterAll, beforeAll, describe, expect, onTestFinished } from "vitest";
import { CHROMIUM, launchChromium, NO_CHROMIUM } from "./chromium.ts";

/** Tests that are skipped, with a word, where there is no browser. `define` is given a function that opens a page. */
export function inBrowser(name, define) {
  if (!CHROMIUM && process.env.QUINTAIN_NEEDS_BROWSER) throw new Error(NO_CHROMIUM);
  if (!CHROMIUM) process.stderr.write(`Skipped the browser tests of ${name}: ${NO_CHROMIUM}.\n`);
  describe.skipIf(!CHROMIUM)(name, () => {
    const pages = new Pages();
    beforeAll(() => pages.launch());
    afterAll(() => pages.browser.close());
    define((url, options) => pages.open(url, options));
  });
}

const documentOf = (url) => url.split("#")[0];

/** Goes to another view of the page that is open, and waits until it is drawn. */
export function visit(page, hash) {
  return page.evaluate(
    (wanted) =>
      new Promise((drawn) => {
        addEventListener("hashchange", () => requestAnimationFrame(() => setTimeout(drawn)), { once: true });
        location.hash = wanted;
      }),
    hash,
  );
}

/** Loading the report takes a second, so the tests of a file pass one page on. A test's second page is a new one. */
class Pages {
  async launch() {
    this.browser = await launchChromium();
  }

  /** The test fails if the page logs an error, or asks for anything but itself and what `allowed` matches. */
  async open(url, options) {
    const kept = !options && this.spare && documentOf(this.spare.page.url()) === documentOf(url) && this.spare;
    if (kept) this.spare = undefined;
    const { page, trouble } = kept || (await this.watchedPage(url, options));
    onTestFinished(async ({ task }) => {
      if (options || this.spare || task.result.state === "fail") await page.close();
      else {
        await visit(page, "/between-tests");
        this.spare = { page, trouble };
      }
      expect(trouble.splice(0)).toEqual([]);
    });
    await (kept ? visit(page, new URL(url).hash) : page.goto(url));
    return page;
  }

  async watchedPage(url, { allowed = /^blob:/, ...options } = {}) {
    const page = await this.browser.newPage(options);
    page.setDefaultTimeout(60_000);
    const trouble = [];
    page.on("console", (message) => ["error", "warning"].includes(message.type()) && trouble.push(message.text()));
    page.on("pageerror", (error) => trouble.push(error.message));
    page.on("dialog", (dialog) => trouble.push(dialog.message()));
    page.on("request", (request) => {
      const asked = request.url();
      if (documentOf(asked) !== documentOf(url) && !allowed.test(asked)) trouble.push(`asked for ${asked}`);
    });
    return { page, trouble };
  }
}

export async function seriousViolations(page) {
  if (!(await page.evaluate("window.axe !== undefined"))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => {
    const grave = window.axe._audit.rules.filter(
      ({ enabled, impact, tags }) =>
        enabled && /serious|critical/.test(impact) && !/experimental|deprecated/.test(tags),
    );
    return window.axe.run({ resultTypes: ["violations"], runOnly: grave.map(({ id }) => id) });
  });
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)}`);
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
