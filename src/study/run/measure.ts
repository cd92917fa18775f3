import type { Budget } from "../../chance/budget.ts";
import { Enumerator, TooLarge } from "../../chance/enumerator.ts";
import { DiceError } from "../../dice/term.ts";
import type { ExactOutcome, Experiment, Policy } from "../../engine/experiment.ts";
import type { Tally } from "../../engine/histogram.ts";
import type { Sampling } from "../sim.ts";
import { arePrecise } from "./estimate.ts";
import { CHUNK_TRIALS, Sample } from "./sample.ts";

export const METHODS = ["sample", "exact", "auto"] as const;
export type Method = (typeof METHODS)[number];

export const EXACT_BUDGETS = {
  exact: { paths: 100_000_000, states: 2_000_000, bytes: 800e6 },
  auto: { paths: 1_000_000, states: 100_000, bytes: 150e6 },
} satisfies Record<string, Budget>;

/** What became of one experiment. The lists follow the order of its metrics. */
export type Measurement = { policies?: Policy[] } & (
  | { method: "sample"; tallies: Tally[]; missedPrecision?: boolean }
  | { method: "exact"; outcomes: ExactOutcome[]; cutTail: number }
  | { method: "exact"; tooLarge: string }
);

export function solve(
  experiment: Experiment,
  budget: Budget,
  enumerator = new Enumerator(budget.paths),
): Measurement & { method: "exact" } {
  try {
    return { method: "exact", outcomes: experiment.solve(enumerator, budget), cutTail: enumerator.cutTail };
  } catch (error) {
    if (error instanceof TooLarge || error instanceof DiceError) return { method: "exact", tooLarge: error.message };
    throw error;
  }
}

export function measure(experiment: Experiment, stream: string, method: Method, sampling: Sampling): Measurement {
  const solved = method === "sample" ? undefined : solve(experiment, EXACT_BUDGETS[method]);
  const measured =
    solved && (method === "exact" || "outcomes" in solved) ? solved : playOut(new Sample(experiment, stream), sampling);
  return { ...measured, policies: experiment.policies?.() };
}

function playOut(sample: Sample, sampling: Sampling): Measurement {
  if ("trials" in sampling) return { method: "sample", tallies: sample.playTrials(0, sampling.trials).tallies() };
  for (let played = 0; played < sampling.most; played += CHUNK_TRIALS) {
    const upTo = Math.min(sampling.most, played + CHUNK_TRIALS);
    sample.playTrials(played, upTo);
    if (upTo >= sampling.least && arePrecise(sample.chances(), sampling.precision))
      return { method: "sample", tallies: sample.tallies() };
  }
  return { method: "sample", tallies: sample.tallies(), missedPrecision: true };
}
