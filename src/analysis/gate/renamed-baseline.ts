import { dice } from "../../dice/dice.ts";
import { DiceError } from "../../dice/term.ts";
import type { Scalar } from "../../document/entry.ts";
import { splitOutsideBrackets } from "../../formula/brackets.ts";
import { looseName } from "../../formula/nearest.ts";
import { groupBy, unique } from "../../study/lists.ts";
import type { Plan } from "../../study/plan/plan.ts";
import type { Baseline } from "./baseline.ts";

/** The baseline in the sim's present spellings, so that an edit which changes nothing is no drift. */
export function inPresentNames(baseline: Baseline, { sim, metrics }: Plan): Baseline {
  const { cells } = baseline;
  const variant = renamer(
    cells.map((cell) => cell.variant),
    sim.variants.map(({ name }) => name),
  );
  const maneuver = renamer(
    cells.map((cell) => cell.maneuver),
    sim.variants.flatMap(({ subject }) => subject.maneuvers.map(({ id }) => id)),
  );
  const metric = renamer(
    cells.flatMap((cell) => Object.keys(cell.metrics)),
    sim.isBalance ? [] : metrics.map(({ id }) => id),
  );
  const axis = renamer(
    baseline.axes,
    sim.axes.map(({ key }) => key),
  );
  const labels = baseline.axes.map((key) => {
    const present = sim.axes.find((each) => each.key === axis(key))?.points.map(({ label }) => label);
    const earlier = cells.map(({ cell }) => cell[key]!);
    return [key, renamer(earlier, present ?? [], meaningOf)] as const;
  });
  return {
    ...baseline,
    axes: baseline.axes.map(axis),
    cells: cells.map((cell) => ({
      ...cell,
      variant: variant(cell.variant),
      maneuver: maneuver(cell.maneuver),
      cell: Object.fromEntries(labels.map(([key, label]) => [axis(key), label(cell.cell[key]!)])),
      metrics: Object.fromEntries(Object.entries(cell.metrics).map(([id, figure]) => [metric(id), figure])),
    })),
  };
}

/** Pairs a name that is gone with a new one that means the same, where each is the only such. */
function renamer<T extends Scalar>(
  earlier: T[],
  present: T[],
  meaning: (text: string) => string = looseName,
): (name: T) => T {
  const byMeaning = (names: T[], others: T[]) => {
    const kept = new Set(others);
    const meant = (name: T) => meaning(String(name));
    const unmatched = unique(names).filter((each) => !kept.has(each));
    return new Map(groupBy(unmatched, meant).map((group) => [meant(group[0]!), group]));
  };
  const added = byMeaning(present, earlier);
  const renamed = new Map<T, T>(
    [...byMeaning(earlier, present)].flatMap(([meant, gone]) =>
      gone.length === 1 && added.get(meant)?.length === 1 ? [[gone[0]!, added.get(meant)![0]!] as const] : [],
    ),
  );
  return (name) => renamed.get(name) ?? name;
}

/** Of a swept value's label: dice in any spelling, and a creature's keys in any order. */
function meaningOf(label: string): string {
  const [, inside] = /^\((.*)\)$/.exec(label) ?? [];
  if (inside?.includes("=")) return meaningOf(inside);
  const pairs = splitOutsideBrackets(label, /\s+(?=[^\s=]+=)/);
  if (pairs.length > 1) return pairs.map(meaningOf).sort().join(" ");
  const [, key, value] = /^([^\s=]*[^\s=<>!])=(.*)$/.exec(label) ?? [];
  if (key !== undefined && !/^\d*d\d/i.test(key)) return `${looseName(key)}=${meaningOf(value!)}`;
  try {
    return JSON.stringify(dice(label).term, (name, part) => (name === "text" ? undefined : part));
  } catch (error) {
    if (!(error instanceof DiceError)) throw error;
    return label.startsWith("=") ? label.toLowerCase().replace(/\s/g, "") : looseName(label);
  }
}
