import type { Entry } from "../engine/document.ts";
import { at, InputError } from "../engine/input-error.ts";
import type { Numeric } from "../formula/compile-formula.ts";
import { findName } from "../formula/nearest.ts";
import { held, Operand, operandOf } from "../formula/operand.ts";
import { bindAttack } from "./attack-step.ts";
import type { Role } from "./blow.ts";
import type { Creature } from "./dialect.ts";
import { bindApply, bindDamage, bindHeal, bindRemove } from "./effect-steps.ts";
import type { Locals, Variable } from "./locals.ts";
import { newVariable } from "./locals.ts";
import { checkName } from "./read-parameters.ts";
import type { WrittenStep } from "./read-steps.ts";
import { assignmentsOf, roleOf } from "./read-steps.ts";
import type { Referee } from "./referee.ts";
import { bindSpend, bindTest } from "./roll-steps.ts";
import type { Stage } from "./vocabulary.ts";
import { GENERAL_WORDS } from "./vocabulary.ts";

/** A bound step. It returns true to end the whole rule. */
export type Run = () => boolean;

/** Where a rule adds up one metric. NaN there is a metric not yet noted. */
export type Total = [values: Float64Array, place: number];

const GO_ON: Run = () => false;
const STOP: Run = () => true;

/** Turns a rule's steps into closures, for one actor and one target. */
export class Program {
  /** How the latest run went. */
  hasMissed = false;
  hasApplied = false;
  hasHurt = false;
  hasNoted = false;
  attacksMade = 0;

  constructor(
    readonly stage: Stage,
    readonly totalFor: (metric: string) => Total,
  ) {}

  start(): void {
    const { referee } = this.stage;
    if (!referee.isIdle) referee.clearBlow();
    referee.hasAttacked = false;
    referee.wasCritical = false;
    this.hasMissed = false;
    this.hasApplied = false;
    this.hasHurt = false;
    this.hasNoted = false;
    this.attacksMade = 0;
  }

  formula(entry: Entry, locals: Locals): Numeric {
    return this.stage.referee.vocabulary.compile(entry, this.stage, locals);
  }

  /** `usual` is for a key that was left out. */
  operand(entry: Entry | undefined, locals: Locals, usual = 0): Operand {
    return entry ? operandOf(this.formula(entry, locals)) : held(usual);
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

function branch(test: Numeric, yes: Run, no: Run): Run {
  const holds = operandOf(test);
  if (test.isConstant) return holds.read() ? yes : no;
  if (no !== GO_ON) return () => (holds.read() ? yes() : no());
  return yes === STOP ? () => holds.read() !== 0 : () => holds.read() !== 0 && yes();
}

function inOrder(all: Run[]): Run {
  const runs = all.filter((run) => run !== GO_ON);
  const [first = GO_ON, second, third] = runs;
  if (!second) return first;
  if (!third) return () => first() === true || second();
  return () => {
    for (let i = 0; i < runs.length; i++) if (runs[i]!() === true) return true;
    return false;
  };
}

interface Assignment {
  name: string;
  to: Operand;
  from: Operand;
}

function assigning(assignments: Assignment[], { chance }: Referee): Run {
  return () => {
    for (let i = 0; i < assignments.length; i++) {
      const { name, to, from } = assignments[i]!;
      to.value = from.read();
      chance.mark?.(name, to.value);
    }
    return false;
  };
}

const bindChange: Binder = (step, locals, program) =>
  assigning(
    assignmentsOf(step).map(([written, formula]) => {
      const changeable = [...locals].flatMap(([name, local]) =>
        "isSettable" in local && local.isSettable ? name : [],
      );
      const name = findName(written, changeable);
      if (!name) {
        const advice =
          changeable.length > 0 ? `What can be: ${changeable.join(", ")}.` : 'Make a value of your own with "let".';
        throw new InputError(`"${written}" cannot be changed here. ${advice}`, formula.origin);
      }
      const { operand: to, onNamed } = locals.get(name) as Variable;
      onNamed?.();
      const given = program.operand(formula, locals);
      return { name, to, from: step.kind === "add" ? new Operand(() => to.value + given.read()) : given };
    }),
    program.stage.referee,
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
  stop: () => STOP,
  if: ({ value, branches }, locals, program) =>
    branch(program.formula(value, locals), program.list(branches.then, locals), program.list(branches.else, locals)),
  let: (step, locals, program) =>
    assigning(
      assignmentsOf(step).map(([name, formula]) => {
        if (findName(checkName(name, formula.origin), [...locals.keys(), ...Object.keys(GENERAL_WORDS)])) {
          throw new InputError(
            `"${name}" already has a meaning here; choose another name, or change it with "set"`,
            formula.origin,
          );
        }
        const given = program.formula(formula, locals);
        const variable = newVariable(given.type === "truth", true);
        locals.set(name, variable);
        return { name, to: variable.operand, from: operandOf(given) };
      }),
      program.stage.referee,
    ),
  metric(step, locals, program) {
    const notes = assignmentsOf(step, true).map(([name, formula]) => {
      const [values, place] = program.totalFor(name);
      return { values, place, amount: program.operand(formula, locals) };
    });
    return () => {
      for (let i = 0; i < notes.length; i++) {
        const { values, place, amount } = notes[i]!;
        values[place] = amount.read() + (values[place] || 0);
      }
      program.hasNoted = true;
      return false;
    };
  },
};
