import { median } from "simple-statistics";
import { print, textTable } from "../src/cli/terminal.ts";
import type { Experiment } from "../src/engine/experiment.ts";
import { readDataFiles } from "../src/node/data-files.ts";
import { Library } from "../src/study/library.ts";
import { openCell } from "../src/study/plan/cells.ts";
import { readSim } from "../src/study/read/read-sim.ts";
import { exactEstimate, sampledEstimate } from "../src/study/run/estimate.ts";
import { EXACT_BUDGETS, measure, solve } from "../src/study/run/measure.ts";
import { Sample } from "../src/study/run/sample.ts";
import type { Sim } from "../src/study/sim.ts";

export const RUNS = 7;
const library = new Library(readDataFiles());

export function simOf(sim: object): Sim {
  return readSim({ name: "bench", file: "bench", text: JSON.stringify(sim), overrides: [] }, library);
}

export function experimentsOf(sim: object): Experiment[] {
  return openCell(simOf(sim), { variant: 0, cell: 0 }).experiments;
}

let isWarm = false;

/** Plays every maneuver, once a process, so that the compiler meets the mix that it would in a real run. */
export function warmUp(): void {
  if (isWarm) return;
  isWarm = true;
  for (const { id, maneuvers } of library.rulesets) {
    for (const experiment of experimentsOf({ ruleset: id, maneuvers: maneuvers.map((maneuver) => maneuver.id) })) {
      if (!experiment.refusal) new Sample(experiment, "warm").playTrials(0, 50_000);
    }
  }
}

/** Does a piece of work, checks its answer, and returns how many trials or solutions that was. */
export type Work = (run: number) => number;

export interface Load {
  cells: number;
  trials: number;
}

/** So many cells of the default size. */
export function usualCells(cells: number): Load {
  return { cells, trials: 100_000 };
}

/** A metric, and its exact mean. */
export type Known = readonly [metric: string, exact: number];

/** For each, how many a second. They take turns, so that a slow spell of the machine falls on all alike. */
export function medianRates<const Works extends readonly Work[]>(...works: Works): { [K in keyof Works]: number } {
  const rates = works.map((): number[] => []);
  for (let run = 0; run < RUNS; run++) {
    works.forEach((work, index) => {
      const start = performance.now();
      const count = work(run);
      rates[index]!.push((1000 * count) / (performance.now() - start));
    });
  }
  return rates.map(median) as { [K in keyof Works]: number };
}

/** A fast wrong answer is worth nothing. */
export function checkMean(what: string, mean: number, exact: number, standardError: number): void {
  if (!(Math.abs(mean - exact) <= 5 * standardError + 1e-9))
    throw new Error(`${what} gave ${mean}, and should give ${exact}`);
}

/** As a worker of `run` measures a cell. */
export function sampling(experiment: Experiment, { cells, trials }: Load, [metric, exact]: Known): Work {
  const place = Object.keys(experiment.metrics).indexOf(metric);
  return (run) => {
    for (let cell = 0; cell < cells; cell++) {
      const measured = measure(experiment, `bench ${run} ${cell}`, "sample", { trials });
      if (measured.method !== "sample") throw new Error(`${metric} was not sampled`);
      const { value, sd } = sampledEstimate(measured.tallies[place]!, "amount");
      checkMean(metric, value, exact, sd! / Math.sqrt(trials));
    }
    return cells * trials;
  };
}

export function solving(experiment: Experiment, repeats: number, [metric, exact]: Known): Work {
  const place = Object.keys(experiment.metrics).indexOf(metric);
  return () => {
    for (let repeat = 0; repeat < repeats; repeat++) {
      const solved = solve(experiment, EXACT_BUDGETS.exact);
      if (!("outcomes" in solved)) throw new Error(`${metric} could not be solved`);
      if (repeat === 0) checkMean(metric, exactEstimate(solved.outcomes[place]!).value, exact, 0);
    }
    return repeats;
  };
}

const figure = (value: number) => Number(value.toPrecision(3)).toLocaleString("en-US", { maximumFractionDigits: 6 });

export function rateText(rate: number): string {
  return rate >= 1e6 ? `${figure(rate / 1e6)} million/s` : `${figure(rate)}/s`;
}

export function timeText(seconds: number): string {
  if (seconds >= 1) return `${figure(seconds)} s`;
  return seconds >= 1e-3 ? `${figure(seconds * 1e3)} ms` : `${figure(seconds * 1e6)} µs`;
}

export function ratioText(ratio: number): string {
  return `${figure(ratio)}×`;
}

/** The first row is the heading. */
export function printTable(rows: string[][]): void {
  print(`\n${textTable(rows, 1, "")}`);
}
