import { DICE_LIMITS } from "../dice/parse-dice.ts";
import { roundDown, roundUp } from "../dice/rounding.ts";
import { DiceError } from "../dice/term.ts";
import { call, type Operand } from "../form/form.ts";
import type { Formula, Numeric } from "./compile-formula.ts";
import type { Fail } from "./operations.ts";

type Roller = (dice: string) => Formula;
type DiceFunction = (parts: Formula[], operands: Operand[], roll: Roller, fail: Fail) => Formula | Operand;

const isNumeric = (formula: Formula | undefined): formula is Numeric =>
  formula !== undefined && formula.type !== "text";

/** For dice that depend on a stat or on the state of the fight. */
export const DICE_FUNCTIONS: Record<string, DiceFunction> = {
  roll([count, sides, modifiers, stray], operands, roll, fail) {
    if (!isNumeric(count) || !isNumeric(sides) || isNumeric(modifiers) || stray)
      return fail('roll takes a number of dice, their sides and any modifiers, as in roll(actor.level, 6, "kh3")');
    if (modifiers && !modifiers.isConstant) fail("the modifiers of a roll cannot change as a fight goes on");
    const written = modifiers?.evaluate() ?? "";
    return pool(operands.slice(0, 2), () => written, roll, fail);
  },
  successes([count, sides, least, stray], operands, roll, fail) {
    if (!isNumeric(count) || !isNumeric(sides) || !isNumeric(least) || stray)
      return fail(
        "successes takes a number of dice, their sides and the least that succeeds, as in successes(5, 10, 7)",
      );
    return pool(operands, countingSuccesses, roll, fail);
  },
  explode([thrown, stray], _operands, roll, fail) {
    const dice = isNumeric(thrown) && !stray ? thrown.dice : undefined;
    const exploding = dice?.replace(/d\d+(?![\d!]|x)/gi, "$&!");
    return exploding
      ? roll(exploding)
      : fail("explode takes dice, or a stat or parameter that is dice, as in explode(actor.fighting)");
  },
};

function countingSuccesses(faces: number, leastFace: number): string {
  const need = roundUp(leastFace);
  return need > faces ? "*0" : `cs>=${Math.max(1, need)}`;
}

/** `modifiersFor` is given the sides, and then any third operand. */
function pool(
  operands: Operand[],
  modifiersFor: (faces: number, third: number) => string,
  roll: Roller,
  fail: Fail,
): Operand {
  const known = new Map<string, Map<number, () => number>>();
  // Dice are not allowed everywhere, and that is to be told at once.
  roll("1d6");
  const rollerOf = (text: string) => {
    try {
      return (roll(text) as Numeric).evaluate;
    } catch (error) {
      if (error instanceof DiceError) fail(error.message);
      throw error;
    }
  };
  const rollerFor = (count: number, sides: number, third: number) => {
    const [dice, faces] = [roundDown(count), roundDown(sides)];
    if (dice < 1) return noDice;
    if (dice > DICE_LIMITS.dice || faces < 1 || faces > DICE_LIMITS.sides)
      fail(
        `it would roll ${dice}d${faces}; the limits are ${DICE_LIMITS.dice} dice, of 1 to ${DICE_LIMITS.sides} sides`,
      );
    const modifiers = modifiersFor(faces, third);
    const alike = known.get(modifiers) ?? known.set(modifiers, new Map()).get(modifiers)!;
    const key = dice * (DICE_LIMITS.sides + 1) + faces;
    if (!alike.has(key)) alike.set(key, rollerOf(`${dice}d${faces}${modifiers}`));
    return alike.get(key)!;
  };
  // Most pools are the same from one throw to the next.
  const latest = { count: Number.NaN, sides: 0, third: 0, roller: noDice };
  const thrown = (count: number, sides: number, third = 0) => {
    if (count !== latest.count || sides !== latest.sides || third !== latest.third)
      Object.assign(latest, { roller: rollerFor(count, sides, third), count, sides, third });
    return latest.roller();
  };
  return call(thrown, ...operands);
}

const noDice = (): number => 0;
