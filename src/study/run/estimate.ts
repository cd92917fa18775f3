import { weightedMean, weightedQuantile, weightedVariance } from "simple-statistics";
import type { ExactOutcome } from "../../engine/experiment.ts";
import { type Tally, totalWeight } from "../../engine/histogram.ts";
import type { Metric } from "../../engine/metric.ts";

export interface Estimate {
  value: number;
  /** Null where one trial gives no interval. */
  low: number | null;
  high: number | null;
  sd: number | null;
}

/** The normal quantile for a two-sided 95% interval. */
export const Z = 1.959963984540054;

export function wilson(successes: number, trials: number): [low: number, high: number] {
  const middle = successes + Z ** 2 / 2;
  const spread = Z * Math.sqrt((successes * (trials - successes)) / trials + Z ** 2 / 4);
  const scale = trials + Z ** 2;
  return [successes === 0 ? 0 : (middle - spread) / scale, successes === trials ? 1 : (middle + spread) / scale];
}

/** Student's t in place of Z: exact for one and two degrees of freedom, then Fisher's expansion. */
export function studentT(freedom: number): number {
  if (freedom === 1) return Math.tan(0.475 * Math.PI);
  if (freedom === 2) return 0.95 * Math.sqrt(2 / (1 - 0.95 ** 2));
  const terms = [
    (Z ** 3 + Z) / 4,
    (5 * Z ** 5 + 16 * Z ** 3 + 3 * Z) / 96,
    (3 * Z ** 7 + 19 * Z ** 5 + 17 * Z ** 3 - 15 * Z) / 384,
    (79 * Z ** 9 + 776 * Z ** 7 + 1482 * Z ** 5 - 1920 * Z ** 3 - 945 * Z) / 92160,
  ];
  return terms.reduce((t, term, order) => t + term / freedom ** (order + 1), Z);
}

function columns(tally: Tally): [values: number[], weights: number[]] {
  return [tally.map(([value]) => value), tally.map(([, weight]) => weight)];
}

function moments(tally: Tally): { mean: number; variance: number } {
  if (tally.length === 1) return { mean: tally[0]![0], variance: 0 };
  return { mean: weightedMean(...columns(tally)), variance: weightedVariance(...columns(tally)) };
}

export function sampledEstimate(tally: Tally, kind: Metric["kind"]): Estimate {
  const trials = totalWeight(tally);
  const { mean, variance } = moments(tally);
  const sd = trials > 1 ? Math.sqrt((variance * trials) / (trials - 1)) : null;
  if (kind === "chance") {
    const [low, high] = wilson(tally.find(([value]) => value === 1)?.[1] ?? 0, trials);
    return { value: mean, low, high, sd };
  }
  if (sd === null) return { value: mean, low: null, high: null, sd };
  // Wilson's idea, for an amount: let the variance move with the mean, at the rate that the skew implies.
  // A plain t interval sits too low when the amount is rare, such as the XP that a cleave costs.
  const [values, weights] = columns(tally);
  const cubes = values.map((value) => (value - mean) ** 3);
  const skewRate = variance > 0 ? weightedMean(cubes, weights) / variance : 0;
  const reach = studentT(trials - 1) ** 2 / trials;
  const shift = (reach * skewRate) / 2;
  const spread = Math.sqrt(shift ** 2 + reach * sd ** 2);
  return { value: mean, low: mean + shift - spread, high: mean + shift + spread, sd };
}

export function exactEstimate(outcome: ExactOutcome): Estimate {
  const { mean, variance } = Array.isArray(outcome)
    ? moments(outcome)
    : { mean: outcome.mean, variance: Math.max(0, outcome.meanSquare - outcome.mean ** 2) };
  return { value: mean, low: mean, high: mean, sd: Math.sqrt(variance) };
}

const PERCENTILES = [5, 25, 50, 75, 95];

/** Each is the least value that so many percent of trials do not exceed. */
export function percentilesOf(tally: Tally): Record<string, number> {
  // The nudge keeps rounding error from tipping an exact tie, such as a median with half the weight on 0.
  const shares = PERCENTILES.map((percent) => percent / 100 - 1e-12);
  const [p5, p25, p50, p75, p95] = weightedQuantile(...columns(tally), shares);
  // Given these keys one by one, V8 would keep room for every number up to 95, a kilobyte a row.
  return { 5: p5!, 25: p25!, 50: p50!, 75: p75!, 95: p95! };
}

/** Whether each chance that has had a trial is known to within `precision`. */
export function arePrecise(chances: Tally[], precision: number): boolean {
  return chances.every((tally) => {
    if (tally.length === 0) return true;
    const { low, high } = sampledEstimate(tally, "chance");
    return (high! - low!) / 2 <= precision;
  });
}

/** For an interval that is so many errors either way, though a count's is cut off at 0. */
export function errorIn({ value, low, high }: Record<"value" | "low" | "high", number | null>): number {
  return (low === 0 ? high! - value! : (high! - low!) / 2) / Z;
}
