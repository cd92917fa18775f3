import type { Entry } from "../../document/entry.ts";
import { InputError } from "../../document/input-error.ts";
import { branch, type Code, call, change, input, type Operand, operation, set, Variable } from "../../form/form.ts";
import { operandOf } from "../../formula/compile-formula.ts";
import { findName } from "../../formula/nearest.ts";
import type { Creature } from "../dialect.ts";
import { checkName } from "../read/read-parameters.ts";
import { assignmentsOf, type WrittenStep } from "../read/read-steps.ts";
import { marking } from "./blows.ts";
import { type Locals, type NamedValue, newValue } from "./locals.ts";
import type { Program } from "./program.ts";
import { GENERAL_WORDS } from "./vocabulary.ts";

export function bindLet(step: WrittenStep, locals: Locals, program: Program): Code {
  return assignmentsOf(step).flatMap(([name, formula]) => {
    if (findName(checkName(name, formula.origin), [...locals.keys(), ...Object.keys(GENERAL_WORDS)])) {
      throw new InputError(
        `"${name}" already has a meaning here; choose another name, or change it with "set"`,
        formula.origin,
      );
    }
    const given = program.formula(formula, locals);
    const value = newValue(given.type === "truth", true);
    locals.set(name, value);
    return [set(value.operand, operandOf(given)), ...marking(program.stage.referee.chance, name, value.operand)];
  });
}

/** For `set` and `add`. */
export function bindChange(step: WrittenStep, locals: Locals, program: Program): Code {
  const isAdded = step.kind === "add";
  const ofCreatures = program.stage.referee.vocabulary.changeable(program.stage);
  const values = [...locals].flatMap(([name, local]) => ("isSettable" in local && local.isSettable ? name : []));
  const changeable = [...values, ...ofCreatures.keys()];
  return assignmentsOf(step).flatMap(([written, formula]) => {
    const name = findName(written, changeable) ?? refuseChange(written, formula, changeable, program);
    const given = program.operand(formula, locals);
    const write = ofCreatures.get(name);
    if (write)
      return changingStat(name, write, program.operand({ ...formula, value: name }, locals), given, isAdded, program);
    const { operand: to, onNamed } = locals.get(name) as NamedValue;
    onNamed?.();
    return [isAdded ? change(to, "add", given) : set(to, given), ...marking(program.stage.referee.chance, name, to)];
  });
}

function changingStat(
  name: string,
  write: (creature: Creature, value: number) => void,
  stat: Operand,
  given: Operand,
  isAdded: boolean,
  program: Program,
): Code {
  const [role, word] = name.split(".") as [string, string];
  const creature = program.stage.roles[role]!;
  // What it pays or counts for itself is not what a maneuver is for.
  const isAnothers = creature !== program.nesting.user;
  const [amount, before, after] = [new Variable(), new Variable(), new Variable()];
  return [
    set(amount, given),
    set(before, stat),
    call(write, input(creature), isAdded ? operation("add", before, amount) : amount),
    ...branch(operation("different", set(after, stat), before), [
      ...(isAnothers ? program.results.applied : []),
      ...program.saying((now) => `${program.nameOf(creature)} now has ${word} ${now}`, after),
    ]),
  ];
}

function refuseChange(written: string, { origin }: Entry, changeable: string[], { stage }: Program): never {
  const { book, dialect } = stage.referee;
  const [, word = ""] = /^(?:actor|target)\.(.*)/.exec(written) ?? [];
  const stat = findName(word, Object.keys(book.stats.fields));
  const advice =
    word === "hp" || (stat && stat === dialect.written?.hitPoints?.stat)
      ? 'Use "damage" or "heal".'
      : stat
        ? 'To let it, give the stat "resets", as in { default: 0, resets: fight }.'
        : changeable.length > 0
          ? `What can be: ${changeable.join(", ")}.`
          : 'Make a value of your own with "let", or a stat with "resets".';
  throw new InputError(`"${written}" cannot be changed here. ${advice}`, origin);
}
