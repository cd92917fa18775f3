import { Dice } from "../../dice/dice.ts";
import type { Scalar } from "../../document/entry.ts";
import { unique } from "../../study/lists.ts";
import { asScalar } from "../rulings/alternatives.ts";
import { distanceOf, startOf, usualValues } from "../tune/tune-space.ts";
import type { Parameter, Trying } from "./retrial.ts";

/** The values of one parameter that lie one way from the written one, the nearest first. */
export interface Way {
  key: string;
  steps: { value: Scalar; distance: number }[];
  /** The steps to look at first: the last, and before it those beyond which a rule can turn on its head. */
  landmarks: number[];
}

/** So many steps along each of some ways. */
export type Position = readonly (readonly [way: Way, step: number])[];

const REACH = 10;

export const tryingOf = (position: Position): Trying =>
  Object.fromEntries(position.map(([{ key, steps }, step]) => [key, steps[step]!.value]));

export const distanceTo = (position: Position) =>
  position.reduce((sum, [{ steps }, step]) => sum + steps[step]!.distance, 0);

export function waysOf({ key, field, value }: Parameter): Way[] {
  const written = startOf(field, value);
  const sizeOf = (each: unknown) => (each instanceof Dice ? each.mean : each);
  const size = sizeOf(written);
  // Where a house rule has moved it far, the game's own value is a candidate too.
  const all = unique([...usualValues(field, written, REACH), asScalar(field.default)])
    .filter((each) => each !== asScalar(value))
    .map((each) => ({
      value: each,
      size: sizeOf(field.read(each)),
      distance: distanceOf(field, written, field.read(each)),
    }))
    .sort((a, b) => a.distance - b.distance);
  const ways =
    typeof size === "number"
      ? [-1, 1].map((way) => all.filter((step) => Math.sign(Number(step.size) - size) === way))
      : all.map((step) => [step]);
  return ways
    .filter((steps) => steps.length > 0)
    .map((steps) => {
      const beforeZero = steps.findIndex((step) => Number(step.size) * Number(size) <= 0) - 1;
      return { key, steps, landmarks: [...(beforeZero >= 0 ? [beforeZero] : []), steps.length - 1] };
    });
}
