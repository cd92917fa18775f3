import { Dice, dice, plainDiceText } from "../../dice/dice.ts";
import type { Scalar } from "../../document/entry.ts";
import { type Field, isReadable, isWhole } from "../../document/field.ts";

const DIE_SIZES = [1, 2, 3, 4, 6, 8, 10, 12, 20];
/** How far a number that we guessed might well be off. */
const DOUBT = 0.25;

/** A value as a sim would write it. */
export function asScalar(value: unknown): Scalar {
  return typeof value === "object" ? String(value) : (value as Scalar);
}

/** The same dice in each other size, where they are all of one size. */
export function resized(written: Dice): string[] {
  const { count, sides, bonus, subtracted } = written;
  if (sides === 0 || count === 0 || subtracted > 0) return [];
  return [...new Set([...DIE_SIZES, sides])].sort((a, b) => a - b).map((size) => plainDiceText(count, size, bonus));
}

/** Other readings of a ruling, by a name that holds in every cell: "lower", "higher", or the value itself. */
export function alternativesTo(field: Field, value: unknown): Map<string, Scalar> {
  const isValid = (other: Scalar | undefined): other is Scalar => other !== undefined && isReadable(field, other);
  const around = (lower: Scalar | undefined, higher: Scalar | undefined) =>
    new Map(
      Object.entries({ lower, higher }).filter(
        (pair): pair is [string, Scalar] => isValid(pair[1]) && pair[1] !== value,
      ),
    );
  if (field.neighbors) return around(...(field.neighbors(value) as [Scalar?, Scalar?]));
  if (typeof value === "boolean") return new Map([[String(!value), !value]]);
  if (field.choices) return new Map(field.choices.filter((other) => other !== value).map((other) => [other, other]));
  if (value instanceof Dice) {
    const sizes = resized(value);
    const place = sizes.findIndex((each) => dice(each).sides === value.sides);
    return place < 0 ? around(`${value}-1`, `${value}+1`) : around(sizes[place - 1], sizes[place + 1]);
  }
  if (typeof value !== "number") return new Map();
  const step = isWhole(field) ? Math.max(1, Math.round(Math.abs(value) * DOUBT)) : Math.abs(value) * DOUBT || DOUBT;
  const [min, max] = field.range ?? [Number.NEGATIVE_INFINITY, Number.POSITIVE_INFINITY];
  return around(
    Number(Math.max(min, value - step).toPrecision(12)),
    Number(Math.min(max, value + step).toPrecision(12)),
  );
}
