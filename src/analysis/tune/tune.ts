import type { Scalar } from "../../document/entry.ts";
import { InputError } from "../../document/input-error.ts";
import type { Library } from "../../study/library.ts";
import { unique } from "../../study/lists.ts";
import { type Case, casesOf, ROUNDING_ERROR } from "../../study/plan/claim-cases.ts";
import type { Plan } from "../../study/plan/plan.ts";
import { planSims } from "../../study/plan/plan-sims.ts";
import type { Results } from "../../study/results.ts";
import { type Executor, type OnWork, outputsOf } from "../../study/run/executor.ts";
import type { Method } from "../../study/run/measure.ts";
import { runStudy, unitCost } from "../../study/run/run-study.ts";
import { type JudgedClaim, judgeClaim } from "../judge-claim.ts";
import { SCREENING, type Screened } from "./screening.ts";
import { type Candidate, candidatesOf, type Dial, readDials } from "./tune-space.ts";

/** What `tune.json` holds. */
export interface Tuning {
  goal: string[];
  /** "met" only once fresh dice have borne it out. */
  outcome: "already met" | "met" | "not met";
  parameters: { key: string; written: Scalar; value: Scalar; tried: Scalar[] }[];
  candidatesTried: number;
  /** The search showed exactly, in every cell, that the values meet the goal. */
  isProven: boolean;
  /** Why a goal that is not met was left so: the parameters had no effect, or fresh dice contradicted too many finds. */
  obstacle?: "no effect" | "gave up";
  /** Other values that passed the search, nearest first. They were not confirmed. */
  runnersUp: Candidate["trying"][];
  /** The written rule and the tuned one, on a seed that the search never saw. */
  confirmation: Results;
  judgments: JudgedClaim[];
}

export const TUNED = "tuned";

/** Candidates go out in waves of a fixed size, so that the number of workers cannot change what is found. */
const WAVES = { first: 4, largest: 256 };
const MOST_CONFIRMATIONS = 5;

export interface TuningPlan {
  plan: Plan;
  method: Method;
  dials: Dial[];
  candidates: Candidate[];
  cases: Case[];
  /** Of one candidate, which seldom needs more than a case or two. */
  cost: number;
}

export function planTuning(plan: Plan, asked: Method): TuningPlan {
  const { sim } = plan;
  const origin = { file: sim.source.file };
  if (sim.isBalance)
    throw new InputError("this aims at a metric, and not at a verdict; add --set balance=false", origin);
  if (sim.written.games)
    throw new InputError('tune changes the rules of one game, so it does not go with "games"', origin);
  if (sim.tune.goal.length === 0)
    throw new InputError(
      'give a goal, under tune.goal or as in --goal "knocked_out given hit between 25% and 35%"',
      origin,
    );
  const stray = sim.tune.goal.find(({ variant }) => variant)?.variant;
  if (stray) throw new InputError("tune starts from the base, and not from a variant", stray.origin);
  const dials = readDials(plan);
  // A glance at a fight is far quicker than solving it.
  const method = asked === "auto" && sim.written.sides ? "sample" : asked;
  const cases = sim.tune.goal.flatMap((claim) => casesOf(claim, plan, 0));
  const cost = unitCost(sim, plan.units.find(({ refusal }) => !refusal)!, "auto");
  return { plan, method, dials, candidates: candidatesOf(dials), cases, cost };
}

export async function runTuning(
  planned: TuningPlan,
  library: Library,
  executor: Executor,
  onWork?: OnWork,
): Promise<Tuning> {
  const { plan, method, dials, candidates, cost } = planned;
  const { sim } = plan;
  let { cases } = planned;
  let closest = { trying: {}, miss: Number.POSITIVE_INFINITY };
  let [tried, confirmations] = [0, 0];
  let writtenMiss: number | undefined;
  let hasEffect = false;
  const tuning = (
    trying: Candidate["trying"],
    confirmed: Confirmed,
    met?: Screened,
    runnersUp: Candidate[] = [],
  ): Tuning => ({
    goal: sim.tune.goal.map(({ text }) => text),
    outcome: !met ? "not met" : Object.keys(trying).length > 0 ? "met" : "already met",
    parameters: dials.map(({ key, written, values }) => ({
      key,
      written,
      value: trying[key] ?? written,
      tried: values.map(({ value }) => value),
    })),
    candidatesTried: tried,
    isProven: met?.isExact ?? false,
    runnersUp: Object.keys(trying).length > 0 ? runnersUp.slice(0, 3).map((each) => each.trying) : [],
    ...confirmed,
  });

  for (
    let size = WAVES.first;
    tried < candidates.length && confirmations < MOST_CONFIRMATIONS;
    size = Math.min(WAVES.largest, size * 2)
  ) {
    const wave = candidates.slice(tried, tried + size);
    const jobs = wave.map(({ trying }) => ({ input: { trying, method, cutoff: closest.miss, cases }, cost }));
    const screened = await outputsOf(executor, SCREENING, sim.source, jobs, onWork);
    tried += wave.length;
    for (const [index, { miss, isCutOff }] of screened.entries()) {
      writtenMiss ??= miss;
      hasEffect ||= Math.abs(miss - writtenMiss) > ROUNDING_ERROR;
      if (!isCutOff && Math.max(0, miss) < closest.miss - ROUNDING_ERROR)
        closest = { trying: wave[index]!.trying, miss: Math.max(0, miss) };
    }

    const passed = wave.flatMap((each, index) => (screened[index]!.meets ? { ...each, met: screened[index]! } : []));
    for (const [index, { trying, met }] of passed.entries()) {
      // An exact answer on the very edge of the goal falls outside it in half of all samples, which is no failure.
      const isBorneOut = ({ result, cases: [worst] }: JudgedClaim) =>
        result === "pass" || (result === "too close" && (met.isExact || worst!.miss <= 0));
      // By chance a sample now and then even seems to rule it out, so what is proven gets a second seed.
      for (let seeds = met.isExact ? 2 : 1; seeds > 0 && confirmations < MOST_CONFIRMATIONS; seeds--) {
        const confirmed = await confirm(planned, trying, ++confirmations, library, executor);
        if (confirmed.judgments.every(isBorneOut)) return tuning(trying, confirmed, met, passed.slice(index + 1));
      }
    }
    // The cases that sank this wave are the likeliest to sink the next.
    cases = unique([...screened.map(({ worst }) => cases[worst]!).reverse(), ...cases]);
  }
  const isIdle = !hasEffect && tried > 1 && confirmations === 0 && Number.isFinite(writtenMiss);
  return {
    ...tuning(closest.trying, await confirm(planned, closest.trying, confirmations + 1, library, executor)),
    obstacle: confirmations === MOST_CONFIRMATIONS ? "gave up" : isIdle ? "no effect" : undefined,
  };
}

type Confirmed = Pick<Tuning, "confirmation" | "judgments">;

async function confirm(
  { plan: { sim }, cases }: TuningPlan,
  trying: Candidate["trying"],
  attempt: number,
  library: Library,
  executor: Executor,
): Promise<Confirmed> {
  const isChanged = Object.keys(trying).length > 0;
  const metrics = unique(cases.flatMap(({ gauge, rival }) => [gauge.metric.id, rival?.metric.id ?? []].flat()));
  const keys = {
    variants: isChanged ? { [TUNED]: trying } : {},
    seed: sim.seed + attempt * (sim.seed > 0 ? 1 : -1),
    charts: metrics,
    base_label: "as written",
  };
  const overrides = Object.entries(keys).map(([key, value]) => ({ flag: "tune", key, value: JSON.stringify(value) }));
  const plan = planSims([{ ...sim.source, overrides: [...sim.source.overrides, ...overrides] }], library)[0]!;
  const confirmation = await runStudy(plan, "sample", executor);
  return {
    confirmation,
    judgments: plan.sim.tune.goal.map((claim) => judgeClaim(claim, plan, confirmation.rows, [isChanged ? 1 : 0])),
  };
}
