import { choice } from "../../document/field.ts";
import { at, InputError, type Origin } from "../../document/input-error.ts";
import { byRowOrder, type Plan } from "../../study/plan/plan.ts";
import type { Outline } from "../../study/results.ts";
import { outlineOf } from "../../study/run/assemble-results.ts";
import { type Costed, type Executor, type OnWork, outputsOf } from "../../study/run/executor.ts";
import type { Method } from "../../study/run/measure.ts";
import { type Heading, headingOf, toDigits } from "../../study/run/rows.ts";
import { type Contest, contestCost, DIFFERENCING, type Differences } from "./differencing.ts";
import type { Difference } from "./paired-tally.ts";

export interface DifferenceRow extends Heading, Difference {
  /** The variant or the maneuver that it is measured against. */
  against: string;
  metric: string;
}

/** What `compare.json` holds. */
export interface Comparison extends Outline {
  between: "variants" | "maneuvers";
  /** By variant, maneuver, cell and metric. */
  rows: DifferenceRow[];
}

export interface ComparisonPlan {
  plan: Plan;
  between: Comparison["between"];
  against: string;
  jobs: Costed<Contest>[];
}

/** `against` names a variant or a maneuver. By default it is the base or, where there are no variants, the first maneuver. */
export function planComparison(plan: Plan, method: Method, against?: { name: string; origin: Origin }): ComparisonPlan {
  const { sim } = plan;
  const idsOf = (variant: number) => sim.variants[variant]!.subject.maneuvers.map(({ id }) => id);
  const variants = sim.variants.map(({ name }) => name);
  const options = [variants, idsOf(0)].filter((names) => names.length > 1).flat();
  if (options.length === 0) {
    throw new InputError('there is nothing to compare; give the sim "variants", or a second maneuver', {
      file: sim.source.file,
    });
  }
  const name = against
    ? at(against.origin, () => choice("", options, "What to compare with").read(against.name))
    : options[0]!;
  const between = variants.length > 1 && variants.includes(name) ? "variants" : "maneuvers";

  const jobs = plan.units.flatMap((unit): Costed<Contest>[] => {
    const { variant, maneuver, cell } = unit;
    const id = idsOf(variant)[maneuver]!;
    if (name !== (between === "variants" ? variants[variant] : id)) return [];
    const all =
      between === "variants"
        ? variants.map((_, other) => ({ variant: other, maneuver: idsOf(other).indexOf(id) }))
        : idsOf(variant).map((_, other) => ({ variant, maneuver: other }));
    const rivals = all.filter((each) => each.maneuver >= 0 && (each.variant !== variant || each.maneuver !== maneuver));
    const input = { cell, method, reference: { variant, maneuver }, rivals };
    return [{ input, cost: contestCost(sim, unit, input) }];
  });
  return { plan, between, against: name, jobs };
}

export async function runComparison(
  { plan, between, against, jobs }: ComparisonPlan,
  executor: Executor,
  onWork?: OnWork,
): Promise<Comparison> {
  const { sim } = plan;
  const outputs = await outputsOf(executor, DIFFERENCING, sim.source, jobs, onWork);
  const rows = jobs
    .flatMap(({ input: { cell, rivals } }, job) =>
      rivals.map((rival, index) => ({ ...rival, cell, differences: outputs[job]![index]! })),
    )
    .sort(byRowOrder)
    .flatMap(({ differences, ...unit }) => differenceRows({ ...headingOf(sim, unit), against }, differences));
  return { ...outlineOf(plan), between, rows };
}

/** A row for each metric, under one heading. */
export function differenceRows<H>(heading: H, differences: Differences): (H & Difference & { metric: string })[] {
  return Object.entries(differences).map(([metric, difference]) => ({ ...heading, metric, ...trimmed(difference) }));
}

function trimmed(difference: Difference): Difference {
  const trim = (figure: number | null) => (figure === null ? null : toDigits(figure, difference.method));
  const { from, to, value, low, high, spread } = difference;
  return {
    ...difference,
    from: trim(from),
    to: trim(to),
    value: trim(value),
    low: trim(low),
    high: trim(high),
    spread: trim(spread)!,
  };
}
