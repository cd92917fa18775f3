import type { Dice } from "../dice/dice.ts";
import { after, either, held, input, invoke, isKnown, member, type Operand, operation, set } from "../form/form.ts";
import type { Chance } from "./chance.ts";
import { Sampler } from "./sampler.ts";

// Draws in the form. Each means just what the method of Chance does. For the sampler's commonest dice, the part of it that
// hangs only on the dice is done as the rule is bound.

export function rolling(chance: Pick<Chance, "roll">, dice: Operand, label: string): Operand {
  const lone = chance instanceof Sampler && isKnown(dice) ? (dice.value as unknown as Dice) : undefined;
  if (!lone?.loneSides) return invoke(member(chance, "roll"), dice, input(label));
  const face = invoke(member(chance as Sampler, "die"), input(lone.loneSides));
  return lone.bonus === 0 ? face : operation("add", face, input(lone.bonus));
}

export function atLeast(chance: Chance, dice: Dice, need: Operand, label: string): Operand {
  const asked = (total: Operand) => invoke(member(chance, "atLeast"), input(dice), total, input(label));
  if (!(chance instanceof Sampler)) return asked(need);
  const [total, finding] = held(need);
  const thrown = operation("atLeast", set(member(chance, "tested"), rolling(chance, input(dice), label)), total);
  // The method refuses a need that is no number.
  const test = either(operation("isFinite", total), thrown, asked(total));
  return finding[0] ? after(finding[0], test) : test;
}

export function alsoAtLeast(chance: Chance, need: Operand, label: string): Operand {
  return chance instanceof Sampler && isKnown(need) && !Number.isNaN(need.value)
    ? operation("atLeast", member(chance, "tested"), need)
    : invoke(member(chance, "alsoAtLeast"), need, input(label));
}
