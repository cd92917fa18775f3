import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Browser, Page } from "playwright-core";
import { median } from "simple-statistics";
import { print } from "../src/cli/terminal.ts";
import { count } from "../src/formula/counts.ts";
import { readDataFiles } from "../src/node/data-files.ts";
import { pageScript } from "../src/node/page-script.ts";
import { loadSims } from "../src/node/sim-files.ts";
import { Library } from "../src/study/library.ts";
import { planSims } from "../src/study/plan/plan-sims.ts";
import { inProcess } from "../src/study/run/executor.ts";
import { runStudy } from "../src/study/run/run-study.ts";
import type { SimSource } from "../src/study/sim.ts";
import { CHROMIUM, launchChromium, NO_CHROMIUM } from "../src/testing/chromium.ts";
import { benchLink, stateOf, withSet } from "../src/web/app/workbench/state.ts";
import { dashboard } from "../src/web/dashboard.ts";
import { type PackedStudy, packStudy } from "../src/web/packed-study.ts";
import { printTable, RUNS, timeText } from "./harness.ts";

const SLIDER = '[id="rules.sap.sap_multiplier"]';

const VERDICT_MOVES = [
  ["collective", "duel-middle", "rules.kick.to_hit"],
  ["evolution", "duel-middle", "rules.trip.ac"],
  ["d20", "duel-middle", "rules.power-attack.to_hit"],
  ["collective", "band", "rules.kick.to_hit"],
] as const;

function sapSweep(name: string, more = ""): SimSource {
  const text = `maneuvers: [sap]\nactor: cutpurse\ntarget: town-guard\ncharts: [knocked_out]
sweep: { target.con: 3..22, actor.level: 1..20${more} }`;
  return { name, file: `${name}.yaml`, text, overrides: [] };
}

/** The dashboard in Chromium, with the shipped sims and with ten times as many, beside an empty page. */
export async function benchPage(): Promise<void> {
  if (!CHROMIUM) return print(`\nThe page is not measured: ${NO_CHROMIUM}.`);
  const library = new Library(readDataFiles());
  // The page's work follows from its cells, so few trials will do.
  const few = [{ flag: "--trials", key: "trials", value: "200" }];
  const sources = [...(await loadSims([], [])), sapSweep("sweep"), sapSweep("large-sweep", ", actor.str: 9..18")];
  const studies: PackedStudy[] = [];
  for (const plan of planSims(
    sources.map((source) => ({ ...source, overrides: few })),
    library,
  )) {
    if (!plan.sim.isBalance)
      studies.push(packStudy({ results: await runStudy(plan, "sample", inProcess(library)), source: plan.sim.source }));
  }
  const usual = studies.slice(0, -1);
  const copies = Array.from({ length: 9 }, (_, copy) =>
    usual.map((study) => ({ ...study, card: { ...study.card, name: `${study.card.name}-${copy}` } })),
  );
  const parts = { script: await pageScript(), files: library.files };

  const folder = mkdtempSync(join(tmpdir(), "quintain-bench-"));
  const browser = await launchChromium();
  const saved = (name: string, page: string) => {
    writeFileSync(join(folder, name), page);
    return {
      url: pathToFileURL(join(folder, name)).href,
      size: `${(statSync(join(folder, name)).size / 1e6).toFixed(1)} MB`,
    };
  };
  try {
    const empty = saved("empty.html", '<body onload="dispatchEvent(new Event(`drawn`))">');
    const rows = [["An empty page", empty.size, timeText(await firstChart(browser, empty.url)), "", ""]];
    for (const [what, held, study] of [
      [`${usual.length} studies; a chart of 400 cells`, usual, "sweep"],
      [`Ten times the studies; a chart of ${count(4000)}`, [...studies, ...copies.flat()], "large-sweep"],
    ] as const) {
      const { url, size } = saved(`${study}.html`, dashboard([...held], parts));
      const first = await firstChart(browser, `${url}#/study/${study}`);
      rows.push([what, size, ...[first, ...(await sliderMoves(browser, url))].map(timeText)]);
    }
    printTable([["The page", "Size", "First chart", "Slider to estimate", "to exact"], ...rows]);
    const { url } = saved("verdicts.html", dashboard(usual.slice(0, 1), parts));
    const verdicts = [];
    for (const [game, scenario, key] of VERDICT_MOVES) {
      const review = sources.find(({ name }) => name === `review-${game}`)!;
      const link = benchLink(withSet(stateOf(review, key.split(".")[1]), "scenario", scenario));
      verdicts.push([`${game}, ${scenario}`, ...(await verdictMoves(browser, url + link, key)).map(timeText)]);
    }
    printTable([["A verdict in the workbench", "Slider to estimate", "to settled"], ...verdicts]);
  } finally {
    await browser.close();
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Seconds from the start of loading to the frame after the first drawing. */
async function firstChart(browser: Browser, url: string): Promise<number> {
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    const page = await browser.newPage();
    await page.addInitScript(`window.first = new Promise((done) =>
      addEventListener("drawn", () => requestAnimationFrame(() => setTimeout(() => done(performance.now())))))`);
    await page.goto(url);
    times.push(await page.evaluate<number>("window.first"));
    await page.close();
  }
  return median(times) / 1000;
}

/** Seconds from a move of the slider until both charts of a 400-cell sweep are drawn again, and until they are exact. */
async function sliderMoves(browser: Browser, url: string): Promise<number[]> {
  const page = await browser.newPage();
  await page.goto(url + benchLink(stateOf(sapSweep("sweep"))));
  await page.getByText("Final numbers.").waitFor();
  const moves: number[][] = [];
  for (let run = 0; run < RUNS; run++) moves.push(await move(page, 2 + run));
  await page.close();
  return [0, 1].map((stage) => median(moves.map((times) => times[stage]!)) / 1000);
}

function move(page: Page, value: number): Promise<number[]> {
  return page.evaluate(`new Promise((done) => setTimeout(() => {
    const [slider, start, times] = [document.querySelector('${SLIDER}'), performance.now(), []];
    const listening = new AbortController();
    [...document.querySelectorAll(".drawing")].at(-1).addEventListener("drawn", () => {
      const status = document.getElementById("bench-status").textContent;
      if (status.startsWith("Working")) return;
      requestAnimationFrame(() => setTimeout(() => {
        times.push(performance.now() - start);
        if (!status.startsWith("Final")) return;
        listening.abort();
        done([times[0], times.at(-1)]);
      }));
    }, listening);
    slider.value = ${value};
    slider.dispatchEvent(new Event("input", { bubbles: true }));
  }, 500))`);
}

/** Seconds from a move of a rule's slider until the page shows an estimate of the verdict, and until that is settled. */
async function verdictMoves(browser: Browser, url: string, key: string): Promise<number[]> {
  const page = await browser.newPage();
  await page.goto(url);
  await page.getByText("Final numbers.").waitFor();
  const moves: number[][] = [];
  for (let run = 0; run < RUNS; run++) {
    moves.push(
      await page.evaluate<number[]>(`new Promise((done) => {
        const [slider, status] = [document.getElementById("${key}"), document.getElementById("bench-status")];
        const [start, times] = [performance.now(), []];
        const watcher = new MutationObserver(() => {
          if (!status.textContent.startsWith("Working")) times.push(performance.now() - start);
          if (!status.textContent.startsWith("Final")) return;
          watcher.disconnect();
          done([times[0], times.at(-1)]);
        });
        watcher.observe(status, { characterData: true, childList: true, subtree: true });
        slider.value = Number(slider.value) + 1;
        slider.dispatchEvent(new Event("input", { bubbles: true }));
      })`),
    );
  }
  await page.close();
  return [0, 1].map((stage) => median(moves.map((times) => times[stage]!)) / 1000);
}
