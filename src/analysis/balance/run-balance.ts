import { type Maneuver, rulingKeysOf } from "../../engine/maneuver.ts";
import { unique } from "../../study/lists.ts";
import { openCell } from "../../study/plan/cells.ts";
import type { Plan, PlannedUnit } from "../../study/plan/plan.ts";
import { reviewedAmong } from "../../study/read/readings.ts";
import { trialsFor } from "../../study/read/sampling.ts";
import type { Finished, OtherVerdict, Outline, PlacedVerdict, Results, Row } from "../../study/results.ts";
import { assembleResults, outlineOf } from "../../study/run/assemble-results.ts";
import { Z } from "../../study/run/estimate.ts";
import type { Executor, OnWork } from "../../study/run/executor.ts";
import { type Heading, headingOf } from "../../study/run/rows.ts";
import { keepIn, type OnFinished, PLANNING_WORK } from "../../study/run/run-study.ts";
import type { FinishedUnits } from "../../study/run/streamed-study.ts";
import type { Sim, Variant } from "../../study/sim.ts";
import { asScalar } from "../rulings/alternatives.ts";
import { fightAt, judgePlaces } from "./judging.ts";
import { BALANCE_METRICS, type Judgment, unjudged } from "./judgment.ts";
import { type Judged, linesToJudge } from "./restricted-play.ts";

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
  const finish = (unit: PlannedUnit, { judgments, policies }: Judged, readings: OtherVerdict[] = []) => {
    const { variant, cell } = headingOf(sim, unit);
    const verdicts = judgments.map(({ figures: _, ...judgment }): PlacedVerdict => {
      return { variant, cell, ...judgment, rulings: restingOn(plan, maneuverOf(plan, judgment.maneuver)) };
    });
    onFinished(unit, {
      rows: judgments.flatMap((judgment) => rowsOf({ ...judgment, variant, cell }, trialsFor(sim.sampling))),
      trials: 0,
      verdicts,
      ...(readings.length > 0 && { readings }),
      ...(policies.length > 0 && { policies: policies.map((policy) => ({ variant, cell, ...policy })) }),
    });
    onWork?.(PLANNING_WORK);
  };
  for (const unit of units) {
    const { refusal } = unit;
    if (!refusal) continue;
    const judgments = linesToJudge(fightAt(sim, unit).matchup).map(({ action }) => unjudged(action, refusal, true));
    finish(unit, { judgments, policies: [] });
  }
  const allowed = units.filter(({ refusal }) => !refusal);
  const parts = allowed.flatMap((unit) => {
    const { variant, cell } = unit;
    const readings = readingsAt(sim, unit);
    const whole = { unit, readings, done: [] as Judged[], left: 1 + readings.length };
    const others = readings.map(({ maneuver, trying }) => ({ only: maneuver, trying, isGlance: true }));
    return [{}, ...others].map((terms, part) => ({ whole, part, place: { variant, cell, ...terms } }));
  });
  const places = parts.map(({ place }) => place);
  await judgePlaces(sim, places, executor, (judged, index) => {
    const { whole, part } = parts[index]!;
    const { unit, readings, done } = whole;
    done[part] = judged;
    if (--whole.left > 0) return;
    const { variant, cell } = headingOf(sim, unit);
    const others = readings.map(({ changes, isFix }, place) => ({
      variant,
      cell,
      changes,
      isFix,
      ...done[place + 1]!.judgments[0]!,
    }));
    finish(unit, done[0]!, others);
  });
}

/** Those of the sim's readings that are of a maneuver judged here, and that are not already in force. */
function readingsAt(sim: Sim, { variant, cell }: PlannedUnit) {
  if (!sim.readings || variant !== reviewedAmong(sim.variants)) return [];
  const { resolver } = openCell(sim, { variant, cell });
  const ids = linesToJudge(fightAt(sim, { variant, cell }).matchup).map(({ action }) => action.id);
  return sim.readings.flatMap((reading) => {
    const changes = Object.entries(reading.trying).flatMap(([key, to]) => {
      const field = resolver.schema.field(key)!;
      const from = asScalar(resolver.value(key));
      return from === asScalar(field.read(to)) ? [] : { key, from, to, meaning: field.meaning };
    });
    return changes.length > 0 && ids.includes(reading.maneuver) ? { ...reading, changes } : [];
  });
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
  const policies = all.flatMap((each) => each.policies ?? []);
  return {
    ...assembleResults(plan, all.flatMap(({ rows }) => rows).sort(inOrder), 0, balanceOutline(plan, ids, goalsOf)),
    ...(policies.length > 0 && { policies }),
    verdicts,
    ...(plan.sim.readings && { readings: all.flatMap((each) => each.readings ?? []) }),
  };
}

/** A balance study is about the maneuvers that it judges, in place of its fight. */
export function balanceOutline(plan: Plan, ids: string[], goalOf = (_id: string) => ""): Outline {
  const { variants, source } = plan.sim;
  const isFirstFixed = variants
    .flatMap((each): Variant[] => each.scenarios ?? [each])
    .some(({ settings }) => settings.has("situation.first"));
  return {
    ...outlineOf(plan),
    maneuvers: ids
      .map((id) => maneuverOf(plan, id))
      .map(({ id, name, rule }) => ({ id, name, rule, cost: goalOf(id) && `goal: ${goalOf(id)}` })),
    metrics: Object.entries(BALANCE_METRICS).map(([id, label]) => ({
      id,
      label,
      kind: "amount",
      isInPoints: label.endsWith("in points"),
    })),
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
  { variant, cell, maneuver, figures, play, verdict, reason }: Judgment & Pick<Row, "variant" | "cell">,
  trials: number,
): Row[] {
  const note = `${verdict}: ${reason}${play === "solved" ? "" : " (best found)"}`;
  const heading = { variant, maneuver, cell };
  if (!figures.gain) {
    const blank = { value: null, low: null, high: null, trials: null, missing: "not judged" } as const;
    return [{ ...heading, metric: "gain", sd: null, method: play === "solved" ? "exact" : "sample", note, ...blank }];
  }
  return Object.entries(figures).map(([metric, [value, error]]): Row => {
    const isExact = error === 0;
    const end = (way: number) => Number((value + way * Z * error).toFixed(isExact ? 8 : 4)) + 0;
    const method = isExact ? "exact" : "sample";
    return {
      ...heading,
      metric,
      sd: null,
      method,
      note,
      value,
      low: metric.startsWith("uses") ? Math.max(0, end(-1)) : end(-1),
      high: end(1),
      trials: isExact ? null : trials,
    };
  });
}
