import type { Scalar } from "../../document/entry.ts";
import type { Resolver } from "../../document/resolver.ts";
import { openCell } from "../../study/plan/cells.ts";
import type { Unit } from "../../study/plan/plan.ts";
import type { Sim } from "../../study/sim.ts";
import { alternativesTo, asScalar } from "./alternatives.ts";

/** Another reading of one ruling, or of one guessed stat, in one cell. */
export interface OtherReading {
  key: string;
  meaning: string;
  /** "lower", "higher", or the value itself. */
  alternative: string;
  ours: Scalar;
  tried: Scalar;
}

/** Every assumption of ours that a maneuver can rest on in a cell, each with its other readings. The sweep's own keys are left alone. */
export function otherReadingsAt(sim: Sim, unit: Unit): OtherReading[] {
  const { subject } = sim.variants[unit.variant]!;
  const { resolver } = openCell(sim, unit);
  const { schema } = resolver;
  const rulings = [...subject.rulingKeys(subject.maneuvers[unit.maneuver]!.id), ...resolver.linkedKeys]
    .filter((key) => schema.field(key)?.ruling && !isOutdated(resolver, key))
    .map((key): [string, string] => [key, schema.field(key)!.meaning]);
  const guesses = subject.creatures.flatMap((creature) => guessesAbout(resolver, creature));
  const isSwept = (key: string) => sim.axes.some(({ points }) => points.some(({ settings }) => settings.has(key)));

  return [...new Map([...rulings, ...guesses])].flatMap(([key, meaning]) => {
    if (isSwept(key)) return [];
    const ours = resolver.value(key);
    return [...alternativesTo(schema.field(key)!, ours)].map(([alternative, tried]) => ({
      key,
      meaning,
      alternative,
      ours: asScalar(ours),
      tried,
    }));
  });
}

/** The stats of a named creature that its entry calls guesses, unless the sim has given its own. */
function guessesAbout(cell: Resolver, creature: string): [key: string, meaning: string][] {
  return [...cell.templatesUsed].flatMap(({ name, guessed = [], settings }) =>
    guessed.flatMap((stat): [string, string][] => {
      const key = `${creature}.${stat}`;
      const setting = cell.schema.field(key) && cell.setting(key);
      const isFromEntry = setting
        ? setting === settings.get(stat)
        : cell.schema.field(key) && cell.value(creature) === name;
      return isFromEntry ? [[key, `${cell.schema.field(key)!.meaning.split(";")[0]}: a guess, for this creature`]] : [];
    }),
  );
}

/** A damage base has no part in a move whose dice are given. */
function isOutdated(cell: Resolver, key: string): boolean {
  const parent = key.slice(0, key.lastIndexOf("."));
  return (cell.schema.slots.get(parent)?.children ?? []).some(
    ([, sibling]) => `${parent}.${cell.schema.field(sibling)?.outdatedBy}` === key && cell.source(sibling) === "given",
  );
}
