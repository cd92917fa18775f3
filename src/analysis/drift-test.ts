import type { MetricInfo } from "../study/results.ts";
import type { Recorded } from "./baseline.ts";

/** The share of runs of an unchanged study in which any cell at all raises an alarm. */
export const FALSE_ALARMS = 0.001;
export const EXACT_TOLERANCE = 1e-9;

/** A shift this many standard errors past the threshold is caught nine times in ten. */
const POWER = 1.2816;

/**
 * How much evidence one of so many tests needs, as the logarithm of one over its chance. The tests below are bounds on a
 * tail and not normal approximations, which fail this far out for rare chances and skewed amounts.
 */
export function evidenceNeeded(tests: number): number {
  return Math.log((2 * Math.max(1, tests)) / FALSE_ALARMS);
}

export interface Tested {
  hasDrifted: boolean;
  /** The standard error of the difference. */
  error: number;
  /** The least shift that it would have caught nine times in ten. */
  detectable: number;
}

export function testShift(
  before: Recorded,
  after: Recorded,
  kind: MetricInfo["kind"],
  tolerance: number,
  evidence: number,
): Tested {
  const gap = Math.abs(after.value - before.value);
  if (before.trials === undefined && after.trials === undefined) {
    const detectable = tolerance + EXACT_TOLERANCE * Math.max(1, Math.abs(before.value));
    return { hasDrifted: gap > detectable, error: 0, detectable };
  }
  // An exact figure counts as a sample with no end.
  const [weightBefore, weightAfter] = [
    1 / (before.trials ?? Number.POSITIVE_INFINITY),
    1 / (after.trials ?? Number.POSITIVE_INFINITY),
  ];
  const weight = weightBefore + weightAfter;
  const pooled = (of: (each: Recorded) => number) => (of(before) * weightAfter + of(after) * weightBefore) / weight;
  const mean = pooled(({ value }) => value);
  const variance = kind === "chance" ? mean * (1 - mean) : pooled(({ value, sd = 0 }) => sd ** 2 + (value - mean) ** 2);
  const reach = kind === "chance" ? Math.max(mean, 1 - mean) : Math.max(before.reach ?? 0, after.reach ?? 0, gap);
  // Bernstein's inequality, solved for the gap.
  const lean = (reach * Math.max(weightBefore, weightAfter) * evidence) / 3;
  const threshold = lean + Math.sqrt(lean ** 2 + 2 * variance * weight * evidence);
  const error = Math.sqrt(variance * weight);
  // Figures are kept to seven digits, and one that never varies has no other noise.
  const excess = gap - tolerance - 1e-6 * Math.max(Math.abs(mean), EXACT_TOLERANCE);
  const hasDrifted =
    excess > 0 &&
    (kind === "chance" ? chanceEvidence(before, after, excess, weightBefore / weight) > evidence : excess > threshold);
  return { hasDrifted, error, detectable: tolerance + threshold + POWER * error };
}

/** Chernoff's bound: each sample's trials times its divergence from the chance that the two would share. */
function chanceEvidence(before: Recorded, after: Recorded, gap: number, share: number): number {
  const step = Math.sign(after.value - before.value) * gap;
  // Any tolerance is taken off the exact side, or else off the baseline, since a sample's count is what it is.
  const [from, to] =
    after.trials === undefined ? [before.value, before.value + step] : [after.value - step, after.value];
  const shared = from + (to - from) * share;
  return (
    (before.trials ?? 0) * (before.trials ? divergence(from, shared) : 0) +
    (after.trials ?? 0) * (after.trials ? divergence(to, shared) : 0)
  );
}

function divergence(seen: number, truth: number): number {
  const part = (p: number, q: number) => (p <= 0 ? 0 : p * Math.log(p / Math.max(q, 0)));
  return part(seen, truth) + part(1 - seen, 1 - truth);
}
