import { median } from "simple-statistics";
import { InputError } from "../../document/input-error.ts";
import { isManeuverTotal } from "../../fight/scoreboard.ts";
import { findName, suggest } from "../../formula/nearest.ts";
import { unique } from "../../study/lists.ts";
import type { Plan } from "../../study/plan/plan.ts";
import type { Tolerance } from "../../study/read/expectations.ts";
import type { MetricInfo, Results } from "../../study/results.ts";
import { Z } from "../../study/run/estimate.ts";
import type { Method } from "../../study/run/measure.ts";
import { type Heading, headingOf, rowKey } from "../../study/run/rows.ts";
import type { MethodOf } from "../../study/run/run-study.ts";
import type { Sim } from "../../study/sim.ts";
import { BALANCE_METRICS } from "../balance/judgment.ts";
import type { Difference } from "../compare/paired-tally.ts";
import { type Baseline, cellKey, type Recorded, type RecordedCell, recordedCells } from "./baseline.ts";
import type { SearchChange } from "./search-drift.ts";
import { couldBeMissed, testShift } from "./shift-evidence.ts";

/** A balance study keeps no range. Its scores are in points, and one fight can swing all of them. */
const SCORE_REACH = 100;

/** A metric that has moved from the baseline. */
export interface Shift extends Heading, Difference {
  metric: string;
}

/** A difference that is no number. */
export interface CellChange extends Heading {
  change:
    | "added"
    | "removed"
    | "now allowed"
    | "now not allowed"
    | "metric added"
    | "metric removed"
    | "now happens"
    | "never happens"
    | "hardly happens"
    | "spread"
    | "too few trials"
    | "verdict";
  metric?: string;
  detail: string;
}

/** How one study stands against its baseline. */
export interface Drift {
  shifts: Shift[];
  changes: CellChange[];
  /** Verdicts that differ, where a search found them and noise could be the cause. They are told, and do not fail. */
  doubtful: CellChange[];
  /** Where the baseline was made by another search. */
  search?: SearchChange;
  compared: { exact: number; sampled: number };
  /** By metric, the least shift that would have been caught: in the middle cell of those sampled, and in the worst. */
  detectable: Record<string, { typical: number; worst: number }>;
}

/** Counted from the baselines alone, so that a shard uses the same threshold as the whole run. Exact ones may yet be sampled. */
export function testsIn(baselines: readonly Baseline[], method: Method): number {
  const figures = baselines.flatMap(({ cells }) => cells.flatMap(({ metrics }) => Object.values(metrics)));
  return figures.filter((each) => each && (method === "sample" || each.trials !== undefined)).length;
}

/** A cell that was sampled can only be tested against a sample, so there is no use in trying to solve it. */
export function methodAgainst(plan: Plan, { cells }: Baseline, asked: Method): MethodOf {
  const sampled = new Set(cells.filter((cell) => trialsOf(cell) > 0).map(cellKey));
  return (unit) => (asked === "auto" && sampled.has(cellKey(headingOf(plan.sim, unit))) ? "sample" : asked);
}

export function checkTolerances({ sim, metrics }: Plan): void {
  const known = sim.isBalance ? Object.keys(BALANCE_METRICS) : metrics.map(({ id }) => id);
  for (const [metric, { origin }] of sim.tolerances) {
    if (metric && !findName(metric, known))
      throw new InputError(`this sim has no such metric. ${suggest(metric, known)}`, origin);
  }
  for (const { id, kind } of sim.isBalance ? [] : metrics) {
    const { amount = 0, isPercent, origin } = toleranceFor(sim, id) ?? {};
    if (kind === "chance" && amount >= 1 && !isPercent)
      throw new InputError(
        `${id} is a chance, so a tolerance of ${amount} would let any shift pass. Write ${amount}% for points, or give one for each metric.`,
        origin,
      );
  }
}

function toleranceFor({ tolerances }: Sim, metric: string): Tolerance | undefined {
  return tolerances.get(findName(metric, [...tolerances.keys()]) ?? "");
}

/** With `isPartial`, the results are a shard's, and so a cell that they lack has not been removed. */
export function driftOf(sim: Sim, results: Results, baseline: Baseline, evidence: number, isPartial = false): Drift {
  const drift: Drift = { shifts: [], changes: [], doubtful: [], compared: { exact: 0, sampled: 0 }, detectable: {} };
  const earlier = new Map(baseline.cells.map((cell) => [cellKey(cell), cell]));
  const detectable = new Map<string, number[]>();
  const kinds = new Map(results.metrics.map(({ id, kind }) => [id, kind]));
  const measured = new Set(results.rows.flatMap((row) => (row.missing === "not judged" ? [] : rowKey(row))));
  // A maneuver with no goal was set aside before any dice were rolled.
  const excused = new Set(results.verdicts?.filter(({ goal }) => goal === "").map(cellKey));
  const proven = new Set(results.verdicts?.filter(({ certainty }) => certainty === "proven").map(cellKey));

  const compare = (heading: Heading, metric: string, before: Recorded, after: Recorded) => {
    const { amount = 0, isPercent = false } = toleranceFor(sim, metric) ?? {};
    const tolerance = isPercent && kinds.get(metric) === "amount" ? amount * Math.abs(before.value) : amount;
    const tested = testShift(before, after, kinds.get(metric)!, tolerance, evidence);
    const trials = Math.min(before.trials ?? Number.POSITIVE_INFINITY, after.trials ?? Number.POSITIVE_INFINITY);
    const method = Number.isFinite(trials) ? "sample" : "exact";
    drift.compared[method === "sample" ? "sampled" : "exact"]++;
    if (method === "sample" && tested.detectable !== undefined)
      detectable
        .set(metric, detectable.get(metric) ?? [])
        .get(metric)!
        .push(tested.detectable);
    if (!tested.hasDrifted && method === "exact" && hasOtherSpread(before, after, tolerance)) {
      const detail = `the sd of ${metric} went from ${before.sd} to ${after.sd}`;
      drift.changes.push({ ...heading, metric, change: "spread", detail });
    }
    if (!tested.hasDrifted) return;
    const value = Number((after.value - before.value).toPrecision(9));
    const interval = { low: value - Z * tested.error, high: value + Z * tested.error };
    drift.shifts.push({
      ...heading,
      metric,
      from: before.value,
      to: after.value,
      value,
      ...interval,
      spread: after.sd ?? 0,
      trials: method === "sample" ? trials : null,
      method,
      note: "",
    });
  };

  for (const after of recordedCells(results, { file: sim.source.file })) {
    const heading = headingFrom(after);
    const before = earlier.get(cellKey(after));
    earlier.delete(cellKey(after));
    const change = changeOf(before, after);
    if (change) drift.changes.push({ ...heading, ...change });
    if (change || !before) continue;

    const isSampled = trialsOf(before) + trialsOf(after) > 0;
    const wasSolved = before.metrics.gain && before.metrics.gain.trials === undefined;
    const isSure =
      !isSampled ||
      (wasSolved && proven.has(cellKey(after))) ||
      excused.has(cellKey(after)) ||
      hasComeOrGone(before, after, evidence);
    if (before.verdict !== after.verdict) {
      const detail = `${before.verdict} → ${after.verdict}`;
      drift[isSure ? "changes" : "doubtful"].push({ ...heading, change: "verdict", detail });
    }
    for (const metric of unique([...Object.keys(before.metrics), ...Object.keys(after.metrics)])) {
      const [was, is] = [figureOf(before, metric), figureOf(after, metric)];
      if (was && is) compare(heading, metric, sim.isBalance ? asScore(was) : was, is);
      // A baseline from 0.1.0 has no maneuver's totals. Where the maneuver itself is new, its uses say so.
      else if (!(isSampled && sim.isBalance) && !(was === undefined && isManeuverTotal(metric))) {
        const kind = measured.has(rowKey({ ...heading, metric })) ? kinds.get(metric) : undefined;
        const gap = metricChange(before, after, metric, kind, evidence);
        if (gap) drift.changes.push({ ...heading, metric, change: gap, detail: "" });
      }
    }
  }
  if (!isPartial)
    for (const cell of earlier.values()) drift.changes.push({ ...headingFrom(cell), change: "removed", detail: "" });
  for (const [metric, all] of detectable)
    drift.detectable[metric] = { typical: median(all), worst: all.reduce((a, b) => Math.max(a, b)) };
  return drift;
}

/** A spread is kept to three digits, of which rounding can tip the last. */
function hasOtherSpread({ sd: before }: Recorded, { sd: after, value }: Recorded, tolerance: number): boolean {
  if (before === undefined || after === undefined) return false;
  const lastDigit = 10 ** (Math.floor(Math.log10(Math.max(before, after))) - 2);
  return Math.abs(after - before) > tolerance + 1.5 * lastDigit + 1e-6 * Math.max(1, Math.abs(value));
}

function headingFrom({ variant, maneuver, cell }: Heading): Heading {
  return { variant, maneuver, cell };
}

function changeOf(
  before: RecordedCell | undefined,
  after: RecordedCell,
): Pick<CellChange, "change" | "detail"> | undefined {
  if (!before) return { change: "added", detail: "" };
  if ((before.refusal === undefined) === (after.refusal === undefined)) return undefined;
  return after.refusal === undefined
    ? { change: "now allowed", detail: "" }
    : { change: "now not allowed", detail: after.refusal };
}

/** The trials of a whole cell, or 0 where it is exact. */
export function trialsOf({ metrics }: RecordedCell): number {
  return Math.max(0, ...Object.values(metrics).map((each) => each?.trials ?? 0));
}

function figureOf({ metrics }: RecordedCell, metric: string): Recorded | null | undefined {
  return Object.hasOwn(metrics, metric) ? metrics[metric] : undefined;
}

/**
 * A rare condition can miss a whole sample by luck, and an amount that is seen once has no interval, and so no record.
 * There is no `kind` for a metric that this run did not measure.
 */
function metricChange(
  before: RecordedCell,
  after: RecordedCell,
  metric: string,
  kind: MetricInfo["kind"] | undefined,
  evidence: number,
): CellChange["change"] | undefined {
  const [was, is] = [figureOf(before, metric), figureOf(after, metric)];
  if (was === is) return undefined;
  if (!kind) return "metric removed";
  const isNew = was === undefined || (was === null && is !== undefined);
  const [fuller, emptier] = isNew ? [after, before] : [before, after];
  const isUnrecorded = was === undefined || is === undefined;
  const couldBeLuck = trialsOf(emptier) > 0 && !(isUnrecorded && kind === "chance");
  // An exact figure does not say how rare its condition is, so it cannot show that a sample should have met it.
  const seen = figureOf(fuller, metric)?.trials ?? 0;
  if (couldBeLuck && couldBeMissed(seen, trialsOf(fuller), trialsOf(emptier), isUnrecorded ? 1 : 0, evidence))
    return undefined;
  if (was === undefined) return "metric added";
  return isNew ? "now happens" : is === null ? "never happens" : "hardly happens";
}

/** A search can leave a maneuver unjudged by luck, but not one that surely gains or costs something. */
function hasComeOrGone(before: RecordedCell, after: RecordedCell, evidence: number): boolean {
  const judged = [before, after].filter(({ metrics }) => metrics.gain);
  if (judged.length !== 1) return false;
  return [judged[0]!.metrics.gain, judged[0]!.metrics.always].some(
    (figure) =>
      figure && testShift(asScore(figure), { value: 0, trials: figure.trials }, "amount", 0, evidence).hasDrifted,
  );
}

function asScore(figure: Recorded): Recorded {
  return { ...figure, reach: SCORE_REACH };
}

export function hasDrifted({ shifts, changes }: Drift): boolean {
  return shifts.length + changes.length > 0;
}
