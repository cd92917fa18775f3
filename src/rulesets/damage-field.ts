import type { Dice } from "../dice/dice.ts";
import { startsWithRange } from "../engine/damage-range.ts";
import { diceField, type Field, refuse, toNumber } from "../engine/field.ts";

/** The parts of `1-4/1-4/1-8` or `1d4, 1d8`. In `2d6/2` the stroke divides, so that is one part. */
export function damageParts(text: string): string[] {
  const parts = text.split(/[/;,]/).map((part) => part.trim());
  const divides = !/[;,]/.test(text) && parts.length === 2 && !/d/i.test(parts[1]!) && !parts.some(startsWithRange);
  return divides || text.includes("(") ? [text] : parts;
}

/** The dice of one attack. It refuses what is valid arithmetic but, in a stat block, means something else. */
export function damageField(initial: string, meaning: string): Field<Dice> {
  const field = diceField(initial, meaning);
  return {
    ...field,
    read(raw) {
      if (toNumber(raw) < 0) refuse(raw, field.expected, "A spreadsheet may have worked out a range such as 2-8.");
      if (damageParts(String(raw)).length > 1) refuse(raw, "the dice of one attack", "Give each a key of its own.");
      return field.read(raw);
    },
  };
}
