import type { Maneuver } from "../engine/maneuver.ts";
import { rulingKeysOf } from "../engine/maneuver.ts";
import { assembleResults, outlineOf } from "../study/assemble-results.ts";
import { labelsOf } from "../study/cells.ts";
import { Z } from "../study/estimate.ts";
import type { Executor, OnWork } from "../study/executor.ts";
import { unique } from "../study/lists.ts";
import type { Plan } from "../study/plan.ts";
import type { Outline, Results, Row } from "../study/results.ts";
import { PLANNING_WORK } from "../study/run-study.ts";
import { trialsFor } from "../study/sampling.ts";
import { fightAt, JUDGING } from "./judging.ts";
import type { Judgment } from "./restricted-play.ts";
import { BALANCE_METRICS, linesToJudge, unjudged } from "./restricted-play.ts";

export function balanceWork({ units }: Plan): number {
  return units.length * PLANNING_WORK;
}

/** Judges every maneuver in every cell of a fight sim. */
export async function runBalance(plan: Plan, executor: Executor, onWork?: OnWork): Promise<Results> {
  const { sim, units } = plan;
  const fights = units.map((unit) => fightAt(sim, unit));

  const judged = await Promise.all(
    units.map(async ({ variant, cell, refusal }, index) => {
      const result = refusal
        ? linesToJudge(fights[index]!.matchup).map(({ action }) => unjudged(action, refusal, true))
        : (await executor.run(JUDGING, sim.source, [{ variant, cell }]))[0]!;

      onWork?.(PLANNING_WORK);
      const labels = labelsOf(sim, cell);
      return result.map((judgment) => ({
        variant: sim.variants[variant]!.name,
        cell: labels,
        ...judgment,
      }));
    }),
  );
  const ids = [...new Set(judged.flat().map(({ maneuver }) => maneuver))];
  const variants = sim.variants.map(({ name }) => name);
  const judgments = judged
    .flat()
    .sort(
      (a, b) =>
        variants.indexOf(a.variant) - variants.indexOf(b.variant) || ids.indexOf(a.maneuver) - ids.indexOf(b.maneuver),
    );
  const rows = judgments.flatMap((judgment) => rowsOf(judgment, trialsFor(sim.sampling)));
  const goalsOf = (id: string) =>
    unique(judgments.flatMap(({ maneuver, goal }) => (maneuver === id && goal ? goal : []))).join(" or ");
  return {
    ...assembleResults(plan, rows, 0, balanceOutline(plan, ids, goalsOf)),
    verdicts: judgments.map(({ variant, cell, maneuver, verdict, reason, goal, isExact, isExtra, replacedBy }) => ({
      variant,
      cell,
      maneuver,
      verdict,
      reason,
      goal,
      play: isExact ? "solved" : "best found",
      isExtra,
      replacedBy,
      rulings: restingOn(plan, maneuverOf(plan, maneuver)),
    })),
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
