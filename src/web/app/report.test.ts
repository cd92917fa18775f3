import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { downloaded, inBrowser, readings, seriousViolations, visit } from "../../testing/browser.ts";
import { HOSTILE_NAME, smallReport } from "../../testing/page-report.ts";

const VIEWS_WITH_CHARTS = [
  "study/sap/damage",
  "study/rivals",
  "study/duel",
  "study/judged",
  "maneuver/collective/sap",
  "workbench",
  "",
];

inBrowser("the report", (open) => {
  const report = smallReport();

  async function underSubPath() {
    const server = createServer((request, response) =>
      request.url === "/team/rules/"
        ? response.writeHead(200, { "Content-Type": "text/html" }).end(readFileSync(report.file))
        : response.writeHead(404).end(),
    );
    await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
    onTestFinished(() => void server.close());
    return `http://127.0.0.1:${server.address().port}/team/rules/`;
  }

  test.each([
    ["a file, wide and light", async () => report.url, undefined],
    ["a sub-path, narrow and dark", underSubPath, { colorScheme: "dark", viewport: { width: 375, height: 700 } }],
  ])("from %s, every view has marks in its charts, fits, and passes axe", async (_, address, options) => {
    const page = await open(`${await address()}#/study/gone`, options);
    for (const view of ["study", "maneuver", "maneuver/d20/power-attack", ...VIEWS_WITH_CHARTS]) {
      await visit(page, `/${view}`);
      if (VIEWS_WITH_CHARTS.includes(view))
        for (const marks of await readings(page)) expect(marks.length).toBeGreaterThan(0);
      if (view === "workbench") await page.getByText("The sim as text").click();
      if (view === "workbench") await page.getByLabel("The sim, as YAML").waitFor();
      expect(await seriousViolations(page), view).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), view).toBeLessThanOrEqual(0);
    }
  });

  test("it opens on verdicts and findings, and a finding leads to its chart by the keyboard", async () => {
    const page = await open(report.url);
    expect(await page.locator("main dl").first().innerText()).toMatch(/always on\s+Kick/);
    const finding = page.getByRole("listitem").filter({ hasText: "Charge is above Attack on “Damage” in all 8 cells" });
    await finding.getByRole("link").press("Enter");
    await page.getByText("Damage (mean), by Target AC and Actor level").waitFor();
    await expect.poll(() => page.getByText("Damage: change against “base”", { exact: false }).count()).toBe(1);
  });

  test("a link of the older form opens its study, and a dead one says so", async () => {
    const page = await open(`${report.url}#study-duel`, {});
    expect(await page.locator("h1").innerText()).toBe("A duel");
    await page.goto(`${report.url}#/study/gone`);
    await page.getByText("Not in this report").waitFor();
  });

  test("a study's downloads are whole, and its command gives its numbers again", async () => {
    const page = await open(`${report.url}#/study/sap`);
    const written = readFileSync(join(report.folder, "reports/sap/results.csv"), "utf8");
    expect(await downloaded(page, "CSV")).toBe(`\uFEFF${written}`);
    expect(await downloaded(page, "SVG")).toMatch(/^<svg.*Target knocked out, by Target Con/s);
    expect(await downloaded(page, "PNG", "latin1")).toMatch(/^\x89PNG/);
    expect(JSON.parse(await downloaded(page, "Vega-Lite")).data.values).toHaveLength(5);
    await report.shell(`${await page.locator("pre").innerText()} --out again --format csv --quiet`);
    expect(readFileSync(join(report.folder, "again/sap/results.csv"), "utf8")).toBe(written);
  });

  test("sampled values stand beside exact ones, and the table sorts", async () => {
    const page = await open(`${report.url}#/study/sap/hit`);
    await page.getByText(/Checked against exact values/).waitFor();
    await page.getByText(/pale line behind is the exact value/).waitFor();
    expect(await page.locator("tbody tr").first().innerText()).toMatch(/exact \d/);
    const heading = page.getByRole("button", { name: "Target Con" });
    await heading.click();
    await heading.click();
    expect(await page.locator("tbody td:nth-child(2)").allInnerTexts()).toEqual(["12", "11", "10", "9", "8"]);
  });

  test("a maneuver's page has its rule, parameters, rulings and a trial", async () => {
    const page = await open(`${report.url}#/maneuver/collective/sap`);
    await page.getByText("A trial, roll by roll").waitFor();
    const text = await page.locator("main").innerText();
    expect(text).toMatch(/sap\.sap_multiplier\s+5\s/);
    expect(text).toContain("Rulings that it rests on");
    expect(await page.locator("pre").innerText()).toContain("d20");
  });

  test("a hostile name stays text in the report and in the workbench", async () => {
    const page = await open(`${report.url}#/study/names`);
    expect(await page.locator("h1").innerText()).toBe(HOSTILE_NAME);
    await page.getByText(/Checked against exact values/).waitFor();
    expect((await readings(page))[0].join()).toContain(HOSTILE_NAME);
    await page.locator(".role-mark [aria-label*=onerror]").first().hover({ force: true });
    expect(await page.locator("#tip").innerText()).toContain(HOSTILE_NAME);
    expect(await page.locator("img").count()).toBe(0);
    await page.getByText("Change it in the workbench").click();
    await page.getByText("Final numbers.").waitFor();
    expect((await readings(page))[0].join()).toContain(HOSTILE_NAME);
    expect(await page.locator("img").count()).toBe(0);
  });
});
