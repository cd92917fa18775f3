import type { Dice } from "../../dice/dice.ts";
import { Variable } from "../../form/form.ts";
import { type Formula, type Numeric, reading } from "../../formula/compile-formula.ts";
import { looseName } from "../../formula/nearest.ts";

/** A named value that changes as a rule runs. */
export interface NamedValue extends Numeric {
  operand: Variable;
  /** Whether `set` and `add` may change it. */
  isSettable: boolean;
  /** To be told when a rule names it, so that one which none names need not be kept up. */
  readonly onNamed: (() => void) | undefined;
}

/** A name that the game gives at some point of a rule. It is ambiguous if a parameter or a `let` has it too. */
export type Word = Numeric & { isAmbiguous: boolean };

/** What the formulas at one point of a rule can name, beyond the stats. */
export type Locals = Map<string, Formula | Dice | NamedValue | Word>;

export function newValue(isTruth = false, isSettable = false, onNamed?: () => void): NamedValue {
  const operand = new Variable();
  // Node 20 is slow to spread an object and then add to it.
  return Object.assign(reading(isTruth ? "truth" : "number", operand), { operand, isSettable, onNamed });
}

/** For a part of a rule that is a routine of its own, and can name these. */
export function share(locals: ReadonlyMap<string, Formula | Dice>): void {
  for (const local of locals.values()) if ("isSettable" in local) (local as NamedValue).operand.isShared = true;
}

/** Adds names that the game gives a meaning at this point. One that the designer has also given cannot be read. */
export function withWords(locals: Locals, words: [string, Numeric | NamedValue][]): Locals {
  const all = new Map(locals);
  const names = new Map([...locals.keys()].map((name) => [looseName(name), name]));
  for (const [word, formula] of words) {
    const twin = locals.has(word) ? word : names.size > 0 ? names.get(looseName(word)) : undefined;
    const outer = twin === undefined ? undefined : (locals.get(twin) as Partial<Word>);
    if (twin) all.delete(twin);
    all.set(word, Object.assign({}, formula, { isAmbiguous: outer !== undefined && outer.isAmbiguous !== false }));
  }
  return all;
}
