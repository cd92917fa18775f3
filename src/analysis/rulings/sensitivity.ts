import { InputError, type Origin } from "../../document/input-error.ts";
import { looseName, suggest } from "../../formula/nearest.ts";
import { unique } from "../../study/lists.ts";
import type { Plan, PlannedUnit } from "../../study/plan/plan.ts";
import { trialsFor } from "../../study/read/sampling.ts";
import type { Outline } from "../../study/results.ts";
import { outlineOf } from "../../study/run/assemble-results.ts";
import { Z } from "../../study/run/estimate.ts";
import { type Costed, type Executor, type OnWork, outputsOf } from "../../study/run/executor.ts";
import type { Method } from "../../study/run/measure.ts";
import { type Heading, headingOf } from "../../study/run/rows.ts";
import { PLANNING_WORK } from "../../study/run/run-study.ts";
import type { Sim } from "../../study/sim.ts";
import { judgePlaces } from "../balance/judging.ts";
import type { Judgment } from "../balance/judgment.ts";
import { balanceOutline } from "../balance/run-balance.ts";
import { differenceRows } from "../compare/compare.ts";
import { type Contest, contestCost, DIFFERENCING } from "../compare/differencing.ts";
import type { Difference } from "../compare/paired-tally.ts";
import { type OtherReading, otherReadingsAt } from "./other-readings.ts";

export interface SwingRow extends Heading, Difference, Omit<OtherReading, "meaning"> {
  metric: string;
  /** In a balance study, the verdict under our reading and under this one. */
  verdicts?: [from: string, to: string];
}

/** What `rulings.json` holds. */
export interface Sensitivity extends Outline {
  isBalance: boolean;
  /** Only some of the rulings were asked for. */
  isNarrowed: boolean;
  /** By key, what each ruling that was varied means. */
  meanings: Record<string, string>;
  rows: SwingRow[];
}

export interface SensitivityPlan {
  plan: Plan;
  method: Method;
  cost: number;
  isNarrowed: boolean;
  units: { unit: PlannedUnit; doubts: OtherReading[] }[];
}

/** `only` narrows it to the keys that have any of those words in them. */
export function planSensitivity(
  plan: Plan,
  method: Method,
  variant: number,
  only?: { words: string[]; origin: Origin },
): SensitivityPlan {
  const { sim } = plan;
  // Where a maneuver is not allowed, it may be a ruling that forbids it.
  const all = plan.units
    .filter((unit) => unit.variant === variant && !(sim.isBalance && unit.refusal))
    .map((unit) => ({ unit, doubts: otherReadingsAt(sim, unit) }));
  const keys = unique(all.flatMap(({ doubts }) => doubts.map(({ key }) => key)));
  const matches = (word: string, key: string) => looseName(key).includes(looseName(word));
  const stray = only?.words.find((word) => !keys.some((key) => matches(word, key)));
  if (stray) throw new InputError(`this sim rests on no ruling "${stray}". ${suggest(stray, keys)}`, only!.origin);

  const units = all.map(({ unit, doubts }) => ({
    unit,
    doubts: doubts.filter(({ key }) => only?.words.some((word) => matches(word, key)) ?? true),
  }));
  const cost = units.reduce(
    (sum, { unit, doubts }) =>
      sum + (sim.isBalance ? PLANNING_WORK * (1 + doubts.length) : contestOf(sim, unit, doubts, method).cost),
    0,
  );
  return { plan, method, cost, units, isNarrowed: only !== undefined };
}

function contestOf(sim: Sim, unit: PlannedUnit, doubts: OtherReading[], method: Method): Costed<Contest> {
  const reference = { variant: unit.variant, maneuver: unit.maneuver };
  const rivals = doubts.map(({ key, tried }) => ({ ...reference, trying: { [key]: tried } }));
  const input = { cell: unit.cell, method, reference, rivals };
  return { input, cost: contestCost(sim, unit, input) };
}

export async function runSensitivity(
  planned: SensitivityPlan,
  executor: Executor,
  onWork?: OnWork,
): Promise<Sensitivity> {
  const { plan, units, isNarrowed } = planned;
  const { isBalance } = plan.sim;
  const meanings = Object.fromEntries(units.flatMap(({ doubts }) => doubts.map(({ key, meaning }) => [key, meaning])));
  const rows = await (isBalance ? verdictSwings : resultSwings)(planned, executor, onWork);
  const outline = isBalance ? balanceOutline(plan, unique(rows.map(({ maneuver }) => maneuver))) : outlineOf(plan);
  return { ...outline, ...(isBalance && { charts: ["gain"] }), isBalance, isNarrowed, meanings, rows };
}

async function resultSwings(
  { plan: { sim }, method, units }: SensitivityPlan,
  executor: Executor,
  onWork?: OnWork,
): Promise<SwingRow[]> {
  const jobs = units.map(({ unit, doubts }) => contestOf(sim, unit, doubts, method));
  const outputs = await outputsOf(executor, DIFFERENCING, sim.source, jobs, onWork);
  return units.flatMap(({ unit, doubts }, job) =>
    doubts.flatMap(({ meaning: _, ...doubt }, rival) =>
      differenceRows({ ...headingOf(sim, unit), ...doubt }, outputs[job]![rival]!),
    ),
  );
}

/** Judges each cell again under each reading. */
async function verdictSwings(
  { plan: { sim }, units }: SensitivityPlan,
  executor: Executor,
  onWork?: OnWork,
): Promise<SwingRow[]> {
  const places = units.flatMap(({ unit: { variant, cell }, doubts }) =>
    [{}, ...doubts.map(({ key, tried }) => ({ [key]: tried }))].map((trying) => ({ variant, cell, trying })),
  );
  const outputs: Judgment[][] = [];
  await judgePlaces(sim, places, executor, ({ judgments }, index) => {
    outputs[index] = judgments;
    onWork?.(PLANNING_WORK);
  });
  return units.flatMap(({ unit, doubts }) => {
    const [ours, ...others] = outputs.splice(0, 1 + doubts.length);
    return doubts.flatMap(({ meaning: _, ...doubt }, rival) =>
      ours!.map((before, index): SwingRow => {
        const after = others[rival]![index]!;
        const heading = { ...headingOf(sim, unit), maneuver: before.maneuver, ...doubt };
        const [row] = differenceRows(heading, { gain: gainDifference(before, after, trialsFor(sim.sampling)) });
        return { ...row!, verdicts: [before.verdict, after.verdict] };
      }),
    );
  });
}

function gainDifference(before: Judgment, after: Judgment, trials: number): Difference {
  const [from = null, fromError = 0] = before.figures.gain ?? [];
  const [to = null, toError = 0] = after.figures.gain ?? [];
  const value = from === null || to === null ? null : Number((to - from).toFixed(6)) + 0;
  const margin = Z * Math.hypot(fromError, toError);
  const isExact = before.play === "solved" && after.play === "solved";
  return {
    from,
    to,
    value,
    low: value === null ? null : value - margin,
    high: value === null ? null : value + margin,
    spread: isExact ? 0 : fromError * Math.sqrt(trials),
    trials: isExact ? null : trials,
    method: isExact ? "exact" : "sample",
    note: isExact ? "" : "best found",
  };
}
