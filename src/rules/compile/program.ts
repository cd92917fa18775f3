import type { Entry } from "../../document/entry.ts";
import { at, InputError } from "../../document/input-error.ts";
import { branch, type Code, input, invoke, LEAVE, literal, member, type Operand } from "../../form/form.ts";
import { type Numeric, operandOf } from "../../formula/compile-formula.ts";
import { count } from "../../formula/counts.ts";
import type { Creature } from "../dialect.ts";
import { assignmentsOf, roleOf, type WrittenStep } from "../read/read-steps.ts";
import type { Role } from "../run/blow.ts";
import { bindAttack } from "./attack-step.ts";
import { saying } from "./blows.ts";
import { bindApply, bindDamage, bindHeal, bindMove, bindRemove } from "./effect-steps.ts";
import type { Locals } from "./locals.ts";
import { bindEach, bindRepeat } from "./loop-steps.ts";
import { bindOffer, bindUse } from "./maneuver-steps.ts";
import { bindRoll } from "./named-roll.ts";
import { Results } from "./results.ts";
import { bindSpend, bindTest } from "./roll-steps.ts";
import { bindChange, bindLet } from "./value-steps.ts";
import type { Stage } from "./vocabulary.ts";

/** Of one rule, with every roll and maneuver that it takes in counted each time. */
const WRITTEN_OUT_LIMIT = 5000;

/** What a part of a rule stands within. */
interface Nesting {
  /** The actor of the whole rule. */
  user: Creature | undefined;
  /** That one has been the actor of every part from the whole down to this. */
  isUsers: boolean;
  loops: number;
  maneuvers: readonly string[];
  /** Shared by all parts of the rule. */
  steps: { bound: number };
}

/** Lowers a rule's steps to the form, for one actor and one target. A `stop` leaves the block that they are put in. */
export class Program {
  constructor(
    readonly stage: Stage,
    /** Gives the code that adds an amount to a metric. */
    readonly noting: (metric: string, amount: Operand) => Code = (_, amount) => [amount],
    readonly results = new Results(),
    public nesting: Nesting = { user: stage.roles.actor, isUsers: true, loops: 0, maneuvers: [], steps: { bound: 0 } },
  ) {}

  /** A part of the rule with other creatures in its roles. What comes of it counts for the whole. */
  part(
    roles: Record<Role, Creature>,
    {
      owner = this.stage.owner,
      noting = this.noting,
      ...nesting
    }: Partial<Nesting & Pick<Program, "noting"> & Pick<Stage, "owner">> = {},
  ): Program {
    const isUsers = this.nesting.isUsers && roles.actor === this.stage.roles.actor;
    return new Program({ ...this.stage, roles, owner }, noting, this.results, { ...this.nesting, isUsers, ...nesting });
  }

  formula(entry: Entry, locals: Locals): Numeric {
    return this.stage.referee.vocabulary.compile(entry, this.stage, locals);
  }

  /** `usual` is for a key that was left out. */
  operand(entry: Entry | undefined, locals: Locals, usual = 0): Operand {
    return entry ? operandOf(this.formula(entry, locals)) : literal(usual);
  }

  /** The creature that a key such as `to` names, and the other one. */
  pair(entry: Entry | undefined, usual: Role): [named: Creature, other: Creature] {
    const { actor, target } = this.stage.roles;
    return roleOf(entry, usual) === "actor" ? [actor!, target!] : [target!, actor!];
  }

  nameOf(creature: Creature): string {
    return creature.name || (creature === this.stage.roles.actor ? "the actor" : "the target");
  }

  saying(sentence: (...values: number[]) => string, ...values: Operand[]): Code {
    return saying(this.stage.referee.chance, sentence, ...values);
  }

  /** Fires the triggers of a moment, if there are any. */
  firing(moment: string, actor: Creature, target: Creature): Code {
    const { moments, isHeeded } = this.stage.referee.table;
    const number = moments.indexOf(moment);
    return isHeeded[number] ? [invoke(member(actor.extras!, "fire"), input(number), input(target))] : [];
  }

  /** A name that a step makes holds for the rest of its list, and in the branches there. */
  list(steps: readonly WrittenStep[] | undefined, outer: Locals): Code {
    return steps ? this.listInto(steps, new Map(outer)) : [];
  }

  /** As `list`, but the names that the steps make are left in `locals`. */
  listInto(steps: readonly WrittenStep[], locals: Locals): Code {
    return steps.flatMap((step) => this.guarded(step, locals));
  }

  private guarded(step: WrittenStep, locals: Locals): Code {
    if (++this.nesting.steps.bound > WRITTEN_OUT_LIMIT)
      throw new InputError(
        `a rule is limited to ${count(WRITTEN_OUT_LIMIT)} steps, with those of the rolls and maneuvers that it takes in`,
        step.origin,
      );
    const guard = step.keys.if;
    if (guard && step.kind === "let")
      throw new InputError('a "let" cannot have an "if"; write if(test, a, b) in its formula', guard.origin);
    const test = guard && this.operand(guard, locals);
    const { dialect, book } = this.stage.referee;
    const isRoll = book.rolls.some(({ id }) => id === step.kind);
    const bind = isRoll ? bindRoll : dialect.tests[step.kind] ? bindTest : BINDERS[step.kind]!;
    const code = at(step.origin, () => bind(step, locals, this));
    return test ? branch(test, code) : code;
  }
}

type Binder = (step: WrittenStep, locals: Locals, program: Program) => Code;

const BINDERS: Record<string, Binder> = {
  attack: bindAttack,
  damage: bindDamage,
  heal: bindHeal,
  apply: bindApply,
  remove: bindRemove,
  move: bindMove,
  each: bindEach,
  repeat: bindRepeat,
  use: bindUse,
  offer: bindOffer,
  spend: bindSpend,
  set: bindChange,
  add: bindChange,
  stop: () => LEAVE,
  if: ({ value, branches }, locals, program) =>
    branch(program.operand(value, locals), program.list(branches.then, locals), program.list(branches.else, locals)),
  let: bindLet,
  metric: (step, locals, program) =>
    assignmentsOf(step, true).flatMap(([name, formula]) => program.noting(name, program.operand(formula, locals))),
};
