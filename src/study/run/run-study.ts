import { mergeEach, type Tally, totalWeight } from "../../engine/histogram.ts";
import { type Found, searchAhead } from "../../fight/best-play.ts";
import { middleCell } from "../plan/cells.ts";
import type { Plan, PlannedUnit } from "../plan/plan.ts";
import { trialsFor } from "../read/sampling.ts";
import type { Finished, Results } from "../results.ts";
import type { Sampling, Sim } from "../sim.ts";
import { BATCH_COST, type Costed, type Executor, type OnWork, workThrough } from "./executor.ts";
import type { Measurement, Method } from "./measure.ts";
import { fightOf, type Job, MEASURING, SEARCHING } from "./measuring.ts";
import { headingOf, measuredRows, refusedRows } from "./rows.ts";
import { CHUNK_TRIALS } from "./sample.ts";
import { areFewCells, share } from "./shared-jobs.ts";
import { withSharedParts } from "./shared-parts.ts";
import { shareToPrecision } from "./shared-precision.ts";
import { streamMeasured } from "./streamed-study.ts";

export const PLANNING_WORK = 30_000_000;
const SETUP_WORK = 3000;
const SOLVING_WORK_PER_EFFORT = 20_000;

export function unitCost(sim: Sim, { effort, refusal, plansAhead }: PlannedUnit, method: Method): number {
  if (refusal) return 0;
  if (plansAhead) return PLANNING_WORK;
  if (method !== "sample") return SETUP_WORK + effort * SOLVING_WORK_PER_EFFORT;
  const { sampling } = sim;
  const trials =
    "trials" in sampling ? sampling.trials : Math.min(sampling.most, sampling.least + 0.5 / sampling.precision ** 2);
  return SETUP_WORK + effort * trials;
}

export type MethodOf = (unit: PlannedUnit) => Method;
export type OnFinished = (unit: PlannedUnit, finished: Finished) => void;

type Share = Costed<Job> & { unit: PlannedUnit };

function trialsInBatch({ effort }: PlannedUnit): number {
  return Math.ceil(BATCH_COST / effort / CHUNK_TRIALS) * CHUNK_TRIALS;
}

/** A large unit is split, so that all batches take about as long. */
function* sharesOf(
  sim: Sim,
  units: readonly PlannedUnit[],
  methodOf: MethodOf,
  found: Map<PlannedUnit, Found | undefined>,
): Generator<Share> {
  const { sampling } = sim;
  for (const unit of units) {
    const method = methodOf(unit);
    const cost = unitCost(sim, unit, method);
    const input = { variant: unit.variant, cell: unit.cell, maneuver: unit.maneuver, method };
    if (method !== "sample" || !("trials" in sampling) || cost <= BATCH_COST || unit.plansAhead) {
      yield { unit, input: { ...input, found: found.get(unit) }, cost };
      continue;
    }
    const size = trialsInBatch(unit);
    for (let from = 0; from < sampling.trials; from += size) {
      const to = Math.min(sampling.trials, from + size);
      yield { unit, input: { ...input, part: [from, to] }, cost: (cost * (to - from)) / sampling.trials };
    }
  }
}

export async function runStudy(plan: Plan, method: Method, executor: Executor, onWork?: OnWork): Promise<Results> {
  const finished: Finished[] = [];
  await measureUnits(plan, plan.units, () => method, executor, keepIn(finished), onWork);
  return assembleMeasured(plan, finished);
}

export function keepIn(finished: Finished[]): OnFinished {
  return ({ index }, each) => {
    finished[index] = withSharedParts(each);
  };
}

/** Turns measurements into rows as they arrive, so that no histogram is kept longer than it must be. */
export async function measureUnits(
  { sim }: Plan,
  units: readonly PlannedUnit[],
  methodOf: MethodOf,
  executor: Executor,
  onFinished: OnFinished,
  onWork?: OnWork,
): Promise<void> {
  for (const unit of units) if (unit.refusal) onFinished(unit, refusedUnit(sim, unit, methodOf(unit)));
  const allowed = units.filter(({ refusal }) => !refusal);
  const { sampling } = sim;
  if ("precision" in sampling && areWorthSharing(sim, allowed, methodOf, executor)) {
    for (const unit of allowed) {
      const measurement = await shareToPrecision(executor, sim.source, unit, sampling, trialsInBatch(unit));
      onWork?.(unitCost(sim, unit, "sample"));
      onFinished(unit, measuredUnit(sim, unit, measurement));
    }
    return;
  }
  const planning = allowed.filter(({ plansAhead }) => plansAhead);
  const searchesFirst = planning.length > 0 && areFewCells(planning.length, executor);
  const found = searchesFirst ? await searchTogether(sim, planning, executor) : new Map();
  const shares = sharesOf(sim, allowed, methodOf, found);
  const parts = new Parts(sampling);
  await workThrough(executor, MEASURING, sim.source, shares, ({ unit, input: { part }, cost }, measurement) => {
    onWork?.(cost);
    const whole = part && measurement.method === "sample" ? parts.join(unit, part, measurement.tallies) : measurement;
    if (whole) onFinished(unit, measuredUnit(sim, unit, whole));
  });
}

async function searchTogether(sim: Sim, units: readonly PlannedUnit[], executor: Executor) {
  const searches = units.map(async (unit) => {
    const place = { variant: unit.variant, cell: unit.cell };
    const search = searchAhead(fightOf(sim, place).matchup);
    return [unit, await share(search, executor, SEARCHING, sim.source, place)] as const;
  });
  return new Map(await Promise.all(searches));
}

/** Whether, taken whole, these long units would leave a worker idle. Sharing one wastes the batches that are played ahead. */
function areWorthSharing(
  sim: Sim,
  units: readonly PlannedUnit[],
  methodOf: MethodOf,
  { concurrency }: Executor,
): boolean {
  const isLong = (unit: PlannedUnit) =>
    methodOf(unit) === "sample" && !unit.plansAhead && unitCost(sim, unit, "sample") > concurrency * BATCH_COST;
  return units.length < concurrency - 1 && units.every(isLong);
}

export function refusedUnit(sim: Sim, unit: PlannedUnit, method: Method): Finished {
  const rows = refusedRows(headingOf(sim, unit), unit.metrics, method === "sample" ? "sample" : "exact", unit.refusal!);
  return { rows, trials: 0 };
}

export function measuredUnit(sim: Sim, unit: PlannedUnit, measurement: Measurement): Finished {
  const heading = headingOf(sim, unit);
  const policies = measurement.policies?.map((policy) => ({ variant: heading.variant, cell: heading.cell, ...policy }));
  return {
    rows: measuredRows(heading, unit.metrics, measurement, unit.cell === middleCell(sim)),
    trials: measurement.method === "sample" ? Math.max(...measurement.tallies.map(totalWeight)) : 0,
    ...(policies?.length && { policies }),
  };
}

export function assembleMeasured(plan: Plan, finished: readonly Finished[]): Results {
  const { results } = streamMeasured(plan, finished);
  return { ...results, rows: [...results.rows] };
}

/** Adds up the parts of units that were shared out. */
class Parts {
  private readonly unfinished = new Map<PlannedUnit, { tallies: Tally[]; played: number }>();

  constructor(private readonly sampling: Sampling) {}

  /** Undefined until the last part is in. */
  join(unit: PlannedUnit, [from, to]: [number, number], part: Tally[]): Measurement | undefined {
    const earlier = this.unfinished.get(unit);
    const tallies = mergeEach(earlier?.tallies, part);
    const played = (earlier?.played ?? 0) + to - from;
    if (played < trialsFor(this.sampling)) {
      this.unfinished.set(unit, { tallies, played });
      return undefined;
    }
    this.unfinished.delete(unit);
    return { method: "sample", tallies };
  }
}
