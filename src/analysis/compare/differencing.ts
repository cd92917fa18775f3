import type { ExactOutcome, Experiment } from "../../engine/experiment.ts";
import type { Metric } from "../../engine/metric.ts";
import { openCell, streamOf } from "../../study/plan/cells.ts";
import type { PlannedUnit, Unit } from "../../study/plan/plan.ts";
import { TOO_LARGE } from "../../study/results.ts";
import { exactEstimate } from "../../study/run/estimate.ts";
import { workOnEach } from "../../study/run/executor.ts";
import { EXACT_BUDGETS, type Method, solve } from "../../study/run/measure.ts";
import { unitCost } from "../../study/run/run-study.ts";
import { CHUNK_TRIALS } from "../../study/run/sample.ts";
import type { Sampling, Sim } from "../../study/sim.ts";
import { type Difference, PairedTally } from "./paired-tally.ts";
import { TrialLog } from "./trial-log.ts";

/** One maneuver of one variant, perhaps with some values changed. */
export type Contender = Omit<Unit, "cell">;

export interface Contest {
  cell: number;
  method: Method;
  reference: Contender;
  rivals: Contender[];
}

/** For one rival, by each metric that it shares with the reference. */
export type Differences = Record<string, Difference>;

/** Recording every trial makes it this many times as costly. */
const PAIRING_COST = 4;

export function contestCost(sim: Sim, unit: PlannedUnit, { method, rivals }: Contest): number {
  return unitCost(sim, unit, method) * (method === "sample" ? PAIRING_COST : 1) * (1 + rivals.length);
}

export const DIFFERENCING = workOnEach("difference", (sim, { cell, method, reference, rivals }: Contest) => {
  const open = (contender: Contender) => openCell(sim, { ...contender, cell }).experiments[contender.maneuver]!;
  const stream = streamOf(sim, cell, sim.variants[reference.variant]!.subject.maneuvers[reference.maneuver]!.id);
  return differencesOf(open(reference), rivals.map(open), stream, method, sim.sampling);
});

export function differencesOf(
  reference: Experiment,
  rivals: Experiment[],
  stream: string,
  method: Method,
  sampling: Sampling,
): Differences[] {
  const budget = method === "sample" || reference.refusal ? undefined : EXACT_BUDGETS[method];
  const solved = budget && solve(reference, budget);
  const settled = rivals.map((rival): Differences | undefined => {
    const names = sharedMetrics(reference, rival);
    const missing = (note: string) =>
      Object.fromEntries(names.map((name) => [name, blank(method === "sample" ? method : "exact", note)]));
    if (reference.refusal || rival.refusal) return missing(refusalNote(reference.refusal, rival.refusal));
    if (!solved) return undefined;
    const other = "outcomes" in solved ? solve(rival, budget) : solved;
    if ("tooLarge" in other) return method === "exact" ? missing(`${TOO_LARGE}: ${other.tooLarge}`) : undefined;
    const exactly = (name: string) => {
      const outcomeOf = ({ metrics }: Experiment, { outcomes }: typeof other) =>
        outcomes[Object.keys(metrics).indexOf(name)]!;
      return exactDifference(
        outcomeOf(reference, solved as typeof other),
        outcomeOf(rival, other),
        rival.metrics[name]!,
      );
    };
    return Object.fromEntries(names.map((name) => [name, exactly(name)]));
  });
  const unsettled = rivals.filter((_, index) => !settled[index]);
  const sampled = sampledDifferences(reference, unsettled, stream, sampling);
  return settled.map((differences) => differences ?? sampled.shift()!);
}

export const NEWLY_ALLOWED = "newly allowed";
const NO_LONGER_ALLOWED = "no longer allowed";

/** Only one of the two is allowed. */
export function isLopsided({ note }: Pick<Difference, "note">): boolean {
  return note.startsWith(NEWLY_ALLOWED) || note.startsWith(NO_LONGER_ALLOWED);
}

function refusalNote(before: string | undefined, after: string | undefined): string {
  if (before && after) return `not allowed: ${after}`;
  return after ? `${NO_LONGER_ALLOWED}: ${after}` : `${NEWLY_ALLOWED}; the other is not: ${before}`;
}

function sharedMetrics(a: Experiment, b: Experiment): string[] {
  return Object.keys(a.metrics).filter((name) => Object.hasOwn(b.metrics, name));
}

function blank(method: Difference["method"], note: string): Difference {
  return { from: null, to: null, value: null, low: null, high: null, spread: 0, trials: null, method, note };
}

function exactDifference(before: ExactOutcome, after: ExactOutcome, { given }: Metric): Difference {
  const [from, to] = [before, after].map((outcome) =>
    Array.isArray(outcome) && outcome.length === 0 ? undefined : exactEstimate(outcome),
  );
  if (!from || !to)
    return {
      ...blank("exact", `the condition (${given}) never held`),
      from: from?.value ?? null,
      to: to?.value ?? null,
    };
  const change = to.value - from.value;
  // Two ways of adding up the same odds can differ in their last digits, and so can the remnant at which a fight is cut off.
  const value = Math.abs(change) <= 1e-12 * Math.max(1, Math.abs(from.value), Math.abs(to.value)) ? 0 : change;
  const spread = Math.hypot(from.sd!, to.sd!) / Math.SQRT2;
  return { ...blank("exact", ""), from: from.value, to: to.value, value, low: value, high: value, spread };
}

function sampledDifferences(
  reference: Experiment,
  rivals: Experiment[],
  stream: string,
  sampling: Sampling,
): Differences[] {
  if (rivals.length === 0) return [];
  const most = "trials" in sampling ? sampling.trials : sampling.most;
  const before = new TrialLog(reference, stream, most);
  const pairs = rivals.map((rival) => ({
    after: new TrialLog(rival, stream, most),
    tallies: sharedMetrics(reference, rival).map((name) => {
      const { kind, given } = rival.metrics[name]!;
      return { name, kind, tally: new PairedTally(kind, given ?? reference.metrics[name]!.given) };
    }),
  }));
  const isPrecise = (precision: number) =>
    pairs
      .flatMap(({ tallies }) => tallies)
      .every(({ kind, tally }) => {
        const { low, high } = tally.difference();
        return kind !== "chance" || low === null || (high! - low) / 2 <= precision;
      });

  for (let played = 0; played < most; played += CHUNK_TRIALS) {
    if ("precision" in sampling && played >= sampling.least && isPrecise(sampling.precision)) break;
    const trials = Math.min(CHUNK_TRIALS, most - played);
    before.play(played / CHUNK_TRIALS, trials);
    for (const { after, tallies } of pairs) {
      after.play(played / CHUNK_TRIALS, trials);
      for (const { name, tally } of tallies) tally.add(before.valuesOf(name), after.valuesOf(name), trials);
    }
  }
  return pairs.map(({ tallies }) => Object.fromEntries(tallies.map(({ name, tally }) => [name, tally.difference()])));
}
