import type { Dice } from "../../dice/dice.ts";
import { dice } from "../../dice/dice.ts";
import type { Term } from "../../dice/term.ts";
import type { Draft } from "../../engine/draft.ts";
import type { Field, Scalar } from "../../engine/field.ts";
import { aka, decimal, refuse } from "../../engine/field.ts";

/** Reads the number in `45 (6d8+18)` or `15 (chain shirt)`. */
export function withNote<T>(field: Field<T>): Field<T> {
  return { ...field, read: (raw) => field.read(/^\s*(\d+)\s*\([^()]*\)\s*$/.exec(String(raw))?.[1] ?? raw) };
}

/** A sheet that lists modifiers would otherwise give a Strength of 3 to one with +3. */
export function asScore(field: Field<number>): Field<number> {
  const { read } = withNote(field);
  return {
    ...field,
    read: (raw) => (/^\s*\+/.test(String(raw)) ? refuse(raw, "a score such as 16", "This is a modifier.") : read(raw)),
  };
}

const DAMAGE_TYPE =
  /\s+(acid|bludgeoning|cold|fire|force|lightning|necrotic|piercing|poison|psychic|radiant|slashing|thunder)( damage)?\b/gi;

/** Reads the dice in `7 (1d8 + 3) slashing plus 3 (1d6) fire`. */
export function withAverage(field: Field<Dice>): Field<Dice> {
  const diceIn = (raw: Scalar) =>
    String(raw)
      .replace(DAMAGE_TYPE, "")
      .split(/\s+plus\s+/i)
      .map((part) => /^\s*\d+\s*\((\s*\d*d\d[^()]*)\)\s*$/i.exec(part)?.[1] ?? part)
      .join(" + ");
  return { ...field, read: (raw) => field.read(typeof raw === "string" ? diceIn(raw) : raw) };
}

const FRACTIONS = new Map([
  ["1/8", 0.125],
  ["1/4", 0.25],
  ["1/2", 0.5],
  ["⅛", 0.125],
  ["¼", 0.25],
  ["½", 0.5],
]);
const rating = decimal(1, 0, 100, "Sets level, which is 0 for a rating under 1");

export const challengeRating = aka(["challenge", "challenge rating"], {
  ...rating,
  expected: "a challenge rating such as 1/4 or 5",
  read(raw) {
    const written = String(raw).replace(/\(.*\)\s*$/, "");
    return FRACTIONS.get(written.trim()) ?? rating.read(written);
  },
});

/** Whether a number is added to the dice, or taken off, anywhere in them. */
export function hasBonus({ term }: Dice): boolean {
  const adds = (part: Term): boolean =>
    part.kind === "operation" &&
    [part.left, part.right].some((side) => (side.kind === "number" ? /[-+]/.test(part.operator) : adds(side)));
  return adds(term);
}

/** Settles, or points out, the ways in which a listed damage could take its bonus twice. */
export function reviewCreature(draft: Draft): void {
  const written = draft.given("weapon.damage");
  if (written === undefined || String(written).startsWith("=")) return;
  const damage = dice(String(written));
  if (damage.count === 0 && !draft.has("damage_bonus")) {
    draft.set("damage_bonus", 0);
    draft.assume("damage_bonus", "A damage with no dice is taken as the whole of it. To add to it, give damage_bonus.");
  } else if (hasBonus(damage) && draft.given("damage_bonus")) {
    draft.assume("damage_bonus", "This is added on top of the bonus that the damage dice are written with.");
  }
}
