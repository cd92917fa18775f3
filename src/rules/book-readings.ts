import { InputError } from "../document/input-error.ts";
import type { Reading } from "../engine/reading.ts";
import { item } from "../form/form.ts";
import { findName } from "../formula/nearest.ts";
import type { Arena, Creature } from "./dialect.ts";
import type { Rulebook } from "./read/rulebook.ts";
import { everyStep } from "./read/step-walks.ts";

type Readings = Record<string, Reading<Arena, Creature>>;

/** A condition reads as its amount, or 0. One that is never given an amount is simply true or false. */
export function conditionReadings(book: Rulebook): Readings {
  const applied = everyStep(book).filter(({ kind, keys }) => kind === "apply" && keys.amount);
  return Object.fromEntries(
    book.conditions.map(({ id, rule }, number): [string, Reading<Arena, Creature>] => [
      id,
      {
        meaning: rule || `It is ${id}`,
        type: applied.some(({ value }) => findName(String(value.value), [id])) ? "number" : "truth",
        read: ({ extras }) => extras!.conditions.amountOf(number),
      },
    ]),
  );
}

/** A stat that resets reads as what the creature has of it now. */
export function counterReadings({ counters }: Rulebook): Readings {
  return Object.fromEntries(
    counters.map(({ name, meaning, isTruth }, counter): [string, Reading<Arena, Creature>] => [
      name,
      {
        meaning,
        type: isTruth ? "truth" : "number",
        isCount: !isTruth,
        read: ({ extras }) => extras!.counters.values[counter]!,
        lower: ({ extras }) => item(extras!.counters.values, counter),
        write: ({ extras }, value) => extras!.counters.set(counter, value),
      },
    ]),
  );
}

/** As with hit points, `max_luck` is what it starts with, unless a stat has that name. */
export function startingReadings({ counters, stats }: Rulebook): Readings {
  return Object.fromEntries(
    counters.flatMap(({ name }): [string, Reading<Arena, Creature>][] => {
      const read = (creature: Creature) => (creature.stats as Record<string, number>)[name]!;
      const reading = { meaning: `The ${name} that it starts with`, type: "number" as const, isFixed: true, read };
      return `max_${name}` in stats.fields ? [] : [[`max_${name}`, reading]];
    }),
  );
}

/** What a tactic can see of the offer in hand. */
export function shownReadings({ shown }: Rulebook, taken: readonly string[]): Readings {
  return Object.fromEntries(
    [...shown].map(([name, origin], place): [string, Reading<Arena, Creature>] => {
      if (findName(name, [...taken, "round", "distance", "allies", "enemies"]))
        throw new InputError(`a tactic already knows "${name}"; show this under another name`, origin);
      const read = ({ extras }: Creature) => extras!.referee.shown[place]!;
      return [
        name,
        {
          meaning: "What the offer in hand shows; 0 at other times",
          type: "number",
          isCount: true,
          isShown: true,
          read,
        },
      ];
    }),
  );
}
