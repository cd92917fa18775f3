import { Narrator } from "../../chance/narrator.ts";
import { Sampler } from "../../chance/sampler.ts";
import { type Span, type SurveyedTest, Surveyor } from "../../chance/surveyor.ts";
import { Counter, type Experiment, metersFor } from "../../engine/experiment.ts";
import type { Extremes } from "../../engine/metric.ts";
import type { Row } from "../results.ts";
import { EXACT_BUDGETS, measure, solve } from "./measure.ts";
import { type Heading, measuredRows } from "./rows.ts";
import { CHUNK_TRIALS } from "./sample.ts";

const FALLBACK_TRIALS = 2 * CHUNK_TRIALS;

export interface Explanation {
  /** Empty where the cell is too large to follow every path. */
  tests: SurveyedTest[];
  figures: Map<string, Span>;
  rows: Row[];
  /** By metric. */
  zeros: Map<string, string>;
  trials: { lines: string[]; noted: Record<string, number> }[];
}

/** `stream` is the cell's own, so the trials told are the first that `run` plays. */
export function explainExperiment(experiment: Experiment, heading: Heading, stream: string, told: number): Explanation {
  const surveyor = new Surveyor(EXACT_BUDGETS.auto.paths);
  const solved = solve(experiment, EXACT_BUDGETS.auto, surveyor);
  const trials = tellTrials(experiment, stream, told);
  if (!("outcomes" in solved)) {
    const sampled = measure(experiment, stream, "sample", { trials: FALLBACK_TRIALS });
    const rows = measuredRows(heading, experiment.metrics, sampled, false);
    return { tests: [], figures: new Map(), rows, zeros: new Map(), trials };
  }
  const rows = measuredRows(heading, experiment.metrics, solved, true);
  const tests = [...surveyor.tests.values()];
  const seen: Extremes = (name) => {
    const { distribution, value: chance } = rows.find(({ metric }) => metric === name) ?? {};
    if (distribution) return { min: distribution[0]![0], max: distribution.at(-1)![0] };
    return typeof chance === "number"
      ? { min: Math.floor(chance), max: Math.ceil(chance) }
      : surveyor.figures.get(name);
  };
  const zeros = rows
    .filter(({ value, certain }) => value === 0 && certain)
    .map(({ metric }): [string, string] => [metric, experiment.whyZero?.(metric, seen) ?? foregone(tests)]);
  return { tests, figures: surveyor.figures, rows, zeros: new Map(zeros), trials };
}

/** The chance that a test passes at a given need. */
export function oddsOf({ dice, wants }: SurveyedTest, need: number): number {
  const odds = wants === "or more" ? dice.chanceOfAtLeast(need) : 1 - dice.chanceOfAtLeast(Math.floor(need) + 1);
  return Number(odds.toFixed(13)) + 0;
}

/** Where the rule gives no reason of its own: the tests whose result is known before the roll. */
function foregone(tests: SurveyedTest[]): string {
  const reasons = tests.flatMap((test) => {
    const odds = [oddsOf(test, test.min), oddsOf(test, test.max)];
    if (odds.every((each) => each === 0)) return `no roll passes "${test.label}"`;
    return odds.every((each) => each === 1) ? `every roll passes "${test.label}"` : [];
  });
  return reasons.length > 0 ? reasons.join(", and ") : "no fall of the dice leads to it with these values";
}

export function tellTrials(experiment: Experiment, stream: string, count: number): Explanation["trials"] {
  const narrator = new Narrator(new Sampler(`${stream} 0`));
  const counters = metersFor(experiment.metrics, () => new Counter());
  const play = experiment.player(narrator, counters);
  return Array.from({ length: count }, () => {
    for (const counter of Object.values(counters)) counter.last = 0;
    play(1);
    const noted = Object.entries(counters).filter(([, { last }]) => last !== 0);
    return { lines: narrator.takeLines(), noted: Object.fromEntries(noted.map(([name, { last }]) => [name, last])) };
  });
}
