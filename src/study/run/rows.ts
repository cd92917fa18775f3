import type { ExactOutcome } from "../../engine/experiment.ts";
import { totalWeight } from "../../engine/histogram.ts";
import type { Metric, Metrics } from "../../engine/metric.ts";
import { labelsOf } from "../plan/cells.ts";
import type { Unit } from "../plan/plan.ts";
import { type Row, TOO_LARGE } from "../results.ts";
import type { Sim } from "../sim.ts";
import { exactEstimate, percentilesOf, sampledEstimate } from "./estimate.ts";
import type { Measurement } from "./measure.ts";

export type Heading = Pick<Row, "variant" | "maneuver" | "cell">;
type Figures = Pick<Row, "value" | "low" | "high" | "sd">;

export const MISSED_PRECISION = "stopped at max_trials before every chance met the precision";

const NO_FIGURES = { value: null, low: null, high: null, sd: null };
const DIGITS = { sample: 8, exact: 14 };

export function toDigits(figure: number, method: Row["method"]): number {
  return Number(figure.toPrecision(DIGITS[method]));
}

export function headingOf(sim: Sim, { variant, maneuver, cell }: Unit): Heading {
  const { name, subject } = sim.variants[variant]!;
  return { variant: name, maneuver: subject.maneuvers[maneuver]!.id, cell: labelsOf(sim, cell) };
}

/** The same for the same row of any run, in whatever order the axes are written. */
export function rowKey({ variant, maneuver, cell, metric }: Heading & Pick<Row, "metric">): string {
  return JSON.stringify([variant, maneuver, Object.entries(cell).sort(([a], [b]) => (a < b ? -1 : 1)), metric]);
}

/** Written out field by field: a row that is made by spreading takes twice the memory, and there can be millions. */
function rowOf(
  { variant, maneuver, cell }: Heading,
  metric: string,
  { value, low, high, sd }: Figures,
  trials: Row["trials"],
  method: Row["method"],
  note: string,
): Row {
  return { variant, maneuver, cell, metric, value, low, high, sd, trials, method, note };
}

function blankRow(
  heading: Heading,
  metric: string,
  method: Row["method"],
  missing: Row["missing"],
  note: string,
  trials: number | null = null,
): Row {
  const row = rowOf(heading, metric, NO_FIGURES, trials, method, note);
  row.missing = missing;
  return row;
}

export function refusedRows(heading: Heading, metrics: Metrics, method: Row["method"], refusal: string): Row[] {
  const note = `not allowed: ${refusal}`;
  return Object.keys(metrics).map((metric) => blankRow(heading, metric, method, "not allowed", note));
}

export function measuredRows(
  heading: Heading,
  metrics: Metrics,
  measurement: Measurement,
  keepsDistribution: boolean,
): Row[] {
  return Object.entries(metrics).map(([name, metric], index) => {
    if ("tooLarge" in measurement)
      return blankRow(heading, name, "exact", "too large", `${TOO_LARGE}: ${measurement.tooLarge}`);
    const outcome = (measurement.method === "sample" ? measurement.tallies : measurement.outcomes)[index]!;
    return measuredRow(heading, name, metric, outcome, measurement, keepsDistribution);
  });
}

function measuredRow(
  heading: Heading,
  name: string,
  metric: Metric,
  outcome: ExactOutcome,
  measurement: Measurement,
  keepsDistribution: boolean,
): Row {
  const { method } = measurement;
  const tally = Array.isArray(outcome) ? outcome : undefined;
  if (tally?.length === 0) {
    const note = `the condition (${metric.given}) never held`;
    return blankRow(heading, name, method, "never happened", note, method === "sample" ? 0 : null);
  }
  const trials = method === "sample" ? totalWeight(tally!) : null;
  const { value, low, high, sd } = method === "sample" ? sampledEstimate(tally!, metric.kind) : exactEstimate(outcome);
  const trim = (figure: number | null) => (figure === null ? null : toDigits(figure, method));
  const isSearched = measurement.policies?.some(({ quality }) => quality === "best found");
  const note = [isSearched && "best found", noteOn(measurement, metric, trials, sd)].filter(Boolean).join("; ");
  const figures = { value: trim(value), low: trim(low), high: trim(high), sd: trim(sd) };
  const row = rowOf(heading, name, figures, trials, method, note);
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
  if (kind === "chance") return "missedPrecision" in measurement ? MISSED_PRECISION : "";
  if (trials === 1) return "one trial gives no interval";
  return trials !== null && sd === 0 ? "every trial gave this value; the interval cannot allow for rarer ones" : "";
}
