import type { Policy } from "../engine/experiment.ts";
import { mergeTallies, type Tally, totalWeight } from "../engine/histogram.ts";
import { assembleResults } from "./assemble-results.ts";
import { cellCount, labelsOf, middleCell } from "./cells.ts";
import type { Costed, Executor, OnWork } from "./executor.ts";
import { BATCH_COST, workThrough } from "./executor.ts";
import { CHUNK_TRIALS, type Measurement, type Method } from "./measure.ts";
import type { Job } from "./measuring.ts";
import { MEASURING } from "./measuring.ts";
import type { Plan, PlannedUnit } from "./plan.ts";
import type { PlacedPolicy, Results, Row } from "./results.ts";
import type { Heading } from "./rows.ts";
import { headingOf, measuredRows, refusedRows } from "./rows.ts";
import type { Sim } from "./sim.ts";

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

export function workOf(plan: Plan, method: Method): number {
  return plan.units.reduce((sum, unit) => sum + unitCost(plan.sim, unit, method), 0);
}

type Share = Costed<Job> & { unit: PlannedUnit };

/** A large unit is split, so that all batches take about as long. */
function* sharesOf(plan: Plan, method: Method): Generator<Share> {
  const { sampling } = plan.sim;
  for (const unit of plan.units.filter(({ refusal }) => !refusal)) {
    const cost = unitCost(plan.sim, unit, method);
    const input = { variant: unit.variant, cell: unit.cell, maneuver: unit.maneuver, method };
    if (method !== "sample" || !("trials" in sampling) || cost <= BATCH_COST || unit.plansAhead) {
      yield { unit, input, cost };
      continue;
    }
    const size = Math.ceil(BATCH_COST / unit.effort / CHUNK_TRIALS) * CHUNK_TRIALS;
    for (let from = 0; from < sampling.trials; from += size) {
      const to = Math.min(sampling.trials, from + size);
      yield { unit, input: { ...input, part: [from, to] }, cost: (cost * (to - from)) / sampling.trials };
    }
  }
}

export async function runStudy(plan: Plan, method: Method, executor: Executor, onWork?: OnWork): Promise<Results> {
  const collector = new Collector(plan, method);
  await workThrough(executor, MEASURING, plan.sim.source, sharesOf(plan, method), (share, measurement) => {
    collector.add(share, measurement);
    onWork?.(share.cost);
  });
  const policies = collector.policies();
  return { ...assembleResults(plan, collector.inOrder(), collector.trials), ...(policies.length > 0 && { policies }) };
}

/** Turns measurements into rows as they arrive, so that no histogram is kept longer than it must be. */
class Collector {
  trials = 0;
  private readonly rows = new Map<PlannedUnit, Row[]>();
  private readonly unfinished = new Map<PlannedUnit, { tallies: Tally[]; played: number }>();
  private readonly found = new Map<PlannedUnit, Policy[]>();
  private readonly labels: Row["cell"][];
  private readonly middle: number;

  constructor(
    private readonly plan: Plan,
    method: Method,
  ) {
    this.labels = Array.from({ length: cellCount(plan.sim) }, (_, cell) => labelsOf(plan.sim, cell));
    this.middle = middleCell(plan.sim);
    for (const unit of plan.units) {
      if (unit.refusal)
        this.rows.set(
          unit,
          refusedRows(this.heading(unit), unit.metrics, method === "sample" ? method : "exact", unit.refusal),
        );
    }
  }

  add({ unit, input: { part } }: Share, measurement: Measurement): void {
    const whole = part && measurement.method === "sample" ? this.join(unit, part, measurement.tallies) : measurement;
    if (!whole) return;
    if (whole.policies?.length) this.found.set(unit, whole.policies);
    if (whole.method === "sample") this.trials += Math.max(...whole.tallies.map(totalWeight));
    this.rows.set(unit, measuredRows(this.heading(unit), unit.metrics, whole, unit.cell === this.middle));
  }

  policies(): PlacedPolicy[] {
    return this.plan.units.flatMap((unit) => {
      const { variant, cell } = this.heading(unit);
      return this.found.get(unit)?.map((policy) => ({ variant, cell, ...policy })) ?? [];
    });
  }

  inOrder(): Row[] {
    const units = this.plan.units.toSorted(
      (a, b) => a.variant - b.variant || a.maneuver - b.maneuver || a.cell - b.cell,
    );
    return units.flatMap((unit) => this.rows.get(unit)!);
  }

  private join(unit: PlannedUnit, [from, to]: [number, number], part: Tally[]): Measurement | undefined {
    const earlier = this.unfinished.get(unit);
    const tallies = earlier ? part.map((tally, index) => mergeTallies([tally, earlier.tallies[index]!])) : part;
    const played = (earlier?.played ?? 0) + to - from;
    const { sampling } = this.plan.sim;
    if ("trials" in sampling && played < sampling.trials) {
      this.unfinished.set(unit, { tallies, played });
      return undefined;
    }
    this.unfinished.delete(unit);
    return { method: "sample", tallies };
  }

  private heading(unit: PlannedUnit): Heading {
    return headingOf(this.plan.sim, unit, this.labels[unit.cell]);
  }
}
