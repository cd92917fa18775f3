import type { Dice } from "../dice/dice.ts";
import { startsWithRange } from "../document/damage-range.ts";
import { diceField, type Field, refuse, toNumber } from "../document/field.ts";
import { splitOutsideBrackets } from "../formula/brackets.ts";

export const MOST_ATTACKS = 50;

/** The parts of `1-4/1-4/1-8` or `1d4, 1d8`. In `2d6/2` the stroke divides, so that is one part. */
export function damageParts(text: string): string[] {
  const parts = splitOutsideBrackets(text, /[/;,]/);
  const isStroke = splitOutsideBrackets(text, /[;,]/).length === 1;
  const divides = isStroke && parts.length === 2 && !/d/i.test(parts[1]!) && !parts.some(startsWithRange);
  return divides || (isStroke && text.includes("(")) ? [text] : parts;
}

/** The dice of one attack. It refuses what is valid arithmetic but, in a stat block, means something else. */
export function damageField(initial: string, meaning: string): Field<Dice> {
  const field = diceField(initial, meaning);
  return {
    ...field,
    doubts: damageDoubts,
    read(raw) {
      if (toNumber(raw) < 0) refuse(raw, field.expected, "A spreadsheet may have worked out a range such as 2-8.");
      if (damageParts(String(raw)).length > 1) refuse(raw, "the dice of one attack", "Give each a key of its own.");
      return field.read(raw);
    },
  };
}

export const ATTACK_DAMAGE = damageField("1d4", "One attack's damage");

/** Stat blocks write two attacks of 1d4 as `1d4x2` or `2 x 1d4`. */
export function damageDoubts({ text, doubts }: Dice): readonly string[] {
  const [, before, after] = /(?:^|[^\w(])(\d+)\s*[x×]\s*\(?\d*d\d|[\d)]\s*[x×]\s*(\d+)\s*$/i.exec(text) ?? [];
  const times = Number(before ?? after ?? 0);
  if (times < 2) return doubts;
  const advice =
    "If it counts attacks, give the dice of one, and their number under attacks. To keep it, write * in its place.";
  return [...doubts, `in "${text}" the x multiplies the damage of each hit by ${times}. ${advice}`];
}
