import { either, invoke, literal, member, type Operand, operation, ZERO } from "../../form/form.ts";
import { link } from "../../form/link.ts";
import { operandOf, reading, textReading } from "../../formula/compile-formula.ts";
import type { Creature } from "../dialect.ts";
import { withWords } from "./locals.ts";

/** What each condition that has this modifier makes it, for one bearer facing one other creature. */
export function termsOf(key: string, bearer: Creature, other: Creature): { condition: number; amount: Operand }[] {
  const { referee, conditions } = bearer.extras!;
  const stage = { ...referee.stageFor({ self: bearer, other }, bearer, false), isUnmodified: true };
  const abilities = referee.dialect.tests.save?.keys.ability?.choices;
  return referee.book.conditions.flatMap(({ id, modifiers }, condition) => {
    const entry = Object.hasOwn(modifiers, key) ? modifiers[key] : undefined;
    if (!entry) return [];
    const locals = withWords(referee.parametersOf(stage, id, bearer), [
      ["amount", reading("number", invoke(member(conditions, "amountOf"), literal(condition)))],
    ]);
    if (abilities) locals.set("ability", textReading(member(referee, "ability"), [...abilities, "none"]));
    const yesOrNo = /^(yes|no)$/i.exec(String(entry.value));
    const written = yesOrNo ? { ...entry, value: /y/i.test(yesOrNo[0]) } : entry;
    const has = operation("bitAnd", member(conditions, "present"), literal(1 << condition));
    return { condition, amount: either(has, operandOf(referee.vocabulary.compile(written, stage, locals)), ZERO) };
  });
}

/** The sum of a modifier over the conditions that the bearer has. */
export function modifierOf(key: string, bearer: Creature, other: Creature): () => number {
  const amounts = termsOf(key, bearer, other).map(({ amount }) => amount);
  return link({ gives: amounts.reduce((sum, amount) => operation("add", sum, amount), ZERO) });
}

/** Gives a bit for each of the bearer's conditions that has this flag set. */
export function flaggedBy(key: string, bearer: Creature): () => number {
  const bits = termsOf(key, bearer, bearer).map(({ condition, amount }) =>
    either(amount, literal(1 << condition), ZERO),
  );
  return link({ gives: bits.reduce((all, bit) => operation("bitOr", all, bit), ZERO) });
}
