import { casesOf, type Gauge, type Standing, standingOf } from "../study/plan/claim-cases.ts";
import type { Plan } from "../study/plan/plan.ts";
import type { Claim } from "../study/read/claim.ts";
import type { Row } from "../study/results.ts";
import { headingOf, rowKey } from "../study/run/rows.ts";
import { wideningOf } from "./gate/shift-evidence.ts";
import { wideningFor } from "./significance.ts";

export interface JudgedCase extends Standing {
  row: Row;
  rival?: Row;
}

export interface JudgedClaim {
  claim: string;
  result: Standing["result"];
  /** The worst first. */
  cases: JudgedCase[];
}

const SEVERITY = ["fail", "too close", "pass"];

export const bySeverity = (a: Pick<Standing, "result">, b: Pick<Standing, "result">) =>
  SEVERITY.indexOf(a.result) - SEVERITY.indexOf(b.result);

/**
 * It passes only if every interval is inside. It fails only where that holds up against the noise of all its cells
 * together, with so much `evidence` where that is given.
 */
export function judgeClaim(
  claim: Claim,
  plan: Plan,
  rows: readonly Row[],
  variants: readonly number[],
  evidence?: number,
): JudgedClaim {
  const byKey = new Map(rows.map((row) => [rowKey(row), row]));
  const all = variants.flatMap((variant) => casesOf(claim, plan, variant));
  const wideningAt = (row: Row) => (evidence === undefined ? wideningFor(all.length) : wideningOf(evidence, row));
  const judged = all.map(({ variant, cell, gauge, rival: other }): JudgedCase => {
    const rowOf = ({ maneuver, metric }: Gauge) =>
      byKey.get(rowKey({ ...headingOf(plan.sim, { variant, cell, maneuver }), metric: metric.id }))!;
    const [row, rival] = [rowOf(gauge), other && rowOf(other)];
    const plain = standingOf(claim, row, rival);
    if (isVoid({ row, rival })) return { ...plain, result: "fail", row, rival };
    const widening = Math.max(wideningAt(row), wideningAt(rival ?? row));
    return { ...(plain.result === "fail" ? standingOf(claim, row, rival, widening) : plain), row, rival };
  });
  // Such a cell is passed over like one that is not allowed, but a claim about nothing else cannot hold.
  const cases = judged.every(isVoid) ? judged : judged.filter((each) => !isVoid(each));
  cases.sort((a, b) => bySeverity(a, b) || b.miss - a.miss || 0);
  return { claim: claim.text, result: cases[0]!.result, cases };
}

/** The metric's condition is proven never to hold, so no number of trials would give it a value. */
function isVoid({ row, rival }: Pick<JudgedCase, "row" | "rival">): boolean {
  return [row, rival].some((each) => each?.method === "exact" && each.missing === "never happened");
}
