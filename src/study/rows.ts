import type { ExactOutcome } from "../engine/experiment.ts";
import { totalWeight } from "../engine/histogram.ts";
import type { Metric, Metrics } from "../engine/metric.ts";
import { labelsOf } from "./cells.ts";
import { exactEstimate, percentilesOf, sampledEstimate } from "./estimate.ts";
import type { Measurement } from "./measure.ts";
import type { Unit } from "./plan.ts";
import type { Row } from "./results.ts";
import type { Sim } from "./sim.ts";

export type Heading = Pick<Row, "variant" | "maneuver" | "cell">;
type Figures = Omit<Row, keyof Heading | "metric">;

export const MISSED_PRECISION = "stopped at max_trials before every chance met the precision";

const DIGITS = { sample: 8, exact: 14 };

export function toDigits(figure: number, method: Row["method"]): number {
  return Number(figure.toPrecision(DIGITS[method]));
}

export function headingOf(sim: Sim, { variant, maneuver, cell }: Unit, labels = labelsOf(sim, cell)): Heading {
  const { name, subject } = sim.variants[variant]!;
  return { variant: name, maneuver: subject.maneuvers[maneuver]!.id, cell: labels };
}

/** The same for the same row of any run, in whatever order the axes are written. */
export function rowKey({ variant, maneuver, cell, metric }: Heading & Pick<Row, "metric">): string {
  return JSON.stringify([variant, maneuver, Object.entries(cell).sort(([a], [b]) => (a < b ? -1 : 1)), metric]);
}

function blank(method: Row["method"], missing: Row["missing"], note: string, trials: number | null = null): Figures {
  return { value: null, low: null, high: null, sd: null, trials, method, note, missing };
}

export function refusedRows(heading: Heading, metrics: Metrics, method: Row["method"], refusal: string): Row[] {
  return Object.keys(metrics).map((metric) => ({
    ...heading,
    metric,
    ...blank(method, "not allowed", `not allowed: ${refusal}`),
  }));
}

export function measuredRows(
  heading: Heading,
  metrics: Metrics,
  measurement: Measurement,
  keepsDistribution: boolean,
): Row[] {
  return Object.entries(metrics).map(([name, metric], index) => {
    if ("tooLarge" in measurement) {
      return {
        ...heading,
        metric: name,
        ...blank("exact", "too large", `too large to solve exactly: ${measurement.tooLarge}`),
      };
    }
    const outcome = (measurement.method === "sample" ? measurement.tallies : measurement.outcomes)[index]!;
    return { ...heading, metric: name, ...figures(metric, outcome, measurement, keepsDistribution) };
  });
}

function figures(metric: Metric, outcome: ExactOutcome, measurement: Measurement, keepsDistribution: boolean): Figures {
  const { method } = measurement;
  const tally = Array.isArray(outcome) ? outcome : undefined;
  if (tally?.length === 0) {
    return blank(
      method,
      "never happened",
      `the condition (${metric.given}) never held`,
      method === "sample" ? 0 : null,
    );
  }
  const trials = method === "sample" ? totalWeight(tally!) : null;
  const { value, low, high, sd } = method === "sample" ? sampledEstimate(tally!, metric.kind) : exactEstimate(outcome);
  const trim = (figure: number | null) => (figure === null ? null : toDigits(figure, method));
  const isSearched = measurement.policies?.some(({ quality }) => quality === "best found");
  const note = [isSearched && "best found", noteOn(measurement, metric, trials, sd)].filter(Boolean).join("; ");
  const row: Figures = { value: trim(value), low: trim(low), high: trim(high), sd: trim(sd), trials, method, note };
  if ("cutTail" in measurement && measurement.cutTail === 0 && tally?.length === 1) row.certain = true;
  if (tally && metric.kind === "amount") {
    row.percentiles = percentilesOf(tally);
    const whole = totalWeight(tally);
    const likely = tally.filter(([, weight]) => weight > whole * 1e-12);
    row.range = [likely[0]![0], likely.at(-1)![0]];
    if (keepsDistribution) row.distribution = tally.map(([amount, weight]) => [amount, trim(weight / whole)!]);
  }
  return row;
}

function noteOn(measurement: Measurement, { kind }: Metric, trials: number | null, sd: number | null): string {
  if ("cutTail" in measurement && measurement.cutTail > 0) {
    return `exploding dice: a tail of at most ${measurement.cutTail.toPrecision(2)} was cut from each roll`;
  }
  if (kind === "chance") {
    return "missedPrecision" in measurement ? MISSED_PRECISION : "";
  }
  if (trials === 1) return "one trial gives no interval";
  return trials !== null && sd === 0 ? "every trial gave this value; the interval cannot allow for rarer ones" : "";
}
