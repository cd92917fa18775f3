import type { Maneuver } from "../engine/maneuver.ts";
import { rulingKeysOf } from "../engine/maneuver.ts";
import { assembleResults, outlineOf } from "../study/assemble-results.ts";
import { Z } from "../study/estimate.ts";
import type { Executor, OnWork } from "../study/executor.ts";
import { workThrough } from "../study/executor.ts";
import { unique } from "../study/lists.ts";
import type { Plan, PlannedUnit } from "../study/plan.ts";
import type { Outline, PlacedVerdict, Results, Row } from "../study/results.ts";
import type { Heading } from "../study/rows.ts";
import { headingOf } from "../study/rows.ts";
import type { Finished, OnFinished } from "../study/run-study.ts";
import { keepIn, PLANNING_WORK } from "../study/run-study.ts";
import { trialsFor } from "../study/sampling.ts";
import type { FinishedUnits } from "../study/streamed-study.ts";
import { fightAt, JUDGING } from "./judging.ts";
import type { Judgment } from "./restricted-play.ts";
import { BALANCE_METRICS, linesToJudge, unjudged } from "./restricted-play.ts";

/** Judges every maneuver in every cell of a fight sim. */
export async function runBalance(plan: Plan, executor: Executor, onWork?: OnWork): Promise<Results> {
  const finished: Finished[] = [];
  await judgeUnits(plan, plan.units, executor, keepIn(finished), onWork);
  return assembleBalance(plan, finished);
}

export async function judgeUnits(
  plan: Plan,
  units: readonly PlannedUnit[],
  executor: Executor,
  onFinished: OnFinished,
  onWork?: OnWork,
): Promise<void> {
  const { sim } = plan;
  const finish = (unit: PlannedUnit, judgments: Judgment[]) => {
    const { variant, cell } = headingOf(sim, unit);
    const verdicts = judgments.map(
      ({ maneuver, verdict, reason, goal, isExact, isExtra, replacedBy }): PlacedVerdict => {
        const rulings = restingOn(plan, maneuverOf(plan, maneuver));
        return {
          variant,
          cell,
          maneuver,
          verdict,
          reason,
          goal,
          play: isExact ? "solved" : "best found",
          isExtra,
          replacedBy,
          rulings,
        };
      },
    );
    onFinished(unit, {
      rows: judgments.flatMap((judgment) => rowsOf({ ...judgment, variant, cell }, trialsFor(sim.sampling))),
      trials: 0,
      verdicts,
    });
    onWork?.(PLANNING_WORK);
  };
  for (const unit of units) {
    const { refusal } = unit;
    if (refusal)
      finish(
        unit,
        linesToJudge(fightAt(sim, unit).matchup).map(({ action }) => unjudged(action, refusal, true)),
      );
  }
  const jobs = units
    .filter(({ refusal }) => !refusal)
    .map((unit) => ({ unit, input: { variant: unit.variant, cell: unit.cell }, cost: PLANNING_WORK }));
  await workThrough(executor, JUDGING, sim.source, jobs, ({ unit }, judgments) => finish(unit, judgments));
}

export function assembleBalance(plan: Plan, finished: FinishedUnits): Results {
  const all = plan.units.map(({ index }) => finished.at(index)!);
  const verdicts = all.flatMap((each) => each.verdicts!);
  const ids = unique(verdicts.map(({ maneuver }) => maneuver));
  const variants = plan.sim.variants.map(({ name }) => name);
  const inOrder = (a: Heading, b: Heading) =>
    variants.indexOf(a.variant) - variants.indexOf(b.variant) || ids.indexOf(a.maneuver) - ids.indexOf(b.maneuver);
  verdicts.sort(inOrder);
  const goalsOf = (id: string) =>
    unique(verdicts.flatMap(({ maneuver, goal }) => (maneuver === id && goal ? goal : []))).join(" or ");
  return {
    ...assembleResults(plan, all.flatMap(({ rows }) => rows).sort(inOrder), 0, balanceOutline(plan, ids, goalsOf)),
    verdicts,
  };
}

/** A balance study is about the maneuvers that it judges, in place of its fight. */
export function balanceOutline(plan: Plan, ids: string[], goalOf = (_id: string) => ""): Outline {
  const { variants, source } = plan.sim;
  const isFirstFixed = variants.some(({ settings }) => settings.has("situation.first"));
  return {
    ...outlineOf(plan),
    maneuvers: ids
      .map((id) => maneuverOf(plan, id))
      .map(({ id, name, rule }) => ({ id, name, rule, cost: goalOf(id) && `goal: ${goalOf(id)}` })),
    metrics: Object.entries(BALANCE_METRICS).map(([id, label]) => ({ id, label, kind: "amount" })),
    charts: [],
    warnings: [
      ...plan.warnings,
      ...(isFirstFixed
        ? [`${source.file}: situation.first is passed over, since balance averages over who goes first`]
        : []),
    ],
  };
}

function maneuverOf({ sim }: Plan, id: string): Maneuver<unknown, unknown> {
  return sim.variants.flatMap(({ subject }) => subject.game.ruleset.maneuvers).find((maneuver) => maneuver.id === id)!;
}

/** Of the rulings of the whole study, those that one maneuver brings in. */
function restingOn({ rulings }: Plan, maneuver: Maneuver<unknown, unknown>): string[] {
  const own = rulingKeysOf(maneuver).map((key) => key.replace(/^(actor|target)/, ""));
  return rulings.map(({ key }) => key).filter((key) => own.some((each) => key.endsWith(each)));
}

function rowsOf(
  { variant, cell, maneuver, figures, isExact, verdict, reason }: Judgment & Pick<Row, "variant" | "cell">,
  trials: number,
): Row[] {
  const method = isExact ? "exact" : "sample";
  const note = `${verdict}: ${reason}${isExact ? "" : " (best found)"}`;
  const metrics = Object.keys(figures).length > 0 ? Object.keys(figures) : ["gain"];
  return metrics.map((metric): Row => {
    const heading = { variant, maneuver, cell, metric, sd: null, method, note } as const;
    const [value, error] = figures[metric as keyof typeof figures] ?? [];
    if (value === undefined || error === undefined)
      return { ...heading, value: null, low: null, high: null, trials: null, missing: "not judged" };
    // Rounding error leaves a trace where two solves agree, and a trace below zero would read as a loss.
    const trim = (figure: number) => (Number.isNaN(figure) ? null : Number(figure.toFixed(isExact ? 8 : 4)) + 0);
    return {
      ...heading,
      value: trim(value),
      low: trim(value - Z * error),
      high: trim(value + Z * error),
      trials: isExact ? null : trials,
    };
  });
}
