import { median } from "simple-statistics";
import { InputError } from "../engine/input-error.ts";
import { findName, suggest } from "../formula/nearest.ts";
import { Z } from "../study/estimate.ts";
import { unique } from "../study/lists.ts";
import type { Method } from "../study/measure.ts";
import type { Plan } from "../study/plan.ts";
import type { Results } from "../study/results.ts";
import type { Heading } from "../study/rows.ts";
import { headingOf } from "../study/rows.ts";
import type { MethodOf } from "../study/run-study.ts";
import type { Sim } from "../study/sim.ts";
import type { Baseline, Recorded, RecordedCell } from "./baseline.ts";
import { cellKey, recordedCells } from "./baseline.ts";
import { testShift } from "./drift-test.ts";
import type { Difference } from "./paired-tally.ts";
import { BALANCE_METRICS } from "./restricted-play.ts";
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
  const sampled = new Set(
    cells.filter(({ metrics }) => Object.values(metrics).some((each) => each?.trials !== undefined)).map(cellKey),
  );
  return (unit) => (asked === "auto" && sampled.has(cellKey(headingOf(plan.sim, unit))) ? "sample" : asked);
}

export function checkTolerances({ sim, metrics }: Plan): void {
  const known = sim.isBalance ? Object.keys(BALANCE_METRICS) : metrics.map(({ id }) => id);
  for (const [metric, { origin }] of sim.tolerances) {
    if (metric && !findName(metric, known))
      throw new InputError(`this sim has no such metric. ${suggest(metric, known)}`, origin);
  }
}

/** With `isPartial`, the results are a shard's, and so a cell that they lack has not been removed. */
export function driftOf(sim: Sim, results: Results, baseline: Baseline, evidence: number, isPartial = false): Drift {
  const drift: Drift = { shifts: [], changes: [], doubtful: [], compared: { exact: 0, sampled: 0 }, detectable: {} };
  const earlier = new Map(baseline.cells.map((cell) => [cellKey(cell), cell]));
  const detectable = new Map<string, number[]>();
  const kinds = new Map(results.metrics.map(({ id, kind }) => [id, kind]));
  const toleranceOf = (metric: string, { value }: Recorded) => {
    const { amount = 0, isPercent = false } =
      sim.tolerances.get(findName(metric, [...sim.tolerances.keys()]) ?? "") ?? {};
    return isPercent && kinds.get(metric) === "amount" ? amount * Math.abs(value) : amount;
  };

  const compare = (heading: Heading, metric: string, before: Recorded, after: Recorded) => {
    const tested = testShift(before, after, kinds.get(metric)!, toleranceOf(metric, before), evidence);
    const trials = Math.min(before.trials ?? Number.POSITIVE_INFINITY, after.trials ?? Number.POSITIVE_INFINITY);
    const method = Number.isFinite(trials) ? "sample" : "exact";
    drift.compared[method === "sample" ? "sampled" : "exact"]++;
    if (method === "sample")
      detectable
        .set(metric, detectable.get(metric) ?? [])
        .get(metric)!
        .push(tested.detectable);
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

    const isSampled = [before, after].some(({ metrics }) =>
      Object.values(metrics).some((each) => each?.trials !== undefined),
    );
    if (before.verdict !== after.verdict) {
      drift[isSampled ? "doubtful" : "changes"].push({
        ...heading,
        change: "verdict",
        detail: `${before.verdict} → ${after.verdict}`,
      });
    }
    for (const metric of unique([...Object.keys(before.metrics), ...Object.keys(after.metrics)])) {
      const [was, is] = [before, after].map(({ metrics }) =>
        Object.hasOwn(metrics, metric) ? metrics[metric] : undefined,
      );
      if (was && is) compare(heading, metric, was, is);
      const gap = metricChange(was, is, isSampled, sim.isBalance, evidence);
      if (gap) drift.changes.push({ ...heading, metric, change: gap, detail: "" });
    }
  }
  if (!isPartial)
    for (const cell of earlier.values()) drift.changes.push({ ...headingFrom(cell), change: "removed", detail: "" });
  for (const [metric, all] of detectable)
    drift.detectable[metric] = { typical: median(all), worst: all.reduce((a, b) => Math.max(a, b)) };
  return drift;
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

/** A rare condition can miss a whole sample by luck, and a search can leave a maneuver unjudged by luck. */
function metricChange(
  was: Recorded | null | undefined,
  is: Recorded | null | undefined,
  isSampled: boolean,
  isBalance: boolean,
  evidence: number,
): CellChange["change"] | undefined {
  const present = was ?? is;
  if ((was && is) || (was === null && is === null) || (isSampled && isBalance)) return undefined;
  if (was === undefined || is === undefined) {
    // One trial gives no interval, and so no record.
    const isRare = isSampled && (present?.trials ?? 0) * Math.LN2 <= evidence;
    return isRare ? undefined : was === undefined ? "metric added" : "metric removed";
  }
  // All of n events fall in one of two like samples one time in 2ⁿ.
  const isLuck = isSampled && (present!.trials ?? 0) * Math.LN2 <= evidence;
  return isLuck ? undefined : was === null ? "now happens" : "never happens";
}

export function hasDrifted({ shifts, changes }: Drift): boolean {
  return shifts.length + changes.length > 0;
}
