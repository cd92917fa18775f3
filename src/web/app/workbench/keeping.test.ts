import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { downloaded, inBrowser } from "../../../testing/browser.ts";
import { smallReport } from "../../../testing/page-report.ts";
import { benchesOf, commandOn, control, drop, rowsOn, settled } from "../../../testing/workbench.ts";
import { readLink } from "./state.ts";

inBrowser("what the workbench keeps", (open) => {
  const report = smallReport();
  const { benchOf, rowsFrom } = benchesOf(report, open);
  const enter = async (box, text) => {
    await box.fill(text);
    await box.press("Enter");
  };

  test("in a sim with variants, the command gives every variant's numbers, and so does the saved sim", async () => {
    const page = await benchOf("rivals");
    await page.getByLabel("Find a rule or a stat").fill("charge multiplier");
    await control(page, "rules.charge.multiplier").fill("3");
    await page.getByText("Changes").waitFor();
    await page.getByLabel("Find a rule or a stat").fill("");
    await page.getByText("Sweep: ").click();
    await page.getByLabel("Stop sweeping Actor level").click();
    await settled(page, "actor.level=1");
    const shown = await rowsOn(page);
    expect(await rowsFrom(await commandOn(page).innerText(), "rivals")).toEqual(shown);
    writeFileSync(join(report.folder, "saved.yaml"), await downloaded(page, "Save the sim"));
    expect(await rowsFrom("quintain run saved.yaml --method auto", "saved")).toEqual(shown);
  });

  test("what is being typed outlasts a result, and a text with a typo is saved and linked as it stands", async () => {
    const page = await benchOf("sap");
    const box = control(page, "rules.sap.weapon_damage");
    await box.fill("1d");
    // A slider that is moved by a script leaves the focus in the box.
    await control(page, "rules.sap.to_hit").evaluate((slider) => {
      slider.value = 1;
      slider.dispatchEvent(new Event("input", { bubbles: true }));
    });
    await settled(page, "sap.to_hit: 1");
    expect(await box.inputValue()).toBe("1d");
    await enter(box, "1d6");

    await page.getByText("The sim as text").click();
    await page.getByLabel("The sim, as YAML").press("Control+End");
    await page.keyboard.type('about: "half a thought');
    expect(await page.getByRole("alert").innerText()).toMatch(/:10: .*quote that opens on this line/);
    expect(await downloaded(page, "Save the sim")).toMatch(/half a thought\nset:\n.*to_hit: 1\n.*weapon_damage: 1d6/);
    await page.evaluate(() => {
      navigator.clipboard.writeText = async (text) => Object.assign(window, { copied: text });
    });
    await page.getByText("Copy link").click();
    expect(readLink((await page.evaluate("copied")).split("/").at(-1)).text).toContain("half a thought");
  });

  test("a second house rule keeps the first, and leaves out a rule that is swept", async () => {
    const page = await benchOf("sap");
    await control(page, "rules.sap.sap_multiplier").fill("8");
    await settled(page, "sap_multiplier: 8");
    await drop(page, { "my-rule.yaml": await downloaded(page, "Save as house rule") });
    await page.getByLabel("Undo the change to rules.sap.sap_multiplier").click();
    await control(page, "rules.sap.percent_per_point").fill("2");
    await enter(control(page, "rules.sap.weapon_damage"), "1d4, 1d6");
    await page.getByText("so it leaves out rules.sap.weapon_damage").waitFor();
    const saved = await downloaded(page, "Save as house rule");
    expect(parse(saved).rules).toEqual({ "sap.sap_multiplier": 8, "sap.percent_per_point": 2 });
    writeFileSync(join(report.folder, "my-rule.yaml"), saved);
    expect(await report.shell("quintain validate my-rule.yaml")).toMatch(/^ok/);
  });

  test("a sim can be dropped with its files, and saved with them; a refused roster is not added", async () => {
    const page = await benchOf("sap");
    const textOf = (path) => readFileSync(join(report.folder, path), "utf8");
    const paths = ["rules/town.csv", "sims/tactics.yaml", "rules/table.yaml"];
    await drop(page, Object.fromEntries(paths.map((path) => [path.split("/")[1], textOf(path)])));
    await settled(page, "tactics.yaml");
    const shown = await rowsOn(page);
    expect(shown).toEqual(report.rowsOf("tactics"));

    const archive = unzipSync(Buffer.from(await downloaded(page, "Save it with its files", "latin1"), "latin1"));
    for (const [path, bytes] of Object.entries(archive)) {
      mkdirSync(dirname(join(report.folder, "unpacked", path)), { recursive: true });
      writeFileSync(join(report.folder, "unpacked", path), bytes);
    }
    expect(await rowsFrom("quintain run unpacked/sims/tactics.yaml", "tactics")).toEqual(shown);

    await drop(page, { "bad.csv": "just some words\n" });
    await page.getByText(/Not added: bad.csv\. .*bad.csv/).waitFor();
    await drop(page, { "more.csv": "name,hp\nAnn,9\n" });
    await page.getByText("The sim as text").click();
    await page.getByLabel("Remove more.csv").click();
    await expect.poll(() => page.getByLabel("The sim, as YAML").innerText()).not.toContain("more.csv");
  });

  test("a picked creature's borrowed stats are told and can be dropped, and a sweep of tactics takes its own text", async () => {
    const page = await benchOf("tactics");
    expect(await page.locator(".role-axis-label text").allTextContents()).toContain("disarm if target.armed, attack");
    await page.getByText("Sweep: ").click();
    const box = control(page, "sweep.hero.tactic");
    await enter(box, (await box.inputValue()).replace("attack", "bash"));
    await settled(page, "bash");
    expect(new Set((await rowsOn(page)).map((row) => row["hero.tactic"]))).toEqual(
      new Set(["bash", "disarm if target.armed / attack"]),
    );

    await page.getByText("Hero", { exact: true }).click();
    await control(page, "hero").selectOption({ label: "Bob, the Elder" });
    await page.getByText(/still gives this creature level 3 \(its own is 1\) and hp 20 \(its own is 2\)/).waitFor();
    await page.getByText("Use its own").click();
    await settled(page, "hero.hp=2");
    const lost = (await rowsOn(page)).filter(({ metric }) => metric === "hero.hp_lost");
    expect(Math.max(...lost.map(({ value }) => Number(value)))).toBeLessThanOrEqual(2);
    expect(await control(page, "hero").evaluate((menu) => menu.selectedOptions[0].text)).toBe("Bob, the Elder");
  });
});
