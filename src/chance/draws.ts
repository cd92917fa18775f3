import type { Dice } from "../dice/dice.ts";
import { input, invoke, isKnown, member, type Operand, operation, set } from "../form/form.ts";
import type { Chance } from "./chance.ts";
import { Sampler } from "./sampler.ts";

// Draws in the form. Each means just what the method of Chance does. For the sampler's commonest dice, the part of it that
// hangs only on the dice is done as the rule is bound.

export function rolling(chance: Pick<Chance, "roll">, dice: Operand, label: string): Operand {
  const lone = chance instanceof Sampler && isKnown(dice) ? (dice.value as unknown as Dice) : undefined;
  if (!lone?.loneSides) return invoke(member(chance, "roll"), dice, input(label));
  return operation("add", invoke(member(chance as Sampler, "die"), input(lone.loneSides)), input(lone.bonus));
}

export function atLeast(chance: Chance, dice: Dice, need: Operand, label: string): Operand {
  if (!isSampledAgainst(chance, need)) return invoke(member(chance, "atLeast"), input(dice), need, input(label));
  return operation("atLeast", set(member(chance, "tested"), rolling(chance, input(dice), label)), need);
}

export function alsoAtLeast(chance: Chance, need: Operand, label: string): Operand {
  if (!isSampledAgainst(chance, need)) return invoke(member(chance, "alsoAtLeast"), need, input(label));
  return operation("atLeast", member(chance, "tested"), need);
}

function isSampledAgainst(chance: Chance, need: Operand): chance is Sampler {
  return chance instanceof Sampler && isKnown(need) && !Number.isNaN(need.value);
}
