import { MISSED, type Outcome, RESISTED, WORKED } from "../../engine/maneuver.ts";
import { type Meter, type Metrics, UNREAD } from "../../engine/metric.ts";
import {
  block,
  branch,
  type Code,
  call,
  either,
  input,
  invoke,
  itemOf,
  literal,
  member,
  memberOf,
  ONE,
  type Operand,
  operation,
  restoring,
  set,
  Variable,
  ZERO,
} from "../../form/form.ts";
import { link } from "../../form/link.ts";
import { operandOf } from "../../formula/compile-formula.ts";
import { type Creature, isPresent } from "../dialect.ts";
import type { Cost } from "../read/read-costs.ts";
import type { ManeuverRule } from "../read/rulebook.ts";
import { A_MISS } from "../run/blow.ts";
import { asWrittenAttack } from "./attack-step.ts";
import { Payment } from "./payment.ts";
import { Program } from "./program.ts";
import { Results } from "./results.ts";

/** What has been worked out of a maneuver's keys. */
export interface Terms {
  metrics: Metrics;
  aim: "condition" | "damage" | undefined;
  /** Those that no turn of the game's pays for it. */
  ownCosts: readonly Cost[];
  reachesFallen: boolean;
  isWrittenAttack: boolean;
}

/** A maneuver's needs and steps, lowered for one actor, one target and one set of parameters. */
export class BoundManeuver {
  readonly results: Results;
  /** Its steps, and then the noting of its own metrics. */
  private readonly code: Code;
  readonly outcome: Operand;
  /** Gives the reason, or undefined. */
  private readonly refused: Operand;
  /** Holds the meters of its own metrics, in their order. */
  private readonly meters = new Variable();
  /** Linked when first needed, since most are only checked, or only asked about. */
  private refuse: (() => string | undefined) | undefined = undefined;
  private linked: ((meters: readonly Meter[]) => Outcome) | undefined = undefined;

  constructor(
    { id, name, needs, steps, isOffered }: ManeuverRule,
    { metrics, aim, ownCosts, reachesFallen, isWrittenAttack }: Terms,
    actor: Creature,
    target: Creature,
    parameters: unknown,
  ) {
    const { referee } = actor.extras!;
    const stage = referee.stageFor({ actor, target }, actor);
    const locals = referee.vocabulary.localsOf(stage, id, parameters);
    const names = Object.keys(metrics);
    const results = new Results(names.length);
    const program = new Program(
      stage,
      (metric, amount) => adding(results.totals[names.indexOf(metric)]!, amount),
      results,
    );
    program.nesting.maneuvers = [id];

    const payment = new Payment(ownCosts, actor, parameters);
    const beforehand = { ...stage, mayRoll: false, isBeforehand: true };
    const tests: [holds: Operand, reason: string][] = [
      [
        isOffered ? operation("same", member(referee, "offered"), input(id)) : ONE,
        "it is used only where a rule offers it",
      ],
      [reachesFallen ? call(isPresent, input(target)) : ONE, "the target is gone"],
      [payment.canBeMade, `needs ${ownCosts.map(({ written }) => written).join(" + ")}`],
      ...needs.map(({ formula, reason }): [Operand, string] => [
        operandOf(referee.vocabulary.compile(formula, beforehand, locals)),
        reason,
      ]),
    ];
    this.refused = tests.reduceRight<Operand>(
      (rest, [holds, reason]) => either(holds, rest, input(reason)),
      literal(undefined),
    );

    const written = program.list(steps, locals);
    const play = isWrittenAttack ? asWrittenAttack(written, program) : [block(written)];
    // One that is played within another rule leaves the attack in hand alone.
    const takeOffer = () => [
      ...program.saying(() => `${program.nameOf(actor)} chooses ${name}`),
      ...restoring(referee.attackInHand, [
        set(member(referee, "offered"), literal(undefined)),
        set(member(referee, "damageType"), literal(undefined)),
        invoke(member(referee.taking, "add"), input(id)),
        ...play,
        invoke(member(referee.taking, "delete"), input(id)),
      ]),
    ];
    this.code = [
      ...(isOffered || referee.isIdle ? [] : [invoke(member(referee, "clearBlow"))]),
      ...results.start(),
      ...payment.make,
      ...(isOffered ? takeOffer() : play),
      ...results.totals.flatMap((total, nth) =>
        handingOver(total, itemOf(this.meters, literal(nth)), metrics[names[nth]!]!.kind === "chance"),
      ),
    ];
    const hasWorked = aim === undefined ? ONE : aim === "condition" ? results.hasApplied : results.hasHurt;
    this.outcome = either(
      operation("same", results.firstAttack, literal(A_MISS)),
      literal(MISSED),
      either(hasWorked, literal(WORKED), literal(RESISTED)),
    );
    this.results = results;
  }

  refusal(): string | undefined {
    this.refuse ??= link<string | undefined>({ gives: this.refused });
    return this.refuse();
  }

  codeWith(meters: readonly Meter[]): Code {
    return [set(this.meters, input(meters)), ...this.code];
  }

  /** It is to be given what `meters` holds. */
  get play(): (meters: readonly Meter[]) => Outcome {
    this.linked ??= link<Outcome>({ takes: [this.meters], code: this.code, gives: this.outcome });
    return this.linked;
  }
}

export function metersInOrder(metrics: Metrics, meters: Partial<Record<string, Meter>>): Meter[] {
  return Object.keys(metrics).map((name) => meters[name] ?? UNREAD);
}

/** Steps may add to a metric many times, and its meter is told once. */
function adding(total: Variable, amount: Operand): Code {
  const added = new Variable();
  return [set(added, amount), set(total, operation("add", either(total, total, ZERO), added))];
}

function handingOver(total: Variable, meter: Operand, isChance: boolean): Code {
  const isNoted = operation("same", total, total);
  return branch(isNoted, [invoke(memberOf(meter, "note"), isChance ? either(total, ONE, ZERO) : total)]);
}
