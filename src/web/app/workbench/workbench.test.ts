import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { downloaded, inBrowser, readings } from "../../../testing/browser.ts";
import { folderWith, start } from "../../../testing/command-line.ts";
import { smallReport } from "../../../testing/page-report.ts";
import { benchesOf, commandOn, control, drop, rowsOn, settled } from "../../../testing/workbench.ts";
import { benchLink, readLink, stateOf } from "./state.ts";

inBrowser("the workbench", (open) => {
  const report = smallReport();
  const { benchOf, rowsFrom } = benchesOf(report, open);

  test("a slider gives the command line's numbers, by flag and by the saved house rule", async () => {
    const page = await benchOf("sap");
    const [before] = await readings(page);
    await control(page, "rules.sap.sap_multiplier").fill("8");
    await control(page, "rules.sap.to_hit").press("ArrowRight");
    await settled(page, "sap.to_hit: -2");
    const shown = await rowsOn(page);
    expect(shown).toEqual(
      await rowsFrom("quintain run sims/sap.yaml --set sap.sap_multiplier=8 --set sap.to_hit=-2 --method auto", "sap"),
    );

    writeFileSync(join(report.folder, "my-rule.yaml"), await downloaded(page, "Save as house rule"));
    const asVariant = "quintain run sims/sap.yaml --set variants.my-rule=my-rule.yaml --method auto";
    const mine = (await rowsFrom(asVariant, "sap")).filter(({ variant }) => variant === "my-rule");
    expect(mine.map((row) => ({ ...row, variant: "base" }))).toEqual(shown);

    const percent = (100 * shown.find(({ metric }) => metric === "knocked_out").value).toFixed(1);
    const wanted = `Sap, Target Con 8: ${percent}%; the rule as written ${before[0].split(": ")[1]}`;
    await expect.poll(async () => (await readings(page))[0][0], { timeout: 30_000 }).toBe(wanted);
  });

  test("a fight gives the command line's numbers, and a link gives the view again", async () => {
    const page = await benchOf("duel");
    await page.getByText("Heroes", { exact: true }).click();
    await control(page, "heroes.hp").fill("17");
    await settled(page, "heroes.hp=17");
    const shown = await rowsOn(page);
    expect(shown).toEqual(await rowsFrom("quintain run sims/duel.yaml --set heroes.hp=17", "duel"));
    await page.getByLabel("Metric").selectOption("rounds");
    await page.waitForURL(({ hash }) => readLink(hash.split("/").at(-1)).metric === "rounds");
    const other = await open(page.url());
    await settled(other, "heroes.hp=17");
    expect(await other.getByLabel("Metric").inputValue()).toBe("rounds");
    expect(await rowsOn(other)).toEqual(shown);
  });

  test("a game file that is dropped with its sim is played, and goes with the link", async () => {
    const page = await benchOf("duel");
    await drop(page, {
      "mine.yaml": "ruleset: game.yaml\nsides: { a: {}, b: {} }\ntrials: 100",
      "game.yaml": "game: Mine\nstats: { hp: 7 }\nmaneuvers: { attack: { steps: [damage: 2] } }",
    });
    await settled(page, "mine.yaml");
    await page.waitForURL(({ hash }) => readLink(hash.split("/").at(-1)).file === "mine.yaml");
    const other = await open(page.url());
    await settled(other, "mine.yaml");
    expect(Number((await rowsOn(other)).find(({ metric }) => metric === "rounds").value)).toBe(4);
  });

  test("maneuvers and axes can be chosen", async () => {
    const page = await benchOf("sap");
    await page.getByText("Maneuvers: Sap").click();
    await page.getByLabel("Backstab").check();
    await page.getByText("Sweep: Target Con").click();
    await page.getByLabel("Sweep another key").selectOption("target.size");
    await page.getByRole("button", { name: "Sweep", exact: true }).click();
    await settled(page, "sweep.target.size");
    await page.getByLabel("Stop sweeping Target Con").click();
    await settled(page, "target.con=10");
    expect(await page.evaluate(() => document.activeElement.ariaLabel)).toBe("Sweep another key");
    const shown = await rowsOn(page);
    expect(Object.keys(shown[0])).not.toContain("target.con");
    expect(new Set(shown.map(({ maneuver }) => maneuver))).toEqual(new Set(["sap", "backstab"]));
    expect(shown).toEqual(await rowsFrom(await commandOn(page).innerText(), "sap"));
  });

  test("the editor shows a fault at its line, and a dropped roster can be used", async () => {
    const page = await benchOf("sap");
    await page.getByText("The sim as text").click();
    const editor = page.getByLabel("The sim, as YAML");
    await editor.press("Control+End");
    await page.keyboard.type("seeed: 4");
    expect(await page.locator(".cm-editor .error").innerText()).toMatch(/sap\.yaml:10: seeed: unknown key/);
    await editor.press("Shift+Home");
    await editor.press("Backspace");
    await page.getByText("Final numbers.").waitFor();

    await drop(page, { "foes.csv": "Name;AC;Hit Points\nIron golem;-10;80\n" });
    await page.locator("summary", { hasText: /^Target$/ }).click();
    await control(page, "target").selectOption({ label: "Iron golem" });
    await settled(page, "Iron golem");
    expect(await editor.innerText()).toContain("roster: foes.csv");
    // Against AC -10, only a natural 20 hits.
    expect((await rowsOn(page)).find(({ metric }) => metric === "hit").value).toBe("0.05");
  });

  test("work that would take hours gives way to the next change", async () => {
    const text = "ruleset: d20\nsides: { heroes: { hp: 12 }, foes: { hp: 12 } }\n";
    const overrides = [{ key: "trials", value: "10000000000" }];
    const page = await open(report.url + benchLink(stateOf({ file: "long.yaml", text, overrides })));
    await page.getByText(/An estimate from [\d,]{7,} trials/).waitFor();
    await page.getByLabel("Undo the change to trials").click();
    await page.getByText("Final numbers.").waitFor();
    expect((await rowsOn(page))[0].trials).toBe("100000");
  });

  test("a bad link gets a clear message", async () => {
    const text = "maneuvers: [sap]\nsweep: { actor.hp: 1..900, target.hp: 1..900 }";
    const link = benchLink(stateOf({ file: "big.yaml", text, overrides: [] }));
    const page = await open(report.url + link);
    expect(await page.getByRole("alert").innerText()).toContain("a page is limited to 5,000");
    await page.goto(report.url + link.slice(0, -9));
    await page.getByText("This link is damaged").waitFor();
  });

  test("serve refreshes the page when a file that a sim names changes, tells of a fault, and brings an open workbench up to date", async () => {
    const cwd = folderWith({
      "sims/mine.yaml": "maneuvers: [attack]\nroster: ../lists/foes.csv\ntarget: foe\ncharts: [hit]\n",
      "lists/foes.csv": "name,ac\nfoe,-10\n",
    });
    const { child, finished } = start(["serve", "--port", "0", "--method", "exact", "--format", "html"], { cwd });
    let said = "";
    child.stdout.on("data", (text) => {
      said += text;
    });
    await expect.poll(() => said, { timeout: 60_000 }).toContain("up to date");
    const [address] = /http:\/\/127\.0\.0\.1:\d+\//.exec(said);
    const page = await open(`${address}#/study/mine`, { allowed: /^blob:|\/events$/ });
    await page.locator('[aria-label="Attack: 5.0%"]').waitFor();
    writeFileSync(join(cwd, "lists/foes.csv"), "name,ac\nfoe,plate\n");
    await page.getByText(/The last run failed.*foes\.csv/s).waitFor();
    // THAC0 20 against AC 10 needs a 10.
    writeFileSync(join(cwd, "lists/foes.csv"), "name,ac\nfoe,10\n");
    await page.locator('[aria-label="Attack: 55.0%"]').waitFor();

    await page.getByText("in the workbench").click();
    await page.getByText("Actor", { exact: true }).click();
    await control(page, "actor.to_hit").fill("2");
    await page.locator('[aria-label="Attack: 65.0%"]').waitFor();
    await page.waitForURL(({ hash }) => readLink(hash.split("/").at(-1)).sets.length > 0);
    writeFileSync(join(cwd, "lists/foes.csv"), "name,ac\nfoe,6\n");
    await page.getByText("Your saved files are now in use").waitFor();
    await page.locator('[aria-label="Attack: 45.0%"]').waitFor();
    await page.goto("about:blank");
    child.kill("SIGINT");
    await finished;
  });
});
