import type { Dice } from "../../dice/dice.ts";
import { plainDashes } from "../../dice/grammar.ts";
import { listOf, readField } from "../../document/document.ts";
import { type Field, refuse, text } from "../../document/field.ts";
import { splitOutsideBrackets } from "../../formula/brackets.ts";
import { ATTACK_DAMAGE, damageDoubts, MOST_ATTACKS } from "../damage-field.ts";
import { withAverage } from "./stat-block.ts";

export interface OtherAttack {
  damage: Dice;
  /** Added to the creature's attack bonus. */
  toHit: number;
}

/** The second and later attacks of an action, where they are not the weapon's. */
export class OtherAttacks {
  constructor(readonly list: readonly OtherAttack[]) {}

  toString(): string {
    const written = ({ damage, toHit }: OtherAttack) =>
      `${damage}${toHit ? ` at ${toHit > 0 ? "+" : ""}${toHit}` : ""}`;
    return this.list.map(written).join(" ; ") || "none";
  }

  toJSON(): string {
    return this.toString();
  }
}

const DAMAGE = withAverage(ATTACK_DAMAGE);

function readAttacks(items: string[]): OtherAttacks {
  const attacks = items.flatMap((item) => (/^none$/i.test(item) ? [] : splitOutsideBrackets(item, /[;,]/)));
  if (attacks.length >= MOST_ATTACKS) refuse(attacks.length, `at most ${MOST_ATTACKS - 1} attacks`);
  return new OtherAttacks(
    attacks.map((attack) => {
      const [, damage = attack, toHit = 0] = /^(.*\S)\s+at\s+([+-]\d{1,2})$/i.exec(plainDashes(attack)) ?? [];
      return { damage: DAMAGE.read(damage), toHit: Number(toHit) | 0 };
    }),
  );
}

export const otherAttacks: Field<OtherAttacks> = {
  meaning:
    "The attacks after the first, where they are not the weapon's, such as [2d6+6, 2d6+6]. 1d8 at -2 is 2 worse to hit",
  expected: "a list of dice",
  default: new OtherAttacks([]),
  inFormula: String,
  doubts: ({ list }) => list.flatMap(({ damage }) => damageDoubts(damage)),
  read: (raw) => readAttacks([String(raw)]),
  readEntry: (entry) => readAttacks(listOf(entry).map((item) => readField(item, text("", "An attack")))),
};
