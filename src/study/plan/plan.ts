import { readField } from "../../document/document.ts";
import { choice } from "../../document/field.ts";
import type { Metrics } from "../../engine/metric.ts";
import { briefWarnings } from "../../rosters/warnings.ts";
import { inputNotes } from "../read/input-notes.ts";
import { Rulings } from "../read/rulings.ts";
import { SCENARIO } from "../read/scenarios.ts";
import type { MetricInfo, RulingInfo } from "../results.ts";
import type { Sim } from "../sim.ts";
import { cellCount, openCell, type Place } from "./cells.ts";
import { idleWarnings } from "./idle-keys.ts";
import { unevenWarnings } from "./matches.ts";
import { playbookWarnings } from "./playbook-check.ts";
import { refuseIfTooLarge } from "./sizes.ts";

/** One maneuver in one place: the unit of work, and of rows. */
export interface Unit extends Place {
  maneuver: number;
}

export function byRowOrder(a: Unit, b: Unit): number {
  return a.variant - b.variant || a.maneuver - b.maneuver || a.cell - b.cell;
}

export interface PlannedUnit extends Unit {
  /** Its place among the plan's units. */
  index: number;
  metrics: Metrics;
  refusal: string | undefined;
  effort: number;
  plansAhead: boolean;
}

/** A sim with every cell checked, so that no bad input is left to find once the work starts. */
export interface Plan {
  sim: Sim;
  units: PlannedUnit[];
  metrics: MetricInfo[];
  charts: string[];
  rulings: RulingInfo[];
  warnings: string[];
  /** Those of the warnings that tell how its input was read, in brief. */
  inputWarnings: string[];
}

/** The search for idle keys takes long, and needs the whole sweep. */
export function planSim(sim: Sim, { seeksIdleKeys = !sim.isBalance } = {}): Plan {
  const cells = cellCount(sim);
  refuseIfTooLarge(sim);
  const units: PlannedUnit[] = [];
  const metrics = new Map<string, MetricInfo>();
  const rulings = new Rulings(sim);
  const used = new Set<string>();
  sim.variants.forEach((_, variant) => {
    let shared: Metrics[] | undefined;
    for (let cell = 0; cell < cells; cell++) {
      const { resolver, experiments } = openCell(sim, { variant, cell });
      // Every cell of a variant has the same metrics, so one copy serves.
      shared ??= experiments.map((experiment) => experiment.metrics);
      experiments.forEach(({ refusal, effort, plansAhead = false }, maneuver) => {
        const index = units.length;
        units.push({ index, variant, cell, maneuver, metrics: shared![maneuver]!, refusal, effort, plansAhead });
      });
      rulings.gather(variant, resolver, cell);
      for (const { name } of resolver.templatesUsed) used.add(name);
    }
    for (const [id, { label, kind, given }] of shared!.flatMap(Object.entries)) {
      if (!metrics.has(id)) metrics.set(id, { id, label, kind, given });
    }
  });
  const chartable = choice("", [...metrics.keys()], "A metric to chart");
  const picked = sim.charts?.map((entry) => readField(entry, chartable));
  const charts = [...new Set(picked ?? sim.variants[0]!.subject.usualCharts ?? metrics.keys())];
  const inputWarnings = briefWarnings(inputNotes(sim, sim.variants), used);
  return {
    sim,
    inputWarnings,
    units,
    metrics: [...metrics.values()],
    charts,
    rulings: rulings.list(),
    warnings: [
      ...inputWarnings,
      ...unevenWarnings(sim),
      ...scenarioWarnings(sim),
      ...(seeksIdleKeys || sim.isBalance ? playbookWarnings(sim, units) : []),
      ...(seeksIdleKeys && !units.some(({ plansAhead }) => plansAhead) ? idleWarnings(sim) : []),
    ],
  };
}

function scenarioWarnings({ source, axes, isBalance, scenarioNames = [], written }: Sim): string[] {
  if (!isBalance && scenarioNames.length > 1 && !Object.hasOwn(written.set ?? {}, SCENARIO))
    return [
      `${source.file}: a fight is played one scenario at a time, so this is ${scenarioNames[0]}; --set ${SCENARIO}=NAME picks another`,
    ];
  return (isBalance && scenarioNames.length > 0 ? axes : [])
    .filter(({ key, points }) => key.startsWith("rules.") && points.length > 1)
    .map(
      ({ key }) =>
        `${source.file}: a review gives one verdict over all its cells, so it mixes the values of ${key}. For a verdict on each, make them variants`,
    );
}
