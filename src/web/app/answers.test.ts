import { expect, test } from "vitest";
import { downloaded, inBrowser, readings } from "../../testing/browser.ts";
import { rowsIn } from "../../testing/csv.ts";
import { smallReport } from "../../testing/page-report.ts";
import { benchesOf, commandOn, control, retype, rowsOn, settled } from "../../testing/workbench.ts";
import { readLink } from "./workbench/state.ts";

inBrowser("the answers", (open) => {
  const report = smallReport();
  const { rowsFrom } = benchesOf(report, open);
  const sectionOf = (page, title) => page.locator("section", { has: page.getByRole("heading", { name: title }) });

  test("the front page has the review's figures, every verdict of a sweep, and the chart that asks to be there", async () => {
    const page = await open(report.url);
    const gain = report
      .rowsOf("review")
      .find(({ maneuver, scenario, metric }) => [maneuver, scenario, metric].join() === "power-attack,soft,gain");
    const tiles = page.getByRole("row", { name: /^Power Attack/ }).locator(".tile");
    expect(await tiles.allInnerTexts()).toEqual([`+${Math.round(gain.value)}`, "·", "·"]);
    const verdicts = rowsIn(report.read("judged/verdicts.csv")).filter(({ maneuver }) => maneuver === "kick");
    expect(new Set(verdicts.map(({ verdict }) => verdict)).size).toBe(2);
    expect(await sectionOf(page, "Verdicts").locator("dd").getByText("Kick").count()).toBe(2);
    expect(await page.locator("figure b").allInnerTexts()).toEqual(["Damage (mean), by Target AC and Actor level"]);
    expect(await page.locator("main").innerText()).not.toMatch(/· Tactics|Tactics ·/);
  });

  test("a maneuver's page has its evidence and a fight, and its fix opens in the workbench with the command's numbers", async () => {
    const page = await open(`${report.url}#/maneuver/d20/power-attack`);
    await page.getByText("A fight in which it mattered").click();
    expect(await page.locator("pre.scroll").innerText()).toMatch(/Power Attack on.*\d+ \+ \d+ bonus/s);
    await page.goto(`${report.url}#/maneuver/d20/disarm`);
    await page.getByText("Try the fix in the workbench").click();
    await settled(page, "pick-up.takes_action");
    expect(await page.locator(".verdict").innerText()).toMatch(/Gain\s+[1-9][\d.]+ ± [\d.]+\s+Margin/);
    expect(await rowsOn(page)).toEqual(await rowsFrom(await commandOn(page).innerText(), "review"));

    await control(page, "rules.disarm.bonus").fill("-20");
    await settled(page, "disarm.bonus=-20");
    expect(await page.locator(".verdict h2").innerText()).toMatch(/no use found/);
    await page.waitForURL(({ hash }) => JSON.stringify(readLink(hash.split("/").at(-1)).sets).includes("-20"));
    const other = await open(page.url());
    await settled(other, "disarm.bonus=-20");
    expect(await rowsOn(other)).toEqual(await rowsOn(page));
  });

  test("a maneuver that is typed in gets its verdict", async () => {
    const page = await open(`${report.url}#/study/review`);
    await page.getByText("in the workbench").click();
    await page.getByText("Final numbers.").waitFor();
    await page.getByText("The sim as text").click();
    const editor = page.getByLabel("The sim, as YAML");
    const scenarios =
      "scenarios: { even: { sides: { a: [guard], b: [guard] } } }\ntrials: 400\njudge: { effort: 0.02 }\n";
    const maneuvers = 'maneuvers: { haymaker: { cost: attack, steps: [{ attack: { deals: "3 * damage" } }] } }';
    await retype(editor, `ruleset: d20\n${scenarios}${maneuvers}`);
    expect(await page.getByRole("alert").innerText()).toMatch(/:5: maneuvers: .* belong under "house_rules"/);
    await retype(editor, `ruleset: d20\n${scenarios}`);
    await page.locator("option", { hasText: /^Grapple$/ }).waitFor({ state: "attached" });
    await retype(editor, `ruleset: d20\n${scenarios}house_rules: { ${maneuvers} }`);
    await settled(page, "[haymaker]");
    expect(await page.locator(".verdict h2").innerText()).toMatch(/dominant/);
  });

  test("a picked variant is named in the chart, the table and the saved files", async () => {
    const page = await open(`${report.url}#/study/rivals/damage/strong/charge`);
    await readings(page);
    expect(await page.locator("figcaption").first().innerText()).toContain("Under “strong”");
    expect(await page.locator("tbody td").first().innerText()).toBe("Charge, strong");
    expect(await downloaded(page, "SVG")).toContain("Under “strong”");
    expect(new Set((await rowsOn(page)).map(({ variant }) => variant))).toEqual(new Set(["strong"]));
  });

  test("a told trial shows the maneuver at work, and each term of its sums", async () => {
    const page = await open(`${report.url}#/maneuver/collective/sap`);
    const told = await page.locator("pre").innerText();
    const [, damage, blow] = /multiplied: (\d+) × 5 comes to (\d+)/.exec(told);
    expect(Number(blow)).toBe(5 * damage);
    expect(told).toMatch(new RegExp(`${blow} − \\d+ Con, at 5% a point.*→ .*knocked out`, "s"));
  });

  test("Back finds the studies as they were searched, and a view as it was scrolled and unfolded", async () => {
    const page = await open(`${report.url}#/study`, { viewport: { width: 900, height: 400 } });
    await page.getByLabel("Find a study").fill("d20 power");
    expect(await page.locator("main li").allInnerTexts()).toEqual(["Reviewed"]);
    await page.getByRole("link", { name: "Reviewed" }).click();
    await page.getByText("The scenarios that it rests on").click();
    await page.locator("details[open]", { hasText: "The scenarios that it rests on" }).locator("dl").first().waitFor();
    const link = page.getByRole("link", { name: "Disarm" }).last();
    await readings(page);
    // In one task, so that nothing drawn late can shift the page between the two.
    await link.evaluate((anchor) => {
      scrollTo(0, 1200);
      anchor.click();
    });
    await page.getByText("Proposed fix").waitFor();
    await page.goBack();
    await expect.poll(() => page.evaluate(() => scrollY)).toBe(1200);
    expect(await page.locator("details[open] summary").allInnerTexts()).toEqual([
      "The key",
      "The scenarios that it rests on",
    ]);
    await page.goBack();
    await expect.poll(() => page.locator("main li").count()).toBe(1);
  });

  test("a heat map's figure does not hide its reading", async () => {
    const page = await open(`${report.url}#/study/rivals`);
    await page.getByText(/Checked against exact values/).waitFor();
    await readings(page);
    await page.locator(".role-mark text").first().hover({ force: true });
    expect(await page.locator("#tip").innerText()).toMatch(/Target AC \d+, Actor level \d: /);
  });
});
