import { Enumerator, TooLarge } from "../chance/enumerator.ts";
import { Sampler } from "../chance/sampler.ts";
import { DiceError } from "../dice/term.ts";
import type { Policy } from "../engine/experiment.ts";
import { Counter, type ExactOutcome, type Experiment, metersFor, type Player } from "../engine/experiment.ts";
import { mergeTallies, type Tally, totalWeight } from "../engine/histogram.ts";
import { sampledEstimate } from "./estimate.ts";
import type { Sampling } from "./sim.ts";

export const METHODS = ["sample", "exact", "auto"] as const;
export type Method = (typeof METHODS)[number];

/** Each chunk has its own dice, so chunks can be played anywhere and in any order. Changing this reshuffles all results. */
export const CHUNK_TRIALS = 10_000;

/** Counted in work and not in seconds, so that every machine chooses alike. */
export const EXACT_BUDGETS = {
  exact: { paths: 100_000_000, states: 2_000_000 },
  auto: { paths: 1_000_000, states: 100_000 },
};

/** What became of one experiment. The lists follow the order of its metrics. */
export type Measurement = { policies?: Policy[] } & (
  | { method: "sample"; tallies: Tally[]; missedPrecision?: boolean }
  | { method: "exact"; outcomes: ExactOutcome[]; cutTail: number }
  | { method: "exact"; tooLarge: string }
);

export function solve(
  experiment: Experiment,
  budget: { paths: number; states: number },
  enumerator = new Enumerator(budget.paths),
): Measurement & { method: "exact" } {
  try {
    return { method: "exact", outcomes: experiment.solve(enumerator, budget.states), cutTail: enumerator.cutTail };
  } catch (error) {
    if (error instanceof TooLarge || error instanceof DiceError) return { method: "exact", tooLarge: error.message };
    throw error;
  }
}

/** Plays an experiment's trials a chunk at a time, and keeps count. */
export class Sample {
  private readonly sampler: Sampler;
  private readonly counters: Record<string, Counter>;
  private readonly play: Player;
  private played = 0;

  constructor(
    private readonly experiment: Experiment,
    private readonly stream: string,
  ) {
    this.sampler = new Sampler(stream);
    this.counters = metersFor(experiment.metrics, () => new Counter());
    this.play = experiment.player(this.sampler, this.counters);
  }

  /** `from` is the first trial of a chunk. */
  playTrials(from: number, to: number): this {
    for (let start = from; start < to; start += CHUNK_TRIALS) {
      this.sampler.reseed(`${this.stream} ${start / CHUNK_TRIALS}`);
      this.play(Math.min(CHUNK_TRIALS, to - start) | 0);
    }
    this.played += to - from;
    return this;
  }

  tallies(): Tally[] {
    return Object.entries(this.experiment.metrics).map(([name, { given }]) => {
      const noted = this.counters[name]!.tally();
      const unnoted = given === undefined ? this.played - totalWeight(noted) : 0;
      return unnoted > 0 ? mergeTallies([noted, [[0, unnoted]]]) : noted;
    });
  }

  /** Whether every chance seen so far is known to within `precision`. */
  isPrecise(precision: number): boolean {
    const metrics = Object.values(this.experiment.metrics);
    return this.tallies().every((tally, index) => {
      if (metrics[index]!.kind !== "chance" || tally.length === 0) return true;
      const { low, high } = sampledEstimate(tally, "chance");
      return (high! - low!) / 2 <= precision;
    });
  }
}

export function measure(experiment: Experiment, stream: string, method: Method, sampling: Sampling): Measurement {
  return { ...measureMetrics(experiment, stream, method, sampling), policies: experiment.policies?.() };
}

function measureMetrics(experiment: Experiment, stream: string, method: Method, sampling: Sampling): Measurement {
  if (method !== "sample") {
    const solved = solve(experiment, EXACT_BUDGETS[method]);
    if (method === "exact" || "outcomes" in solved) return solved;
  }
  const sample = new Sample(experiment, stream);
  if ("trials" in sampling) return { method: "sample", tallies: sample.playTrials(0, sampling.trials).tallies() };
  for (let played = 0; played < sampling.most; played += CHUNK_TRIALS) {
    const upTo = Math.min(sampling.most, played + CHUNK_TRIALS);
    sample.playTrials(played, upTo);
    if (upTo >= sampling.least && sample.isPrecise(sampling.precision))
      return { method: "sample", tallies: sample.tallies() };
  }
  return { method: "sample", tallies: sample.tallies(), missedPrecision: true };
}
