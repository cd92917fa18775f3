import type { Dice } from "../../dice/dice.ts";
import { listOf, readField } from "../../document/document.ts";
import type { Scalar } from "../../document/entry.ts";
import { type Field, refuse, text, toNumber } from "../../document/field.ts";
import { ATTACK_DAMAGE, damageDoubts, damageParts, MOST_ATTACKS } from "../damage-field.ts";

export const HIGHEST_SCORE = 100;

/** A score, or exceptional Strength as it is written: "18/76". */
export type Strength = number | string;

export function scoreOf(strength: Strength): number {
  return typeof strength === "number" ? strength : 18;
}

/** Orders scores for the 2e tables: 18 < 18/01 < 18/99 < 18/00 < 19. */
export function rankOf(strength: Strength): number {
  return typeof strength === "number" ? strength : 18 + (Number(strength.slice(3)) || 100) / 101;
}

export const strength: Field<Strength> = {
  meaning: "Strength; 18/76 counts as 18 unless core.ability_bonus is adnd2e",
  label: "Str",
  aliases: ["strength"],
  expected: `a whole number from 0 to ${HIGHEST_SCORE}, or one such as 18/76`,
  default: 10,
  range: [0, HIGHEST_SCORE],
  inFormula: scoreOf,
  read(raw: Scalar) {
    const percentile = /^18\s*[/(]\s*(\d\d|100)[)%]?$/.exec(String(raw).trim())?.[1];
    if (percentile) return `18/${percentile.slice(-2)}`;
    const score = toNumber(raw);
    return Number.isInteger(score) && score >= 0 && score <= HIGHEST_SCORE ? score | 0 : refuse(raw, this.expected);
  },
};

export const attackRate: Field<number> = {
  meaning: "Attacks in one P action; 3/2 and 5/2 alternate by round, the lower first",
  expected: `a whole number from 1 to ${MOST_ATTACKS}, or a half such as 3/2`,
  aliases: ["no. of attacks", "number of attacks", "attacks/round", "attacks per round", "#AT", "#att"],
  default: 1,
  range: [1, MOST_ATTACKS],
  read(raw: Scalar) {
    const fraction = /^(\d+)\s*\/\s*([12])$/.exec(String(raw).trim());
    const rate = fraction ? Number(fraction[1]) / Number(fraction[2]) : toNumber(raw);
    return Number.isInteger(rate * 2) && rate >= 1 && rate <= MOST_ATTACKS ? rate : refuse(raw, this.expected);
  },
};

/** The damage of each attack of an action, where they differ: claw, claw, bite. */
export class Routine {
  constructor(readonly dice: readonly Dice[]) {}

  toString(): string {
    return this.dice.join(" ; ") || "none";
  }

  toJSON(): string {
    return this.toString();
  }
}

/** Each item is one attack, or several as a stat block writes them: 1-4/1-4/1-8. */
export function readRoutine(items: string[]): Routine {
  const attacks = items.filter((item) => item.toLowerCase() !== "none").flatMap(damageParts);
  if (attacks.length > MOST_ATTACKS) refuse(attacks.length, `at most ${MOST_ATTACKS} attacks`);
  return new Routine(attacks.map((attack) => ATTACK_DAMAGE.read(attack)));
}

export const routine: Field<Routine> = {
  meaning: "Unlike attacks, such as [1d4, 1d4, 1d8], in place of attacks and the weapon's dice",
  expected: "a list of dice",
  default: new Routine([]),
  inFormula: String,
  doubts: ({ dice }) => dice.flatMap(damageDoubts),
  read: (raw) => refuse(raw, "a list of dice"),
  readEntry: (entry) => readRoutine(listOf(entry).map((item) => readField(item, text("", "An attack")))),
};
