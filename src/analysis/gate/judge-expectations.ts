import { listOf, readField } from "../../document/document.ts";
import { choice } from "../../document/field.ts";
import { at, InputError, ValueError } from "../../document/input-error.ts";
import { cellCount, labelsOf } from "../../study/plan/cells.ts";
import { casesOf, isCovered, type Standing } from "../../study/plan/claim-cases.ts";
import type { Plan } from "../../study/plan/plan.ts";
import type { Claim } from "../../study/read/claim.ts";
import type { Expectation, VerdictClaim } from "../../study/read/expectations.ts";
import { BASE } from "../../study/read/variants.ts";
import type { PlacedVerdict, Results } from "../../study/results.ts";
import type { Sim } from "../../study/sim.ts";
import { maneuversJudgedIn } from "../balance/judging.ts";
import { CUT_SHORT, IN_THE_NOISE, THRESHOLDS, VERDICTS, type Verdict } from "../balance/verdict.ts";
import { bySeverity, type JudgedClaim, judgeClaim } from "../judge-claim.ts";
import { type Reviewed, reviewOf } from "../review/overall.ts";
import { cellKey } from "./baseline.ts";
import { evidenceNeeded, wideningOf } from "./shift-evidence.ts";

export interface JudgedVerdict {
  result: Standing["result"];
  verdict: PlacedVerdict;
}

export type JudgedExpectation = JudgedClaim | { claim: string; result: Standing["result"]; verdicts: JudgedVerdict[] };

/** Throws for one that the sim cannot answer, so that it is found before any work. */
export function checkExpectations(plan: Plan): void {
  for (const expectation of plan.sim.expect) {
    variantsOf(expectation, plan.sim);
    if ("verdict" in expectation) readVerdictClaim(expectation, plan);
    else if (plan.sim.isBalance)
      throw new InputError('a balance study expects verdicts, as in "no maneuver is dominant"', expectation.origin);
    else coveredVariants(expectation, plan);
  }
}

/** How many tests its expectations make, at the most. They share the check's false alarms with the tests for drift. */
export function casesExpected(plan: Plan): number {
  const { sim } = plan;
  const countOf = (each: Expectation) =>
    "verdict" in each
      ? variantsOf(each, sim).length * cellCount(sim) * maneuversJudgedIn(sim).length
      : coveredVariants(each, plan).flatMap((variant) => casesOf(each, plan, variant)).length;
  return sim.expect.reduce((sum, each) => sum + countOf(each), 0);
}

/** `evidence` is what a failure needs. */
export function judgeExpectations(
  plan: Plan,
  results: Results,
  evidence = evidenceNeeded(casesExpected(plan)),
): JudgedExpectation[] {
  return plan.sim.expect.map((each) =>
    "verdict" in each
      ? judgeVerdicts(each, plan, results, evidence)
      : judgeClaim(each, plan, results.rows, coveredVariants(each, plan), evidence),
  );
}

/** The base, unless it says: a variant is an experiment, and not yet the design. */
function variantsOf({ variant }: Expectation, { variants, written }: Sim): number[] {
  const names = variants.map(({ name }) => name);
  const named = variant
    ? listOf(variant).map((each) => readField(each, choice("", [...names, "all"], "A variant")))
    : [written.games ? "all" : BASE];
  return [...names.keys()].filter(
    (index) => named.includes(names[index]!) || (named.includes("all") && !names.includes("all")),
  );
}

/** A variant may forbid the maneuver in every cell. That is a fault only where it leaves nothing to judge. */
function coveredVariants(claim: Claim, plan: Plan): number[] {
  const variants = variantsOf(claim, plan.sim);
  // With nothing refused, a claim that still has no case is at fault itself, and this throws.
  const allAllowed = { ...plan, units: plan.units.map((unit) => ({ ...unit, refusal: undefined })) };
  const refused = new Set(
    plan.units.flatMap(({ variant, cell, maneuver, refusal }) => (refusal ? `${variant} ${cell} ${maneuver}` : [])),
  );
  const covered = variants.filter((variant) =>
    casesOf(claim, allAllowed, variant).some(({ cell, gauge, rival }) =>
      [gauge, rival].every((each) => !refused.has(`${variant} ${cell} ${each?.maneuver}`)),
    ),
  );
  if (covered.length === 0) throw new InputError(`"${claim.text}" covers no cell in which it is allowed`, claim.origin);
  return covered;
}

function readVerdictClaim(
  { maneuver, verdict, origin }: VerdictClaim,
  { sim }: Plan,
): { id: string | undefined; wanted: Verdict } {
  return at(origin, () => {
    const wanted = choice("trap", VERDICTS, "A verdict").read(verdict);
    if (!sim.isBalance) throw new ValueError('only a fight with "balance: true" has verdicts');
    return {
      id: maneuver === undefined ? undefined : choice("", maneuversJudgedIn(sim), "A maneuver").read(maneuver),
      wanted,
    };
  });
}

/** The gains at which a verdict turns into another. */
const EDGES: Partial<Record<Verdict, number[]>> = {
  dominant: [THRESHOLDS.dominant, THRESHOLDS.overwhelming, THRESHOLDS.overwhelmingExtra],
  trap: [THRESHOLDS.useful],
};

function judgeVerdicts(claim: VerdictClaim, plan: Plan, results: Results, evidence: number): JudgedExpectation {
  const { sim } = plan;
  const { id, wanted } = readVerdictClaim(claim, plan);
  const variants = variantsOf(claim, sim).map((index) => sim.variants[index]!.name);
  const isAsked = ({ variant, maneuver }: Pick<PlacedVerdict, "variant" | "maneuver">) =>
    variants.includes(variant) && maneuver === (id ?? maneuver);
  const judged =
    sim.variants[0]!.scenarios && !claim.where
      ? judgeOverall(claim, wanted, reviewOf(results).filter(isAsked))
      : judgeCells(claim, wanted, sim, { ...results, verdicts: results.verdicts?.filter(isAsked) }, evidence);
  if (judged.length === 0) throw new InputError(`"${claim.text}" covers no maneuver that was judged`, claim.origin);
  judged.sort(bySeverity);
  return { claim: claim.text, result: judged[0]!.result, verdicts: judged };
}

function judgeCells(
  claim: VerdictClaim,
  wanted: Verdict,
  sim: Sim,
  { verdicts = [], rows }: Results,
  evidence: number,
): JudgedVerdict[] {
  const covered = new Set(
    Array.from({ length: cellCount(sim) }, (_, cell) => cell).flatMap((cell) =>
      isCovered(claim, sim, cell) ? JSON.stringify(labelsOf(sim, cell)) : [],
    ),
  );
  const gains = new Map(rows.filter(({ metric }) => metric === "gain").map((row) => [cellKey(row), row]));
  return verdicts
    .filter((each) => each.goal !== "" && covered.has(JSON.stringify(each.cell)))
    .map((verdict): JudgedVerdict => {
      const { value, low, high } = gains.get(cellKey(verdict))!;
      const holds = (verdict.verdict === wanted) === claim.isWanted;
      // To fail, it must hold up against the noise of all its cells together.
      const reach = low === null ? 0 : ((high! - low) / 2) * (holds ? 1 : wideningOf(evidence, { value, low, high }));
      const isSurelyIdle = verdict.verdict === "trap" && verdict.certainty !== "unsure";
      const isOnEdge =
        !isSurelyIdle && (EDGES[wanted] ?? Object.values(EDGES).flat()).some((edge) => Math.abs(edge - value!) < reach);
      const isUnknown = verdict.reason === IN_THE_NOISE ? wanted !== "dominant" : verdict.reason === CUT_SHORT;
      return { verdict, result: isOnEdge || isUnknown ? "too close" : holds ? "pass" : "fail" };
    });
}

/** Scenarios have one verdict between them, which is told at the scenario where the maneuver does best. */
function judgeOverall(claim: VerdictClaim, wanted: Verdict, reviewed: Reviewed[]): JudgedVerdict[] {
  return reviewed
    .filter(({ judged }) => judged.length > 0)
    .map(({ variant, rulings, verdict, certainty, judged: [best] }): JudgedVerdict => {
      const { figures: _, ...placed } = best!;
      const holds = (verdict === wanted) === claim.isWanted;
      const reason = `that is over all scenarios; at its best, ${placed.reason}`;
      return {
        verdict: { ...placed, variant, rulings, verdict, certainty, reason },
        result: holds ? "pass" : certainty === "unsure" ? "too close" : "fail",
      };
    });
}
