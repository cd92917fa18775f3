import { seriesKey } from "../../analysis/compare/changes.ts";
import { type Baseline, cellKey } from "../../analysis/gate/baseline.ts";
import type { Drift } from "../../analysis/gate/drift.ts";
import { sizerFor } from "../../analysis/significance.ts";
import { groupBy, unique } from "../../study/lists.ts";
import type { Results, Row } from "../../study/results.ts";
import { labelIn } from "../names.ts";

const MOST_METRICS = 3;

/** A study of the metrics that moved most, in which the baseline and this run stand side by side as variants. */
export function beforeAndAfter(results: Results, baseline: Baseline, { shifts }: Drift): Results | undefined {
  const sizeOf = sizerFor(shifts, results.metrics);
  const metrics = unique(shifts.toSorted((a, b) => sizeOf(b) - sizeOf(a)).map(({ metric }) => metric));
  const charts = metrics.slice(0, MOST_METRICS);
  const moved = new Set(shifts.filter(({ metric }) => charts.includes(metric)).map(seriesKey));
  if (moved.size === 0) return undefined;

  const earlier = new Map(baseline.cells.map((cell) => [cellKey(cell), cell]));
  const nameOf = (variant: string, when: string) =>
    results.variants.length > 1 ? `${labelIn(results, variant)}, ${when}` : when;
  const after = results.rows.filter((row) => moved.has(seriesKey(row))).map(({ distribution: _, ...row }) => row);
  const before = after.map(({ variant, maneuver, cell, metric }): Row => {
    const was = earlier.get(cellKey({ variant, maneuver, cell }));
    const { value = null, trials = null, sd = null } = was?.metrics[metric] ?? {};
    const missing = value !== null ? undefined : was && was.refusal === undefined ? "never happened" : "not allowed";
    const note = missing === "not allowed" ? `not allowed: ${was?.refusal ?? "not in the baseline"}` : "";
    const certain = trials === null && (value === 0 || value === 1) ? true : undefined;
    const heading = { variant, maneuver, cell, metric };
    const method = trials === null ? "exact" : "sample";
    return { ...heading, value, low: value, high: value, sd, trials, method, note, missing, certain };
  });
  const named = (rows: Row[], when: string) => rows.map((row) => ({ ...row, variant: nameOf(row.variant, when) }));
  const rows = groupBy([...before, ...after], ({ variant }) => variant).flatMap((own) => [
    ...named(own.slice(0, own.length / 2), "before"),
    ...named(own.slice(own.length / 2), "after"),
  ]);
  const variants = unique(rows.map(({ variant }) => variant)).map((name) => ({ name, label: name, changes: {} }));
  return { ...results, charts, variants, rows, verdicts: undefined, policies: undefined };
}
