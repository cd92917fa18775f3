import { noting } from "../../engine/experiment.ts";
import { MISSED, type Outcome, RESISTED, WORKED } from "../../engine/maneuver.ts";
import { type Meter, type Metric, type Metrics, UNREAD } from "../../engine/metric.ts";
import {
  block,
  branch,
  type Code,
  call,
  change,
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
import { Results, type Total } from "./results.ts";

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
  private readonly code: Code;
  readonly outcome: Operand;
  /** Gives the reason, or undefined. */
  private readonly refused: Operand;
  private readonly metrics: readonly Metric[];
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
    ];
    const hasWorked = aim === undefined ? ONE : aim === "condition" ? results.hasApplied : results.hasHurt;
    this.outcome = either(
      operation("same", results.firstAttack, literal(A_MISS)),
      literal(MISSED),
      either(hasWorked, literal(WORKED), literal(RESISTED)),
    );
    this.results = results;
    this.metrics = Object.values(metrics);
  }

  refusal(): string | undefined {
    this.refuse ??= link<string | undefined>({ gives: this.refused });
    return this.refuse();
  }

  codeWith(meters: readonly Meter[]): Code {
    return this.codeNoting((nth, value) => noting(meters[nth]!, value));
  }

  /** It is to be given the meters of its own metrics, in their order. */
  get play(): (meters: readonly Meter[]) => Outcome {
    if (this.linked === undefined) {
      const meters = new Variable();
      const code = this.codeNoting((nth, value) => [invoke(memberOf(itemOf(meters, literal(nth)), "note"), value)]);
      this.linked = link<Outcome>({ takes: [meters], code, gives: this.outcome });
    }
    return this.linked;
  }

  private codeNoting(note: (metric: number, value: Operand) => Code): Code {
    const handingOver = this.results.totals.flatMap(([sum, isNoted], nth) =>
      branch(isNoted, note(nth, this.metrics[nth]!.kind === "chance" ? either(sum, ONE, ZERO) : sum)),
    );
    return [...this.code, ...handingOver];
  }
}

export function metersInOrder(metrics: Metrics, meters: Partial<Record<string, Meter>>): Meter[] {
  return Object.keys(metrics).map((name) => meters[name] ?? UNREAD);
}

/** Steps may add to a metric many times, and its meter is told once. */
function adding([sum, isNoted]: Total, amount: Operand): Code {
  const added = new Variable();
  return [set(added, amount), change(sum, "add", added), set(isNoted, ONE)];
}
