import type { Dice } from "../dice/dice.ts";
import type { Entry } from "../engine/document.ts";
import { at, InputError } from "../engine/input-error.ts";
import type { Formula, Numeric } from "../formula/compile-formula.ts";
import { findName } from "../formula/nearest.ts";
import type { BlowWord, Role } from "./blow.ts";
import { BLOW_WORDS } from "./blow.ts";
import type { Creature } from "./dialect.ts";
import { bindApply, bindDamage, bindHeal, bindRemove } from "./effect-steps.ts";
import { checkName } from "./read-parameters.ts";
import type { WrittenStep } from "./read-steps.ts";
import { assignmentsOf, roleOf } from "./read-steps.ts";
import type { Referee } from "./referee.ts";
import { bindAttack, bindSpend, bindTest } from "./roll-steps.ts";
import type { Stage, Word } from "./vocabulary.ts";
import { GENERAL_WORDS } from "./vocabulary.ts";

/** A bound step. It returns true to end the whole rule. */
export type Run = () => boolean;

/** A named value that steps can change. */
export type Variable = Numeric & { values: Float64Array; place: number };

/** What the formulas at one point of a rule can name, beyond the stats. */
export type Locals = Map<string, Formula | Dice | Variable | Word>;

export function variableIn(values: Float64Array, place: number, isTruth = false): Variable {
  return { type: isTruth ? "truth" : "number", evaluate: () => values[place]!, values, place };
}

/** Adds names that the game gives a meaning at this point. One that the designer has also given cannot be read. */
export function withWords(locals: Locals, words: [string, Numeric][]): Locals {
  const all = new Map(locals);
  for (const [word, formula] of words) {
    const twin = findName(word, [...locals.keys()]);
    const outer = twin === undefined ? undefined : (locals.get(twin) as Partial<Word>);
    if (twin) all.delete(twin);
    all.set(word, { ...formula, isAmbiguous: outer !== undefined && outer.isAmbiguous !== false });
  }
  return all;
}

/** Names for some of what `seen` holds of an attack. Only those in `sets` can be changed. */
export function withBlow(
  locals: Locals,
  seen: Float64Array,
  reads: readonly BlowWord[],
  sets: readonly BlowWord[] = [],
): Locals {
  const words = reads.map((word): [string, Numeric] => {
    const { place, isTruth } = BLOW_WORDS[word] as { place: number; isTruth?: boolean };
    const variable = variableIn(seen, place, isTruth);
    return [word, sets.includes(word) ? variable : { type: variable.type, evaluate: variable.evaluate }];
  });
  return withWords(locals, words);
}

const GO_ON: Run = () => false;

/** Turns a rule's steps into closures, for one actor and one target. */
export class Program {
  /** How the latest run went. */
  hasMissed = false;
  hasApplied = false;
  hasHurt = false;
  attacksMade = 0;

  constructor(
    readonly stage: Stage,
    /** Gives the function that notes a metric. */
    readonly meterFor: (name: string) => (value: number) => void,
  ) {}

  start(): void {
    const { referee } = this.stage;
    if (!referee.isIdle) referee.clearBlow();
    referee.hasAttacked = false;
    referee.wasCritical = false;
    this.hasMissed = false;
    this.hasApplied = false;
    this.hasHurt = false;
    this.attacksMade = 0;
  }

  formula(entry: Entry, locals: Locals): Numeric {
    return this.stage.referee.vocabulary.compile(entry, this.stage, locals);
  }

  /** The creature that a key such as `to` names, and the other one. */
  pair(entry: Entry | undefined, usual: Role): [named: Creature, other: Creature] {
    const { actor, target } = this.stage.cast;
    return roleOf(entry, usual) === "actor" ? [actor!, target!] : [target!, actor!];
  }

  nameOf(creature: Creature): string {
    return creature.name || (creature === this.stage.cast.actor ? "the actor" : "the target");
  }

  /** A name that a step makes holds for the rest of its list, and in the branches there. */
  list(steps: readonly WrittenStep[] | undefined, outer: Locals): Run {
    const locals = new Map(outer);
    return inOrder((steps ?? []).map((step) => this.guarded(step, locals)));
  }

  private guarded(step: WrittenStep, locals: Locals): Run {
    const guard = step.keys.if;
    if (guard && step.kind === "let")
      throw new InputError('a "let" cannot have an "if"; write if(test, a, b) in its formula', guard.origin);
    const test = guard && this.formula(guard, locals);
    const bind = this.stage.referee.dialect.tests[step.kind] ? bindTest : BINDERS[step.kind]!;
    const run = at(step.origin, () => bind(step, locals, this));
    return test ? branch(test, run, GO_ON) : run;
  }
}

type Binder = (step: WrittenStep, locals: Locals, program: Program) => Run;

function branch({ evaluate, isConstant }: Numeric, yes: Run, no: Run): Run {
  if (isConstant) return evaluate() ? yes : no;
  if (no === GO_ON) return () => evaluate() !== 0 && yes();
  return () => (evaluate() ? yes() : no());
}

function inOrder(all: Run[]): Run {
  const runs = all.filter((run) => run !== GO_ON);
  const [first = GO_ON, second, third] = runs;
  if (!second) return first;
  if (!third) return () => first() || second();
  return () => {
    for (let i = 0; i < runs.length; i++) if (runs[i]!()) return true;
    return false;
  };
}

function assignment(
  name: string,
  { values, place }: Variable,
  evaluate: () => number,
  { world: { chance } }: Referee,
): Run {
  return () => {
    values[place] = evaluate();
    chance.mark?.(name, values[place]!);
    return false;
  };
}

const bindChange: Binder = (step, locals, program) =>
  inOrder(
    assignmentsOf(step).map(([written, formula]) => {
      const changeable = [...locals].flatMap(([name, local]) => ("place" in local ? name : []));
      const name = findName(written, changeable);
      if (!name) {
        const advice =
          changeable.length > 0 ? `What can be: ${changeable.join(", ")}.` : 'Make a value of your own with "let".';
        throw new InputError(`"${written}" cannot be changed here. ${advice}`, formula.origin);
      }
      const variable = locals.get(name) as Variable;
      const [old, { evaluate }] = [variable.evaluate, program.formula(formula, locals)];
      return assignment(
        name,
        variable,
        step.kind === "add" ? () => old() + evaluate() : evaluate,
        program.stage.referee,
      );
    }),
  );

const BINDERS: Record<string, Binder> = {
  attack: bindAttack,
  damage: bindDamage,
  heal: bindHeal,
  apply: bindApply,
  remove: bindRemove,
  spend: bindSpend,
  set: bindChange,
  add: bindChange,
  stop: () => () => true,
  if: ({ value, branches }, locals, program) =>
    branch(program.formula(value, locals), program.list(branches.then, locals), program.list(branches.else, locals)),
  let: (step, locals, program) =>
    inOrder(
      assignmentsOf(step).map(([name, formula]) => {
        if (findName(checkName(name, formula.origin), [...locals.keys(), ...Object.keys(GENERAL_WORDS)])) {
          throw new InputError(
            `"${name}" already has a meaning here; choose another name, or change it with "set"`,
            formula.origin,
          );
        }
        const { type, evaluate } = program.formula(formula, locals);
        const variable = variableIn(new Float64Array(1), 0, type === "truth");
        locals.set(name, variable);
        return assignment(name, variable, evaluate, program.stage.referee);
      }),
    ),
  metric: (step, locals, program) =>
    inOrder(
      assignmentsOf(step, true).map(([name, formula]) => {
        const [note, { evaluate }] = [program.meterFor(name), program.formula(formula, locals)];
        return () => {
          note(evaluate());
          return false;
        };
      }),
    ),
};
